"""A program in play."""

from collections.abc import Sequence
from datetime import date

from retro.core.disk import MemoryDisk
from retro.descriptions.base import AnyDescription, Milestone
from retro.descriptions.looks import Looks
from retro.descriptions.setup import Seed, Setup
from retro.engine.instance import Instance
from retro.originals.roms import Roms
from retro.views.notices import Notice, NoticeKind


class Notices(list[Notice]):
    """What the player has yet to be told."""

    def tell(self, text: str, kind: NoticeKind = NoticeKind.NEWS) -> None:
        self.append(Notice(text, kind))

    def tell_first(self, text: str) -> None:
        self.insert(0, Notice(text))

    def warn(self, text: str) -> None:
        self.tell(text, NoticeKind.FAULT)


class LiveGame:
    """A program with nothing recorded, whose exceptions reach the caller as they are.

    `RecordedGame` is the kind that has a history.
    """

    resumed = False
    stored = False  # whether it outlasts the session

    def __init__(self, instance: Instance, seed: Seed, notices: Notices) -> None:
        self.instance = instance
        self.seed = seed
        self.notices = notices
        self.active = True  # false once closed or interrupted

    @staticmethod
    def of(description: AnyDescription, looks: Looks) -> "LiveGame":
        """A program that takes no seed and keeps no file, not yet run."""
        setup = Setup(description.rules_version, 0, date.today())
        return LiveGame(Instance(description, setup, MemoryDisk(), looks), setup.seed, Notices())

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the game wants a key."""
        if self.active:
            self.instance.runner.run(frames)

    def note_intent(self) -> None:
        """The comforts have taken a key or a step, and have given the game none."""

    def set_roms(self, roms: Roms | None) -> None:
        """Take on the originals' letters. Their words need the program to be launched again."""
        instance = self.instance
        instance.looks = instance.looks._replace(roms=roms)
        instance.set_charset(instance.looks.charset)

    @property
    def played(self) -> int:
        """The keys that are recorded of the attempt under way."""
        return 0

    def milestones(self) -> Sequence[Milestone]:
        return ()

    def close(self) -> None:
        self.active = False
        self.instance.runner.close()
