"""MAG's comforts.

They know the dungeon from the screen, and from what `v` would tell (`sight`). Of the rest of the
game they read what a player can learn without spending a turn: position, pack, load and conditions.
"""
