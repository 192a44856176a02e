"""Where a list can stand without hiding the hero or his foes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retro.games.mag.screens.status_line import ROW as STATUS_ROW
from retro.games.mag.world.geometry import COLUMNS
from retro.views import Place
from retro.views.menu import Area

TOP = 2  # with its frame, a list stays under the top line
FEWEST_LINES = 3  # that a list is cut down to, and then scrolls


class Placing(NamedTuple):
    area: Area
    description_row: int


def clear_of(places: Sequence[Place], wanted: Area, description_rows: int) -> Placing:
    """The tallest that hides the fewest `places`, and of those the nearest to what is `wanted`.

    A description takes the whole width of its rows.
    """

    def cost(placing: Placing) -> tuple[int, int, int]:
        (top, left, width, height), row = placing
        hidden = sum(
            (-1 <= down - top <= height and -2 <= across - left <= width + 1)
            or 0 <= down - row < description_rows
            for down, across in places
        )
        moved = 2 * abs(top - wanted.top) + abs(left - wanted.left)
        return hidden, -height, moved + abs(row - top - height - 1)

    best = None
    for height in range(wanted.height, min(wanted.height, FEWEST_LINES) - 1, -1):
        placings = _placings(places, wanted._replace(height=height), description_rows)
        best = min([*filter(None, [best]), *placings], key=cost)
        if not cost(best)[0]:
            break
    assert best
    return best


def _placings(places: Sequence[Place], area: Area, description_rows: int) -> Iterator[Placing]:
    _, left, width, height = area
    beside = (at for _, column in places for at in (column + 3, column - width - 2))
    for column in sorted({min(max(at, 1), COLUMNS - width - 1) for at in (left, *beside)}):
        for top in range(TOP, STATUS_ROW - height):
            rows = (top + height + 1, STATUS_ROW - description_rows, top - 1 - description_rows, 0)
            for row in rows:
                below, above = row > top + height, row + description_rows < top
                if (below or above) and 0 <= row <= STATUS_ROW - description_rows:
                    yield Placing(Area(top, column, width, height), row)
