"""Stored games that show when a rule has changed. See docs/contributing/testing.md."""
