"""Exploring, travelling, fighting, firing and resting, as the keys that MAG is given."""
