"""Mindmaster, as the store, the window and the commands see it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from retro.assist.base import Assistant
from retro.assist.mindmaster.comforts import BUTTONS, KEYS, SWITCHES, SYMBOLS, TOUCH
from retro.core.disk import Disk
from retro.descriptions.base import C128, Description, KeyRules
from retro.descriptions.card import HOLE, PEG, Card, painted
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Setup
from retro.originals.roms import Roms
from retro.video.charset import Charset
from retro.views import View

if TYPE_CHECKING:
    from retro.games.mindmaster import Mindmaster
    from retro.observation.mindmaster import MindmasterObservation

# A game in progress: each letter is a peg of that colour, and "x" and "o" are its feedback.
_BOARD = (
    "              ..  ..  ..  ..    ",
    "    x x x x   GG  YY  BB  PP    ",
    "    x x o o   GG  BB  YY  PP    ",
    "    x o o     BB  YY  GG  WW    ",
    "    o         RR  RR  GG  WW    ",
)
_VIC_COLORS = {"W": 1, "R": 2, "Y": 7, "P": 4, "G": 5, "B": 6, "x": 11, "o": 1, ".": 11}
_SHAPES = {letter * 2: PEG for letter in "WRYPGB"} | {"x": "•", "o": "•", "..": HOLE}

KEYS_TO_A_ROUND = 1000  # at least as many as make a state worth saving


class MindmasterDescription(Description["Mindmaster"]):
    name = "mindmaster"
    title = "Mindmaster"
    machine = C128
    builtin_charset = "mindmaster"
    card = Card(
        "Break the code of coloured pegs",
        "Kelly Fox, Commodore 128, 1991",
        tuple(painted(_BOARD, _VIC_COLORS, _SHAPES)),
    )
    keys = KeyRules(buttons=BUTTONS, touch=TOUCH).with_comforts(KEYS, SWITCHES)
    has_rounds = True
    color_comfort = SYMBOLS
    window_comforts = frozenset(each.name for each in SWITCHES if each.in_window)

    @property
    def rules_version(self) -> int:
        from retro.games.mindmaster import RULES_VERSION

        return RULES_VERSION

    def build(self, start: Setup, disk: Disk, looks: Looks) -> Mindmaster:
        from retro.games.mindmaster import Mindmaster

        rom, charset = _rom(looks), self.charset(looks)
        return Mindmaster(seed=start.seed, secrets=start.secrets, rom=rom, charset=charset)

    def set_charset(self, program: Mindmaster, looks: Looks) -> None:
        program.set_charsets(_rom(looks), self.charset(looks))

    def original_charset(self, roms: Roms) -> Charset | None:
        return roms.mindmaster

    def assistant(self, program: Mindmaster) -> Assistant:
        from retro.assist.mindmaster.assistant import MindmasterAssistant

        return MindmasterAssistant(program)

    def observe(self, program: Mindmaster, assistant: Assistant) -> MindmasterObservation:
        from retro.assist.mindmaster.observing import observe

        return observe(program)

    def color_marks(self, program: Mindmaster) -> Sequence[View]:
        from retro.assist.mindmaster.symbols import marks

        return marks(program.view(), program.machine.codes, program.machine.colors)

    def arrival_work(self, program: Mindmaster) -> int:
        """Only the title can be saved, so each return to it is to be."""
        return KEYS_TO_A_ROUND * program.titles_shown

    def progress(self, program: Mindmaster) -> str:
        from retro.games.mindmaster import Phase, Result

        view = program.view()
        if view.phase is Phase.GUESSING and view.options:
            kind = Result(view.options, False, 0).kind.capitalize()
            guess = min(len(view.guesses) + 1, view.options.rows)
            return f"{kind}, guess {guess} of {view.options.rows}"
        won = sum(result.won for result in view.results)
        return f"Won {won} of {len(view.results)}" if view.results else "At the title"


def _rom(looks: Looks) -> Charset:
    """The machine's character ROM, which is seen once the game has quit."""
    return looks.charset_over(looks.roms.c128_rom if looks.roms else None, "c128")
