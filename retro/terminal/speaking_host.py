"""`--speak`: the narration as lines that are only added, for a screen reader to read."""

from collections.abc import Sequence

from retro.terminal.loop import TerminalHost
from retro.ui.host import Ability

# After a key that types nothing, such as an arrow or Esc, Orca reads new text only if it ends at
# the caret. The space makes it so. A line end before the text does too, but once the terminal
# scrolls, Orca then reads the line before it again.
LINE_END = "\r\n "


class SpeakingHost(TerminalHost):
    """Each report is one line."""

    abilities = TerminalHost.abilities | Ability.SPEECH
    option = "--speak"

    def say(self, sentences: Sequence[str]) -> None:
        self.device.write(" ".join(sentences) + LINE_END)
