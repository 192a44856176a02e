"""Between the player and MAG: which keys and clicks are ours, and what is drawn over the game."""

from collections.abc import Mapping, Sequence

from retro.assist.base import Comfort
from retro.assist.mag import game_menus, labels, news, sidebar, trips
from retro.assist.mag.chart import on_map
from retro.assist.mag.menu import Menu, Order
from retro.assist.mag.survey import Survey
from retro.assist.mag.theme import theme_of
from retro.assist.mag.trips import Leave, Notice, Trip
from retro.games.mag.game import Game
from retro.games.mag.screens.keyboard import WALKING_LETTERS, Asking
from retro.games.mag.world.geometry import Cell, cell_at, direction_to
from retro.video.overlay import Panel

LABELS = {"panels": "Side panels", "more": "Pass More prompts"}
WELCOME = Notice("Z explores, a click walks, and Enter lists every command.")
RECORDING = Notice("Recording a macro: keys go straight to the game until }.")
INTERRUPTED = Notice("Stopped, as you asked.")
LABYRINTH_WARNING = Notice(
    "Saving in the labyrinth loses a level. Closing the window loses nothing.", urgent=True
)
LAST_LEVEL_WARNING = Notice(
    "Saving in this labyrinth ends the game. Closing the window loses nothing.", urgent=True
)


