"""Finding the way across a chart, by the game's rules for a step."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush

from retro.assist.mag.knowledge.chart import COVERED, OPEN, UNSEEN, WALKABLE, Chart
from retro.games.mag.world.geometry import STEP, Cell, is_diagonal
from retro.games.mag.world.terrain import Tile

STRAIGHT_COST = 10
DIAGONAL_COST = 11  # no slower, but a route that zigzags looks drunk
DETOUR_COST = 150  # for a monster, or an item that the hero would pick up again
TRAP_COST = 5000

_MAYBE_OPEN = OPEN | {COVERED, UNSEEN}

# A step, its cost, and the two cells that it passes between. A straight step passes none.
_MOVES = tuple(
    (step, DIAGONAL_COST, (STEP[direction - 1], STEP[direction - 7]))
    if is_diagonal(direction)
    else (step, STRAIGHT_COST, None)
    for direction, step in enumerate(STEP)
)


def can_step(chart: Chart, origin: Cell, target: Cell) -> bool:
    """Whether one key is known to lead from one cell to the other."""
    return _passes_between(chart, origin, target, OPEN)


def may_step(chart: Chart, origin: Cell, target: Cell) -> bool:
    """Whether nothing is known to bar that step. An item beside it may hide a door, or floor."""
    enterable = chart.tiles[target] in WALKABLE or chart.tiles[target] == UNSEEN
    return enterable and _passes_between(chart, origin, target, _MAYBE_OPEN)


def _passes_between(chart: Chart, origin: Cell, target: Cell, tiles: Container[int]) -> bool:
    return any(
        origin + step == target and all(chart.tiles[origin + side] in tiles for side in sides or ())
        for step, _, sides in _MOVES
    )


def spread(
    chart: Chart, start: Cell, *, traps: bool = False, shun: Container[Cell] = ()
) -> Iterator[tuple[int, Cell, Cell]]:
    """Every cell within reach, nearest first: its cost, itself, and the cell before it."""
    tiles, locked, left = chart.tiles, chart.locked, chart.left
    costs = {start: 0}
    queue = [(0, start, start)]
    while queue:
        cost, cell, _ = entry = heappop(queue)
        if cost > costs[cell]:
            continue
        yield entry
        for step, price, sides in _MOVES:
            target = cell + step
            tile = tiles[target]
            if tile not in WALKABLE or target in locked:
                continue
            if sides and not (tiles[cell + sides[0]] in OPEN and tiles[cell + sides[1]] in OPEN):
                continue
            if tile == Tile.TRAP:
                if not traps:
                    continue
                price += TRAP_COST
            elif target in left or target in shun:
                price += DETOUR_COST
            if target not in costs or cost + price < costs[target]:
                costs[target] = cost + price
                heappush(queue, (cost + price, target, cell))


def find_route(
    chart: Chart,
    start: Cell,
    wanted: Callable[[Cell], bool],
    *,
    traps: bool = False,
    shun: Container[Cell] = (),
) -> list[Cell]:
    """The cells that lead to the nearest other one that is wanted; none if there is no way."""
    came_from = {}
    for _, cell, before in spread(chart, start, traps=traps, shun=shun):
        came_from[cell] = before
        if cell != start and wanted(cell):
            route = [cell]
            while (cell := came_from[cell]) != start:
                route.append(cell)
            return route[::-1]
    return []
