"""The worst that each species can do to the hero, from the game's tables."""

from functools import cache
from typing import NamedTuple

from retro.games.mag.creatures.conditions import BLACKOUT_TURNS, SHOCK_DAMAGE
from retro.games.mag.creatures.odds import roll_needed
from retro.games.mag.creatures.powers import NUMB_TURNS
from retro.games.mag.creatures.ranged import BREATHS
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.creatures.traits import Breath, Power
from retro.games.mag.items import figures
from retro.games.mag.items.bolts import LOOKS
from retro.games.mag.items.kinds import DAMAGE_DICE, Kind

HERO_SPEED = 5
MOST_HP_PER_DIE = 8


class Harm(NamedTuple):
    """At its worst."""

    damage: int = 0
    lost_turns: int = 0  # for which the hero then lies helpless


def most_of(*dice: tuple[int, ...]) -> int:
    return sum(count * sides for count, sides in dice)


ARROW = Harm(most_of(DAMAGE_DICE[Kind.ARROW]))
BOULDER = Harm(most_of(DAMAGE_DICE[Kind.BOULDER]))
BOLTS = {kind: Harm(most_of(dice)) for kind, dice in figures.BOLT_DICE.items()}
# A mystic's bolt may drain twice its own hit points, or paralyze.
ANY_BOLT = Harm(
    2 * MOST_HP_PER_DIE * max(each.hit_dice for each in SPECIES if each.breath is Breath.ANY),
    figures.TURNS[Kind.WAND_OF_PARALYSIS][-1],
)
# On top of the blows.
POWERS = {
    Power.GORE: Harm(3),
    Power.SUFFOCATE: Harm(11),
    Power.DETONATE: Harm(figures.BLAST_PULSES * figures.PULSE_DAMAGE[-1]),
    Power.REAP: Harm(10),
    Power.INFLICT: Harm(SHOCK_DAMAGE[-1], BLACKOUT_TURNS[-1]),
    Power.NUMB: Harm(0, NUMB_TURNS[-1]),
}


def chance_to_hit(armor: int, skill: int, bonus: int = 0) -> float:
    return min(max(20 - roll_needed(armor, skill) + bonus, 0), 20) / 20


def blows_of(species: Species) -> Harm:
    damage, lost_turns = POWERS.get(species.power, Harm())
    return Harm(most_of(*species.blows) + damage, lost_turns)


def breath_of(species: Species) -> Harm:
    if species.breath is Breath.ANY:
        return ANY_BOLT
    return BOLTS[BREATHS[species.breath]] if species.breath in BREATHS else Harm()


def shot_of(species: Species, holding: tuple[str, ...] = ()) -> Harm:
    """Its breath, or what it can do with the items that it is seen to hold."""
    words = {word.removesuffix("s") for name in holding for word in name.split()}
    shots = [_bounced(breath_of(species))]
    if species.uses_bows and "arrow" in words:
        shots.append(ARROW)
    if species.hurls_boulders and "boulder" in words:
        shots.append(BOULDER)
    # The only wand that a monster starts with is one of magic missile.
    if species.uses_wands and "wand" in words:
        shots.append(_bounced(BOLTS[Kind.WAND_OF_MAGIC_MISSILE]))
    if species.uses_wands and not words.isdisjoint(("staff", "rod")):
        shots.append(ANY_BOLT)
    return max(shots)


def next_bolt(message: str) -> Harm:
    """What may follow the bolt that a message names. One that is no breath may be any."""
    named = (BOLTS[kind] for kind in BREATHS.values() if LOOKS[kind][0] in message)
    return _bounced(next(named, ANY_BOLT))


def next_missile(message: str) -> Harm:
    return BOULDER if "boulder" in message or "rock" in message else ARROW


@cache
def worst_blows_at(depth: int) -> int:
    """The damage to expect of a monster that the hero cannot make out."""
    return max(blows_of(species).damage for species in _living_at(depth))


@cache
def ambush_at(depth: int) -> int:
    """The damage to expect of one that strikes out of the dark: by speed, or from afar.

    It is less than the most, which seldom comes on top of so rare an attack.
    """
    harms = [ARROW]
    for species in _living_at(depth):
        harms += [BOULDER] * species.hurls_boulders
        harms += [breath_of(species)] * (species.breath is not Breath.ANY)
        harms += [blows_of(species)] * (species.speed > HERO_SPEED)
    return max(harms).damage * 3 // 4


def _living_at(depth: int) -> list[Species]:
    return [species for species in SPECIES if species.depth <= max(depth, 1)]


def _bounced(bolt: Harm) -> Harm:
    """A wall can throw a bolt back, but two hits all but never do twice the most."""
    return bolt if bolt is ANY_BOLT else Harm(bolt.damage * 3 // 2)
