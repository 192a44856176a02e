"""Whether the hero is in danger, as far as the player can know."""

from collections.abc import Iterator
from enum import Enum
from math import ceil
from typing import NamedTuple

from retro.assist.mag.knowledge import attacks, meanings
from retro.assist.mag.knowledge.attacks import HERO_SPEED, Harm
from retro.assist.mag.knowledge.names import species_at
from retro.assist.mag.knowledge.routes import may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.events import FAINT_TURNS
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.creatures.species import SPECIES, Species
from retro.games.mag.creatures.traits import Power
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import Category
from retro.games.mag.world.geometry import COLUMNS, Cell, distance


class Threat(NamedTuple):
    """The worst that can happen before the player next has a say."""

    damage: int  # in all
    lost_turns: int = 0
    stunner: Species | None = None  # which would cost him those turns; else hunger would


class Ambush(Enum):
    BLIND = "While you are blind, a monster could strike before you knew of it."
    FAINTING = "You could faint from hunger as a monster comes."
    INVISIBLE = "More invisixplodes may be near."
    DARK = "A monster could strike out of the dark. A lit room is a safer place to rest."


class _Foe(NamedTuple):
    species: Species
    now: Harm  # in the coming turn


def foes_at_hand(survey: Survey) -> list[Cell]:
    """Where a monster stands, or an unseen one may, that could strike the hero now."""
    cells = survey.monsters + survey.unseen_foe
    return [cell for cell in cells if may_step(survey.chart, survey.here, cell)]


def threat(survey: Survey, towards: Cell) -> Threat:
    """What he risks by striking at a cell, or by being on it."""
    hero = survey.game.hero
    spot = survey.here if survey.shows_monster(towards) else towards
    foes = [*_foes_in_view(survey, spot, towards), *_foes_lost_from_view(survey, spot)]
    unknown = _unknown_damage(survey, spot)
    damage = int(hero.strangled) + unknown + sum(foe.now.damage for foe in foes)

    stunner = max(foes, key=lambda foe: foe.now.lost_turns, default=None)
    stunned = stunner.now.lost_turns if stunner else 0
    lost_turns = stunned + FAINT_TURNS[-1] * hero.fainting
    # Over so many turns the foes all come near, but they do not hit every time.
    each_turn = unknown / 2 + sum(_steady_damage(hero, foe.species) for foe in foes)
    if hero.blind:  # he cannot see who else is coming
        each_turn += attacks.worst_blows_at(survey.game.depth) / 4
    damage += ceil(lost_turns * each_turn)
    return Threat(damage, lost_turns, stunner.species if stunner and stunned else None)


def ambush(survey: Survey) -> Ambush | None:
    """What could kill a resting hero before he saw it."""
    game, depth = survey.game, survey.game.depth
    if game.hero.blind:
        cause, damage = Ambush.BLIND, max(attacks.worst_blows_at(depth), attacks.ambush_at(depth))
    elif game.hero.fainting and not has_food(game):  # with food, he is told to eat
        cause, damage = Ambush.FAINTING, attacks.worst_blows_at(depth) * FAINT_TURNS[0]
    elif survey.memory.has_heard(meanings.EXPLOSION, game.turn):  # they come in packs
        cause, damage = Ambush.INVISIBLE, attacks.POWERS[Power.DETONATE].damage
    else:
        cause, damage = Ambush.DARK, 0 if survey.sight.lit_room else attacks.ambush_at(depth)
    return cause if damage >= game.hero.hp else None


def is_at_peace(survey: Survey) -> bool:
    return not (survey.awake_monsters or survey.shots.recent or foes_at_hand(survey))


def is_badly_hurt(hero: Hero) -> bool:
    return 0 < hero.hp * 3 <= hero.max_hp


def has_food(game: Game) -> bool:
    return any(item.category is Category.FOOD for item in game.pack)


def is_held(hero: Hero) -> bool:
    return hero.stuck or hero.strangled or hero.captor is not None


def _foes_in_view(survey: Survey, spot: Cell, towards: Cell) -> Iterator[_Foe]:
    """Those that are awake, and a sleeper that he is about to strike."""
    awake = survey.awake_monsters
    for cell in survey.monsters:
        if (cell in awake or cell == towards) and (species := species_at(survey, cell)):
            seen = survey.sight.monsters.get(cell)
            shot = attacks.shot_of(species, seen.holding if seen else ())
            steps, away = ceil(species.speed / HERO_SPEED), distance(cell, spot)
            # However fast it is, it attacks once in a turn.
            blows = _blows(survey.game, species) if away <= steps else Harm()
            shoots = away > 1 and _steps_from_line(cell, spot) <= steps
            yield _Foe(species, max(blows, shot if shoots else Harm()))


def _foes_lost_from_view(survey: Survey, spot: Cell) -> Iterator[_Foe]:
    """They may have come on since."""
    for lost in survey.memory.lost_foes:
        species, turns = SPECIES[lost.form], survey.game.turn - lost.turn + 1
        shot = attacks.shot_of(species)
        if distance(lost.cell, spot) <= ceil(turns * species.speed / HERO_SPEED):
            yield _Foe(species, max(_blows(survey.game, species), shot))


def _unknown_damage(survey: Survey, spot: Cell) -> int:
    """That of attackers which he can neither make out now nor remember."""
    memory = survey.memory
    near = (cell for cell in survey.awake_monsters if distance(cell, spot) <= 1)
    strangers = sum(species_at(survey, cell) is None for cell in near)
    if survey.unseen_foe:
        strangers += max(memory.unseen.count - len(memory.lost_foes), 0)
    damage = strangers * attacks.worst_blows_at(survey.game.depth)
    shot = survey.shots.recent
    if shot and (survey.shooter_unseen or survey.game.hero.deluded):
        damage += max(shot.damage, attacks.ARROW.damage)
    return damage


def _blows(game: Game, species: Species) -> Harm:
    if species.blows and game.hero.captor is None and not _chance(game.hero, species):
        return Harm()  # his armor is too good for it ever to land one
    damage, lost_turns = attacks.blows_of(species)
    if species.power is Power.TRANSMIGRATE:  # it may put him down among others
        damage += attacks.worst_blows_at(game.depth)
    return Harm(damage, lost_turns)


def _steady_damage(hero: Hero, species: Species) -> float:
    return attacks.most_of(*species.blows) * _chance(hero, species)


def _chance(hero: Hero, species: Species) -> float:
    return attacks.chance_to_hit(hero.protection, species.hit_dice)


def _steps_from_line(cell: Cell, spot: Cell) -> int:
    """To the nearest row, column or diagonal through `spot`, along which a monster can shoot."""
    down, across = abs(cell // COLUMNS - spot // COLUMNS), abs(cell % COLUMNS - spot % COLUMNS)
    return min(down, across, ceil(abs(down - across) / 2))
