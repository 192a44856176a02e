"""A program under way, whether it is being played or replayed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from retro.assist.base import Assistant
from retro.core.disk import Disk
from retro.core.program import Machine, Program
from retro.core.runner import Runner
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import CharsetSource, Looks
from retro.descriptions.setup import Setup
from retro.engine.history import Standing
from retro.engine.recording import generator_check
from retro.engine.reports import HintGiver, Outcome, Quest, Round, Series, with_marks
from retro.video.codepages import UNICODE
from retro.video.tiles.view import TileMap


class Instance:
    """A program with its machine, runner and comforts, at `setup` and not yet run."""

    def __init__(
        self,
        description: AnyDescription,
        setup: Setup,
        disk: Disk,
        looks: Looks,
        assist: bool = False,
        program: Program | None = None,  # if it has been brought to `setup` already
    ) -> None:
        self.description = description
        self.looks = looks
        self.setup = setup
        self.history_marks: list[str] = []  # those that the program does not know of itself
        self.program: Program = program or description.build(setup, disk, looks)
        if setup.state:
            self.program.restore(setup.state)
        self.machine: Machine = self.program.machine
        self.runner = Runner(self.program)
        self._set_assistant(description.assistant(self.program) if assist else Assistant())
        self._quest = self.program if isinstance(self.program, Quest) else None
        self.is_quest = self._quest is not None
        self._series = self.program if isinstance(self.program, Series) else None
        self._rounds_taken = len(self.rounds)
        self._complaints_taken = 0
        self._last_prompt: NDArray[np.uint8] | None = None

    def _set_assistant(self, assistant: Assistant) -> None:
        self._first_assistant = assistant
        self._hint_giver = assistant if isinstance(assistant, HintGiver) else None

    @property
    def assistant(self) -> Assistant:
        return self._first_assistant.successor or self._first_assistant

    def clone(self, disk: Disk, played: int, assist: bool) -> "Instance | None":
        """Another at this point, not yet run. None if its keys must be played to get one."""
        description, setup = self.description, replace(self.setup, played=played, state=b"")
        program = description.clone(self.program, setup, disk, self.looks)
        return program and Instance(description, setup, disk, self.looks, assist, program)

    def take_on_comforts(self, original: "Instance") -> None:
        """From the instance that this is a clone of, at the same key."""
        clone = self.description.clone_assistant(original.assistant, original.program, self.program)
        self._set_assistant(clone or self.assistant)

    @property
    def check(self) -> int:
        return generator_check(self.program.rng_state)

    @property
    def at_prompt(self) -> bool:
        """Whether it is a quest that waits for a command."""
        return bool(self._quest and self._quest.at_prompt)

    @property
    def rounds(self) -> Sequence[Round]:
        return self._series.results if self._series else ()

    @property
    def hinted_round(self) -> int | None:
        return self._hint_giver.hinted_round if self._hint_giver else None

    def take_rounds(self) -> Sequence[Round]:
        """The rounds finished since the last call."""
        new = self.rounds[self._rounds_taken :]
        self._rounds_taken += len(new)
        return new

    def take_complaints(self) -> Sequence[str]:
        """The lines of the player's files that have been found amiss since the last call."""
        new = self._quest.complaints[self._complaints_taken :] if self._quest else ()
        self._complaints_taken += len(new)
        return new

    @property
    def marks(self) -> list[str]:
        """What sets this game apart from an honest one."""
        return self.description.marks(self.program) + self.history_marks

    @property
    def stored_second_chances(self) -> int:
        return self.description.second_chances(self.program)

    def progress(self) -> tuple[str, str]:
        """The `line` and the `marks` of its `standing`, which are quick to tell."""
        description, program = self.description, self.program
        return description.progress(program), ", ".join(description.marks(program))

    def standing(self, step: int) -> Standing:
        description, program = self.description, self.program
        line, marks = self.progress()
        return Standing(
            step, line, marks, description.deepest(program), description.moment(program)
        )

    def marked(self, result: str) -> str:
        return with_marks(result, ", ".join(self.marks))

    def point(self, played: int) -> Setup | None:
        """Its state after `played` keys of the whole game, if it can be entered again from here."""
        self.runner.settle()  # a program that polls may be between two looks
        if not (state := self.program.snapshot()):
            return None
        rules, notes = self.description.rules_version, self.assistant.snapshot()
        return replace(self.setup, rules=rules, played=played, state=state, notes=notes)

    def outcome(self) -> Outcome:
        if self._quest:
            summary = self._quest.summary()
            return Outcome(self.marked(summary.fate), summary.pack, summary.saved, summary)
        if self._series:
            won = sum(each.won for each in self.rounds)
            return Outcome(self.marked(f"won {won} of {len(self.rounds)}"))
        return Outcome(self.marked("ended"))

    def after_key(self) -> None:
        """Call it after each step, for the comforts and for `text_at_last_prompt`."""
        if self.at_prompt:
            self._last_prompt = self.machine.codes
        self.assistant.after_key()

    def set_charset(self, charset: CharsetSource) -> None:
        self.looks = self.looks._replace(charset=self.description.find_charset(charset))
        self.description.set_charset(self.program, self.looks)

    def tile_map(self, assistant: Assistant | None = None) -> TileMap | None:
        return self.description.tile_map(self.program, assistant)

    def text(self) -> str:
        return "\n".join(self.machine.screen().lines())

    def text_at_last_prompt(self) -> str:
        """The screen before the last command, which an ending may have wiped."""
        characters = UNICODE[self.description.machine.order]
        rows = [] if self._last_prompt is None else self._last_prompt.tolist()
        return "\n".join("".join(characters[code] for code in row) for row in rows)
