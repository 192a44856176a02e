"""Keeps the names in the docs true."""

import pkgutil
import re
from pathlib import Path

import pytest

from retro.assist.mindmaster.symbols import COLOR_NAMES, SHAPE_NAMES

DOCS = Path(__file__).parents[3] / "docs"
_, LISTING, MACHINE, _ = (
    (DOCS / "contributing" / "mindmaster-map.md").read_text("utf-8").split("\n## ")
)


@pytest.mark.parametrize("section", [LISTING, MACHINE], ids=["listing", "machine"])
def test_every_name_exists(section):
    package, *names = re.findall(r"`(.*?)`", section)
    assert names
    for name in names:
        module, _, attribute = name.partition(".")
        pkgutil.resolve_name(f"{package}.{module}:{attribute}")


def test_every_line_of_the_listing_is_covered():
    spans = re.findall(r"^\| (\d+)(?:-(\d+))? \|", LISTING, re.MULTILINE)
    covered = {line for first, last in spans for line in range(int(first), int(last or first) + 1)}
    assert covered >= {*range(10, 951, 10), 505}


def test_the_guide_lists_the_symbols():
    guide = (DOCS / "mindmaster.md").read_text("utf-8")
    for color, shape in zip(COLOR_NAMES, SHAPE_NAMES, strict=True):
        assert f"| {color} | {shape} |" in guide.lower()
