"""How far an unfinished game has come, so that a list need not play it to find out."""

from typing import NamedTuple

from retro.store.formats.json_file import count, json_fields, text, to_json

VERSION = 2  # 1 had no marks


class Progress(NamedTuple):
    label: str  # of the journal that it goes with
    line: str = ""
    hinted_round: int | None = None  # the rounds that were finished when a hint was last given
    marks: str = ""  # such as "wizard, 1 second chance"

    def to_bytes(self) -> bytes:
        return to_json(VERSION, **self._asdict())

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Progress":
        with json_fields(data, VERSION, source, "a game's progress") as fields:
            hinted = fields["hinted_round"]
            label, line = text(fields["label"]), text(fields["line"])
            marks = text(fields.get("marks", ""))
            return cls(label, line, None if hinted is None else count(hinted), marks)
