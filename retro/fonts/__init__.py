"""Font files: a reader for each format, detection, matching to a machine, and writing."""
