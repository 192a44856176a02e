"""Mindmaster's comforts. They work from the game's `View`, which never holds the secret."""
