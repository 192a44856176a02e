"""Whether the hero is in danger, as far as the player can know."""

from retro.assist.mag.knowledge.routes import may_step
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.creatures.hero import Hero
from retro.games.mag.world.geometry import Cell


def foes_at_hand(survey: Survey) -> list[Cell]:
    """Where a monster stands, or an unseen one may, that could strike the hero now."""
    cells = survey.monsters + survey.unseen_foe
    return [cell for cell in cells if may_step(survey.chart, survey.here, cell)]


def is_badly_hurt(hero: Hero) -> bool:
    return 0 < hero.hp * 3 <= hero.max_hp


def is_held(hero: Hero) -> bool:
    return hero.stuck or hero.strangled or hero.captor is not None
