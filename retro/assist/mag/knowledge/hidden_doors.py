"""Where a hidden door is likeliest, judging by the chart alone."""

from collections import defaultdict, deque
from collections.abc import Iterator, Mapping

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from retro.assist.mag.knowledge.chart import PLAIN_WALLS, UNSEEN, WALKABLE, WALLS, Chart
from retro.assist.mag.knowledge.routes import STRAIGHT_COST, spread
from retro.games.mag.world.geometry import (
    AROUND,
    COLUMNS,
    ROWS,
    STEP,
    STRAIGHT,
    Cell,
    diggable,
    within,
)
from retro.games.mag.world.terrain import Tile

MISS = 0.75  # the chance that one search passes over a hidden door
SEARCHES = 10  # a fair try
MOST_SPOTS = 5

# Rows and columns, walls included. Rooms are packed tightly, so a large gap seldom stays empty.
SMALLEST_ROOM = (5, 6)
LARGE_GAP = (6, 10)
ROOM_AREA = np.s_[3:21, 2:76]

# How likely each kind of place is to hide a door, against the others.
DEAD_END = 50.0
WALL_BY_LARGE_GAP = 1 / 150  # for each cell of such gaps
BEND = 0.5
WALL_BY_SMALL_GAP = 0.1
ANYWHERE = 0.02
WORTHWHILE = 0.5  # once the way on is known, less than this is not pointed out
HALVING_DISTANCE = 8  # between a wall and the gap

_STEPS = tuple(STEP[direction] for direction in STRAIGHT)


def places_to_search(chart: Chart, start: Cell, exit_tile: int) -> list[Cell]:
    """The cells to search from, best first. There are always some until an exit is in reach."""
    costs = {cell: cost for cost, cell, _ in spread(chart, start, traps=True)}
    least = WORTHWHILE if any(chart.tiles[cell] == exit_tile for cell in costs) else 0
    odds: dict[Cell, float] = {}
    for cell, weight in _suspects(chart, costs):
        if weight > ANYWHERE or not least:
            odds[cell] = max(odds.get(cell, 0), weight * MISS ** chart.searches[cell])

    worth: defaultdict[Cell, float] = defaultdict(float)
    for cell in sorted(odds):
        for offset in AROUND:
            worth[cell + offset] += odds[cell]
    ranking = [
        (-value / (SEARCHES + costs[cell] / STRAIGHT_COST), cell)
        for cell, value in worth.items()
        if value > least and cell in costs and chart.tiles[cell] != Tile.TRAP
    ]
    spots: list[Cell] = []
    for _, cell in sorted(ranking):
        if len(spots) < MOST_SPOTS and not any(within(cell, spot, 2) for spot in spots):
            spots.append(cell)
    return spots


def is_dead_end(chart: Chart, cell: Cell) -> bool:
    ways = sum(chart.tiles[cell + step] in WALKABLE for step in _STEPS)
    return chart.tiles[cell] == Tile.CORRIDOR and ways == 1


def _suspects(chart: Chart, reached: Mapping[Cell, int]) -> Iterator[tuple[Cell, float]]:
    """The cells that could be hidden doors, with their weights."""
    tiles = chart.tiles
    gaps = _gaps(chart, SMALLEST_ROOM)
    # A teleport can leave known ground that no known way leads to.
    cut_off = {
        cell
        for cell, tile in enumerate(tiles)
        if tile in WALKABLE and cell not in reached and cell not in chart.locked
    }
    large_gaps = _gaps(chart, LARGE_GAP)
    ways = (
        (WALL_BY_SMALL_GAP, _distances(chart, gaps | cut_off)),
        (WALL_BY_LARGE_GAP * len(large_gaps), _distances(chart, large_gaps)),
    )
    for cell in reached:
        in_corridor = tiles[cell] == Tile.CORRIDOR
        for step in _STEPS:
            side, beyond = cell + step, cell + 2 * step
            if tiles[side] != Tile.ROCK and tiles[side] not in PLAIN_WALLS:
                continue
            yield side, ANYWHERE
            if in_corridor and ((side in gaps and beyond in gaps) or beyond in cut_off):
                if is_dead_end(chart, cell):
                    yield side, DEAD_END
                elif tiles[cell - step] in WALKABLE:
                    yield side, BEND
            elif not in_corridor and tiles[side] in PLAIN_WALLS:
                for weight, way in ways:
                    if beyond in way:
                        yield side, weight / (1 + way[beyond] / HALVING_DISTANCE)


def _gaps(chart: Chart, size: tuple[int, int]) -> set[Cell]:
    """The cells that an unseen room of this size could cover."""
    tiles = np.frombuffer(chart.tiles, np.uint8).reshape(ROWS, COLUMNS)
    # Rooms never touch. One behind a locked door is no secret.
    taken = np.isin(tiles, list(WALLS))
    taken.flat[list(chart.locked)] = True
    crowded = sliding_window_view(np.pad(taken, 1), (3, 3)).any(axis=(2, 3))
    free = np.zeros_like(taken)
    free[ROOM_AREA] = (np.isin(tiles, (UNSEEN, Tile.ROCK)) & ~crowded)[ROOM_AREA]
    corners = sliding_window_view(free, size).all(axis=(2, 3))
    margins = [(side - 1, side - 1) for side in size]
    covered = sliding_window_view(np.pad(corners, margins), size).any(axis=(2, 3))
    return set(np.flatnonzero(covered).tolist())


def _distances(chart: Chart, sources: set[Cell]) -> dict[Cell, int]:
    """How long an unseen corridor from each cell to the nearest source would be."""
    distances = dict.fromkeys(sources, 0)
    queue = deque(sources)
    while queue:
        cell = queue.popleft()
        for step in _STEPS:
            onward = cell + step
            if onward not in distances and diggable(onward) and chart.tiles[onward] == UNSEEN:
                distances[onward] = distances[cell] + 1
                queue.append(onward)
    return distances
