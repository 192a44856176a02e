"""The foes that a missile or a bolt could be sent at, and how far it goes."""

from itertools import takewhile
from typing import NamedTuple

from retro.assist.mag.knowledge.chart import UNSEEN, WALKABLE, WALLS
from retro.assist.mag.knowledge.meanings import THROW, ZAP
from retro.assist.mag.knowledge.survey import Survey
from retro.games.mag.items.figures import BOLT_RANGE, LONG_THROW
from retro.games.mag.items.throwing import throwing_range
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.geometry import STEP, Cell, diggable, direction_to, is_diagonal
from retro.games.mag.world.terrain import Tile


class Aim(NamedTuple):
    """One of the foes on offer while the game asks which way to zap or throw."""

    path: list[Cell]  # up to the foe, or along the line of an unseen shooter
    reach: range  # the cells that the bolt or missile may cover
    may_bounce: bool  # off a known wall, back to the hero


def aims(survey: Survey) -> list[Aim]:
    """The nearest foe in each direction, nearest first. None, unless the game asks for one."""
    game = survey.game
    if game.asking is not Asking.DIRECTION or game.command.key not in (ZAP, THROW):
        return []
    is_bolt = game.command.key == ZAP
    reach = BOLT_RANGE if is_bolt else throwing_range(game, game.pack[game.pack.chosen].kind)
    awake, paths = survey.awake_monsters, dict[Cell, list[Cell]]()
    for foe in sorted(survey.monsters, key=lambda foe: (survey.distance(foe), foe not in awake)):
        if path := line_to(survey, foe, through_doors=is_bolt):
            paths.setdefault(path[0], path)
    if path := line_to_shooter(survey):
        paths.setdefault(path[0], path)
    return [Aim(path, reach, is_bolt and _bounces(survey, path[0])) for path in paths.values()]


def line_to(survey: Survey, foe: Cell, *, through_doors: bool = False) -> list[Cell]:
    """The cells up to a foe; none unless they are known to lie in a straight, clear line."""
    here, tiles = survey.here, survey.chart.tiles
    step = STEP[direction_to(here, foe)]
    line = [here + step * number for number in range(1, survey.distance(foe) + 1)]
    clear = WALKABLE if through_doors else WALKABLE - {Tile.DOOR}
    return line if line[-1:] == [foe] and all(tiles[at] in clear for at in line[:-1]) else []


def line_to_shooter(survey: Survey) -> list[Cell]:
    """Where one may be who has shot at the hero from out of sight, if he still stands in line."""
    shot, tiles = survey.chart.shot, survey.chart.tiles
    if not (survey.shooter_unseen and shot and shot.cell == survey.here):
        return []
    line = survey.shots.line[: LONG_THROW[0]]
    return list(takewhile(lambda at: tiles[at] in WALKABLE or tiles[at] == UNSEEN, line))


def _bounces(survey: Survey, first: Cell) -> bool:
    """A slanting bolt glances off a wall instead."""
    direction = direction_to(survey.here, first)
    outward = (survey.here + STEP[direction] * n for n in range(1, BOLT_RANGE[-1] // 2 + 1))
    solid = WALLS | {Tile.MARBLE, Tile.ROCK}
    return not is_diagonal(direction) and any(
        survey.chart.tiles[cell] in solid for cell in takewhile(diggable, outward)
    )
