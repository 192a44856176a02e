"""The things on the map, and the place where the hero stands, from a survey."""

from collections.abc import Iterable
from typing import TypedDict

from retro.assist.mag.knowledge.chart import COVERED, STAIRS, WALKABLE, WALLS, Chart, on_map
from retro.assist.mag.knowledge.names import (
    ITEM_NAMES,
    LANDMARKS,
    TILE_NAMES,
    ground_at,
    species_at,
)
from retro.assist.mag.knowledge.routes import can_step, may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.assist.mag.observing.items import observe_item
from retro.games.mag.world.geometry import COLUMNS, DIRECTION_NAMES, STEP, STRAIGHT, Cell
from retro.games.mag.world.terrain import Tile
from retro.observation.mag import Area, Door, Foe, Pile, Position, Stairs, Thing

_SIDES = tuple(STEP[direction] for direction in STRAIGHT)
_IN_ROOM = WALKABLE - {Tile.DOOR, Tile.CORRIDOR} | {Tile.MARBLE}
_ROUND_ROOM = WALLS | {Tile.DOOR}
_TWO_AWAY = [
    (row, col) for row in range(-2, 3) for col in range(-2, 3) if 2 in (abs(row), abs(col))
]


class _Whereabouts(TypedDict):
    position: Position
    south: int
    east: int
    in_view: bool


def position_of(cell: Cell) -> Position:
    return Position(*divmod(cell, COLUMNS))


def foes_in_view(survey: Survey) -> tuple[Foe, ...]:
    return tuple(_foe(survey, cell) for cell in survey.monsters)


def detected_foes(survey: Survey) -> tuple[Foe, ...]:
    cells = survey.letters - {*survey.monsters}
    return tuple(_foe(survey, cell) for cell in _nearest_first(survey, cells))


def piles(survey: Survey) -> list[Pile]:
    cells = {*survey.chart.items, *survey.sight.items}
    return [_pile(survey, cell) for cell in _nearest_first(survey, cells)]


def stairs(survey: Survey) -> tuple[Stairs, ...]:
    tiles = survey.chart.tiles
    return tuple(
        Stairs(
            name=TILE_NAMES[tiles[cell]],
            down=tiles[cell] == Tile.DOWN_STAIRS,
            **_whereabouts(survey, cell),
        )
        for cell in _cells_of(survey, *STAIRS)
    )


def doors(survey: Survey) -> tuple[Door, ...]:
    chart = survey.chart
    return tuple(
        Door(
            name=_ground(chart, cell),
            locked=cell in chart.locked,
            explored=not chart.borders_unseen(cell),
            **_whereabouts(survey, cell),
        )
        for cell in _cells_of(survey, Tile.DOOR)
    )


def traps(survey: Survey) -> tuple[Thing, ...]:
    return tuple(
        Thing(name=_ground(survey.chart, cell), **_whereabouts(survey, cell))
        for cell in _cells_of(survey, Tile.TRAP)
    )


def underfoot(survey: Survey) -> tuple[str, ...]:
    chart, here = survey.chart, survey.here
    names = [observe_item(survey.game, item).name for item in survey.sight.items.get(here, ())]
    if chart.tiles[here] in (*LANDMARKS, Tile.POOL):
        names.append(_ground(chart, here))
    return tuple(names)


def area(survey: Survey) -> Area | None:
    chart, here = survey.chart, survey.here
    if not (kind := _kind_of_area(chart, here)):
        return None
    steps = zip(DIRECTION_NAMES, (here + step for step in STEP), strict=True)
    return Area(
        kind=kind,
        lit=kind != "corridor" and _is_lit(survey),
        size=_size_of_room(chart, here) if kind == "room" else None,
        ways=tuple(
            name
            for name, cell in steps
            if chart.tiles[cell] in WALKABLE and can_step(chart, here, cell)
        ),
    )


def _whereabouts(survey: Survey, cell: Cell) -> _Whereabouts:
    position, hero = position_of(cell), position_of(survey.here)
    return _Whereabouts(
        position=position,
        south=position.row - hero.row,
        east=position.column - hero.column,
        in_view=not survey.game.hero.blind and survey.in_view(cell),
    )


def _nearest_first(survey: Survey, cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (survey.distance(cell), cell))


def _cells_of(survey: Survey, *tiles: int) -> list[Cell]:
    return _nearest_first(survey, (cell for tile in tiles for cell in survey.chart.cells_of(tile)))


def _ground(chart: Chart, cell: Cell) -> str:
    return ground_at(chart, cell) or ""


def _foe(survey: Survey, cell: Cell) -> Foe:
    species, seen = species_at(survey, cell), survey.sight.monsters.get(cell)
    return Foe(
        name=species.name if species else "creature" if survey.game.hero.deluded else "dragon",
        asleep=seen.asleep if seen else None,
        holding=seen.holding if seen else (),
        at_hand=may_step(survey.chart, survey.here, cell),
        **_whereabouts(survey, cell),
    )


def _pile(survey: Survey, cell: Cell) -> Pile:
    items = tuple(observe_item(survey.game, item) for item in survey.sight.items.get(cell, ()))
    where = _whereabouts(survey, cell)
    if items:
        where["in_view"] = True
        return Pile(name=items[0].name, items=items, **where)
    where["in_view"] &= survey.shows_item(cell)
    name = "some object" if survey.game.hero.deluded else ITEM_NAMES[survey.chart.items[cell]]
    return Pile(name=name, items=(), **where)


def _kind_of_area(chart: Chart, here: Cell) -> str | None:
    """The hero hides the cell that he has not seen before, so its sides must tell."""
    tile = chart.tiles[here]
    north, east, south, west = sides = [chart.tiles[here + step] for step in _SIDES]
    if tile == Tile.DOOR or (
        tile == COVERED and ({north, south} <= WALLS or {east, west} <= WALLS)
    ):
        return "doorway"
    if tile == Tile.CORRIDOR or Tile.CORRIDOR in sides:
        return "corridor"
    return "room" if tile != COVERED or not (_IN_ROOM - {COVERED}).isdisjoint(sides) else None


def _is_lit(survey: Survey) -> bool:
    """The floor of a dark room shows only next to the hero."""
    row, column = position_of(survey.here)
    around = [(row + south, column + east) for south, east in _TWO_AWAY]
    cells = (row * COLUMNS + column for row, column in around if on_map(row, column))
    floor = (cell for cell in cells if survey.codes[cell] == Tile.FLOOR)
    return not survey.game.hero.blind and any(map(survey.in_view, floor))


def _size_of_room(chart: Chart, here: Cell) -> tuple[int, int] | None:
    reaches = []
    for step in _SIDES:
        cell = here + step
        while chart.tiles[cell] in _IN_ROOM:
            cell += step
        if chart.tiles[cell] not in _ROUND_ROOM:
            return None
        reaches.append((cell - here) // step)
    north, east, south, west = reaches
    return north + south - 1, east + west - 1
