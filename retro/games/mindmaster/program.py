"""The program as a whole: title, options, game, and round again."""

from collections.abc import Iterable

from retro.c128.basic import Basic, Source
from retro.c128.machine import C128
from retro.c128.memory import BASES_SHADOW
from retro.games.mindmaster import timing, title
from retro.games.mindmaster.board import Board
from retro.games.mindmaster.layout import BLACK
from retro.games.mindmaster.prompts import ask_options
from retro.games.mindmaster.secret import CodeMaker
from retro.games.mindmaster.state import History, Shimmer
from retro.games.mindmaster.view import EXPERT, NORMAL, Code, Options, Phase, Result, View
from retro.video.charset import Charset

RULES_VERSION = 1
"""Goes up when the same seed and keys would give another game."""

CHARSET_ADDRESS = 0x2000
OWN_CHARSET = 25
ROM_CHARSET = 21

# The original takes only the digits, though its manual promises the letters.
MODES = {"1": NORMAL, "N": NORMAL, "2": EXPERT, "E": EXPERT}


class Mindmaster:
    """A `Program`. `secrets` gives the codes of the first games, and `seed` decides the rest.

    `rom` is the machine's character ROM, and `charset` the set that the game loads.
    """

    def __init__(
        self,
        seed: int,
        secrets: Iterable[Iterable[int]] | None = None,
        *,
        rom: Charset,
        charset: Charset,
    ) -> None:
        self.machine = C128(rom, lower_case=rom)  # the second set is never shown, so none is made
        self._basic = Basic(self.machine)
        self._codes = CodeMaker(seed, () if secrets is None else secrets)
        self._history = History()
        self._shimmer = Shimmer()
        self._phase = Phase.TITLE
        self._board: Board | None = None
        self._at_menu = False  # the title is complete, and its loop can be entered at the GET
        self._set_up(charset)

    @property
    def rng_state(self) -> int:
        return self._codes.state

    @property
    def results(self) -> tuple[Result, ...]:
        """The games finished since the launch, oldest first."""
        return self._history.results

    @property
    def titles_shown(self) -> int:
        """How often the game has come back to its title after a round."""
        return len(self.results) - (self._phase is Phase.ENDED)

    def view(self) -> View:
        """What the screen has told the player, as data."""
        board, results = self._board, self.results
        if board is None:
            return View(self._phase, results)
        return View(self._phase, results, board.options, board.guesses, board.entry, board.arrow)

    def is_secret(self, code: Code) -> bool:
        """Whether that guess would win the round. Only giving up asks, so that it never does."""
        return self._board is not None and self._board.is_secret(code)

    def set_charsets(self, rom: Charset, charset: Charset) -> None:
        """Change the fonts, at any moment."""
        self.machine.set_rom(rom, lower_case=rom)
        self._basic.bload(charset, CHARSET_ADDRESS)

    def run(self) -> None:
        self._basic.run(self._main)
        self._phase, self._board, self._at_menu = Phase.STOPPED, None, False

    def snapshot(self) -> bytes | None:
        if not self._at_menu or self.machine.keyboard.rest_of_word:
            return None
        from retro.games.mindmaster import snapshot  # construct is slow to import

        return snapshot.pack(self.machine, self._codes, self._history, self._shimmer)

    def restore(self, snapshot: bytes) -> None:
        from retro.games.mindmaster.snapshot import unpack

        self._codes, self._history, self._shimmer = unpack(snapshot, self.machine)
        self._at_menu = True

    def _set_up(self, charset: Charset) -> None:
        basic = self._basic
        # Ctrl+N at a question would choose the empty memory after the game's own set.
        self.machine.editor.switches_case = False
        self.machine.editor.switches_modes = False  # they would spoil every later screen
        basic.color(Source.BACKGROUND, BLACK)
        basic.color(Source.BORDER, BLACK)
        basic.clear_bitmap()
        basic.bload(charset, CHARSET_ADDRESS)
        basic.poke(BASES_SHADOW, OWN_CHARSET)
        basic.scnclr()

    def _main(self) -> None:
        while options := self._choose_options():
            self._play(options)
        self._basic.scnclr()
        self._basic.poke(BASES_SHADOW, ROM_CHARSET)

    def _choose_options(self) -> Options | None:
        """The next game's options, or None to quit."""
        previous = self._history.previous_options
        if not self._at_menu:
            title.draw_menu(self._basic, offer_previous=previous is not None)
            title.draw_logo(self._basic, self._shimmer)
        modes = MODES | ({" ": previous} if previous else {})
        key = self._read_menu_key({*modes, "C", "Q"})
        if key == "C":
            self._phase = Phase.PROMPT
            return ask_options(self._basic, self._history.leftovers)
        return modes.get(key)

    def _read_menu_key(self, choices: set[str]) -> str:
        self._at_menu = True
        while True:
            code = self._basic.get(line=200)
            if code is None:
                title.draw_logo(self._basic, self._shimmer)
            elif chr(code) in choices:
                self._at_menu = False
                return chr(code)
            else:
                self._basic.work(timing.MENU_KEY)

    def _play(self, options: Options) -> None:
        board = Board(self._basic, self._shimmer, options, self._codes.make(options))
        self._phase, self._board = Phase.GUESSING, board
        result = board.play()
        self._phase = Phase.ENDED
        self._history.results += (result,)
        if result.won:
            board.show_win()
        else:
            board.show_loss()
        self._basic.getkey(line=880)  # any key will do
        self._basic.scnclr()
        self._phase, self._board = Phase.TITLE, None
