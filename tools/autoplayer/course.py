"""The game so far as moments to go back to, and how to make it go otherwise from there."""

import random
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field

from autoplayer.chart import Chart
from autoplayer.pack import Pack
from autoplayer.terminal import Terminal, View

SAME_TROUBLE = 20  # commands; a setback no further on than this is the last one again
RETREATS = (1, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 50, 100, 200, 400)  # at most so many commands


@dataclass
class Moment:
    """All that the player knows between two commands, and forgets on going back."""

    keys: int
    view: View
    pack: Pack
    charts: dict[int, Chart] = field(default_factory=dict)  # by depth
    hungry: bool = False
    commands_on_level: int = 0

    @property
    def chart(self) -> Chart:
        return self.charts[self.view.depth]

    def successor(self, keys: int, view: View, pack: Pack, hungry: bool) -> "Moment":
        chart = copy(self.charts.get(view.depth) or Chart(entrance=view.hero))
        chart.update(view)
        commands = self.commands_on_level + 1 if view.depth == self.view.depth else 0
        charts = self.charts | {view.depth: chart}
        return Moment(keys, view, pack, charts, hungry, commands)


def is_sound(moment: Moment) -> bool:
    return moment.view.hp > 0.6 * moment.view.max_hp


class Course:
    def __init__(self, terminal: Terminal, first: Moment) -> None:
        self.moments = [first]
        self.second_chances = 0
        self._terminal = terminal
        self._random = random.Random(0)
        self._trouble_at = self._failures = 0

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def go_back(self, commands: int = 0) -> None:
        """With none, only what has been typed since the last moment is taken back."""
        del self.moments[max(1, len(self.moments) - commands) :]
        self._terminal.rewind(self.now.keys)
        self.second_chances += 1

    def go_back_until(self, suits: Callable[[Moment], bool]) -> None:
        self.go_back(self._commands_since(suits))

    def retry(self) -> None:
        """Go back from a setback, the further the more often it has come, and change the dice."""
        if len(self.moments) > self._trouble_at + SAME_TROUBLE:
            self._failures = 0
        self._trouble_at = max(len(self.moments), self._trouble_at if self._failures else 0)
        rounds, attempt = divmod(self._failures, len(RETREATS))
        self.go_back(self._commands_since(is_sound) + self._random.randrange(RETREATS[attempt]))
        self._dawdle(self._random.randint(1, 2 + rounds) if self._failures else 0)
        self._failures += 1

    def retry_level(self) -> None:
        """A level is made on arrival, so other dice at the stairs above give another."""
        self.go_back(self.now.commands_on_level + self._random.randint(1, 20))
        self._trouble_at = self._failures = 0
        # With no monster awake, few dice are thrown, and a short wait would give the same level.
        self._terminal.press(*f"{self._random.randint(2, 40)}.")
        self._dawdle(self._random.randrange(2))

    def _commands_since(self, suits: Callable[[Moment], bool]) -> int:
        return next(n for n, moment in enumerate(reversed(self.moments)) if suits(moment))

    def _dawdle(self, shuffles: int) -> None:
        """A search also finds the trap that was stepped on, but may leave the dice as they were."""
        for _ in range(shuffles):
            self._terminal.list_discoveries()
        if not shuffles or self._random.random() < 0.5:
            self._terminal.press("s")
