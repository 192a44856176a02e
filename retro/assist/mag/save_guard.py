"""Spots the keys that would save in the labyrinth, which ruins the game."""

from retro.games.mag.game import Game
from retro.games.mag.screens.keyboard import F9, Asking, ctrl
from retro.pc.keyboard import KEY_WORDS

SAVE = ord("R")
PLAY_MACRO = (ctrl("e"), F9)
REASON = (
    "A save made in the labyrinth overwrites this level, which then has no way down, "
    "so the game could not be won."
)


def why_not(game: Game, key: str) -> str | None:
    """`REASON` if `key` would ask for such a save, agree to it, or play a macro that may."""
    if not game.hero.in_labyrinth or key not in KEY_WORDS:
        return None
    scan_code, character = divmod(KEY_WORDS[key], 256)
    code = character or 128 + scan_code
    if game.asking is Asking.COMMAND:
        saves = code == SAVE or (code in PLAY_MACRO and SAVE in game.macro.keys)
    else:
        saves = game.asking is Asking.ANSWER and game.command.key == SAVE and code in b"yY"
    return REASON if saves else None
