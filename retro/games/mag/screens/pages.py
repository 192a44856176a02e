"""Help pages and pictures."""

from pathlib import Path

from retro.games.mag.formats.text_files import CTRL_Z
from retro.games.mag.game import Game
from retro.games.mag.screens.display import MAP_PAGE, SPARE_PAGE
from retro.games.mag.screens.top_line import clear_screen

PAGE_ROWS = 22
LONGEST_LINE = 98
PROMPT_ROW = 22


def draw_page(game: Game, name: str) -> None:
    """Clear the screen and draw a page: the original's if the player has it, else ours."""
    clear_screen(game)
    if name in game.originals.pages:
        text = game.originals.pages[name].decode("cp437").partition(CTRL_Z)[0]
    else:
        text = (Path(__file__).parents[1] / "pages" / f"{name}.txt").read_text("utf-8")
    for row, line in enumerate(text.split("\n")[:PAGE_ROWS]):
        game.display.write_at(row, 0, line.rstrip("\r")[:LONGEST_LINE])


def open_spare_page(game: Game) -> None:
    game.display.use_pages(active=SPARE_PAGE, visible=SPARE_PAGE)


def return_to_map(game: Game) -> None:
    clear_screen(game)
    game.display.use_pages(active=MAP_PAGE, visible=MAP_PAGE)
