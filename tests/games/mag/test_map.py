"""Keeps the names in docs/contributing/mag-map.md true."""

import pkgutil
import re
from collections import Counter
from pathlib import Path

import pytest

MAP = (Path(__file__).parents[3] / "docs" / "contributing" / "mag-map.md").read_text("utf-8")
SECTIONS = dict(section.split("\n", 1) for section in MAP.split("\n## ")[1:])
C_FILES = {
    "ATTACK", "COMMAND1", "COMMAND2", "COMMAND3", "DOOR", "EVENT", "HEROES", "INVENT1", "INVENT2",
    "LEVEL", "MAIN", "MATTACK", "MISC", "MONSTER1", "MONSTER2", "MOVE", "OBJECT", "OPTION",
    "POTION", "RING", "ROOM", "SAVE", "SCROLL", "THROW", "TRAP", "VISUAL1", "VISUAL2", "WAND",
    "WIZARD",
}  # fmt: skip


def rows(section):
    """The cells of each row under the table's heading."""
    lines = section.strip().splitlines()[2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


@pytest.mark.parametrize("heading", SECTIONS)
def test_every_name_exists(heading):
    for original, ours, note in rows(SECTIONS[heading]):
        names = re.findall(r"`(.*?)`", ours)
        assert names or note, f"{original} has neither a counterpart nor a reason"
        for name in names:
            pkgutil.resolve_name(f"retro.games.mag.{name}")


def test_every_c_file_has_a_table():
    assert {heading[:-2] for heading in SECTIONS if heading.endswith(".C")} == C_FILES


def test_no_routine_is_listed_twice():
    originals = [row[0] for section in SECTIONS.values() for row in rows(section)]
    counts = Counter(", ".join(originals).split(", "))
    assert [name for name, count in counts.items() if count > 1] == []
