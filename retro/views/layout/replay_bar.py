"""The bar under a replay, with the levels' marks and a line of keys. Both can be clicked."""

from collections.abc import Sequence

from retro.video.panels.panel import Panel
from retro.views.layout.canvas import Canvas, panels_of
from retro.views.screens import Arrival, KeyHint, ReplayBar

GAP = "  "
ARROWS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}


@panels_of.register
def _bar(bar: ReplayBar, canvas: Canvas) -> list[Panel]:
    theme, rows, columns = canvas
    place = f"{bar.position:,}/{bar.length:,} "
    status = f" {bar.state:<12} {bar.last_key}".ljust(columns - len(place)) + place
    if bar.read_ahead is not None:
        status = f" Reading ahead: {bar.read_ahead:,} keys".ljust(columns)
    done = columns * bar.position // bar.length if bar.length else columns
    lines = [] if bar.arrivals is None else [_level_line(bar, columns)]
    lines.append(hint_line(bar.hints, columns))
    return [
        Panel(rows, 0, [status], theme.text, theme.paper),
        Panel(rows, 0, [status[:done]], theme.chosen_ink, theme.chosen_paper),
        Panel(rows + 1, 0, lines, theme.faint, theme.chosen_ink),
    ]


def hint_line(hints: Sequence[KeyHint], columns: int) -> str:
    return GAP.join(hint.text for hint in hints).center(columns)


def hinted_key_at(bar: ReplayBar, columns: int, column: int) -> str | None:
    """The key that stands at a column of `hint_line`. Each arrow is a key of its own."""
    line = hint_line(bar.hints, columns)
    for hint in bar.hints:
        if 0 <= column - line.index(hint.text) < len(hint.text):
            return ARROWS.get(line[column], hint.key)
    return None


def arrival_at(bar: ReplayBar, columns: int, column: int) -> Arrival | None:
    marks = _level_marks(bar, columns).items()
    return next((each for start, each in marks if 0 <= column - start < len(_mark(each))), None)


def _level_marks(bar: ReplayBar, columns: int) -> dict[int, Arrival]:
    """The arrivals that have room under their place on the bar, by column."""
    marks, free = {}, 0
    for arrival in bar.arrivals or ():
        width = len(_mark(arrival))
        column = min(columns * arrival.key // max(bar.length, 1), columns - width)
        if free <= column:
            marks[column], free = arrival, column + width
    return marks


def _level_line(bar: ReplayBar, columns: int) -> str:
    line = ""
    for column, arrival in _level_marks(bar, columns).items():
        line = line.ljust(column) + _mark(arrival)
    return line


def _mark(arrival: Arrival) -> str:
    return f"└{arrival.depth}"
