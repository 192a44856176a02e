"""Sorts of things. A set's `weapon` is drawn for each weapon that it has no sprite of."""

from collections.abc import Iterable

# What a sprite of the plain thing would hide, and the player must see.
_STATES = ("open", "unlit", "invisible")
# Where the name before the last slash is not the nearest sort.
_NEAREST = {
    "staff": "wand",
    "rod": "wand",
    "missile": "weapon",
    "marble": "wall",
    "tool/burning oil flask": "tool/oil flask",
    **{f"monster/{kind} dragon": "monster/dragon" for kind in ("red", "white", "blue", "imperial")},
    **{
        f"door/{way}/{metal}": f"door/{way}/locked"
        for way in ("horizontal", "vertical")
        for metal in ("copper", "silver", "golden")
    },
}


def sorts_of(name: str) -> list[str]:
    """The names that may stand in for a sprite, the nearest first.

    >>> sorts_of("staff/teak"), sorts_of("door/vertical/open")
    (['staff', 'wand'], [])
    """
    parent, _, last = name.rpartition("/")
    sort = _NEAREST.get(name, parent)
    return [sort, *sorts_of(sort)] if sort and last not in _STATES and parent != "mark" else []


def with_sorts(names: Iterable[str]) -> list[str]:
    """The names, each after those of its sorts that have not come yet."""
    return list(dict.fromkeys(each for name in names for each in (*sorts_of(name)[::-1], name)))
