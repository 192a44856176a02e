"""Panels and menus laid over a machine's picture, with their fonts and colours."""
