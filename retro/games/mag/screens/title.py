"""The title page, where the hero is named."""

from retro.games.mag.game import Game
from retro.games.mag.screens import colors
from retro.games.mag.screens.display import MAP_PAGE, SPARE_PAGE
from retro.games.mag.screens.pages import draw_page
from retro.games.mag.screens.prompts import read_text

LONGEST_NAME = 25
SUBTITLE, CREDIT = "A Dungeon Adventuring Game", "By Michael J. Teixeira"
NAMELESS = "Bozo the Clown"


def ask_name(game: Game) -> str:
    display = game.display
    display.use_pages(active=MAP_PAGE, visible=SPARE_PAGE)
    display.color(colors.YELLOW)
    draw_page(game, "header")
    display.color(colors.LIGHT_CYAN)
    display.write_at(6, 36, "MAG")
    display.color(colors.LIGHT_RED)
    display.write_at(8, 25, SUBTITLE)
    display.write_at(10, 27, CREDIT)
    display.note_page("MAG", SUBTITLE, CREDIT)
    display.color(colors.BROWN)
    display.write_at(13, 8, game.words("Who dares the stairs? Sign here: "))
    display.color(colors.LIGHT_CYAN)
    display.use_pages(active=MAP_PAGE, visible=MAP_PAGE)

    name = read_text(game)[:LONGEST_NAME]
    display.color(colors.BROWN)
    display.write_at(15, 8, game.words("One moment, while the dungeon is dug..."))
    return NAMELESS if not name or name.startswith("-") else name
