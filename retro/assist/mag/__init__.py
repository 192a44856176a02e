"""MAG's comforts.

They know the dungeon only from the screen, and never look at `Game.level`. Of the rest of the game
they read what a player can learn without spending a turn: position, pack, load and conditions.
"""
