"""The main loop: a command, then the monsters and the timers."""

from typing import NoReturn

from retro.games.mag.chronicle import Visit
from retro.games.mag.commands.movement import RUN_LENGTH, take_step
from retro.games.mag.commands.repeating import DIGITS, unknown_command
from retro.games.mag.commands.table import COMMANDS
from retro.games.mag.creatures.events import run_due_events, wake
from retro.games.mag.creatures.turns import move_monsters
from retro.games.mag.game import Game
from retro.games.mag.items.outcome import Turn
from retro.games.mag.screens.dungeon_map import mark_dirty_monsters, redraw
from retro.games.mag.screens.keyboard import (
    DIRECTION_KEYS,
    ESCAPE,
    Asking,
    read_key,
    read_key_at_cursor,
)
from retro.games.mag.screens.status_line import draw_status
from retro.games.mag.screens.top_line import erase
from retro.games.mag.world.geometry import COLUMNS

LONGEST_SLEEP = 5000


def play(game: Game) -> NoReturn:
    """Play on from a prompt that is already drawn. This is where a snapshot is entered."""
    while True:
        _note_prompt(game)
        _take_command(game)
        run_to_prompt(game)


def _note_prompt(game: Game) -> None:
    chronicle, hero = game.chronicle, game.hero
    last = chronicle.visits[-1] if chronicle.visits else None
    if not last or last.depth != game.depth or last.in_labyrinth != hero.in_labyrinth:
        chronicle.visits.append(
            Visit(game.depth, hero.in_labyrinth, game.keys_read, game.turn, hero.max_hp, hp=hero.hp)
        )
    elif not game.command.took_time:
        return
    chronicle.note_prompt(game.keys_read)


def run_to_prompt(game: Game) -> None:
    """Let sleep and any count run out, then bring the screen up to date."""
    command, slept = game.command, 0
    while True:
        if game.hero.asleep:
            _finish_command(game, took_time=True)
            slept += 1
            if slept >= LONGEST_SLEEP:  # the timer that should wake him found no slot
                wake(game)
        elif command.count and command.key not in DIGITS:
            slept = 0
            _carry_out(game)
        else:
            break

    line = game.top_line
    line.skip_more = False
    line.expendable = True
    if line.age > 2:
        erase(game)
        line.age = 0
    if command.took_time:
        mark_dirty_monsters(game)
    redraw(game)
    if game.status_stale or game.hp_stale or game.score_stale:
        draw_status(game)


def _take_command(game: Game) -> None:
    command = game.command
    if game.hero.polymorphed:  # the cursor tells him from the real thing
        game.display.place_cursor(*divmod(game.hero.cell, COLUMNS))
        command.key = read_key_at_cursor(game, Asking.COMMAND)
    else:
        command.key = read_key(game, Asking.COMMAND)

    if not command.following or command.key == ESCAPE:
        _carry_out(game)
        return
    command.heading = DIRECTION_KEYS.get(command.key)
    if command.heading is None:
        game.say("That key is no direction.", overprint=True)
        command.following = False
    else:
        command.count = RUN_LENGTH


def _carry_out(game: Game) -> None:
    command = game.command
    if command.count and command.key not in DIGITS:
        command.count -= 1
    if command.heading is None:
        turn = COMMANDS.get(command.key, unknown_command)(game)
    else:
        turn = take_step(game, command.heading)
    _finish_command(game, took_time=turn is Turn.TAKEN)


def _finish_command(game: Game, *, took_time: bool) -> None:
    game.command.took_time = took_time
    if took_time:
        game.turn += 1
        move_monsters(game)
        run_due_events(game)
    if not game.command.count:
        game.top_line.age += 1
