"""Choosing the keys of the next blow, step, meal, rest or search."""

import re
from collections.abc import Callable

from autoplayer.course import Moment
from autoplayer.pack import FOODS
from retro.games.mag.game import SAPPHIRE_DEPTH
from retro.games.mag.screens.keyboard import WALKING_LETTERS
from retro.games.mag.world.building import SAPPHIRE_CELL
from retro.games.mag.world.geometry import STEP, Cell, within
from retro.games.mag.world.terrain import Tile

KEYS = dict(zip(STEP, WALKING_LETTERS, strict=True))
MONSTER = re.compile(rb"[A-Za-z]")
SNAKE = ord("Q")
REST, SEARCH = "20.", "12s"
FIT = 0.8  # of his hit points
CHARGE = 4  # cells; a monster further off is left alone


def monsters(now: Moment) -> list[Cell]:
    return [found.start() for found in MONSTER.finditer(now.view.codes)]


def urgent_keys(now: Moment) -> str | None:
    """Fight, eat or rest, if there is need."""
    view, foes = now.view, monsters(now)
    if in_reach := [cell for cell in now.chart.neighbours(view.hero) if cell in foes]:
        # While a snake holds him, he can strike nothing else.
        return KEYS[max(in_reach, key=lambda cell: view.codes[cell] == SNAKE) - view.hero]
    if now.hungry and (food := now.pack.find(*FOODS)):
        return "e" + food
    if view.hp < FIT * view.max_hp and not foes:
        return REST
    near = [cell for cell in foes if within(cell, view.hero, CHARGE)]
    return _go(now, near.__contains__) if near and not now.pack.has_sapphire else None


def onward_keys(now: Moment, in_haste: bool) -> str | None:
    """Explore, or take the stairs first if in haste. None if nothing is left to do here."""
    chart, depth = now.chart, now.view.depth
    if now.pack.has_sapphire:
        return _go(now, lambda cell: cell == chart.entrance, "<")
    keys = _go(now, chart.items.__contains__) if chart.items else None
    if depth == SAPPHIRE_DEPTH:
        keys = keys or _go(now, lambda cell: cell == SAPPHIRE_CELL, "g")
    elif in_haste:
        keys = keys or stairs_keys(now)
    return keys or _go(now, chart.borders_unknown) or _go(now, chart.is_unsearched_dead_end, SEARCH)


def stairs_keys(now: Moment) -> str | None:
    tiles = now.chart.tiles
    if Tile.DOWN_STAIRS not in tiles:
        return None
    return _go(now, lambda cell: tiles[cell] == Tile.DOWN_STAIRS, ">")


def wall_search_keys(now: Moment) -> str:
    """Search along every wall, and then begin again."""
    if keys := _go(now, now.chart.is_by_unsearched_wall, SEARCH):
        return keys
    now.chart.searched = frozenset()
    return SEARCH


def _go(now: Moment, is_goal: Callable[[Cell], bool], on_arrival: str | None = None) -> str | None:
    step = now.chart.first_step(now.view.hero, is_goal)
    return None if step is None else KEYS.get(step - now.view.hero, on_arrival)
