"""The layout of the page that a finished quest leaves, for people to read and share."""

from collections.abc import Iterable

from retro.descriptions.setup import Seed
from retro.engine.instance import Instance
from retro.files.reading import printable


def summary_text(instance: Instance, seed: Seed, keys: int) -> str:
    """Empty for a program that is no quest."""
    if not (summary := instance.outcome().summary):
        return ""
    facts = [
        f"Name: {summary.name}",
        f"Fate: {instance.marked(summary.fate)}",
        f"Score: {summary.score:,}",
        f"Turns: {summary.turns:,}",
        f"Keys: {keys:,}",
        f"Seed: {seed}",
    ]
    lists = instance.description.summary_lists(instance.program)
    sections = [
        f"{instance.description.title}, {instance.setup.today}",
        "\n".join(map(printable, facts)),
        _listing("What the unknown items were:", summary.revealed),
        *(_listing(heading, lines) for heading, lines in lists.items()),
        _listing("Last messages:", summary.messages),
        _picture("Before the last command:", instance.text_at_last_prompt()),
        _listing("Pack:", summary.pack or ["nothing"]),
    ]
    return "\n\n".join(filter(None, sections)) + "\n"


def _listing(heading: str, lines: Iterable[str]) -> str:
    listed = "".join(f"\n  {printable(line.rstrip())}" for line in lines)
    return listed and heading + listed


def _picture(heading: str, screen: str) -> str:
    picture = "\n".join(line.rstrip() for line in screen.split("\n")).strip("\n")
    return picture and f"{heading}\n\n{picture}"
