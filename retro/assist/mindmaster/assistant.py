"""Between the player and Mindmaster: hints, the mouse, the symbols and giving up."""

from collections import deque
from collections.abc import Sequence

from retro.assist.base import Assistant, Switches
from retro.assist.mindmaster import card, comforts, leaving, picking
from retro.assist.mindmaster.candidates import Candidates
from retro.assist.mindmaster.comforts import (
    GIVE_UP_KEY,
    HELP_KEY,
    HINT_KEYS,
    PLAY_KEY,
    STOP_KEY,
    SYMBOLS,
    UNDO_KEY,
)
from retro.assist.mindmaster.hints import Hint, hint
from retro.assist.mindmaster.symbols import marks
from retro.games.mindmaster import Mindmaster, Phase
from retro.video.panels.panel import Panel
from retro.video.panels.theme import theme_for
from retro.views import View
from retro.views.layout import covers, lay_out
from retro.views.layout.canvas import Canvas
from retro.views.menu import Menu

CANVAS = Canvas(theme_for("vic-ii"), 25, card.COLUMNS)
MODES = {10: "1", 12: "2", 14: "c", 16: "q"}  # by their row on the title
MODE_COLUMNS = range(13, 27)
# The title shows these as capitals, but to a C128 they are graphic characters.
CAPITALS = {"C", "Q", "N", "E", "shift+c", "shift+q", "shift+n", "shift+e"}

_Request = str | tuple[int, int] | None  # a key, the cell of a click, or the right button


class MindmasterAssistant(Assistant):
    """What the player does while its keys are being pressed waits its turn, like type-ahead."""

    def __init__(self, program: Mindmaster) -> None:
        self._program = program
        self._view = program.view()  # as of the last key answered, when the board is all drawn
        self._on = Switches("Mindmaster", comforts.SWITCHES)
        self.hinted_round: int | None = None  # the store counts such a round apart
        self._hint: Hint | None = None
        self._codes_left: int | None = None  # worked out when it is first shown
        self._helping = self._giving_up = False
        self._question: Menu | None = None  # whether to leave the round
        self._keys: deque[str] = deque()
        self._requests: deque[_Request] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._keys or self._requests)

    @property
    def hurries(self) -> bool:
        return self._giving_up and bool(self._keys)

    def hover(self, cell: tuple[int, int] | None) -> None:
        if self._question:
            self._question.hover(cell)

    def key(self, key: str) -> str | None:
        self._requests.append(key)
        return self.step()

    def click(self, row: int, column: int) -> str | None:
        self._requests.append((row, column))
        return self.step()

    def right_click(self, row: int, column: int) -> str | None:
        self._requests.append(None)
        return self.step()

    def step(self) -> str | None:
        while self._requests and not self._keys:
            request, self._giving_up = self._requests.popleft(), False
            if self._question:
                self._keys += self._answer(self._question, request)
                continue
            helping, self._helping = self._helping, False
            if helping and (request in (HELP_KEY, "escape") or not isinstance(request, str)):
                continue  # other keys close the help too, and go on to act
            if request is None:
                self._keys += self._type(UNDO_KEY) if self._view.phase is Phase.GUESSING else ()
            elif isinstance(request, str):
                self._keys += self._type(request)
            else:
                self._keys += self._point(*request)
        return self._keys.popleft() if self._keys else None

    def views(self) -> Sequence[View]:
        views: list[View] = []
        options, symbols = self._view.options, self._on[SYMBOLS]
        if options and self._view.phase is self._program.view().phase is Phase.GUESSING:
            if self._on[comforts.NUMBERS]:
                views.append(card.digits(options.colors))
            if self._hint:
                views.append(card.hint_card(self._hint, symbols))
            views.append(card.invitation())
            if self._on[comforts.REMINDERS]:
                views += card.reminders()
            if self._on[comforts.COUNT]:
                if self._codes_left is None:
                    self._codes_left = len(Candidates(options, self._view.guesses))
                views.append(card.codes_left(self._codes_left))
            if self._on[comforts.LEGEND]:
                views.append(card.legend(symbols))
        if (
            self._on[comforts.REMINDERS]
            and self._view.phase is self._program.view().phase is Phase.TITLE
        ):
            views += card.title_reminders()
        if symbols:
            machine = self._program.machine
            views += marks(self._program.view(), machine.codes, machine.colors)
        if self._helping:
            views.append(card.help_card(symbols))
        if self._question:
            views.append(self._question)
        return views

    def overlay(self) -> Sequence[Panel]:
        return lay_out(self.views(), CANVAS)

    def after_key(self) -> None:
        before, self._view = self._view, self._program.view()
        if (before.phase, before.guesses) != (self._view.phase, self._view.guesses):
            self._hint = self._codes_left = None

    def _type(self, key: str) -> Sequence[str]:
        if key == HELP_KEY and self._view.phase in (Phase.TITLE, Phase.GUESSING, Phase.ENDED):
            self._helping = True
            return ()
        if self._view.phase is Phase.TITLE and key in CAPITALS:
            return (key[-1].lower(),)
        if self._view.phase is Phase.GUESSING:
            if key in (GIVE_UP_KEY, STOP_KEY):
                self._question = leaving.menu(stopping=key == STOP_KEY)
                return ()
            if key in HINT_KEYS:
                self._hint = None if self._hint else hint(self._view)
                self.hinted_round = len(self._view.results)
                return ()
            if key == UNDO_KEY:
                return ("left",)
            if len(key) == 1 and key in picking.COLOR_DIGITS:
                return picking.keys_for_digit(self._view, key)
            if key == PLAY_KEY and self._hint:
                return picking.keys_for_guess(self._view, self._hint.guess)
        return (key,)

    def _answer(self, question: Menu, request: _Request) -> Sequence[str]:
        key = question.key_for_click(request) if isinstance(request, tuple) else request or "escape"
        if (answer := key and leaving.answer(question, key)) is None:
            return ()
        self._question = None
        if answer in (leaving.GIVE_UP, leaving.RESTART):
            self._giving_up = True
            return leaving.keys_to_give_up(self._program, restart=answer == leaving.RESTART)
        return (STOP_KEY,) if answer == leaving.STOP else ()

    def _point(self, row: int, column: int) -> Sequence[str]:
        phase = self._view.phase
        if phase is Phase.TITLE:
            return (MODES[row],) if row in MODES and column in MODE_COLUMNS else ()
        if phase is Phase.GUESSING and covers(card.invitation(), row, column, CANVAS):
            return self._type(HINT_KEYS[0])
        if phase is Phase.GUESSING and self._on[comforts.REMINDERS]:
            for key, note in zip(card.CLICKABLE_REMINDERS, card.reminders(), strict=False):
                if covers(note, row, column, CANVAS):
                    return self._type(key)
        if self._hint and covers(card.hint_card(self._hint, False), row, column, CANVAS):
            return self._type(PLAY_KEY)
        return (
            ("space",) if phase is Phase.ENDED else picking.keys_for_click(self._view, row, column)
        )
