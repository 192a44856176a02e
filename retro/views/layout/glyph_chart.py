"""All the glyphs of a character set, sixteen to a row."""

from retro.video.panels.lettering import Font
from retro.video.panels.panel import Panel
from retro.views import Place
from retro.views.layout.canvas import BLACK, Canvas, clipped, panels_of
from retro.views.layout.menus import framed
from retro.views.menu import Area
from retro.views.screens import GlyphChart

ACROSS = 16
_LABELS = 4  # columns before the first glyph
_HEIGHT = ACROSS + 6
_HEAD = 2  # rows above the first glyph


@panels_of.register
def _chart(chart: GlyphChart, canvas: Canvas) -> list[Panel]:
    theme, area, pitch = canvas.theme, _area(canvas), _pitch(canvas)
    top, left = area.top + _HEAD, area.left + _LABELS
    filled, derived = (theme.text, theme.alarm), (theme.frame, BLACK)
    below = top + ACROSS + 1
    panels = [
        *framed(area, chart.title, "Arrows: pick  Esc: back", theme),
        Panel(
            top - 1,
            left,
            ["".join(f"{n:<{pitch}X}" for n in range(ACROSS))],
            theme.frame,
            theme.paper,
        ),
        Panel(top, area.left, [f"${n:X}0" for n in range(ACROSS)], theme.frame, theme.paper),
        Panel(top, left - 1, [" " * (ACROSS * pitch)] * ACROSS, theme.text, BLACK),
        Panel(
            below,
            area.left + 1,
            [clipped(chart.about_chosen, area.width - 2)],
            theme.value,
            theme.paper,
        ),
        Panel(below + 1, area.left + 1, [f" {len(chart.filled)} filled in "], *filled),
        Panel(below + 1, area.left + 18, [f" {len(chart.derived)} derived "], *derived),
    ]
    for code in range(ACROSS**2):
        row, column = top + code // ACROSS, left + code % ACROSS * pitch
        colors = filled if code in chart.filled else (theme.text, BLACK)
        ink, paper = derived if code in chart.derived else colors
        panels.append(Panel(row, column, [chr(code)], ink, paper, Font.GAME, by_code=True))
        if code == chart.chosen:
            panels.append(Panel(row, column - 1, ["►"], theme.value, BLACK))
    return panels


def code_at(place: Place | None, canvas: Canvas) -> int | None:
    """Of the glyph that is drawn there."""
    if place is None:
        return None
    area = _area(canvas)
    row, column = (
        place[0] - area.top - _HEAD,
        (place[1] - area.left - _LABELS + 1) // _pitch(canvas),
    )
    return row * ACROSS + column if 0 <= row < ACROSS and 0 <= column < ACROSS else None


def _pitch(canvas: Canvas) -> int:
    """The columns from one glyph to the next."""
    return 2 if canvas.columns < 80 else 4


def _area(canvas: Canvas) -> Area:
    width = _LABELS + ACROSS * _pitch(canvas)
    return Area((canvas.rows - _HEIGHT) // 2, (canvas.columns - width) // 2, width, _HEIGHT)
