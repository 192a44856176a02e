"""The formats of MAG's own files."""
