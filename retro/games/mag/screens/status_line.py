"""The line of figures under the map."""

from retro.games.mag.game import Game
from retro.games.mag.items.score import visible_score
from retro.games.mag.screens.colors import GRAY

ROW = 23
HP_COLUMN = 15
SCORE_COLUMN = 64


def draw_status(game: Game) -> None:
    """Write whichever figures are stale."""
    display, hero = game.display, game.hero
    display.color(GRAY)
    if game.status_stale:
        display.write_at(
            ROW,
            0,
            f"Level: {game.depth:<4}Hp: {hero.hp:<3}{{{hero.max_hp}}}  "
            f"Str: {hero.strength:<3}{{{hero.max_strength}}}  "
            f"Ac:{10 - hero.protection:3}  ELevel:{hero.rank:3}  Scr:",
        )
    elif game.hp_stale:
        display.write_at(ROW, HP_COLUMN, f"{hero.hp:<3}")
    if game.status_stale or game.score_stale:
        display.write_at(ROW, SCORE_COLUMN, f"{visible_score(game):<11,}")
    game.status_stale = game.hp_stale = game.score_stale = False
