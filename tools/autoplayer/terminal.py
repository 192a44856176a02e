"""The screen and the keyboard. Nothing else in this package uses the session."""

import re
from collections.abc import Callable
from typing import NamedTuple

from retro.games.mag.creatures.hero import FACE
from retro.games.mag.screens.status_line import ROW as STATUS_ROW
from retro.games.mag.screens.top_line import CONTINUE, MORE
from retro.games.mag.world.geometry import COLUMNS, Cell
from retro.session import Session

NAME = "Autoplay"
AUTO_PICKUP = "4"  # on the page of options
FIGURES = re.compile(r"Level: *(\d+) *Hp: *(-?\d+) *{(\d+)} *Str: *(\d+).*Ac: *(-?\d+).*l: *(\d+)")
OFFER = re.compile(r"Take (.*) \(y/n\)\?")
PACK_LINE = re.compile(r"(?m)^(\w)[)\]] (.*?) *$")
DEATH = "You die"  # after the sign of hunger, the More prompt covers its full stop
VICTORY = b"THE QUEST IS WON!"


class View(NamedTuple):
    """What the screen shows while the game waits for a command."""

    codes: bytes  # a code for each cell, blank above and below the map
    hero: Cell  # -1 while he is invisible or in another shape
    depth: int
    hp: int
    max_hp: int
    strength: int
    armor_class: int
    rank: int


class Terminal:
    def __init__(self, session: Session, wants: Callable[[str], bool]) -> None:
        self._session = session
        self._wants = wants
        self.keys = 0  # in the present course
        self.heard = ""  # the top line after each key, until the player clears it
        self.pack_changed = False

    def begin(self) -> None:
        """Sign in, and have the game ask before it picks anything up."""
        self.press(*NAME, "return", "o", AUTO_PICKUP, "return")

    def press(self, *keys: str) -> None:
        """After each key, answer More prompts and offers of items. Stop at a death."""
        for key in keys:
            answer: str | None = key
            while answer and DEATH not in self.heard:
                answer = self._answer(self._give(answer))

    def view(self) -> View:
        screen = self._session.codes.tobytes()
        edge = b" " * COLUMNS
        codes = edge + screen[COLUMNS : STATUS_ROW * COLUMNS] + edge
        figures = FIGURES.match(screen[STATUS_ROW * COLUMNS :].decode("cp437"))
        assert figures, self._session.text()
        return View(codes, codes.find(FACE), *map(int, figures.groups()))

    def list_pack(self) -> dict[str, str]:
        """Each item's description, by its letter."""
        self._give("i")
        pack = dict(PACK_LINE.findall(self._session.text()))
        self.press("space")
        self.pack_changed = False
        return pack

    def list_discoveries(self) -> None:
        """The list is shuffled, so looking at it changes the dice and takes no turn."""
        self._give("a")
        while CONTINUE in self._session.text():
            self._give("space")

    def shows_victory(self) -> bool:
        return VICTORY in self._session.codes.tobytes()

    def leave(self) -> None:
        """Pass the last screens."""
        while self._session.running:
            self._give("space")

    def rewind(self, keys: int) -> None:
        self._session.rewind(keys)
        self.keys, self.heard, self.pack_changed = keys, "", False

    def _give(self, key: str) -> str:
        self._session.press(key)
        self.keys += 1
        line: str = self._session.codes[0].tobytes().decode("cp437")
        self.heard += line.rstrip() + "\n"
        return line

    def _answer(self, line: str) -> str | None:
        if MORE.strip() in line:
            return "space"
        if self._session.cursor and (offer := OFFER.search(line)):
            wanted = self._wants(offer[1])
            self.pack_changed |= wanted
            return "y" if wanted else "n"
        return None
