"""How hard a foe can hit, from the figures that the bestiary gives."""

import math
from collections.abc import Iterable
from functools import cache

import numpy as np

from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.creatures.traits import Power
from retro.observation.mag import Foe, MagObservation

HERO_SPEED = 5
CERTAINTY = 0.97  # that a turn is no worse than a bad one
HIT_POINTS_PER_DIE, USUAL_BLOW = 5, 6
EXTRA_DAMAGE = {Power.GORE: 3, Power.SUFFOCATE: 8, Power.REAP: 5, Power.DETONATE: 25}
# These can keep the hero from running, so they count as having several turns to his one.
TURNS_TAKEN = {Power.NUMB: 2, Power.INFLICT: 3, Power.GAZE: 2, Power.STRONG_GAZE: 2}
BY_NAME = {species.name: species for species in SPECIES}
BY_NAME["dragon"] = BY_NAME["red dragon"]


def danger_from(seen: MagObservation, foes: Iterable[Foe]) -> int:
    """The hit points that he needs in order to live through a bad turn with these foes."""
    names = sorted(foe.name for foe in foes)
    known = tuple(BY_NAME[name] for name in names if name in BY_NAME)
    unknown = len(names) - len(known) + (seen.unseen_foe or (seen.under_fire and not names))
    return _bad_turn(known, 10 - seen.armor_class) + unknown * (4 + seen.depth)


def speed_of(foe: Foe) -> int:
    return BY_NAME[foe.name].speed if foe.name in BY_NAME else HERO_SPEED


def is_nearly_dead(foe: Foe, blows_landed: int) -> bool:
    """Whether the next blow should finish a monster of its kind with the usual hit points."""
    dice = BY_NAME[foe.name].hit_dice if foe.name in BY_NAME else math.inf
    return dice * HIT_POINTS_PER_DIE <= (blows_landed + 1) * USUAL_BLOW


@cache
def _bad_turn(attackers: tuple[Species, ...], protection: int) -> int:
    chances = np.ones(1)  # of each amount of damage, from 0 up
    for species in attackers:
        lands = min(max(1 - roll_needed(protection, species.hit_dice) / 20, 0), 1)
        for count, sides in species.blows * TURNS_TAKEN.get(species.power, 1):
            blow = np.array([lands])
            for _ in range(count):
                blow = np.convolve(blow, [0, *[1 / sides] * sides])
            blow[0] += 1 - lands
            chances = np.convolve(chances, blow)
    extra = sum(EXTRA_DAMAGE.get(species.power, 0) for species in attackers)
    return int(np.searchsorted(chances.cumsum(), CERTAINTY)) + extra
