"""The views: each says what is shown, and leaves how it looks to `layout`."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple


@dataclass(frozen=True)
class Remark:
    """One line from the comforts, such as why a walk has stopped."""

    text: str
    urgent: bool = field(default=False, kw_only=True)


class NoticeKind(Enum):
    NEWS = auto()
    FAULT = auto()
    SUMMARY_FILE = auto()  # where a summary was written, which a host that shows it need not say


class Notice(NamedTuple):
    """A line about retro itself, such as that a game was resumed or that the disk is full."""

    text: str
    kind: NoticeKind = NoticeKind.NEWS
