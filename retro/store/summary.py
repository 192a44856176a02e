"""The text that a finished run leaves beside its replay, for people to read and share."""

from collections.abc import Iterable
from itertools import starmap

from retro.descriptions.setup import Seed
from retro.store.formats.recording import Launch
from retro.store.instance import Instance
from retro.store.reports import Summary


def summary_text(summary: Summary, instance: Instance, seed: Seed, launch: Launch) -> str:
    facts = [
        f"Name: {summary.name}",
        f"Fate: {instance.marked(summary.fate)}",
        f"Score: {summary.score:,}",
        f"Turns: {summary.turns:,}",
        f"Keys: {launch.played:,}",
        f"Seed: {seed}",
    ]
    sections = [
        f"{instance.description.title}, {launch.setup.today}",
        "\n".join(facts),
        _listing("What the unknown items were:", summary.revealed),
        *starmap(_listing, instance.description.summary_lists(instance.program).items()),
        _listing("Last messages:", summary.messages),
        _picture("Before the last command:", instance.text_at_last_prompt()),
        _listing("Pack:", summary.pack or ["nothing"]),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _listing(heading: str, lines: Iterable[str]) -> str:
    listed = "".join(f"\n  {line.rstrip()}" for line in lines)
    return listed and heading + listed


def _picture(heading: str, screen: str) -> str:
    picture = "\n".join(line.rstrip() for line in screen.split("\n")).strip("\n")
    return picture and f"{heading}\n\n{picture}"
