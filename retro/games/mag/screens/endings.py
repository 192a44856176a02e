"""The three ends of an adventure: the grave, the way out, and giving up."""

from typing import NoReturn

from retro.games.mag.creatures.hero import title_of
from retro.games.mag.game import Game, GameOver
from retro.games.mag.heroes import ESCAPED, QUIT
from retro.games.mag.items.kinds import Kind
from retro.games.mag.items.naming import with_article
from retro.games.mag.items.score import final_score
from retro.games.mag.screens import colors
from retro.games.mag.screens.display import SPARE_PAGE
from retro.games.mag.screens.hall_of_heroes import show_hall
from retro.games.mag.screens.keyboard import Asking, read_key
from retro.games.mag.screens.pages import PROMPT_ROW, draw_page, open_spare_page
from retro.games.mag.screens.prompts import agrees
from retro.games.mag.screens.top_line import clear_screen
from retro.games.mag.topics import Topic

WIZARD_PASSWORD = "frakola"
WON = "escaped with the Sapphire"
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
HOMECOMING = {  # by row
    3: "After an age in the dark, the Sudbury Sapphire is above ground again!",
    5: "                        THE QUEST IS WON!",
    7: "You haul yourself over the last step and lie blinking in wet grass.  A",
    8: "lark is singing somewhere.  When your arms will answer you again, you",
    9: "unwrap the stone and hold it to the morning, and the whole hillside",
    10: "swims with blue.  Turning it over, you find that someone long ago has",
    11: "scratched tiny letters on its smallest facet.  They spell '{word}'.",
    13: "You cannot guess what that may mean.  But look: there is a village",
    14: "in the valley, smoke over the inn, and a story that should be good for",
    15: "a lifetime of suppers.",
}


def bury(game: Game) -> NoReturn:
    display, hero = game.display, game.hero
    killer = with_article(game.killer)
    display.use_pages(active=SPARE_PAGE, visible=display.visible)
    display.color(colors.YELLOW)
    draw_page(game, "tomb")
    display.color(colors.LIGHT_CYAN)
    display.write_at(9, 36, MONTHS[game.today.month - 1])
    display.write_at(10, 36, f"{game.today.year:4}")
    display.write_at(12, 7, f"{game.depth:2}")
    display.write_at(14, 18, "killed by")
    title, points = title_of(hero.rank), f"{final_score(game):,} points"
    for row, text in ((11, hero.name), (12, title), (15, killer), (17, points)):
        display.write_at(row, max(23 - (len(text) + 1) // 2, 0), text)
    fate = f"killed by {killer} on level {game.depth}"
    display.note_page("Tombstone", hero.name, title, fate, points)
    open_spare_page(game)
    _wait_for_last_key(game)
    _close(game, game.killer, fate)


def leave_dungeon(game: Game) -> NoReturn:
    display, won = game.display, game.pack.has(Kind.SAPPHIRE)
    clear_screen(game)
    display.note_page("The way out")
    display.write(game.words("Daylight at last!"))
    game.bell()
    if won:
        for row, line in HOMECOMING.items():
            display.write_at(row, 0, game.words(line, word=WIZARD_PASSWORD))
    else:
        display.write_at(
            3, 0, game.words("But the Sapphire still lies below, and your quest is lost.")
        )
    _wait_for_last_key(game)
    _close(game, ESCAPED, WON if won else "escaped without the Sapphire")


def offer_to_quit(game: Game) -> None:
    game.say("Give up this game for good (y/n)? ", topic=Topic.QUESTION)
    game.display.fetch_cursor()
    if agrees(game):
        _close(game, QUIT, f"quit on level {game.depth}")
    game.command.count = 0


def _wait_for_last_key(game: Game) -> None:
    game.at_last_page = True
    game.bios.keys.clear()
    game.display.write_at(PROMPT_ROW, 0, game.words("Press a key..."))
    read_key(game, Asking.ANSWER)


def _close(game: Game, fate: str, summary: str) -> NoReturn:
    show_hall(game, fate)
    game.display.show_cursor(True)
    raise GameOver(summary)
