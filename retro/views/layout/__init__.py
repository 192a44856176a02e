"""The one place where views become panels: where each stands, and in which colours."""

from collections.abc import Callable, Iterable
from functools import cache

from retro.video.panels.panel import Panel
from retro.views import View
from retro.views.layout.canvas import Canvas, panels_of


def lay_out(views: Iterable[View], canvas: Canvas) -> list[Panel]:
    """Later views lie over earlier ones."""
    return [panel for view in views for panel in _layout()(view, canvas)]


def covers(view: View, row: int, column: int, canvas: Canvas) -> bool:
    """Whether a click at that cell falls on the view."""
    return any(panel.covers(row, column) for panel in lay_out([view], canvas))


@cache
def _layout() -> Callable[[View, Canvas], list[Panel]]:
    """Each module registers its layouts. A first picture that has no view does without them."""
    from retro.views.layout import (  # noqa: F401
        board,
        cards,
        dialogs,
        glyph_chart,
        menus,
        replay_bar,
        round_map,
        shelf,
        side_panel,
    )

    return panels_of
