"""Playing a replay, and making a GIF of it."""
