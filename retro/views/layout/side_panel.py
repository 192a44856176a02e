"""The panels beside the picture. They add no rows, so a wider window keeps the map's size."""

from retro.video.panels.lettering import Font
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme
from retro.views.data import Emphasis, Gauge, SideHeading, SideLine, SidePanel
from retro.views.layout.canvas import BLACK, DARK_GRAY, SIDE_WIDTH, Canvas, panels_of

ROOM = SIDE_WIDTH - 2  # for text
AFTER_NAME = 7  # the indent of what follows a line's name
BAR = 10


@panels_of.register
def _side_panel(view: SidePanel, canvas: Canvas) -> list[Panel]:
    if view.height <= canvas.rows:
        return _rows(view, canvas.columns, canvas.theme)
    blank, inset = [" " * SIDE_WIDTH] * canvas.rows, _rows(view, 0, canvas.theme)
    return [Panel(0, canvas.columns, blank, BLACK, BLACK, inset=inset)]


def _rows(view: SidePanel, left: int, theme: Theme) -> list[Panel]:
    panels = [Panel(0, left, ["│".ljust(SIDE_WIDTH)] * view.height, theme.side_frame, BLACK)]
    for number, row in enumerate(view.rows):
        match row:
            case SideHeading(text):
                rule = ("├" if number else "┌").ljust(SIDE_WIDTH, "─")
                panels.append(Panel(number, left, [rule], theme.side_frame, BLACK))
                panels.append(Panel(number, left + 1, [f" {text} "], theme.frame, BLACK))
            case Gauge():
                panels += _gauge(row, number, left + 2, theme)
            case SideLine():
                panels += _line(row, number, left + 2, theme)
    return panels


def _gauge(gauge: Gauge, row: int, left: int, theme: Theme) -> list[Panel]:
    room, start = ROOM - AFTER_NAME - 1, left + AFTER_NAME
    length = max(min(BAR, room - len(gauge.figures)), 1)
    filled = min(max(round(gauge.share * length), gauge.share > 0), length)
    return [
        Panel(row, left, [gauge.name], theme.faint, BLACK),
        Panel(row, start, ["■" * length], DARK_GRAY, BLACK),
        Panel(row, start, ["■" * filled], _ink(gauge.emphasis, theme), BLACK),
        Panel(row, start + length + 1, [gauge.figures[: room - length]], theme.text, BLACK),
    ]


def _line(line: SideLine, row: int, left: int, theme: Theme) -> list[Panel]:
    panels = []
    if line.name or line.key:
        ink = theme.value if line.key else theme.faint
        panels.append(Panel(row, left, [line.name or line.key], ink, BLACK))
    panels.append(Panel(row, left + line.indent, [line.text], _ink(line.emphasis, theme), BLACK))
    if line.note is not None:
        ink = _ink(line.note_emphasis, theme)
        panels.append(Panel(row, left + ROOM - len(line.note), [line.note], ink, BLACK))
    if line.symbol:
        text, ink, sprite = line.symbol
        panels.append(
            Panel(row, left + line.indent - 2, [f"{text} "], ink, BLACK, Font.GAME, sprite)
        )
    return panels


def _ink(emphasis: Emphasis, theme: Theme) -> int:
    return {
        Emphasis.PLAIN: theme.text,
        Emphasis.FAINT: theme.faint,
        Emphasis.ASIDE: theme.frame,
        Emphasis.GOOD: theme.good,
        Emphasis.WARNING: theme.warning,
        Emphasis.DANGER: theme.danger,
    }[emphasis]
