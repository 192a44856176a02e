"""The terminal as a host: coloured cells, or lines of speech."""
