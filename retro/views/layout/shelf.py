"""The launcher: a card for each game, in the CGA's colours."""

from collections.abc import Mapping
from dataclasses import replace

from retro.video.panels.overlay import boxed
from retro.video.panels.panel import Panel
from retro.video.panels.theme import Theme
from retro.video.screen import GUEST_COLORS
from retro.views.layout.canvas import BLACK, DARK_GRAY, Canvas, panels_of
from retro.views.layout.menus import line_panels
from retro.views.menu import Area, Menu
from retro.views.screens import GameCard, GameShelf

BLUE, CYAN, GRAY, LIGHT_CYAN, YELLOW, WHITE = 1, 3, 7, 11, 14, 15
OFFER_ROW, BAR_ROW = 23, 24
KEY_GAP = 4
CARD_TOP, CARD_LEFT, CARD_WIDTH, CARD_HEIGHT = 5, (1, 41), 38, 18
ABOVE_MENU, MENU_HEIGHT = 10, 6  # rows of a card
UNLIT = Theme(BLACK, DARK_GRAY, GRAY, GRAY, DARK_GRAY, BLACK, CYAN, BLACK)
# A highlighted card is in its machine's colours: the C128 starts up light green on dark grey.
_GREEN, _WHITE, _GREY, _DARK_GREY = (GUEST_COLORS + number for number in (13, 1, 15, 11))
LIT = {
    "cga": Theme(BLACK, LIGHT_CYAN, WHITE, YELLOW, GRAY, BLACK, CYAN, BLACK),
    "vic-ii": Theme(BLACK, _GREEN, _WHITE, _GREEN, _GREY, _DARK_GREY, _GREEN, BLACK),
}


@panels_of.register
def _shelf(shelf: GameShelf, canvas: Canvas) -> list[Panel]:
    panels = [
        *shelf.logo,
        Panel(1, 42, shelf.motto[:1], WHITE, BLACK),
        Panel(2, 42, shelf.motto[1:], GRAY, BLACK),
        *_offer(shelf, canvas.columns),
        *_key_bar(shelf.keys, canvas.columns),
    ]
    for number, left in zip(range(shelf.first, len(shelf.cards)), CARD_LEFT, strict=False):
        panels += _card(shelf.cards[number], left, lit=number == shelf.chosen)
    middle = CARD_TOP + CARD_HEIGHT // 2
    if shelf.first:
        panels.append(Panel(middle, 0, ["◄"], YELLOW, BLACK))
    if shelf.first + len(CARD_LEFT) < len(shelf.cards):
        panels.append(Panel(middle, canvas.columns - 1, ["►"], YELLOW, BLACK))
    return panels


def _card(card: GameCard, left: int, *, lit: bool) -> list[Panel]:
    theme = LIT.get(card.chip, LIT["cga"]) if lit else UNLIT
    top, inner = CARD_TOP, CARD_WIDTH - 2
    title = f" {card.title.upper()} "
    card.menu.place(Area(top + ABOVE_MENU + 1, left + 1, inner, MENU_HEIGHT))
    return [
        boxed([], theme.frame, BLACK, row=top, column=left, width=CARD_WIDTH, height=CARD_HEIGHT),
        Panel(top, left + (CARD_WIDTH - len(title)) // 2, [title], theme.value, BLACK),
        Panel(top + 1, left + 1, [card.about.center(inner)], theme.text, BLACK),
        Panel(top + 2, left + 1, [card.credit.center(inner)], theme.faint, BLACK),
        *(
            replace(part, row=top + 4 + part.row, column=left + 3 + part.column)
            for part in card.picture
        ),
        Panel(top + ABOVE_MENU, left, [f"├{'─' * inner}┤"], theme.frame, BLACK),
        *line_panels(card.menu, theme, lit=lit),
        *_arrows(card.menu, theme),
    ]


def _arrows(menu: Menu, theme: Theme) -> list[Panel]:
    """In the frame, at each end beyond which there are more lines."""
    top, left, width, height = menu.area
    ends = (top - 1, "▲", menu.first), (top + height, "▼", len(menu.lines) - menu.first - height)
    return [
        Panel(row, left + width - 9, [f" {arrow} more "], theme.value, BLACK)
        for row, arrow, hidden in ends
        if hidden > 0
    ]


def key_in_bar(keys: Mapping[str, str], column: int, columns: int) -> str | None:
    """The one of `keys` that the bar shows at that column."""
    return next((key for key, at in _key_columns(keys, columns).items() if column in at), None)


def _offer(shelf: GameShelf, columns: int) -> list[Panel]:
    if not shelf.offer_key:
        return [Panel(OFFER_ROW, 0, [shelf.offer.center(columns)], DARK_GRAY, BLACK)]
    column = (columns - len(shelf.offer) - 3) // 2
    return [
        Panel(OFFER_ROW, column, [shelf.offer_key], YELLOW, BLACK),
        Panel(OFFER_ROW, column + 3, [shelf.offer], WHITE, BLACK),
    ]


def _key_bar(keys: Mapping[str, str], columns: int) -> list[Panel]:
    panels = [Panel(BAR_ROW, 0, [" " * columns], WHITE, BLUE)]
    for key, at in _key_columns(keys, columns).items():
        panels.append(Panel(BAR_ROW, at.start, [f"{key} {keys[key]}"], WHITE, BLUE))
        panels.append(Panel(BAR_ROW, at.start, [key], YELLOW, BLUE))
    return panels


def _key_columns(keys: Mapping[str, str], columns: int) -> dict[str, range]:
    places = {}
    start = (columns + KEY_GAP - sum(len(f"{key} {keys[key]}") + KEY_GAP for key in keys)) // 2
    for key, use in keys.items():
        places[key] = range(start, start + len(f"{key} {use}"))
        start = places[key].stop + KEY_GAP
    return places
