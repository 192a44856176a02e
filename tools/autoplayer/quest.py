"""A whole game: one life after another, until the Sapphire is out or the chances are spent."""

from collections.abc import Iterator
from typing import NamedTuple

from autoplayer.player import Player
from autoplayer.second_chances import SecondChances
from retro import MagObservation, Session

NAME = "Autoplay"
MOST_TURNS = 60_000  # by then he is walking in circles


class Death(NamedTuple):
    killer: str
    depth: int


class Quest:
    def __init__(self, session: Session, most_chances: int) -> None:
        self.player = Player(session)
        self.deaths: list[Death] = []
        self._chances = SecondChances(session)
        self._most_chances = most_chances

    def play(self) -> Iterator[MagObservation]:
        """Gives what he sees before each command. It stops at the end or at his last death."""
        player = self.player
        player.begin(NAME)
        while not player.seen.fate and player.seen.turn < MOST_TURNS:
            seen = player.seen
            if not seen.dead:
                self._chances.note(seen, player.memory)
                yield seen
                player.make(player.choose())
                continue
            self.deaths.append(Death(player.read_tombstone(), seen.depth))
            if len(self.deaths) > self._most_chances:
                return
            player.take_up(self._chances.go_back(seen, player.memory))
