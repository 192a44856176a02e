"""The player's settings: their rows, their file and their menus."""
