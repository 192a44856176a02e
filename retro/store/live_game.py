"""What a session plays."""

from dataclasses import replace
from datetime import date

from retro.core.disk import MemoryDisk
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import Looks
from retro.descriptions.seeds import Seed
from retro.errors import RetroError
from retro.originals.roms import Roms
from retro.store.formats.recording import Setup
from retro.store.formats.replay import Replay
from retro.store.instance import Instance


class LiveGame:
    """A program in play with nothing recorded. Its exceptions reach the caller as they are.

    `Keeper` is the kind that has a journal.
    """

    resumed = False
    stored = False  # whether it outlasts the session

    def __init__(self, instance: Instance, seed: Seed, notices: list[str] | None = None) -> None:
        self.instance = instance
        self.seed = seed
        self.notices = [] if notices is None else notices
        self.active = True  # false once closed or interrupted

    @staticmethod
    def of(description: AnyDescription, looks: Looks) -> "LiveGame":
        """A program that takes no seed and keeps no file, not yet run."""
        setup = Setup(description.rules_version, 0, date.today(), 1, ())
        return LiveGame(Instance(description, setup, MemoryDisk(), looks), setup.seed)

    def run(self, frames: float | None = None) -> None:
        """Let `frames` pass; with None, skip ahead to where the game wants a key."""
        if self.active:
            self.instance.runner.run(frames)

    def set_roms(self, roms: Roms | None) -> None:
        """Take on the originals' letters. Their words need the program to be launched again."""
        instance = self.instance
        instance.looks = replace(instance.looks, roms=roms)
        instance.set_charset(instance.looks.charset)

    def replay(self) -> Replay:
        raise self._unrecorded

    @property
    def is_over(self) -> bool:
        return not self.instance.runner.running

    def summary(self) -> str:
        return ""

    def rewind(self, keys: int) -> None:
        raise self._unrecorded

    @property
    def can_undo_rewind(self) -> bool:
        return False

    def undo_rewind(self) -> None:
        raise self._unrecorded

    def close(self) -> None:
        self.active = False
        self.instance.runner.close()

    @property
    def _unrecorded(self) -> RetroError:
        return RetroError(f"{self.instance.description.title}: no replay is recorded")
