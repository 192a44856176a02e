"""The hero and the monsters, and what they do to each other."""
