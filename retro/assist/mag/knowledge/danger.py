"""Whether the hero is in danger, as far as the player can know."""

from math import ceil

from retro.assist.mag.knowledge.facts import BREATHS, HERO_SPEED, POWER_DAMAGE, most_of
from retro.assist.mag.knowledge.names import species_at
from retro.assist.mag.knowledge.routes import may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.creatures.species import Species
from retro.games.mag.creatures.traits import Breath
from retro.games.mag.items.kinds import DAMAGE_DICE, Kind
from retro.games.mag.world.geometry import Cell, within

ARROW_DAMAGE = most_of(DAMAGE_DICE[Kind.ARROW])


def foes_at_hand(survey: Survey) -> list[Cell]:
    """Where a monster stands, or an unseen one may, that could strike the hero now."""
    cells = survey.monsters + survey.unseen_foe
    return [cell for cell in cells if may_step(survey.chart, survey.here, cell)]


def worst_turn(survey: Survey, towards: Cell) -> int:
    """The most hit points that he could lose by striking at a cell, or by being on it."""
    spot = survey.here if survey.shows_monster(towards) else towards
    awake, total = survey.awake_monsters, int(survey.game.hero.strangled)
    unknown = bool(survey.unseen_foe) or survey.shooter_unseen
    for cell in survey.monsters:
        if cell not in awake and cell != towards:
            continue
        if (species := species_at(survey, cell)) is None:
            unknown |= within(cell, spot, 1)
            continue
        # However fast it is, it attacks once in a turn.
        reaches = within(cell, spot, ceil(species.speed / HERO_SPEED))
        blows = most_of(*species.blows) + POWER_DAMAGE.get(species.power, 0)
        afar = 0 if within(cell, spot, 1) else _worst_shot(survey, cell, species)
        total += max(blows * reaches, afar)
    last_shot = shot.damage if (shot := survey.shots.recent) else 0
    return total + unknown * max(survey.worst_loss, last_shot, ARROW_DAMAGE)


def _worst_shot(survey: Survey, cell: Cell, species: Species) -> int:
    seen = survey.sight.monsters.get(cell)
    held = " ".join(seen.holding) if seen else ""
    has_wand = any(noun in held for noun in ("wand", "staff", "rod"))
    return max(
        BREATHS[species.breath][1] if species.breath in BREATHS else 0,
        most_of(DAMAGE_DICE[Kind.BOULDER]) * (species.hurls_boulders and "boulder" in held),
        ARROW_DAMAGE * (species.uses_bows and "arrow" in held),
        BREATHS[Breath.MISSILE][1] * (species.uses_wands and has_wand),
    )


def is_at_peace(survey: Survey) -> bool:
    return not (survey.awake_monsters or survey.shots.recent or foes_at_hand(survey))


def is_badly_hurt(hero: Hero) -> bool:
    return 0 < hero.hp * 3 <= hero.max_hp


def is_held(hero: Hero) -> bool:
    return hero.stuck or hero.strangled or hero.captor is not None
