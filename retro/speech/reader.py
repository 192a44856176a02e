"""Follows the menu, question or page that has the keyboard."""

from retro.speech.lists import READ_AT_ONCE, Wording, text_line


class Reader:
    """It says each part when that changes, and keeps a place in text that has no cursor."""

    def __init__(self) -> None:
        self.wording: Wording | None = None
        self._number = -1  # of the line of text that was read last
        self._heard: set[str] = set()  # the keys of a menu are told once

    def news(self, now: Wording | None, *, by_letters: bool) -> list[str]:
        before, self.wording = self.wording, now
        if now is None:
            return []
        if before is None or before.title != now.title:
            return self._open(now, by_letters)
        changed = [line for line in now.text if line not in before.text]
        if len(changed) > READ_AT_ONCE or (before.opening != now.opening and not now.text):
            return self._open(now, by_letters)
        parts = (
            (before.section, now.section),
            (before.line, now.line),
            (before.description, now.description),
        )
        return changed + [part for was, part in parts if part != was]

    def read_on(self, step: int) -> str:
        """The next line of the text, or the one before. It goes round, as a menu does."""
        assert self.wording and self.wording.text
        text = self.wording.text
        self._number = (max(self._number, 0 if step < 0 else -1) + step) % len(text)
        return text_line(text, self._number)

    def _open(self, now: Wording, by_letters: bool) -> list[str]:
        self._number = 0 if len(now.text) > READ_AT_ONCE else -1
        said = [now.title, *now.opening, now.section, now.line, now.description]
        if now.text or now.keys not in self._heard:  # a page has no lines that show what to do
            said.append(now.keys)
        if by_letters and now.speech_keys not in self._heard:
            said.append(now.speech_keys)
            self._heard.add(now.speech_keys)
        self._heard.add(now.keys)
        return said
