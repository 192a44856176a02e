"""The page on which options are changed."""

from retro.games.mag.arithmetic import clamp, leading_number
from retro.games.mag.game import Game
from retro.games.mag.options import COUNTS, HIGHEST_COUNT, LONGEST_NAME, NAME_LABEL, SWITCHES
from retro.games.mag.screens.colors import GRAY
from retro.games.mag.screens.keyboard import ESCAPE, RETURN, read_key_at_cursor
from retro.games.mag.screens.pages import open_spare_page, return_to_map
from retro.games.mag.screens.prompts import read_text

LABELS = (NAME_LABEL, *SWITCHES, *COUNTS)
VALUE_COLUMN = 30


def edit_options(game: Game) -> None:
    open_spare_page(game)
    game.display.note_page("Options")
    _draw_options(game)
    while True:
        game.display.write_at(0, 0, game.words("Number of the option to change: "))
        game.display.fetch_cursor()
        key = read_key_at_cursor(game)
        if key in (ESCAPE, RETURN):
            break
        if 1 <= (number := key - ord("0")) <= len(LABELS):
            _change(game, number, LABELS[number - 1])
            _draw_options(game)
        else:
            game.bell()
    return_to_map(game)


def _change(game: Game, row: int, label: str) -> None:
    if label in SWITCHES:
        setattr(game.options, SWITCHES[label], not getattr(game.options, SWITCHES[label]))
        return
    game.display.move(row, VALUE_COLUMN)
    game.display.clear_to_line_end()
    game.display.move(row, VALUE_COLUMN)
    answer = read_text(game)
    if leading_number(answer) == -1:  # as after Escape
        return
    if label in COUNTS:
        setattr(game.options, COUNTS[label], clamp(leading_number(answer), 1, HIGHEST_COUNT))
    elif answer:
        game.hero.name = answer[:LONGEST_NAME]


def _draw_options(game: Game) -> None:
    game.display.color(GRAY)
    for number, label in enumerate(LABELS, 1):
        heading = f"{number}) {label}".ljust(VALUE_COLUMN, ".")
        game.display.write_at(number, 0, heading + _value(game, label))
        game.display.clear_to_line_end()


def _value(game: Game, label: str) -> str:
    if label in SWITCHES:
        return "YES" if getattr(game.options, SWITCHES[label]) else "NO"
    return str(getattr(game.options, COUNTS[label])) if label in COUNTS else game.hero.name
