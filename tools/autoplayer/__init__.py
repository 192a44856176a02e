"""A player of MAG that knows only what `Session.observe` and the game's tables tell it.

It walks with the comforts' keys, so it has no map of its own. docs/tactics.md gives its tactics.
"""
