"""Stored games that show when a rule has changed. See docs/contributing/rules-catalogue.md."""
