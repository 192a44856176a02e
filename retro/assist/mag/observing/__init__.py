"""MAG as `Session.observe` gives it. Nothing here draws a random number or changes the game."""
