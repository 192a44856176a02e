"""What retro has to say of itself."""

from enum import Enum, auto
from typing import NamedTuple


class NoticeKind(Enum):
    NEWS = auto()
    FAULT = auto()
    SUMMARY_FILE = auto()  # where a summary was written, which a host that shows it need not say


class Notice(NamedTuple):
    """A line about retro itself, such as that a game was resumed or that the disk is full."""

    text: str
    kind: NoticeKind = NoticeKind.NEWS
