"""Comforts that stand outside the games: they read the screen and press keys."""
