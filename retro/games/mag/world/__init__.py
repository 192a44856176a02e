"""The dungeon: its levels, how they are built, and what can be seen and sprung in them."""
