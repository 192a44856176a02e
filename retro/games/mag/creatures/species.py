"""The 55 species of monster, from `species.csv`."""

import csv
from pathlib import Path
from typing import NamedTuple

from retro.games.mag.creatures.traits import Breath, Power, Trait
from retro.games.mag.screens import colors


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
    present_verb: str  # as our messages have it
    traits: frozenset[Trait]
    power: Power
    breath: Breath
    breath_odds: int | None  # it breathes one time in so many that it takes aim; else every time

    @property
    def uses_bows(self) -> bool:
        return Trait.BOW in self.traits

    @property
    def uses_wands(self) -> bool:
        return Trait.WAND in self.traits

    @property
    def hurls_boulders(self) -> bool:
        return Trait.BOULDER in self.traits

    @property
    def picks_up(self) -> bool:
        return Trait.HANDLESS not in self.traits

    @property
    def shuns_water(self) -> bool:
        return Trait.DRY in self.traits

    @property
    def comes_in_packs(self) -> bool:
        return Trait.PACK in self.traits


def _species(row: dict[str, str]) -> Species:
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
        present_verb=row["present"],
        traits=frozenset(map(Trait, row["traits"].split() + row["carries"].split())),
        power=Power(row["power"]),
        breath=Breath(row["breath"]),
        breath_odds=int(row["odds"]) if row["odds"] else None,
    )


_TABLE = Path(__file__).with_name("species.csv").read_text("utf-8")
SPECIES = tuple(map(_species, csv.DictReader(_TABLE.splitlines(), skipinitialspace=True)))
FORMS = {species.name: form for form, species in enumerate(SPECIES)}
IMPERIAL_DRAGON = FORMS["Imperial Dragon"]


def form_with(letter: str) -> int | None:
    """The place in `SPECIES` of the first with that letter."""
    return next((form for form, species in enumerate(SPECIES) if species.letter == letter), None)
