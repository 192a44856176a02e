"""`R`: save and stop. The next start goes on from there."""

from dataclasses import replace

from retro.games.mag.game import Game, GameOver
from retro.games.mag.saves import SAVE_FILE, build_save
from retro.games.mag.screens.prompts import agrees, ask
from retro.games.mag.screens.top_line import clear_screen
from retro.games.mag.state import Adventure
from retro.games.mag.topics import Topic
from retro.games.mag.world.travel import arrive_from_above


def save_and_stop(game: Game) -> None:
    if game.captor:
        game.say("Not in the thick of this fight!")
        return
    ask(game, "Save the game and stop for now (y/n)? ", topic=Topic.SAVE_QUESTION)
    if not agrees(game):
        return
    game.say("Saving...")
    game.chronicle.second_chances = game.second_chances
    try:
        game.disk.write(SAVE_FILE, build_save(game))
    except OSError:
        game.refuse("The game could not be saved, so it goes on.")
        return
    clear_screen(game)
    game.say("Until next time, {name}.", name=game.hero.name)
    game.display.place_cursor(2, 0)
    game.display.show_cursor(True)
    raise GameOver(f"saved on level {game.depth}", saved=True)


def resume_saved(game: Game, adventure: Adventure) -> None:
    """The level is entered as if from above, so a save made in the labyrinth loses one."""
    clear_screen(game)
    game.say("Finding your saved game...")
    fresh = game.options
    game.adopt(adventure)
    if game.keys_read < max(game.chronicle.prompt_keys, default=0):
        game.chronicle.forget_keys()
    # The original saves the switches among its options, and nothing else.
    game.options = replace(
        game.options, searches=fresh.searches, rests=fresh.rests, screen_mode=fresh.screen_mode
    )
    game.disk.remove(SAVE_FILE)
    clear_screen(game)
    game.depth -= 1
    arrive_from_above(game)
    game.say("Good to see you again, {name}.", name=game.hero.name)
