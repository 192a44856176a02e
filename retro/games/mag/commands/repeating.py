"""Counts, resting and searching, and macros: the commands that repeat or pass time."""

from retro.games.mag.arithmetic import wrap
from retro.games.mag.game import Game
from retro.games.mag.items.outcome import Turn
from retro.games.mag.options import HIGHEST_COUNT
from retro.games.mag.screens.keyboard import rewind_macro, unrecord_key
from retro.games.mag.topics import Topic
from retro.games.mag.world.detection import search_around

DIGITS = range(ord("0"), ord("9") + 1)


def unknown_command(game: Game) -> None:
    game.command.count = 0
    game.say("No such command.  F1 gives help.", overprint=True)


def add_digit(game: Game) -> None:
    command = game.command
    command.count = min(command.count * 10 + DIGITS.index(command.key), HIGHEST_COUNT)
    if game.options.special_messages:
        game.say("Repeat count: {count}", topic=Topic.COUNT, overprint=True, count=command.count)
        game.top_line.age = 2


def cancel(game: Game) -> None:
    command = game.command
    if command.count or command.following:
        game.say("Never mind.", overprint=True)
        command.following = False
    command.count = 0


def do_nothing(game: Game) -> None:
    """Space, so that one too many after a More prompt does no harm."""


def rest(game: Game) -> Turn:
    return Turn.TAKEN


def search(game: Game) -> Turn:
    if not search_around(game):
        game.say("You find nothing.", topic=Topic.NOTHING_FOUND, overprint=True)
    return Turn.TAKEN


def rest_a_while(game: Game) -> None:
    _repeat(game, ".", game.options.rests, "Nobody needs so much rest!")


def search_a_while(game: Game) -> None:
    _repeat(game, "s", game.options.searches, "Nobody has so much patience!")


def _repeat(game: Game, key: str, times: int, too_many: str) -> None:
    command = game.command
    command.key = ord(key)
    command.count = wrap(times * (command.count + 1), 16)
    if command.count < 0:
        game.say(too_many)
        command.count = 0


def start_macro(game: Game) -> None:
    if game.macro.recording:
        game.say("Recording the macro afresh...")
    else:
        game.say("Recording a macro...")
    game.macro.recording = True
    rewind_macro(game)


def end_macro(game: Game) -> None:
    if game.macro.recording:
        game.say("Macro recorded.")
        unrecord_key(game)
        game.macro.recording = False
    else:
        game.say("No macro is being recorded.")


def play_macro(game: Game) -> None:
    if game.macro.recording:
        end_macro(game)
    game.macro.playing = True
    rewind_macro(game)
