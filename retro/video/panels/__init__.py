"""Panels laid over a machine's picture, with their fonts and colours."""
