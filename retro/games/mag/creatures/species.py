"""The 55 species of monster, from `species.csv`."""

import csv
from importlib import resources
from typing import NamedTuple

from retro.games.mag.screens import colors

SMALL = "fijqrsv"  # hard to hit from the air


class Species(NamedTuple):
    name: str
    letter: str  # the four dragons share one
    depth: int  # where it first appears
    experience: int
    hit_dice: int
    armor: int
    speed: int  # the hero's is 5
    damage: str  # such as "1d8/2d6", for two blows
    blows: tuple[tuple[int, int], ...]  # the same as numbers
    verb: str  # for its blow, in the past tense of the original's messages
    color: int
    uses_bows: bool
    uses_wands: bool
    hurls_boulders: bool
    picks_up: bool
    shuns_water: bool
    comes_in_packs: bool
    present_verb: str = "hits"  # as ours have it


def _species(row: dict[str, str]) -> Species:
    traits = row["traits"].split()
    blows = [blow.split("d") for blow in row["damage"].split("/") if blow != "none"]
    return Species(
        name=row["name"],
        letter=row["letter"],
        depth=int(row["depth"]),
        experience=int(row["xp"]),
        hit_dice=int(row["dice"]),
        armor=int(row["armor"]),
        speed=int(row["speed"]),
        damage=row["damage"],
        blows=tuple((int(count), int(sides)) for count, sides in blows),
        verb=row["verb"],
        color=getattr(colors, row["color"].upper()),
        uses_bows="bow" in traits,
        uses_wands="wand" in traits,
        hurls_boulders="boulder" in traits,
        picks_up="handless" not in traits,
        shuns_water="dry" in traits,
        comes_in_packs="pack" in traits,
        present_verb=row["present"],
    )


_TABLE = resources.files(__package__).joinpath("species.csv").read_text("utf-8")
SPECIES = tuple(map(_species, csv.DictReader(_TABLE.splitlines(), skipinitialspace=True)))
FORMS = {species.name: form for form, species in enumerate(SPECIES)}
IMPERIAL_DRAGON = FORMS["Imperial Dragon"]


def form_with(letter: str) -> int | None:
    """The place in `SPECIES` of the first with that letter."""
    return next((form for form, species in enumerate(SPECIES) if species.letter == letter), None)
