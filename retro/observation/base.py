"""What the observations of both games share."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Awaiting(StrEnum):
    """What the next key will mean. Each equals its name in lower case, such as `"more"`."""

    COMMAND = "command"  # MAG is ready for the next move
    MORE = "more"  # Space shows the next message
    PAGE = "page"  # Space leaves the page of text, or turns it
    ITEM = "item"  # the letter of an item in the pack
    DIRECTION = "direction"
    TEXT = "text"  # a line that Enter ends
    ANSWER = "answer"  # one key
    MENU = "menu"  # a choice in a menu of the comforts; Esc closes it
    CURSOR = "cursor"  # a move of the comforts' cursor on the map; Esc puts it away
    GUESS = "guess"  # Mindmaster is ready for the next peg
    NOTHING = "nothing"  # the program is at work, or has ended


class Choice(NamedTuple):
    """One answer to a question."""

    key: str
    label: str


@dataclass(frozen=True, kw_only=True)
class Observation:
    """The part that every game has."""

    awaiting: Awaiting
    question: str = ""  # as it is shown, with whatever has been typed in answer
    choices: tuple[Choice, ...] = ()  # empty if the question does not list its answers
    page_title: str = ""  # while a page of text is shown, such as "Pack" or "Tombstone"
    page: tuple[str, ...] = ()  # its lines, without its frames and pictures
