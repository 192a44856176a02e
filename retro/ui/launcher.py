"""The first screen: a card for each game, drawn in text mode."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from retro.catalog import DESCRIPTIONS
from retro.core.keys import control_label, menu_label
from retro.descriptions.base import AnyDescription
from retro.descriptions.setup import Seed
from retro.errors import RetroError
from retro.originals.sources import ORIGINALS
from retro.store.past_runs import Run, past_runs, win_record
from retro.store.saves import Unfinished, take_up, unfinished_games
from retro.ui import artwork
from retro.ui.artwork import (
    BLACK,
    DARK_GRAY,
    DISPLAY,
)
from retro.ui.context import Context, Request
from retro.ui.dialogs import records
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.dialogs.prompts import SeedPrompt
from retro.ui.given_files.file_watch import CHECK_SECONDS
from retro.ui.host import Ability
from retro.ui.layer import Cell, Layer, Scene
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.views import View
from retro.views.layout.shelf import (
    ABOVE_MENU,
    BAR_ROW,
    CARD_HEIGHT,
    CARD_LEFT,
    CARD_TOP,
    CARD_WIDTH,
    OFFER_ROW,
    key_in_bar,
)
from retro.views.screens import GameCard, GameShelf

ROWS, COLUMNS = 25, 80
MOTTO = ("Two games of the text-mode years,", "each on a model of its own machine.")
OFFER = "Download the originals' own letters, words and pictures"
DROP_HINT = "Drop a font, a replay or an original's disk on this window."


class _BarKey(NamedTuple):
    label: str
    use: str
    key: str  # that a click on it presses


class Launcher(Scene):
    """Left and right pick a game; up and down pick what to do with it."""

    buttons = MappingProxyType({"space": "return"})

    def __init__(self, context: Context, seed: Seed | None = None) -> None:
        """A `seed` is for the first new game."""
        self._context, self._seed = context, seed
        last = context.settings.last_game
        self._games = list(DESCRIPTIONS)
        self.game = last if last in self._games else self._games[0]
        self._first = 0  # the number of the leftmost card on show
        self._unfinished = unfinished_games(context.home)
        self.cards = {game: MenuDialog(game, partial(self._items, game)) for game in self._games}
        self._pick(self._games.index(self.game))
        if seed is not None:
            for card in self.cards.values():
                card.selected = [item.label for item in card.items].index("New game")
        self._drawn: tuple[object, Screen] | None = None

    @property
    def still_for(self) -> float:
        return CHECK_SECONDS  # only an edited font changes it

    def key(self, key: str) -> None:
        if key in ("left", "right", "tab"):
            self._pick(self._games.index(self.game) + (-1 if key == "left" else 1))
        elif key in map(str, range(1, len(self._games) + 1)):
            self._pick(int(key) - 1)
            self._start(self.game, self._seed)
        elif key in ("d", "D"):
            self._offer_download()
        elif key in ("q", "Q"):
            self._context.quitting |= self._context.host.can(Ability.QUIT)
        elif key not in ("escape", "space"):  # a last Space meant for a game starts no new one
            self.cards[self.game].key(key)

    def button(self, key: str) -> None:
        self.key(self.buttons.get(key, key))

    def hover(self, cell: Cell | None) -> None:
        if cell and 0 <= cell[0] - CARD_TOP < CARD_HEIGHT:
            self._pick(self._first + (cell[1] >= CARD_LEFT[1] - 1))
            self.cards[self.game].hover(cell)

    def key_at(self, cell: Cell) -> str | None:
        if cell[0] != BAR_ROW:
            return None
        label = key_in_bar({each.label: each.use for each in self._bar}, cell[1], COLUMNS)
        return next((each.key for each in self._bar if each.label == label), None)

    def click(self, cell: Cell) -> None:
        self.hover(cell)
        card = self.cards[self.game]
        if cell[0] == OFFER_ROW:
            self._offer_download()
        elif cell[0] == BAR_ROW:
            return
        elif not CARD_LEFT[0] <= cell[1] < CARD_LEFT[-1] + CARD_WIDTH:
            self.key("left" if cell[1] < CARD_LEFT[0] else "right")
        elif card.menu.key_for_click(cell) not in (None, "escape"):  # a line, or an arrow
            card.click(cell)
        elif 0 <= cell[0] - CARD_TOP < ABOVE_MENU:  # the picture
            self._start(self.game, self._seed)

    def scroll(self, steps: int) -> None:
        self.cards[self.game].scroll(steps)

    def views(self) -> list[View]:
        host, keys = self._context.host, {each.label: each.use for each in self._bar}
        offer, offer_key = DROP_HINT if host.can(Ability.DROPS) else "", ""
        if self._lacks_originals:
            offer, offer_key = OFFER, "D"
        cards = [self._card(DESCRIPTIONS[game]) for game in self._games]
        logo, chosen = list(artwork.logo(1, 2)), self._games.index(self.game)
        return [GameShelf(logo, MOTTO, cards, chosen, self._first, offer, offer_key, keys)]

    def panels(self, screen: Screen) -> Sequence[Panel]:
        """None: with no machine behind it, its views are its screen."""
        return ()

    def screen(self) -> Screen:
        lines = [(card.menu.first, card.selected) for card in self.cards.values()]
        state = (self.game, self._first, lines, self._bar, self._is_covered, self._context.roms)
        if self._drawn is None or self._drawn[0] != state:
            self._drawn = state, self._draw()
        return self._drawn[1]

    @property
    def _bar(self) -> list[_BarKey]:
        context = self._context
        return [
            _BarKey("←→", "Game", "right"),
            _BarKey("↑↓", "Choose", "down"),
            _BarKey(control_label("return"), "Go", "return"),
            _BarKey(menu_label(), "Settings", context.settings.hotkeys["menu"][0]),
            *[_BarKey("Q", "Quit", "q")] * context.host.can(Ability.QUIT),
        ]

    @property
    def _is_covered(self) -> bool:
        return any(not dialog.aside for dialog in self._context.dialogs[-1:])

    @property
    def _lacks_originals(self) -> bool:
        return any(each.missing(self._context.home, self._context.roms) for each in ORIGINALS)

    def _offer_download(self) -> None:
        from retro.ui.dialogs.download import DownloadDialog

        if self._lacks_originals:
            self._open(DownloadDialog(self._context, "Get the originals", ORIGINALS))

    def _pick(self, number: int) -> None:
        """Highlight a game's card, and slide the row of cards until it is on show."""
        number %= len(self._games)
        self.game = self._games[number]
        self._first = max(min(self._first, number), number + 1 - len(CARD_LEFT))

    def _items(self, game: str) -> list[Item]:
        description, home = DESCRIPTIONS[game], self._context.home
        unfinished = [each for each in self._unfinished if each.game == game]
        current = next((each for each in unfinished if each.current), None)
        seed = "" if self._seed is None else f"seed {self._seed}"
        items = [
            Item("New game", seed, choose=partial(self._start, game, self._seed, new=True)),
            Item("New game from a seed", choose=partial(self._ask_seed, game)),
            Item(
                "Unfinished games",
                str(len(unfinished) or ""),
                choose=lambda: self._open(records.unfinished_menu(unfinished, self._take_up)),
            ),
            Item("Past runs and replays", choose=partial(self._list_runs, game)),
        ]
        if current:
            resume = partial(self._start, game, None)
            marks = textwrap.wrap(f"[{current.marks}]", CARD_WIDTH - 6) if current.marks else []
            items[:0] = [
                Item("Continue", records.progress_of(current), choose=resume),
                *(Item(f"  {line}") for line in marks),
            ]
        if description.has_rounds:
            items.append(
                Item(
                    "Win record",
                    choose=lambda: self._open(records.record_menu(win_record(home, game))),
                )
            )
        if table := description.score_table:
            scores = partial(records.scores_menu, description, table, home)
            items.append(Item(table.title, choose=lambda: self._open(scores())))
        if (won := description.winning_replay) and won.exists():
            items.append(
                Item("Watch a game won", choose=partial(setattr, self._context, "next", won))
            )
        return items

    def _open(self, dialog: Layer) -> None:
        self._context.dialogs.append(dialog)

    def _ask_seed(self, game: str) -> None:
        description, start = DESCRIPTIONS[game], partial(self._start, game, new=True)
        question = "The same seed always gives the same game. Type a number, then Enter."
        question += (
            " With an s before it, as in s7, it is the DOS game." * description.has_dos_seeds
        )
        self._open(SeedPrompt(f"{description.title} from a seed", question, start))

    def _list_runs(self, game: str) -> None:
        runs = [run for run in past_runs(self._context.home) if run.game == game]
        self._open(records.runs_menu(runs, self._watch))

    def _start(self, game: str, seed: Seed | None, *, new: bool = False) -> None:
        self._context.next = Request(game, seed, new=new)

    def _take_up(self, game: Unfinished) -> None:
        if game.problem:
            raise RetroError(game.problem)
        if not game.current:
            take_up(self._context.home, game.game, game.label)
        self._start(game.game, None)

    def _watch(self, run: Run) -> None:
        from retro.replay.player import load_replay
        from retro.ui.ending import EndingPage
        from retro.ui.viewer import Viewer

        if DESCRIPTIONS[run.game].has_levels:
            text = records.summary_of(run)
            self._open(EndingPage(self._context, text, load_replay(run.replay)))
        else:
            self._context.next = partial(Viewer, path=run.replay, first_key=run.first_key)

    def _draw(self) -> Screen:
        blank = np.zeros((ROWS, COLUMNS), np.uint8)
        backdrop = Screen(blank, blank, blank, BLACK, None, artwork.lettering(), DISPLAY)
        screen = compose(backdrop, super().panels(backdrop))
        if self._is_covered:
            return replace(screen, ink=np.full_like(blank, DARK_GRAY), paper=blank)
        return screen

    def _card(self, game: AnyDescription) -> GameCard:
        about, credit, _ = game.card
        picture, menu = list(artwork.picture(game)), self.cards[game.name].menu
        return GameCard(game.title, about, credit, game.machine.chip, picture, menu)
