"""MAG's map as the names of sprites."""
