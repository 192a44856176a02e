"""The panels beside and below the picture. Their outline is fixed, so the picture keeps still."""

import re
from collections.abc import Sequence
from itertools import islice

from retro.assist.mag.names import LANDMARKS, thing_at
from retro.assist.mag.survey import Survey
from retro.assist.mag.theme import BLACK, DARK_GRAY, Theme, clipped
from retro.games.mag.creatures.hero import title_of
from retro.games.mag.game import Game
from retro.games.mag.items.item import Mark
from retro.games.mag.items.naming import describe_slot
from retro.games.mag.world.geometry import COLUMNS, bearing
from retro.video.charset import Order
from retro.video.codepages import UNICODE
from retro.video.overlay import Panel, boxed

SCREEN_ROWS = 25
WIDTH, HEIGHT = 40, 33
ROOM = WIDTH - 4
TEXT_COLUMN = COLUMNS + 2
STATUS_HEIGHT = 7
LEAST_IN_VIEW = 4
BAR = 14
HISTORY_LINES = HEIGHT - SCREEN_ROWS - 2

# The steps in which the game's `F` tells it.
TURNS_PER_FULLNESS = 250
FULLNESS = (
    *("nearly hungry", "peckish", "could eat", "content"),
    *("well fed", "very well fed", "stuffed", "bursting"),
)
CONDITIONS = (
    *("blind", "confused", "deluded", "stuck", "strangled"),
    *("hasted", "invisible", "levitating", "polymorphed", "confusing_touch"),
)
_NEEDLESS = re.compile(r"^an? |suit of ")  # the panel is narrow


def side_panels(survey: Survey, theme: Theme) -> list[Panel]:
    game = survey.game
    pack_rows = _pack_rows(game)
    below_pack = STATUS_HEIGHT + pack_rows + 2
    panels = [
        *_frame("Status", theme, 0, STATUS_HEIGHT),
        *_frame("Inventory", theme, STATUS_HEIGHT, pack_rows + 2),
        *_frame("In view", theme, below_pack, HEIGHT - below_pack),
        *_frame("Messages", theme, SCREEN_ROWS, HISTORY_LINES + 2, column=0, width=COLUMNS),
        *_history(survey, theme),
    ]
    if survey.started:
        panels += _status(game, theme) + _pack(game, theme)
        panels += _in_view(survey, theme, below_pack + 1, HEIGHT - below_pack - 2)
    return panels


def slot_at(game: Game, row: int, column: int) -> int | None:
    """The slot of the pack that is listed at a cell."""
    slot = row - STATUS_HEIGHT - 1
    return slot if column >= COLUMNS and 0 <= slot < _slots_listed(game) else None


def _pack_rows(game: Game) -> int:
    return min(max(len(game.pack), 12), HEIGHT - STATUS_HEIGHT - LEAST_IN_VIEW - 4)


def _slots_listed(game: Game) -> int:
    rows = _pack_rows(game)
    return len(game.pack) if len(game.pack) <= rows else rows - 1


def _frame(
    title: str, theme: Theme, row: int, height: int, column: int = COLUMNS, width: int = WIDTH
) -> list[Panel]:
    return [
        boxed([], theme.side_frame, BLACK, row=row, column=column, width=width, height=height),
        Panel(row, column + 1, [f" {title} "], theme.frame, BLACK),
    ]


def _text(row: int, indent: int, text: str, ink: int) -> Panel:
    return Panel(row, TEXT_COLUMN + indent, [clipped(text, ROOM - indent)], ink, BLACK)


def _status(game: Game, theme: Theme) -> list[Panel]:
    hero = game.hero
    health = max(hero.hp, 0) / max(hero.max_hp, 1)
    load = hero.load / hero.capacity if hero.capacity > 0 else 1
    conditions = [name.replace("_", " ") for name in CONDITIONS if getattr(hero, name)]
    conditions += ["held"] * (hero.captor is not None)
    health_ink = theme.good if health > 0.6 else theme.warning if health > 0.3 else theme.danger
    return [
        _text(1, 0, f"{hero.name} the {title_of(hero.rank)}".strip(), theme.text),
        Panel(2, TEXT_COLUMN, ["Health", "Load", "Hunger", "State"], theme.faint, BLACK),
        *_gauge(2, health, f"{max(hero.hp, 0)}/{hero.max_hp}", health_ink, theme),
        *_gauge(
            3,
            load,
            f"{hero.load / 1000:.1f}/{hero.capacity // 1000} kg",
            theme.good if load < 0.9 else theme.warning,
            theme,
        ),
        _text(4, 8, *_hunger(game, theme)),
        _text(5, 8, ", ".join(conditions) or "normal", theme.warning if conditions else theme.text),
    ]


def _gauge(row: int, share: float, figures: str, ink: int, theme: Theme) -> list[Panel]:
    filled = min(max(round(share * BAR), share > 0), BAR)
    return [
        _text(row, 8, "■" * BAR, DARK_GRAY),
        _text(row, 8, "■" * filled, ink),
        _text(row, 9 + BAR, figures, theme.text),
    ]


def _hunger(game: Game, theme: Theme) -> tuple[str, int]:
    if game.hero.fainting:
        return "fainting", theme.danger
    if game.hero.hungry:
        return "hungry", theme.warning
    step = (game.timers.hunger_due - game.turn) // TURNS_PER_FULLNESS
    return FULLNESS[min(max(step, 0), len(FULLNESS) - 1)], theme.text


def _pack(game: Game, theme: Theme) -> list[Panel]:
    first, listed = STATUS_HEIGHT + 1, _slots_listed(game)
    panels = []
    for slot in range(listed):
        ink = theme.text if Mark.IN_USE in game.pack[slot].marks else theme.faint
        panels.append(_text(first + slot, 0, game.pack.letter(slot), theme.key))
        panels.append(_text(first + slot, 2, _NEEDLESS.sub("", describe_slot(game, slot)), ink))
    if rest := len(game.pack) - listed:
        panels.append(_text(first + listed, 2, f"and {rest} more: i lists them all", theme.frame))
    return panels


def _in_view(survey: Survey, theme: Theme, first: int, rows: int) -> list[Panel]:
    chart = survey.chart
    things = [cell for cell in chart.items if survey.shows_item(cell)]
    things += [cell for cell, code in enumerate(survey.codes) if code in LANDMARKS]
    cells = survey.monsters + sorted(filter(survey.in_view, things), key=survey.distance)
    shown: Sequence[int] = cells if len(cells) <= rows else cells[: rows - 1]
    panels = []
    for row, cell in enumerate(shown, first):
        where = f"{survey.distance(cell)} {bearing(survey.here, cell)}"
        name = clipped(thing_at(survey, cell) or "", ROOM - 3 - len(where))
        panels += [
            _text(row, 0, UNICODE[Order.CP437][survey.codes[cell]], survey.colors[cell] & 0x0F),
            _text(row, 2, name, theme.text if cell in survey.monsters else theme.faint),
            _text(row, ROOM - len(where), where, theme.faint),
        ]
    if rest := len(cells) - len(shown):
        panels.append(_text(first + len(shown), 2, f"and {rest} more", theme.frame))
    return panels


def _history(survey: Survey, theme: Theme) -> list[Panel]:
    """The latest at the bottom, and those of this turn bright."""
    fresh = {message.text for message in survey.news}
    return [
        Panel(
            HEIGHT - 2 - age,
            2,
            [clipped(text, COLUMNS - 4)],
            theme.text if age < len(survey.news) and text in fresh else theme.faint,
            BLACK,
        )
        for age, text in enumerate(islice(reversed(survey.history), HISTORY_LINES))
    ]
