"""What is written on and round a map: remarks, alerts, keys to click, marks and labels."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from retro.core.keys import control_label
from retro.video.panels.lettering import Font
from retro.video.panels.panel import Panel
from retro.views import Place
from retro.views.data import (
    Advice,
    Alerts,
    Answers,
    Emphasis,
    Highlight,
    MapLabel,
    MapMark,
    Marking,
    PassedMessages,
    Remark,
    Reminders,
    ThingDescription,
    Tip,
)
from retro.views.layout.canvas import BLACK, DARK_GRAY, Canvas, clipped, panels_of
from retro.views.screens import Suggestion

TIP_ROW = 1
ALERT_ROW = 22  # no level reaches it
STATUS_ROW = 23  # the game's own
REMARK_ROW = 24  # the game leaves it empty
FREE_ROWS = 2  # above the map
MOST_PASSED = 6  # lines
GAP = 2


class _Button(NamedTuple):
    row: int
    column: int
    key: str
    text: str

    def covers(self, place: Place | None) -> bool:
        return bool(place and place[0] == self.row and 0 <= place[1] - self.column < len(self.text))


@panels_of.register
def _remark(remark: Remark, canvas: Canvas) -> list[Panel]:
    theme, text = canvas.theme, f" {clipped(remark.text, canvas.columns - 2)} "
    return [Panel(REMARK_ROW, 0, [text], theme.text, theme.alarm if remark.urgent else theme.paper)]


@panels_of.register
def _advice(advice: Advice, canvas: Canvas) -> list[Panel]:
    """Above the map if it fits there, over the top line if need be."""
    lines = [f" {line}" for line in textwrap.wrap(advice.text, canvas.columns - 2)]
    lines = [line.ljust(canvas.columns) for line in lines]
    return [Panel(max(FREE_ROWS - len(lines), 0), 0, lines, BLACK, canvas.theme.warning)]


@panels_of.register
def _tip(tip: Tip, canvas: Canvas) -> list[Panel]:
    row = TIP_ROW if tip.at_top else ALERT_ROW
    return [Panel(row, 0, [f" {tip.text} "], BLACK, canvas.theme.warning)]


@panels_of.register
def _alerts(view: Alerts, canvas: Canvas) -> list[Panel]:
    """From the left, as many as fit."""
    theme, panels, column = canvas.theme, [], 0
    colors = {
        Emphasis.DANGER: (theme.text, theme.alarm),
        Emphasis.WARNING: (BLACK, theme.warning),
        Emphasis.GOOD: (BLACK, theme.good),
    }
    for alert in view.alerts:
        text = f" {alert.text.capitalize()} "
        if column + len(text) <= canvas.columns:
            panels.append(Panel(ALERT_ROW, column, [text], *colors[alert.emphasis]))
            column += len(text) + 1
    return panels


@panels_of.register
def _highlight(view: Highlight, canvas: Canvas) -> list[Panel]:
    return [Panel(*view.place, [view.text], canvas.theme.text, canvas.theme.alarm)]


@panels_of.register
def _suggestion(view: Suggestion, canvas: Canvas) -> list[Panel]:
    return [Panel(*view.place, [f"{view.text}  (Enter)"], DARK_GRAY, BLACK, Font.GAME)]


def key_at(view: Reminders | Answers, place: Place, canvas: Canvas) -> str | None:
    """The key that a click there stands for."""
    return next((each.key for each in _buttons(view, canvas) if each.covers(place)), None)


@panels_of.register
def _keys(view: Reminders | Answers, canvas: Canvas) -> list[Panel]:
    theme, panels = canvas.theme, []
    for button in _buttons(view, canvas):
        row, column, key, text = button
        if button.covers(view.pointer):
            panels.append(Panel(row, column, [text], theme.chosen_ink, theme.chosen_paper))
        else:
            panels.append(Panel(row, column, [text], theme.faint, BLACK))
            panels.append(Panel(row, column, [control_label(key)], theme.frame, BLACK))
    return panels


def _buttons(view: Reminders | Answers, canvas: Canvas) -> list[_Button]:
    """Answers start at the left. Reminders end at the right, and the first make way for alerts."""
    texts = {key: f"{control_label(key)} {label}" for key, label in view.keys.items()}
    buttons = []
    if isinstance(view, Answers):
        column = 1
        for key, text in texts.items():
            buttons.append(_Button(REMARK_ROW, column, key, text))
            column += len(text) + 2 * GAP
        return buttons
    taken = [panel.column + panel.width + 1 for panel in _alerts(view.alerts, canvas)]
    column = canvas.columns
    for key, text in reversed(texts.items()):
        column -= len(text)
        if column >= max(taken, default=0):
            buttons.insert(0, _Button(ALERT_ROW, column, key, text))
        column -= GAP
    return buttons


@panels_of.register
def _mark(mark: MapMark, canvas: Canvas) -> list[Panel]:
    theme, symbol, font = canvas.theme, mark.symbol, Font.GAME
    ink, paper = {
        Marking.ROUTE: (theme.text, theme.paper),
        Marking.POINTER: (theme.chosen_ink, theme.chosen_paper),
        Marking.SEARCH: (theme.chosen_ink, theme.chosen_paper),
        Marking.BEST_SEARCH: (BLACK, theme.value),
        Marking.TARGET: (theme.text, theme.alarm),
    }[mark.kind]
    if mark.kind in (Marking.SEARCH, Marking.BEST_SEARCH):
        symbol, font = "s", Font.BUILT_IN
    return [Panel(*mark.place, [symbol], ink, paper, font, icon=mark.kind.value, pin=mark.place)]


@panels_of.register
def _label(label: MapLabel, canvas: Canvas) -> list[Panel]:
    """On the far side from the hero, so that it hides neither him nor the route."""
    row, column = label.place
    text = f" {clipped(label.text, canvas.columns - 2)} "
    row += 1 if row > label.hero_row else -1
    column = min(max(column - len(text) // 2, 0), canvas.columns - len(text))
    return [Panel(row, column, [text], BLACK, canvas.theme.faint, pin=label.place)]


@panels_of.register
def _description(description: ThingDescription, canvas: Canvas) -> list[Panel]:
    return description_panels(description.text, 0, canvas)


def description_panels(text: str, row: int, canvas: Canvas, left: int | None = None) -> list[Panel]:
    """From `row` down, but above the status line. With no `left` it fills its rows."""
    lines = [f" {line} " for line in textwrap.wrap(text, canvas.columns - 2)]
    if not lines:
        return []
    width = canvas.columns if left is None else max(map(len, lines))
    row, column = min(row, STATUS_ROW - len(lines)), min(left or 0, canvas.columns - width)
    return [Panel(row, column, [line.ljust(width) for line in lines], BLACK, canvas.theme.faint)]


@panels_of.register
def _passed_messages(view: PassedMessages, canvas: Canvas) -> list[Panel]:
    """Over the top line, or at the bottom of the map if they are so many as to hide the hero."""
    texts, columns = view.texts, canvas.columns
    prompt = [] if view.prompt is None else [view.prompt]
    if len(texts) + len(prompt) > FREE_ROWS:
        texts = _joined(texts, columns)
    lines = [clipped(line, columns).ljust(columns) for line in (*texts, *prompt)][-MOST_PASSED:]
    hides_hero = len(lines) > FREE_ROWS and view.hero_row <= len(lines) + 1
    row = ALERT_ROW - len(lines) if hides_hero else 0
    return [Panel(row, 0, lines, canvas.theme.faint, BLACK)] if texts else []


def _joined(texts: Sequence[str], columns: int) -> list[str]:
    """As many whole messages to a line as fit."""
    lines: list[str] = []
    for text in texts:
        if lines and len(lines[-1]) + GAP + len(text) <= columns:
            lines[-1] += " " * GAP + text
        else:
            lines.append(text)
    return lines
