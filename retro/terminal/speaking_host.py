"""`--speak`: the narration as lines that are only added, for a screen reader to read."""

from collections.abc import Sequence

from retro.terminal.events import Event
from retro.terminal.loop import TerminalHost
from retro.ui.host import Ability

NEW_LINE = "\r\n"
CARET_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")


class SpeakingHost(TerminalHost):
    abilities = TerminalHost.abilities | Ability.SPEECH
    option = "--speak"
    _moved_caret = False

    def take(self, event: Event) -> None:
        self._moved_caret = isinstance(event, str) and event.rpartition("+")[2] in CARET_KEYS
        super().take(event)

    def say(self, sentences: Sequence[str]) -> None:
        """After an arrow or the like, Orca passes over what is added to the caret's line."""
        self.device.write(NEW_LINE * self._moved_caret + NEW_LINE.join(sentences) + NEW_LINE)
