"""The command loop, and what each key does."""
