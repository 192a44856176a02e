"""What is written over the picture: why a trip ended, what the pointer is on, what was passed."""

from collections.abc import Sequence

from retro.assist.mag.chart import WALKABLE
from retro.assist.mag.names import thing_at
from retro.assist.mag.news import is_question
from retro.assist.mag.routes import find_route
from retro.assist.mag.survey import Survey
from retro.assist.mag.theme import BLACK, Theme, clipped
from retro.assist.mag.trips import Notice
from retro.games.mag.world.geometry import COLUMNS, ROWS, Cell
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.video.overlay import Panel

NOTICE_ROW = 24  # the game leaves it empty
MOST_PASSED = 5


def notice_line(notice: Notice, theme: Theme) -> Panel:
    text = f" {clipped(notice.text, COLUMNS - 2)} "
    return Panel(NOTICE_ROW, 0, [text], theme.text, theme.alarm if notice.urgent else theme.paper)


def search_marks(survey: Survey, spots: Sequence[Cell], theme: Theme) -> list[Panel]:
    """The first is where `Z` would go."""
    return [
        Panel(*divmod(cell, COLUMNS), ["s"], BLACK, theme.chosen if rank else theme.key)
        for rank, cell in enumerate(spots)
        if cell != survey.here and not survey.shows_monster(cell)
    ]


def pointer_label(survey: Survey, cell: Cell, theme: Theme) -> list[Panel]:
    """The name of what is at a cell, and the way that a click would take."""
    name = thing_at(survey, cell)
    if name is None:
        return []
    chart, route = survey.chart, []
    if chart.tiles[cell] in WALKABLE:
        route = find_route(chart, survey.here, cell.__eq__, traps=True, shun=survey.monsters)

    def lit(at: Cell, ink: int, paper: int) -> Panel:
        return Panel(*divmod(at, COLUMNS), [UNICODE[Order.CP437][survey.codes[at]]], ink, paper)

    row, column = divmod(cell, COLUMNS)
    text = f" {name} "
    # On the far side from the hero, so that it hides neither him nor the route.
    row += 1 if row > survey.here // COLUMNS else -1
    column = min(max(column - len(text) // 2, 0), COLUMNS - len(text))
    return [
        *(lit(step, theme.text, theme.paper) for step in route),
        lit(cell, BLACK, theme.chosen),
        Panel(row, column, [text], BLACK, theme.faint),
    ]


def passed_messages(survey: Survey, theme: Theme) -> list[Panel]:
    """This turn's messages before the one on the top line, at whichever edge the hero is not."""
    passed = [message for message in survey.news[:-1] if not is_question(message.template)]
    lines = [clipped(message.text, COLUMNS - 2) for message in passed[-MOST_PASSED:]]
    row = 1 if survey.here // COLUMNS > len(lines) + 2 else ROWS - 1 - len(lines)
    return [Panel(row, 0, [f" {line} " for line in lines], theme.text, theme.paper)]
