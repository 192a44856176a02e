"""How hard a foe can hit, from the figures that the bestiary gives."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.creatures.traits import Power
from retro.observation.mag import Foe, MagObservation

HERO_SPEED = 5
CERTAINTY = 0.99  # that a turn costs no more than `heavy_blow`
EXTRA_DAMAGE = {Power.GORE: 3, Power.SUFFOCATE: 11, Power.REAP: 10, Power.DETONATE: 30}
# These can keep the hero from running, so they count as having several turns to his one.
TURNS_TAKEN = {Power.NUMB: 3, Power.INFLICT: 4, Power.GAZE: 2, Power.STRONG_GAZE: 2, Power.COIL: 1}
BY_NAME = {species.name: species for species in SPECIES}
BY_NAME["dragon"] = BY_NAME["red dragon"]


def danger_from(seen: MagObservation, foes: Iterable[Foe]) -> int:
    """The hit points that he needs in order to live through a bad turn with these foes."""
    unknown = 4 + seen.depth
    blows = [
        heavy_blow(BY_NAME[foe.name], 10 - seen.armor_class) if foe.name in BY_NAME else unknown
        for foe in foes
    ]
    return sum(blows) + unknown * (seen.unseen_foe or (seen.under_fire and not blows))


def speed_of(foe: Foe) -> int:
    return BY_NAME[foe.name].speed if foe.name in BY_NAME else HERO_SPEED


@cache
def heavy_blow(species: Species, protection: int) -> int:
    lands = min(max(1 - roll_needed(protection, species.hit_dice) / 20, 0), 1)
    chances = np.ones(1)  # of each amount of damage, from 0 up
    for count, sides in species.blows * TURNS_TAKEN.get(species.power, 1):
        blow = np.array([lands])
        for _ in range(count):
            blow = np.convolve(blow, [0, *[1 / sides] * sides])
        blow[0] += 1 - lands
        chances = np.convolve(chances, blow)
    return int(np.searchsorted(chances.cumsum(), CERTAINTY)) + EXTRA_DAMAGE.get(species.power, 0)
