import pytest

from retro.c128 import C128, Basic
from retro.core.runner import Runner
from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.codepages import UNICODE


class Computer:
    """A C128 running `program(basic)`, which by default asks for numbers for ever."""

    def __init__(self, program=None):
        self.machine = C128(builtin_charset("c128"))
        self.basic = Basic(self.machine)
        self.answers = []
        self._program = program or self._ask
        self.runner = Runner(self)
        self.runner.settle()

    def run(self):
        self.basic.run(lambda: self._program(self.basic))

    def _ask(self, basic):
        while True:
            basic.print("N", newline=False)
            self.answers.append(basic.input(self.answers[-1] if self.answers else 0, line=10))

    def type(self, keys):
        for key in keys.split() if isinstance(keys, str) else keys:
            self.runner.press(key)
        return self

    @property
    def lines(self):
        """The screen's text down to its last row in use. Reversed letters are in lower case."""
        characters = UNICODE[Order.SCREEN_CODE]
        rows = (
            "".join(characters[code].lower() if code > 127 else characters[code] for code in row)
            for row in self.machine.codes
        )
        return "\n".join(row.rstrip(" ") for row in rows).rstrip("\n").split("\n")


@pytest.fixture(scope="session")
def computer():
    return Computer
