"""The menu that the right button opens on a cell of the map."""

from collections.abc import Iterator

from retro.assist.mag import comforts
from retro.assist.mag.actions.locks_and_torches import fitting_key
from retro.assist.mag.actions.trips import key_for_underfoot
from retro.assist.mag.comforts import COMMANDS_KEY, FIGHT_KEY, FIRE_KEY
from retro.assist.mag.knowledge import facts
from retro.assist.mag.knowledge.chart import WALKABLE
from retro.assist.mag.knowledge.names import thing_at
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.panels.menu import CommandMenu, Entry, MenuCommand
from retro.games.mag.items.naming import capitalized
from retro.games.mag.world.geometry import Cell
from retro.games.mag.world.terrain import Tile

CLICK = ""  # as the key of a command: what a click on its cell would do
LABELS = comforts.LABEL_OF | {
    "e": "Eat",
    ".": "Wait a turn",
    ";": "Search for a while",
    COMMANDS_KEY: "All commands",
}
UNDERFOOT = {"<": "Go up these stairs", ">": "Go down these stairs", "g": "Pick up"}


def cell_menu(survey: Survey, cell: Cell | None) -> CommandMenu:
    """What can be done with the thing at a cell, and then what is often wanted anywhere."""
    name = None if cell is None else thing_at(survey, cell)
    about = "" if cell is None else facts.of_cell(survey, cell)
    own = [] if cell is None else list(_choices(survey, cell))
    entries = [
        Entry(key, label, MenuCommand(key, cell=cell), description=about) for key, label in own
    ]
    entries += [
        Entry(key, LABELS[key], MenuCommand(key), description=about)
        for key in _common(survey)
        if key not in dict(own)
    ]
    return CommandMenu(capitalized(name or "commands"), entries, "")


def _choices(survey: Survey, cell: Cell) -> Iterator[tuple[str, str]]:
    tile = survey.chart.tiles[cell]
    if cell == survey.here:
        if key := key_for_underfoot(survey):
            yield key if key == "<" else CLICK, UNDERFOOT[key]  # a click never takes the way out
        if key != "g" and cell in survey.sight.items:
            yield "g", UNDERFOOT["g"]
    elif cell in survey.monsters:
        yield from ((FIGHT_KEY, "Attack it"), (FIRE_KEY, "Fire at it"))
        yield from (("t", "Throw something"), ("z", "Zap something"))
    elif tile in Tile.TORCHES:
        yield from ((CLICK, "Light it"), ("E", "Put it out"))
    elif fitting_key(survey, cell) is not None:
        yield CLICK, "Unlock it"
    elif tile in WALKABLE:
        yield CLICK, "Walk there"


def _common(survey: Survey) -> Iterator[str]:
    hero = survey.game.hero
    if survey.monsters or survey.unseen_foe:
        yield from (FIGHT_KEY, FIRE_KEY)
    yield comforts.EXPLORE_KEY
    if hero.hp < hero.max_hp or hero.blind or hero.confused:
        yield comforts.REST_KEY
    if hero.hungry or hero.fainting:
        yield "e"
    if Tile.DOWN_STAIRS in survey.chart.tiles and key_for_underfoot(survey) != ">":
        yield ">"
    yield from (".", ";", comforts.PACK_KEY, COMMANDS_KEY)