class MagAssistant:
    def __init__(self, game: Game) -> None:
        self.survey = Survey(game)
        self._game = game
        self._on = dict.fromkeys(LABELS, False)
        self._trip: Trip | None = None
        self._request: str | Cell | None = None  # the key or click that began the last trip
        self._notice: Notice | None = None
        self._standing: tuple[object, Leave] = None, Leave.NONE  # what `Z` last offered, and where
        self._menu: Menu | None = None
        self._pointer: Cell | None = None
        self._passed_more = False  # during the latest command
        self._overlay: list[Panel] | None = None

    @property
    def busy(self) -> bool:
        return self._trip is not None or self._passes_more

    @property
    def comforts(self) -> Mapping[str, Comfort]:
        return {name: Comfort(label, self._on[name]) for name, label in LABELS.items()}

    def set_comfort(self, name: str, on: bool) -> None:
        if name not in LABELS:
            raise ValueError(f"unknown comfort {name!r}: MAG has {' and '.join(LABELS)}")
        self._on[name] = on
        self._overlay = None

    def key(self, key: str) -> str | None:
        self._overlay = self._pointer = None
        if self._interrupts():
            return None
        if self._passes_more:  # the key was not meant for it, and `p` would skip a death
            return self.step()
        if self._menu:
            return self._follow(self._menu.key(key))
        return self._command(key) if self._at_ease else self._pass_on(key)

    def click(self, row: int, column: int) -> str | None:
        game = self._game
        self._overlay = self._pointer = None
        if self._interrupts():
            return None
        if self._menu:
            return self._follow(self._menu.click(row, column))
        if game.macro.recording:
            return None
        if game.asking in (Asking.MORE, Asking.PAGE, Asking.LOOK):
            return "space"
        if self._on["panels"] and (slot := sidebar.slot_at(game, row, column)) is not None:
            return self._click_item(game.pack.letter(slot))
        if not on_map(row, column):
            return None
        cell = cell_at(row, column)
        if game.asking is Asking.DIRECTION and cell != self.survey.here:
            return WALKING_LETTERS[direction_to(self.survey.here, cell)]
        if self._at_ease:
            return self._set_out(cell, trips.walk_to(self.survey, cell, self._leave_for(cell)))
        return None

    def right_click(self, row: int, column: int) -> str | None:
        return None

    def step(self) -> str | None:
        self._overlay = None
        if key := self._next_of_trip():
            return key
        if self._passes_more:
            self._passed_more = True
            return "space"
        return None

    def hover(self, cell: tuple[int, int] | None) -> None:
        self._overlay = None
        self._pointer = cell_at(*cell) if cell and on_map(*cell) else None
        if cell and self._menu:
            self._menu.hover(*cell)

    def scroll(self, steps: int) -> None:
        if self._menu:
            self._overlay = None
            self._menu.scroll(steps)

    def overlay(self) -> Sequence[Panel]:
        if self._overlay is None:
            self._overlay = self._draw()
        return self._overlay

    def observe(self) -> None:
        self._overlay = None
        self.survey.observe()

    def snapshot(self) -> bytes:
        from retro.assist.mag.notes import build_notes  # construct is slow to import

        return build_notes(self.survey.charts, self.survey.history)

    def restore(self, snapshot: bytes) -> None:
        from retro.assist.mag.notes import parse_notes

        self.survey.charts, history = parse_notes(snapshot)
        self.survey.history.extend(history)

    @property
    def _at_ease(self) -> bool:
        """Whether the next key would begin a command, and go into no macro."""
        game = self._game
        pending = game.command.count or game.command.following or game.macro.recording
        return game.asking is Asking.COMMAND and not pending

    @property
    def _passes_more(self) -> bool:
        game = self._game
        return self._on["more"] and game.asking is Asking.MORE and not game.macro.recording

    def _command(self, key: str) -> str | None:
        game, survey = self._game, self.survey
        if key == game_menus.EXPLORE_KEY:
            return self._set_out(key, trips.explore(survey, self._leave_for(key)))
        # A wizard takes the stairs from anywhere, and has a use for Enter.
        if key in trips.STAIRS_FOR and not game.hero.is_wizard:
            return self._set_out(key, trips.take_stairs(survey, key, self._leave_for(key)))
        if key == "return" and not game.hero.is_wizard:
            return self._follow(game_menus.command_menu())
        if key == game_menus.PACK_KEY and game.pack:
            return self._follow(game_menus.pack_menu(game))
        if key == game_menus.HISTORY_KEY:
            return self._follow(game_menus.history_menu(survey.history))
        return self._pass_on(key)

    def _pass_on(self, key: str) -> str:
        if self._game.asking is not Asking.MORE:  # else the player is still reading why
            self._notice = None
        if self._game.asking is Asking.COMMAND:
            self._passed_more = False
        return key

    def _follow(self, choice: Menu | Order | None) -> str | None:
        self._menu = choice if isinstance(choice, Menu) else None
        if not isinstance(choice, Order):
            return None
        if choice.item:
            return self._set_out(None, self._use_item(choice.key, choice.item))
        return self._command(choice.key)

    def _use_item(self, key: str, letter: str) -> Trip:
        yield key
        if self._game.asking is Asking.ITEM:
            yield letter
        return None

    def _click_item(self, letter: str) -> str | None:
        if self._game.asking is Asking.ITEM:
            return letter
        return self._follow(game_menus.pack_menu(self._game).key(letter)) if self._at_ease else None

    def _leave_for(self, request: str | Cell) -> Leave:
        """An offer of `Z` outlasts its notice while nothing changes, unless it risks a trap."""
        if self._notice and request == self._request:
            return self._notice.offer
        situation, offer = self._standing
        stands = request == game_menus.EXPLORE_KEY and situation == self._situation
        return offer & ~Leave.CROSS_TRAP if stands else Leave.NONE

    @property
    def _situation(self) -> object:
        survey = self.survey
        return self._game.depth, survey.here, sorted(survey.codes[at] for at in survey.monsters)

    def _set_out(self, request: str | Cell | None, trip: Trip) -> str | None:
        self._request, self._trip = request, trip
        self._notice, self._passed_more = None, False
        return self.step()

    def _next_of_trip(self) -> str | None:
        if self._trip:
            try:
                return next(self._trip)
            except StopIteration as end:
                self._trip, self._notice = None, end.value
                if self._request == game_menus.EXPLORE_KEY:
                    self._standing = self._situation, end.value.offer if end.value else Leave.NONE
        return None

    def _interrupts(self) -> bool:
        """A key or click that stops a trip does nothing else. One that has just arrived is over."""
        if not self._trip:
            return False
        if self._next_of_trip():
            self._trip, self._notice = None, INTERRUPTED
        return self._notice is not None

    def _notice_to_show(self) -> Notice | None:
        game = self._game
        if game.hero.in_labyrinth and game.top_line.gist.endswith(news.SAVE_QUESTION):
            return LAST_LEVEL_WARNING if game.depth == 1 else LABYRINTH_WARNING
        if game.macro.recording:
            return RECORDING
        return self._notice or (WELCOME if self._at_ease and not game.turn else None)

    def _draw(self) -> list[Panel]:
        game, survey = self._game, self.survey
        theme = theme_of(game)
        panels = sidebar.side_panels(survey, theme) if self._on["panels"] else []
        if game.display.visible or game.asking is None:
            return panels
        if self._menu:
            return panels + self._menu.panels(theme)
        if self._passed_more and not self._on["panels"]:
            panels += labels.passed_messages(survey, theme)
        if notice := self._notice_to_show():
            panels += labels.search_marks(survey, notice.spots, theme)
            panels.append(labels.notice_line(notice, theme))
        if self._pointer is not None and self._at_ease and not self._trip:
            panels += labels.pointer_label(survey, self._pointer, theme)
        return panels
