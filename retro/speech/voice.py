"""What the narration needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from retro.observation.base import Awaiting, Observation
from retro.speech.words import key_name, sentence, stopped, unshouted
from retro.views import Place, View

ObservationT = TypeVar("ObservationT", bound=Observation)

HUNGRY_SIGN = "* "  # which MAG puts before its messages
PROMPTS = {Awaiting.MORE: "More. Press Space.", Awaiting.DIRECTION: "Which way?"}


class Nearby(NamedTuple):
    """A line of the list of things round the player."""

    name: str
    where: str
    place: Place | None = None  # to travel to
    details: str = ""


class Voice(ABC, Generic[ObservationT]):
    """Tells of one game. It remembers what it has told, so as to say only what is new."""

    guide: Sequence[str]  # the game's goal and keys
    comforts_guide: Sequence[str]  # the keys that the comforts add
    reminder: str  # the chief of both
    nearby_title: str

    @abstractmethod
    def news(self, now: ObservationT, views: Sequence[View], key: str | None) -> list[str]:
        """What has changed since the last call, most urgent first. `key` went to the game."""

    @abstractmethod
    def status(self, now: ObservationT) -> list[str]: ...

    @abstractmethod
    def surroundings(self, now: ObservationT) -> list[str]: ...

    @abstractmethod
    def nearby(self, now: ObservationT) -> list[Nearby]: ...

    def letter_keys(self, now: ObservationT) -> Mapping[str, str]:
        """Letters that stand for keys which a screen reader takes, just now."""
        return {}


def question_in(now: Observation) -> list[str]:
    """What the game asks, with the answers that it lists."""
    question = now.question.removeprefix(HUNGRY_SIGN) or PROMPTS.get(now.awaiting, "")
    answers = [f"{key_name(key)}: {stopped(label)}" for key, label in now.choices if not now.page]
    return [sentence(unshouted(question)), *answers] if question else answers
