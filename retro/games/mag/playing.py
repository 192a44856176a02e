"""The program after its title. Importing this loads all the rules."""

from retro.games.mag.beginning import begin_adventure
from retro.games.mag.commands import loop
from retro.games.mag.commands.saving import resume_saved
from retro.games.mag.game import Game
from retro.games.mag.screens.endings import offer_to_quit
from retro.games.mag.state import Adventure


def play_on(game: Game) -> None:
    """From a command prompt, until `GameOver` is raised."""
    game.on_break = offer_to_quit
    loop.play(game)


def play_from_start(game: Game, saved: Adventure | None, level: int) -> None:
    game.on_break = offer_to_quit
    if saved:
        resume_saved(game, saved)
    else:
        begin_adventure(game, level)
    loop.run_to_prompt(game)
    loop.play(game)
