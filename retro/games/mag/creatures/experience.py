"""Experience and rank."""

from retro.games.mag.arithmetic import wrap
from retro.games.mag.creatures.hero import TITLES, title_of
from retro.games.mag.game import Game
from retro.games.mag.items import figures


def experience_for(rank: int) -> int:
    """Below rank 1, the shift count wraps as it does on the processor."""
    return wrap(100 << (rank - 1) % 32)


def add_experience(game: Game, points: int) -> None:
    game.hero.experience = wrap(game.hero.experience + points)


def promote(game: Game) -> None:
    """Give every rank that has been earned."""
    hero = game.hero
    while hero.rank < len(TITLES) and hero.experience >= experience_for(hero.rank + 1):
        gain = game.pick(figures.RANK_HP)
        hero.hp += gain
        hero.max_hp += gain
        hero.rank += 1
        game.say("Well done!  From this day you are styled {title}.", title=title_of(hero.rank))
        game.status_stale = True


def raise_rank(game: Game) -> None:
    game.say("Years of skill come to you at once!")
    game.hero.experience = experience_for(game.hero.rank + 1)
    promote(game)
