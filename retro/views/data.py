"""The views of the comforts: each says what is shown, and leaves how it looks to `layout`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from retro.video.charset import Charset
from retro.video.panels.lettering import Font
from retro.views import Place


class Emphasis(Enum):
    PLAIN = auto()
    FAINT = auto()
    ASIDE = auto()
    GOOD = auto()
    WARNING = auto()
    DANGER = auto()


# Round a map


@dataclass(frozen=True)
class Remark:
    """One line from the comforts, such as why a walk has stopped."""

    text: str
    urgent: bool = field(default=False, kw_only=True)
    evident: bool = field(default=False, kw_only=True)  # it points at what has just been shown
    standing: bool = field(default=False, kw_only=True)  # it stays up, and answers no one key
    spoken: bool = field(default=True, kw_only=True)  # whether it is of use by ear


@dataclass(frozen=True)
class Help:
    """Something that could save the hero."""

    name: str
    keys: str  # that use it, as printed on the keyboard


@dataclass(frozen=True)
class Advice:
    """What goes with a warning of death: why it is given, if that is not plain, and a way out."""

    reason: str
    helps: list[Help]

    @property
    def text(self) -> str:
        helps = "; ".join(f"{each.name} ({each.keys})" for each in self.helps)
        way_out = (
            f"Could help: {helps}." if helps else "You know no stairs or item that could help."
        )
        return f"{self.reason} {way_out}".strip()


class Tip(NamedTuple):
    """Advice that must not be missed. It stands at the top, or in place of the alerts."""

    text: str
    at_top: bool = False


class Alert(NamedTuple):
    """A state of the hero's, in a word or two."""

    text: str
    emphasis: Emphasis


class Alerts(NamedTuple):
    alerts: Sequence[Alert]


class Highlight(NamedTuple):
    """Words of the game's own, shown again in the colours of an alarm."""

    place: Place
    text: str


class Reminders(NamedTuple):
    """Keys that have not been used yet, with what each does. They can be clicked."""

    keys: Mapping[str, str]
    alerts: Alerts  # which share their row, and come first
    pointer: Place | None


class Answers(NamedTuple):
    """The keys that answer the game's question, with what each means. They can be clicked."""

    keys: Mapping[str, str]
    pointer: Place | None


class PassedMessages(NamedTuple):
    """Those that the player had no time to read, oldest first."""

    texts: Sequence[str]
    prompt: str | None  # what the game now asks
    hero_row: int  # to be kept in sight


# On a map


class Marking(Enum):
    """Each has the name of its sprite."""

    ROUTE = "mark/route"
    POINTER = "mark/pointer"
    SEARCH = "mark/search"
    BEST_SEARCH = "mark/search-first"
    TARGET = "mark/target"


class MapMark(NamedTuple):
    place: Place
    kind: Marking
    symbol: str  # what the game shows there


class MapLabel(NamedTuple):
    """The name of what is pointed at."""

    place: Place
    text: str
    hero_row: int  # to be kept in sight


class ThingDescription(NamedTuple):
    """What is known of the monster or the item that is pointed at."""

    text: str


class KeyCard(NamedTuple):
    """A game's goal and its main keys, for a newcomer."""

    title: str
    goal: Sequence[str]
    keys: Mapping[str, str]  # as printed on the keyboard
    on_left: bool
    footer: str = ""


# Beside a map


class Symbol(NamedTuple):
    """A thing as the game draws it."""

    text: str
    ink: int
    sprite: str


class SideHeading(NamedTuple):
    text: str


class Gauge(NamedTuple):
    name: str
    share: float
    figures: str
    emphasis: Emphasis


class SideLine(NamedTuple):
    """From left to right: `name` or `key`, `symbol`, `text` and `note`."""

    text: str
    emphasis: Emphasis
    indent: int = 0  # of the text
    name: str = ""
    key: str = ""
    symbol: Symbol | None = None
    note: str | None = None
    note_emphasis: Emphasis = Emphasis.FAINT


SideRow = SideHeading | Gauge | SideLine | None


class SidePanel(NamedTuple):
    rows: Sequence[SideRow]
    height: int  # in rows; if the picture has fewer, these are made lower


# On a board of pegs


class Peg(NamedTuple):
    ink: int
    symbol: str
    font: Font | Charset


class PegMark(NamedTuple):
    """What to show in place of a peg of the game's own."""

    place: Place
    peg: Peg


class BoardNote(NamedTuple):
    """Words among the game's own, in its font."""

    place: Place
    lines: Sequence[str]
    faint: bool = False


class HintCard(NamedTuple):
    codes_left: int
    guess: Sequence[Peg]
    colors: Sequence[str]  # the same guess, by name


class Legend(NamedTuple):
    """The pegs that answer a guess."""

    right_place: Peg
    wrong_place: Peg


class BoardHelp(NamedTuple):
    """The rules. The fourth and fifth lines stand beside the pegs of the `legend`."""

    lines: Sequence[str]
    legend: Legend
