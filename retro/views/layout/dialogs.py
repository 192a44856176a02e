"""Questions, progress, pages and notices."""

import textwrap
from collections.abc import Mapping
from dataclasses import replace

from retro.video.panels.panel import Panel
from retro.views import Place
from retro.views.layout.canvas import BLACK, Canvas, panels_of
from retro.views.layout.menus import GAP, framed
from retro.views.menu import Area
from retro.views.notices import NoticeKind
from retro.views.screens import MenuButton, NoticeStack, Page, Progress, Question

BOX_WIDTH = 36
PAGE_COLUMNS = 80
MOST_NOTICE_LINES = 5


@panels_of.register
def _question(question: Question, canvas: Canvas) -> list[Panel]:
    answer = question.note if question.typed is None else f"> {question.typed}▌"
    return _box(question.title, question.text, answer, "", canvas)


@panels_of.register
def _progress(work: Progress, canvas: Canvas) -> list[Panel]:
    return _box(work.title, work.text, _bar(work.done, work.total), "Esc: cancel", canvas)


def _box(title: str, text: str, answer: str, footer: str, canvas: Canvas) -> list[Panel]:
    """In the middle of the screen, with one line for the answer under the text."""
    theme, rows, columns = canvas
    lines = textwrap.wrap(text, BOX_WIDTH - 2)
    height = len(lines) + 4
    area = Area((rows - height) // 2, (columns - BOX_WIDTH) // 2, BOX_WIDTH, height)
    return [
        *framed(area, title, footer, theme),
        Panel(area.top + 1, area.left + 1, lines, theme.text, theme.paper),
        Panel(area.top + height - 2, area.left + 1, [answer], theme.value, theme.paper),
    ]


def _bar(done: int, total: int) -> str:
    """
    >>> _bar(1, 4)
    '███████░░░░░░░░░░░░░░░░░░░░░  25%'
    """
    share, room = min(done / max(total, 1), 1), BOX_WIDTH - 8
    return f"{'█' * int(room * share):░<{room}} {share:4.0%}"


@panels_of.register
def _page(page: Page, canvas: Canvas) -> list[Panel]:
    theme, width, height = canvas.theme, canvas.columns, text_height(page.buttons, page.rows)
    arrows = "▲" * (page.first > 0) + "▼" * (page.first + height < len(page.lines))
    panels = [
        Panel(0, 0, [" " * width] * page.rows, theme.text, theme.paper, modal=True),
        Panel(1, 0, [" " * width] * height, theme.text, BLACK),
        Panel(0, 1, [page.title[: width - 12]], theme.value, theme.paper),
        Panel(0, width - 10, [arrows and f"{arrows:>2} scroll"], theme.text, theme.paper),
    ]
    for row, line in enumerate(page.lines[page.first : page.first + height], 1):
        ink = theme.value if line.endswith(":") else theme.faint
        panels.append(Panel(row, 0, [line[:width]], ink, BLACK))
    for number, (key, area) in enumerate(_button_areas(page.buttons, page.rows).items()):
        if number == page.chosen:
            ink, key_ink, paper = theme.chosen_ink, theme.chosen_ink, theme.chosen_paper
        else:
            ink, key_ink, paper = theme.text, theme.value, theme.paper
        panels.append(Panel(area.top, area.left, [f"{key} {page.buttons[key]}"], ink, paper))
        panels.append(Panel(area.top, area.left, [key], key_ink, paper))
    return panels


def button_at(page: Page, place: Place | None) -> int | None:
    """The number of the button there."""
    for number, area in enumerate(_button_areas(page.buttons, page.rows).values()):
        if place and place[0] == area.top and 0 <= place[1] - area.left < area.width:
            return number
    return None


def text_height(buttons: Mapping[str, str], rows: int) -> int:
    """The rows of a page between its title and its buttons."""
    return min(area.top for area in _button_areas(buttons, rows).values()) - 1


def _button_areas(buttons: Mapping[str, str], rows: int) -> dict[str, Area]:
    """They fill as many rows at the foot of the page as they need."""
    areas, row, column = {}, 0, 1
    for key, label in buttons.items():
        width = len(f"{key} {label}")
        if column + width > PAGE_COLUMNS:
            row, column = row + 1, 1
        areas[key] = Area(row, column, width, 1)
        column += width + GAP
    return {key: area._replace(top=area.top + rows - 1 - row) for key, area in areas.items()}


@panels_of.register
def _menu_button(button: MenuButton, canvas: Canvas) -> list[Panel]:
    theme, text = canvas.theme, " Menu "
    colors = (theme.chosen_ink, theme.chosen_paper) if button.lit else (theme.value, theme.paper)
    return [Panel(0, canvas.columns - len(text), [text], *colors)]


@panels_of.register
def _notices(stack: NoticeStack, canvas: Canvas) -> list[Panel]:
    theme, row, columns = canvas
    panels = []
    for notice in reversed(stack.notices):
        lines = textwrap.wrap(notice.text, columns - 2, break_on_hyphens=False) or [""]
        if len(lines) > MOST_NOTICE_LINES:  # the cause stands at the end, after a long path
            lines = [lines[0][: columns - 5] + "...", *lines[1 - MOST_NOTICE_LINES :]]
        row -= len(lines)
        paper = theme.alarm if notice.kind is NoticeKind.FAULT else theme.paper
        padded = [f" {line}".ljust(columns) for line in lines]
        panels.append(Panel(row, 0, padded, theme.text, paper))
    return [replace(each, row=each.row - row + 1) for each in panels] if stack.at_top else panels
