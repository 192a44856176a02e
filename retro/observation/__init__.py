"""What `Session.observe` gives: all that the player knows, as frozen data that needs no game."""
