import pytest

from retro.core.runner import Runner
from retro.games.mindmaster import Mindmaster
from retro.video.builtin import builtin_charset
from retro.video.charset import Order
from retro.video.codepages import UNICODE


class Player(Runner):
    """Mindmaster with no session round it."""

    def __init__(self, seed=1, secrets=None, snapshot=None, charset=None):
        charset = charset or builtin_charset("mindmaster")
        super().__init__(Mindmaster(seed, secrets, rom=builtin_charset("c128"), charset=charset))
        if snapshot is not None:
            self.program.restore(snapshot)
        self.settle()

    @property
    def view(self):
        return self.program.view()

    @property
    def lines(self):
        characters = UNICODE[Order.SCREEN_CODE]
        return ["".join(characters[code] for code in row).rstrip() for row in self.machine.codes]

    def type(self, keys):
        for key in keys.split() if isinstance(keys, str) else keys:
            self.press(key)
        return self

    def guess(self, *pegs):
        for color in pegs:
            self.type(["down"] * ((color - self.view.arrow) % self.view.options.colors))
            self.press("space")
        return self

    def custom(self, *options):
        self.press("c")
        for number in options:
            self.type([*str(number), "return"])
        return self


@pytest.fixture(scope="session")
def play():
    return Player
