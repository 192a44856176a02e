"""A player who is given only the narration."""

from retro.ui.context import Context
from retro.ui.host import Ability, Host
from retro.ui.stack import Stack

PAUSE = 0.25  # seconds in a frame; four of them pass after each key


class Ear(Host):
    abilities = Ability.SPEECH | Ability.QUIT

    def __init__(self):
        self.reports = []

    def say(self, sentences):
        self.reports.append(list(sentences))


class Listener:
    """`heard` is all that was said since the last key."""

    def __init__(self, home, first=None, speech_keys=True, **options):
        self.ear, self._now = Ear(), 0.0
        self.context = Context(home, speech_keys=speech_keys, **options)
        self.stack = Stack(self.context, self.ear, first)
        self.wait()

    @property
    def session(self):
        return self.stack.scene.session

    @property
    def heard(self):
        return " ".join(sentence for report in self.ear.reports for sentence in report)

    def wait(self, frames=4):
        for _ in range(frames):
            self._now += PAUSE
            self.stack.frame(self._now)
        return self.heard

    def press(self, *keys):
        """What the last of them brings."""
        for key in keys:
            self.ear.reports.clear()
            self.stack.key(key)
            self.wait()
        return self.heard

    def close(self):
        self.stack.close()
