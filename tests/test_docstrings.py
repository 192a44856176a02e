"""`help()` has something to say of all that the manual's pages on Python name."""

import inspect
import re
from functools import cached_property
from pathlib import Path

import pytest

import retro
from retro import c128, pc
from retro.assist.base import Comfort
from retro.c128 import petscii
from retro.core.program import Sound
from retro.descriptions.base import Milestone
from retro.engine.history import Attempt
from retro.observation import base, mag, mindmaster
from retro.store.replay import Replay
from retro.video.panels.panel import Panel
from retro.video.screen import Screen
from retro.video.tiles.view import TileMap

DOCS = Path(__file__).resolve().parents[1] / "docs"
PAGES = "".join((DOCS / name).read_text("utf-8") for name in ("python.md", "programs.md"))
NAMED = {
    word
    for code in re.findall(r"```.*?```|`[^`]+`", PAGES, re.DOTALL)
    for word in re.findall(r"[A-Za-z]\w*", code)
}
PUBLIC = [
    *(getattr(package, name) for package in (retro, c128, pc) for name in package.__all__),
    *(
        each
        for module in (base, mag, mindmaster)
        for each in vars(module).values()
        if getattr(each, "__module__", None) == module.__name__
    ),
    *(petscii.Control, Attempt, Comfort, Milestone, Panel, Sound, Replay, Screen, TileMap),
]
MEMBER = (property, cached_property, classmethod, staticmethod)


def documented():
    for thing in filter(callable, PUBLIC):
        yield pytest.param(thing, id=thing.__name__)
        for name, member in inspect.getmembers_static(thing) if inspect.isclass(thing) else ():
            if name in NAMED and (inspect.isfunction(member) or isinstance(member, MEMBER)):
                yield pytest.param(getattr(thing, name), id=f"{thing.__name__}.{name}")


@pytest.mark.parametrize("thing", list(documented()))
def test_it_has_a_docstring(thing):
    text = thing.__doc__ if inspect.isclass(thing) else inspect.getdoc(thing)
    assert text
    # A data class or a named tuple with none is given its signature.
    assert not text.startswith(f"{getattr(thing, '__name__', '')}(")
