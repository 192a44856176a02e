"""The figures of the status line. In the middle of a turn, the game's own are ahead of them."""

import re
from typing import NamedTuple

from retro.games.mag.game import Game
from retro.games.mag.items.score import visible_score
from retro.games.mag.screens.status_line import ROW
from retro.games.mag.world.geometry import COLUMNS

_FIGURE = re.compile(rb"-?\d[\d,]*")


class Status(NamedTuple):
    depth: int
    hit_points: int
    max_hit_points: int
    strength: int
    max_strength: int
    armor_class: int
    experience_level: int
    score: int


def read_status(game: Game) -> Status:
    """As the map's page has it, even behind another page; if that is wiped, as it would be."""
    line = game.display.shadow[ROW * COLUMNS : (ROW + 1) * COLUMNS]
    figures = [int(figure.replace(b",", b"")) for figure in _FIGURE.findall(line)]
    if len(figures) == len(Status._fields):
        return Status(*figures)
    hero = game.hero
    return Status(
        depth=game.depth,
        hit_points=hero.hp,
        max_hit_points=hero.max_hp,
        strength=hero.strength,
        max_strength=hero.max_strength,
        armor_class=10 - hero.protection,
        experience_level=hero.rank,
        score=visible_score(game),
    )
