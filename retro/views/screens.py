"""The views of retro's own screens: the launcher, its dialogs, and a replay's bar."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from retro.video.panels.panel import Panel
from retro.views import Place
from retro.views.menu import Menu
from retro.views.notices import Notice


class Question(NamedTuple):
    title: str
    text: str
    typed: str | None = None  # the answer so far; None where one key answers
    note: str = ""  # stands in place of that


class Suggestion(NamedTuple):
    """What Enter would type at the game's question."""

    place: Place
    text: str


class Progress(NamedTuple):
    """Work that takes a while. Esc cancels it."""

    title: str
    text: str
    done: int
    total: int


class Page(NamedTuple):
    """Text that fills the screen, over a row of buttons."""

    title: str
    lines: Sequence[str]
    first: int  # the number of the top line
    buttons: Mapping[str, str]  # what each key does
    chosen: int  # the number of the button that Enter presses
    rows: int  # of the screen


class NoticeStack(NamedTuple):
    """Oldest first, at the foot of the picture or under its top line."""

    notices: Sequence[Notice]
    at_top: bool


class MenuButton(NamedTuple):
    """A click on it opens retro's own menu."""

    lit: bool  # the pointer is on it


class GameCard(NamedTuple):
    title: str
    about: str
    credit: str
    chip: str  # whose colours it takes while it is chosen
    picture: Sequence[Panel]
    menu: Menu


class GameShelf(NamedTuple):
    """The launcher."""

    logo: Sequence[Panel]
    motto: Sequence[str]  # two lines
    cards: Sequence[GameCard]
    chosen: int
    first: int  # the number of the leftmost card on show
    offer: str  # what `offer_key` does or, with no key, a hint
    offer_key: str
    keys: Mapping[str, str]  # as printed on the keyboard, with what each does


class KeyHint(NamedTuple):
    text: str
    key: str


class Arrival(NamedTuple):
    key: int
    depth: int


class ReplayBar(NamedTuple):
    state: str
    playing: bool
    last_key: str
    position: int
    length: int
    read_ahead: int | None  # keys, while a jump waits for more to be read
    arrivals: Sequence[Arrival] | None  # None in a game without levels
    hints: Sequence[KeyHint]


class GlyphChart(NamedTuple):
    """All 256 glyphs of the game's character set."""

    title: str
    filled: frozenset[int]  # the codes whose glyphs are not from the font's file
    derived: frozenset[int]
    chosen: int
    about_chosen: str
