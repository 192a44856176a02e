"""The hint, the legend and the help, as views."""

from retro.assist.mindmaster.comforts import GIVE_UP_KEY, HELP_KEY, HINT_KEYS, PLAY_KEY
from retro.assist.mindmaster.hints import Hint
from retro.assist.mindmaster.picking import COLOR_DIGITS
from retro.assist.mindmaster.symbols import (
    COLOR_NAMES,
    EXACT_SYMBOL,
    MISPLACED_SYMBOL,
    PEG_SYMBOLS,
    SHAPES,
)
from retro.core.keys import button_label, control_label, controller_in_use, menu_label
from retro.games.mindmaster import layout
from retro.video.panels.lettering import Font
from retro.views.data import BoardHelp, BoardNote, HintCard, Legend, Peg

NOTE_COLUMN, COUNT_ROW, COLUMNS = 20, 24, 40
INVITATION_ROW = 19  # it goes on from the game's three lines of instructions
REMINDER_ROW, TITLE_REMINDER_ROW = 22, 21
CLICKABLE_REMINDERS = (GIVE_UP_KEY, HELP_KEY)
RULES = """FIND THE HIDDEN ROW OF COLOURS.
EACH GUESS EARNS PEGS ON ITS LEFT:

  DARK GREY: RIGHT COLOUR AND PLACE
  WHITE: RIGHT COLOUR, WRONG PLACE

THEY DO NOT SAY WHICH PEG IS MEANT."""


def invitation() -> BoardNote:
    text = f"{control_label(HINT_KEYS[0])} for a hint".upper()
    return BoardNote((INVITATION_ROW, NOTE_COLUMN), [text], faint=True)


def reminders() -> list[BoardNote]:
    """Under the largest board. The first two are those of `CLICKABLE_REMINDERS`."""
    labels = *map(control_label, CLICKABLE_REMINDERS), menu_label()
    width = max(map(len, labels))
    uses = zip(labels, ("give up", "help", "menu"), strict=True)
    lines = [f"{label:<{width}} {use}" for label, use in uses]
    return [
        BoardNote((row, 1), [line.upper()], faint=True)
        for row, line in enumerate(lines, REMINDER_ROW)
    ]


def title_reminders() -> list[BoardNote]:
    text = f"{control_label(HELP_KEY)} help   {menu_label()} menu".upper()
    notes = [BoardNote((TITLE_REMINDER_ROW, (COLUMNS - len(text)) // 2), [text])]
    if controller_in_use():  # beside the first two modes
        notes.append(BoardNote((10, 9), [button_label("1"), "", button_label("2")]))
    return notes


def hint_card(hint: Hint, symbols: bool) -> HintCard:
    pegs = [
        _peg(layout.PEG_COLORS[color - 1], PEG_SYMBOLS[color - 1], symbols) for color in hint.guess
    ]
    return HintCard(hint.remaining, pegs, [COLOR_NAMES[color - 1] for color in hint.guess])


def digits(colors: int) -> BoardNote:
    """The key for each colour, beside the list."""
    row, column = layout.picker_cell(1)
    return BoardNote((row, column - 2), list(COLOR_DIGITS[:colors]), faint=True)


def legend(symbols: bool) -> Legend:
    return Legend(
        _peg(layout.EXACT_COLOR, EXACT_SYMBOL, symbols),
        _peg(layout.MISPLACED_COLOR, MISPLACED_SYMBOL, symbols),
    )


def codes_left(count: int) -> BoardNote:
    text = f"{count:,} CODE{'S' * (count != 1)} LEFT"
    return BoardNote((COUNT_ROW, min(NOTE_COLUMN, COLUMNS - len(text))), [text])


def help_card(symbols: bool) -> BoardHelp:
    hint, keys = control_label(HINT_KEYS[0]), []
    if controller_in_use():
        keys.append(f"{button_label('space')} picks a colour, {button_label('left')} undoes it.")
        keys.append(f"{hint} gives a hint, {button_label(PLAY_KEY)} plays it.")
    else:
        keys.append(f"Digits pick colours. {hint} gives a hint.")
    keys.append(f"{control_label(GIVE_UP_KEY)} gives up. {menu_label()} is the menu.")
    return BoardHelp([*RULES.splitlines(), "", *map(str.upper, keys)], legend(symbols))


def _peg(ink: int, symbol: str, symbols: bool) -> Peg:
    return Peg(ink, symbol, SHAPES) if symbols else Peg(ink, layout.PEG, Font.GAME)
