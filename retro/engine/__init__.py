"""A running game, its history, and playing recorded keys. It touches no file."""
