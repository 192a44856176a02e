"""Small pieces of sentences."""

import re
import unicodedata
from collections.abc import Iterable

from retro.core.keys import key_label

_KEY_IN_TEXT = re.compile(r"(?<![\w+'-])([B-HJ-Z<>{}]|I(?= key))(?![\w+'-])")
_LEADER = re.compile(r"\.{4,}")
_GAPS = re.compile(r"\s+·\s+|\s{2,}")


def sentence(text: str) -> str:
    """With a capital and a full stop, at which a voice pauses.

    >>> sentence(" a jackal,  asleep "), sentence("Eat what?")
    ('A jackal, asleep.', 'Eat what?')
    """
    return stopped(text.strip()[:1].upper() + text.strip()[1:])


def stopped(text: str) -> str:
    """With a full stop only: the line may begin with a key, whose case matters."""
    text = " ".join(text.split())
    return text if not text or text.endswith((".", "!", "?", ":")) else f"{text}."


def unshouted(text: str) -> str:
    """Some voices spell out capitals, which are all that the Commodore has."""
    return text.lower() if text.isupper() else text


def phrases(text: str) -> str:
    """A line whose parts are set apart by space or dots.

    >>> phrases("Enter: choose   Esc: back")
    'Enter: choose. Esc: back.'
    """
    return " ".join(stopped(part) for part in _GAPS.split(_LEADER.sub(": ", text.strip())))


def listed(parts: Iterable[str]) -> str:
    return ", ".join(part for part in parts if part)


def place_in(number: int, count: int) -> str:
    """Of the thing with that number, counted from 0."""
    return f"{number + 1} of {count}."


def bearing(south: int, east: int) -> str:
    """
    >>> bearing(-2, -4), bearing(0, 1), bearing(0, 0)
    ('2 north, 4 west', '1 east', 'here')
    """
    along = f"{abs(south)} {'south' if south > 0 else 'north'}" if south else ""
    across = f"{abs(east)} {'east' if east > 0 else 'west'}" if east else ""
    return listed([along, across]) or "here"


def key_name(key: str) -> str:
    """A voice says a capital as it says the small letter, and may pass over punctuation.

    >>> key_name("Z"), key_name("z"), key_name("ctrl+z"), key_name(";")
    ('Shift+Z', 'z', 'Ctrl+Z', 'semicolon')
    """
    label = key_label(key)
    if len(label) > 1 or label.islower() or label.isdigit():
        return label
    return f"Shift+{label}" if label.isupper() else unicodedata.name(label).lower()


def with_keys_named(text: str) -> str:
    """For the comforts' own lines, in which a capital that stands alone is a key.

    >>> with_keys_named("A bat is near. Z goes on, Ctrl+Z rests and > descends.")
    'A bat is near. Shift+Z goes on, Ctrl+Z rests and greater-than sign descends.'
    """
    return _KEY_IN_TEXT.sub(lambda found: key_name(found[0]), text)
