"""A player that wins MAG by the screen, the game's own keys and second chances."""
