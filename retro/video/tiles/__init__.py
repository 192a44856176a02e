"""Drawing a map of sprites."""
