"""What is written over the picture: why a trip ended, what the pointer is on, what was passed."""

import textwrap
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from retro.assist.mag.knowledge.chart import WALKABLE
from retro.assist.mag.knowledge.meanings import is_question
from retro.assist.mag.knowledge.names import thing_at
from retro.assist.mag.knowledge.routes import find_route
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.screens import status_line
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.screens.top_line import Message
from retro.games.mag.world.geometry import COLUMNS, ROWS, Cell
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.video.panels.lettering import Font
from retro.video.panels.menu import clipped
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme
from retro.views.data import Remark

BLACK = 0
REMARK_ROW = 24  # the game leaves it empty
FREE_ROWS = 2  # above the map
MOST_PASSED = 6  # lines


class Marking(Enum):
    """Each has the name of its sprite."""

    ROUTE = "mark/route"
    POINTER = "mark/pointer"
    SEARCH = "mark/search"
    BEST_SEARCH = "mark/search-first"
    TARGET = "mark/target"


class MapMark(NamedTuple):
    cell: Cell
    kind: Marking


def remark_line(remark: Remark, theme: Theme) -> Panel:
    text = f" {clipped(remark.text, COLUMNS - 2)} "
    return Panel(REMARK_ROW, 0, [text], theme.text, theme.alarm if remark.urgent else theme.paper)


def marks_for_search(survey: Survey, spots: Sequence[Cell]) -> list[MapMark]:
    """The first is where `Z` would go."""
    return [
        MapMark(cell, Marking.SEARCH if rank else Marking.BEST_SEARCH)
        for rank, cell in enumerate(spots)
        if cell != survey.here and not survey.shows_monster(cell)
    ]


def marks_for_pointer(survey: Survey, cell: Cell) -> list[MapMark]:
    """The cell, and the way that a click would take."""
    chart, route = survey.chart, []
    if thing_at(survey, cell) is None:
        return []
    if chart.tiles[cell] in WALKABLE and cell != survey.here:
        route = find_route(chart, survey.here, cell.__eq__, traps=True, shun=survey.monsters)
    return [*(MapMark(step, Marking.ROUTE) for step in route[:-1]), MapMark(cell, Marking.POINTER)]


def mark_panels(survey: Survey, marks: Sequence[MapMark], theme: Theme) -> list[Panel]:
    """They show the screen as it is now, so a missile is seen to fly along its line."""
    colors = {
        Marking.ROUTE: (theme.text, theme.paper),
        Marking.POINTER: (theme.chosen_ink, theme.chosen_paper),
        Marking.SEARCH: (theme.chosen_ink, theme.chosen_paper),
        Marking.BEST_SEARCH: (BLACK, theme.value),
        Marking.TARGET: (theme.text, theme.alarm),
    }
    codes, panels = survey.game.bios.codes.ravel(), []
    for cell, kind in marks:
        search = kind in (Marking.SEARCH, Marking.BEST_SEARCH)
        symbol = "s" if search else UNICODE[Order.CP437][codes[cell]]
        place, font = divmod(cell, COLUMNS), Font.BUILT_IN if search else Font.GAME
        panels.append(Panel(*place, [symbol], *colors[kind], font, icon=kind.value, pin=place))
    return panels


def pointer_label(survey: Survey, cell: Cell, theme: Theme) -> list[Panel]:
    """The name of what is at a cell."""
    name = thing_at(survey, cell)
    if name is None:
        return []
    row, column = divmod(cell, COLUMNS)
    text = f" {clipped(name, COLUMNS - 2)} "
    # On the far side from the hero, so that it hides neither him nor the route.
    row += 1 if row > survey.here // COLUMNS else -1
    column = min(max(column - len(text) // 2, 0), COLUMNS - len(text))
    return [Panel(row, column, [text], BLACK, theme.faint, pin=divmod(cell, COLUMNS))]


def description(text: str, row: int, theme: Theme, left: int | None = None) -> list[Panel]:
    """From `row` down, but above the status line. With no `left` it fills its rows."""
    lines = [f" {line} " for line in textwrap.wrap(text, COLUMNS - 2)]
    if not lines:
        return []
    width = COLUMNS if left is None else max(map(len, lines))
    row, column = min(row, status_line.ROW - len(lines)), min(left or 0, COLUMNS - width)
    return [Panel(row, column, [line.ljust(width) for line in lines], BLACK, theme.faint)]


def passed_messages(
    survey: Survey, theme: Theme, messages: Sequence[Message] | None = None
) -> list[Panel]:
    """Messages in the order that they came, over the top line, and below them any prompt.

    If there are so many that they would hide the hero, they stand at the bottom of the map.
    """
    game = survey.game
    said = list(survey.fresh_messages if messages is None else messages)
    prompt = []
    if game.asking is not Asking.COMMAND:
        prompt = [game.bios.codes[0].tobytes().decode("cp437").rstrip()]
        prompt[0] += " _" * (game.asking in (Asking.ANSWER, Asking.TEXT, Asking.DIRECTION))
        said = said[:-1] if said and said[-1] is survey.latest else said
    texts = [message.text for message in said if not is_question(message.template)]
    if len(texts) + len(prompt) > FREE_ROWS:
        texts = _joined(texts)
    lines = [clipped(line, COLUMNS).ljust(COLUMNS) for line in texts + prompt][-MOST_PASSED:]
    hides_hero = len(lines) > FREE_ROWS and survey.here // COLUMNS <= len(lines) + 1
    row = ROWS - 2 - len(lines) if hides_hero else 0
    return [Panel(row, 0, lines, theme.faint, BLACK)] if texts else []


def _joined(texts: Sequence[str]) -> list[str]:
    """As many whole messages to a line as fit."""
    lines: list[str] = []
    for text in texts:
        if lines and len(lines[-1]) + 2 + len(text) <= COLUMNS:
            lines[-1] += f"  {text}"
        else:
            lines.append(text)
    return lines
