"""A program under way, whether it is being played or replayed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retro.core.clock import Pause
from retro.core.runner import Runner
from retro.store.disk import ReplayDisk
from retro.store.formats.recording import UNCHECKED, Launch, Setup, generator_check
from retro.store.programs import ORDER, Looks, build_program
from retro.store.reports import Outcome, Quest, Round, Series
from retro.video.codepages import UNICODE


class Instance:
    """A program with its machine, disk and runner, at `setup` and not yet run."""

    def __init__(self, game: str, setup: Setup, disk: ReplayDisk, looks: Looks) -> None:
        self.game = game
        self.disk = disk
        self.program = build_program(game, setup, disk, looks)
        if setup.state:
            self.program.restore(setup.state)
        self.machine = self.program.machine
        self.runner = Runner(self.program)
        self._quest = self.program if isinstance(self.program, Quest) else None
        self._series = self.program if isinstance(self.program, Series) else None
        self._asked = False
        self._last_prompt: NDArray[np.uint8] | None = None
        self._hand_back = self.machine.clock.hand_back
        self.machine.clock.hand_back = self._watch_pause

    @property
    def waiting(self) -> bool:
        """Whether the last key has been answered.

        Unlike `Runner.idle`, this stays true while a program that polls pauses between looks.
        """
        return self._asked or not self.runner.running

    @property
    def check(self) -> int:
        return generator_check(self.program.rng_state)

    @property
    def rounds(self) -> Sequence[Round]:
        return self._series.results if self._series else ()

    @property
    def complaints(self) -> Sequence[str]:
        return self._quest.complaints if self._quest else ()

    def outcome(self) -> Outcome:
        if self._quest:
            summary = self._quest.summary()
            return Outcome(summary.fate, summary.pack, summary.saved)
        return Outcome(f"won {sum(each.won for each in self.rounds)} of {len(self.rounds)}")

    def give(self, key: str) -> None:
        """Put a key in the buffer, without running."""
        self.machine.press(key)
        if self.machine.keys:
            self._asked = False

    def begin_step(self, launch: Launch, step: int) -> None:
        """Make ready to run a recorded step after the start."""
        self.disk.begin_step(launch.files.get(step, ()))
        self.give(launch.keys[step - 1])

    def agrees(self, launch: Launch, step: int) -> bool:
        """Whether the program, having answered `step`, is where the recording says."""
        running = self.runner.running
        if step < len(launch.keys) and not running:
            return False
        if step == len(launch.keys) and launch.ending and running:
            return False
        return launch.checks[step] in (UNCHECKED, self.check)

    def note_prompt(self) -> None:
        """Keep the screen if MAG is asking for a command, since its endings wipe the dungeon."""
        if self._quest and self._quest.at_prompt:
            self._last_prompt = self.machine.codes

    def text(self) -> str:
        return self._as_text(self.machine.codes)

    def text_at_last_prompt(self) -> str:
        return "" if self._last_prompt is None else self._as_text(self._last_prompt)

    def _as_text(self, codes: NDArray[np.uint8]) -> str:
        characters = UNICODE[ORDER[self.game]]
        rows = codes.tolist()
        return "\n".join("".join(characters[code] for code in row) for row in rows)

    def _watch_pause(self) -> None:
        if self.machine.clock.pause is not Pause.DELAY and not self.machine.keys:
            self._asked = True
        self._hand_back()
