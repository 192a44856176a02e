"""A pointer that the keyboard moves."""

from retro.assist.mag.actions.trips import STAIRS_FOR
from retro.assist.mag.knowledge.chart import STAIRS, on_map
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens.keyboard import WALKING_LETTERS
from retro.games.mag.world.geometry import COLUMNS, STEP, Cell
from retro.games.mag.world.terrain import Tile

ARROWS = ("up", "pageup", "right", "pagedown", "down", "end", "left", "home")
LEAP = 8  # cells, for a direction's capital letter
NEXT_KEYS = {"tab": 1, "shift+tab": -1}

_MOVES = {
    key: (step, count)
    for keys, count in ((ARROWS, 1), (WALKING_LETTERS, 1), (WALKING_LETTERS.upper(), LEAP))
    for key, step in zip(keys, STEP, strict=True)
}


def moved(survey: Survey, cell: Cell, key: str) -> Cell | None:
    """Where a key takes the cursor. None if it is not one that moves it."""
    if key in _MOVES:
        step, count = _MOVES[key]
        for _ in range(count):
            cell += step * on_map(*divmod(cell + step, COLUMNS))
        return cell
    if key in NEXT_KEYS:
        cells = things_of_interest(survey)
    elif key in STAIRS_FOR:
        cells = sorted(survey.chart.cells_of(STAIRS_FOR[key]), key=survey.distance)
    else:
        return None
    way = NEXT_KEYS.get(key, 1)
    if cell in cells:
        return cells[(cells.index(cell) + way) % len(cells)]
    return cells[0] if cells else cell


def things_of_interest(survey: Survey) -> list[Cell]:
    """Awake foes, sleepers, the rest of what is in view and then what is remembered; the hero."""
    chart = survey.chart
    cells = {*chart.items, *chart.left, *chart.locked}
    for cell, tile in enumerate(chart.tiles):
        if tile in STAIRS or (tile in (Tile.TRAP, *Tile.TORCHES) and survey.in_view(cell)):
            cells.add(cell)
    cells.discard(survey.here)
    things = sorted(cells, key=lambda at: (not survey.in_view(at), survey.distance(at), at))
    return list(dict.fromkeys([*survey.awake_monsters, *survey.monsters, *things, survey.here]))
