"""Teleporting, for the hero and for monsters."""

from retro.games.mag.build import Build
from retro.games.mag.creatures.monster import Monster
from retro.games.mag.game import Game
from retro.games.mag.screens.dungeon_map import draw_cell, halt, mark_dirty_room, redraw
from retro.games.mag.timers import Event
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.lighting import darken_around, look_about
from retro.games.mag.world.places import cell_outside_troves, cell_with
from retro.games.mag.world.terrain import Has, Tile

LANDING_TILES = bytes([Tile.FLOOR, Tile.DOWN_STAIRS, Tile.UP_STAIRS, Tile.POOL])


def teleport_hero(game: Game, target: Cell | None = None) -> None:
    hero = game.hero
    origin = hero.cell
    redraw(game)
    if game.command.heading is not None:
        halt(game)
    darken_around(game, origin)
    if (room := game.hero_room) and room.lit:
        mark_dirty_room(game, room)

    # Of a monster's cell in a corridor it asks a null room: GCC crashes, and DOS finds no trove.
    lands_in_corridors = game.build is Build.DOS
    hero.cell = target or cell_outside_troves(game, LANDING_TILES, or_no_room=lands_in_corridors)
    hero.captor = None
    draw_cell(game, origin)
    look_about(game)
    redraw(game)
    hero.stuck = hero.strangled = False
    game.timers.cancel(Event.STRUGGLE)


def teleport_monster(game: Game, monster: Monster, target: Cell | None = None) -> None:
    level = game.level
    if monster.undrawn_cell is None:
        monster.undrawn_cell = monster.cell
    level.flags[monster.cell] &= ~Has.MONSTER
    draw_cell(game, monster.cell)

    monster.cell = target or cell_with(game)
    monster.goal = None
    monster.room = level.room_numbers[monster.cell]
    level.flags[monster.cell] |= Has.MONSTER
    if game.captor is monster:
        game.hero.captor = None
