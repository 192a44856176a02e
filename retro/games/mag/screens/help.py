"""Help with commands and with symbols."""

from retro.games.mag.creatures.hero import FACE
from retro.games.mag.creatures.species import SPECIES
from retro.games.mag.game import Game
from retro.games.mag.items.kinds import SYMBOLS
from retro.games.mag.items.naming import with_article
from retro.games.mag.screens import colors
from retro.games.mag.screens.keyboard import ESCAPE, RETURN, Asking, read_key, read_key_at_cursor
from retro.games.mag.screens.pages import PROMPT_ROW, draw_page, open_spare_page, return_to_map
from retro.games.mag.screens.prompts import ask
from retro.games.mag.screens.top_line import erase
from retro.games.mag.world.terrain import Tile

MEANINGS = {
    "|": "stone wall",
    "-": "stone wall",
    ".": "stone floor",
    " ": "granite rock",
    "~": "water",
    "!": "a potion",
    "@": "you",
    "#": "a marble wall",
    "$": "a pile of coins",
    "%": "something edible",
    "^": "a visible trap",
    "*": "a gemstone",
    ")": "a weapon",
    "=": "a ring",
    "[": "a shield",
    "]": "some armor",
    '"': "a miscellaneous item",
    "<": "an up staircase",
    ">": "a down staircase",
    ",": "a key",
    "/": "a wand, staff, or rod",
    "?": "a scroll",
}
LEGEND = (  # row, column, code, colour
    (2, 2, Tile.VERTICAL_WALL, colors.BROWN),
    (2, 4, Tile.HORIZONTAL_WALL, colors.BROWN),
    (3, 2, Tile.MARBLE, colors.BROWN),
    (4, 2, Tile.POOL, colors.CYAN),
    (5, 2, Tile.TRAP, colors.MAGENTA),
    (6, 2, Tile.FLOOR, colors.GREEN),
    (7, 2, Tile.UP_STAIRS, colors.GREEN),
    (8, 2, Tile.DOWN_STAIRS, colors.GREEN),
    (10, 2, FACE, colors.YELLOW),
    *((2 + n % 6, 28 + n // 6 * 26, ord(symbol), colors.BLUE) for n, symbol in enumerate(SYMBOLS)),
)
BESTIARY = tuple(
    (2 + n // 3, n % 3 * 26, ord(species.letter), species.color)
    for n, species in enumerate(SPECIES)
)


def explain_commands(game: Game) -> None:
    game.display.color(colors.GRAY)
    open_spare_page(game)
    for number in range(1, 6 if game.hero.is_wizard else 5):
        draw_page(game, f"help.{number}")
        game.display.note_page(f"Help, page {number}")
        if not _reads_on(game, "Space turns the page, Esc goes back to the game."):
            break
    return_to_map(game)


def explain_symbol(game: Game) -> None:
    ask(game, "Type a symbol, or Enter to see them all: ")
    key = read_key_at_cursor(game)
    symbol = chr(key)
    names = [species.name for species in SPECIES if species.letter == symbol]
    if key == ESCAPE:
        game.command.count = 0
        erase(game)
    elif key == RETURN:
        _show_all_symbols(game)
    elif symbol in MEANINGS:
        game.say("'{symbol}' stands for {thing}.", symbol=symbol, thing=MEANINGS[symbol])
    elif not names:
        game.say("Nothing in the dungeon looks like that.")
    for name in names:
        game.say("'{symbol}' marks {monster}.", symbol=symbol, monster=with_article(name))


def _show_all_symbols(game: Game) -> None:
    display = game.display
    display.color(colors.GRAY)
    open_spare_page(game)
    for page, symbols in (("help.6", LEGEND), ("help.7", BESTIARY)):
        draw_page(game, page)
        display.note_page("Symbols")
        for row, column, code, color in symbols:
            display.color(color)
            display.put(row, column, code)
        display.color(colors.GRAY)
        if not _reads_on(game, "Any key goes on."):
            break
    return_to_map(game)
    erase(game)


def _reads_on(game: Game, prompt: str) -> bool:
    game.display.write_at(PROMPT_ROW, 0, game.words(prompt))
    return read_key(game, Asking.PAGE) != ESCAPE
