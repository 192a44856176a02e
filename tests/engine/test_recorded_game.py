"""Going back and cloning, in a game that has no home."""

import copy
import gc
from collections import deque
from dataclasses import fields
from enum import Enum
from types import FunctionType, ModuleType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import retro
from retro.descriptions.base import FatalFight
from retro.engine import saved_states
from retro.engine.key_list import KeyList
from retro.games.mag.formats.json_codec import codec_for
from retro.games.mag.world.level import Level
from retro.store.replay import Replay
from tests.store.support import (
    NAME,
    contents,
    descend,
    die,
    explore,
    only,
    play,
    problem_in,
    started,
    state,
    whole,
)


@settings(max_examples=15)
@given(st.lists(st.one_of(st.sampled_from("hjkls.xRy"), st.integers(0, 30)), max_size=40))
def test_any_mix_of_keys_and_rewinds_is_a_plain_game_of_the_keys_that_stand(moves):
    with retro.start("mag", seed="s3") as game, retro.start("mag", seed="s3") as plain:
        play(game, NAME)
        for move in moves:
            if isinstance(move, str):
                game.press(move)
            else:
                game.rewind(min(move, game.replay().length))
        assert state(game) == play(plain, game.replay().keys)


def test_an_attempt_that_was_left_lends_no_state_to_another(monkeypatch):
    monkeypatch.setattr(saved_states, "SAVE_EVERY", 2)
    with started() as game:
        play(game, "hh")
        game.rewind(2)
        there = play(game, "ll")
        game.press("s")
        game.rewind(4)
        assert state(game) == there


@pytest.mark.parametrize("keys", [-1, 3])
def test_only_keys_that_were_played_are_taken(keys):
    with started() as game:
        with pytest.raises(ValueError, match="cannot go back"):
            game.rewind(keys)
        with pytest.raises(retro.RetroError, match="no going back to undo"):
            game.undo_rewind()
        game.rewind(2)
        assert game.marks == []


def test_attempts_tell_their_depth_and_fate_the_deepest_and_the_latest_first():
    with started() as game:
        descend(game, 2)
        game.rewind(2)
        play(game, ["Q", "y"])
        game.rewind(2)
        play(game, "sss")
        assert [(each.label, each.depth, each.ended, each.current) for each in game.attempts()] == [
            ("Level 3, 12 Hp", 3, False, False),
            ("Level 1, 12 Hp", 1, False, True),
            ("Quit on level 1", 1, True, False),
        ]
        with started(seed=2) as another, pytest.raises(ValueError, match="no attempt"):
            another.return_to(game.attempts()[0])


def test_places_say_what_a_player_remembers():
    with started(seed=31) as game:
        explore(game, 14)
        arrival, fight = game.milestones()[0], only(at for at in game.milestones() if not at.depth)
        foe, last_blow = game.program.game.chronicle.foe, game.program.game.chronicle.blow_turn
        assert (arrival.label, fight.label) == ("Level 1, 11 Hp", f"Before the {foe}")
        assert foe and any(foe in message for message in game._assistant.survey.history)
        assert not isinstance(fight, FatalFight)
        game.rewind(fight.key)
        assert game.program.at_prompt
        assert game.program.game.chronicle.blow_turn < game.program.game.turn < last_blow


def test_the_fight_that_killed_is_known_as_such():
    with started(level=20) as game:
        die(game)
        fight = only(each for each in game.milestones() if isinstance(each, FatalFight))
        game.rewind(fight.key)
        assert game.running and game.program.game.hero.hp > 0


def test_the_last_command_is_a_whole_assisted_action_and_never_a_mere_look():
    with started(seed="s324") as game:
        assert game.last_command() is None
        game.press("s")
        game.press("Z")
        assert game.replay().length > 6
        play(game, ["escape", "V", "escape"])
        assert game.last_command() == 3
        game.rewind(3)
        assert game.last_command() == 2


@pytest.mark.parametrize("last_keys", ["", "i", "q", "Q", "s"])
def test_a_clone_is_the_same_game_and_shares_nothing(home, last_keys):
    with started(home) as game:
        descend(game, 2)
        play(game, last_keys)
        before, files = whole(game), contents(home)
        moves = ["escape", "<", "escape", *"hjklsss", "<", "escape", *"sss"]
        with game.clone() as clone:
            assert (whole(clone), clone.marks) == (before, ["wizard", "clone"])
            play(clone, moves)
            assert (whole(game), contents(home), game.marks) == (before, files, ["wizard"])
            play(game, moves)
            assert whole(clone) == whole(game) and clone.program.game.depth == 1
            assert clone.replay().keys == game.replay().keys
            clone.rewind(2)
            assert game.program.game.turn > clone.program.game.turn == 0


@pytest.mark.parametrize("seed", [31, "s7"])
def test_a_clone_at_any_key_answers_the_next_as_its_original_does(seed):
    with started(seed=seed, level=3) as game:
        for key in ["Z", "Z", "tab", "space", "m", "k", "escape", "i", "down", "escape", "q"] * 4:
            with game.clone() as clone:
                assert (clone.observe(), clone.overlay()) == (game.observe(), game.overlay())
                clone.press(key)
                game.press(key)
                assert (whole(clone), clone.observe()) == (whole(game), game.observe())


SHARED_SAFELY = type | ModuleType | Enum | Level | KeyList


def changeable_parts(root):
    """All that can be reached from `root` and changed, by identity."""
    found, waiting = {}, [root]
    while waiting:
        part = waiting.pop()
        if id(part) not in found and not isinstance(part, SHARED_SAFELY):
            found[id(part)] = part
            closure = getattr(part, "__closure__", None) or ()
            waiting += closure if isinstance(part, FunctionType) else gc.get_referents(part)
    return {key for key, part in found.items() if isinstance(part, list | set | bytearray | deque)}


def test_a_clones_comforts_reach_nothing_of_the_originals():
    with started(seed=31) as game:
        explore(game, 15)
        with game.clone() as clone, started(seed=31) as stranger:
            ours, theirs, anybodys = (
                changeable_parts(each._assistant) for each in (game, clone, stranger)
            )
            assert ours & theirs <= anybodys


def test_a_clone_that_goes_back_up_leaves_its_originals_charts_alone():
    with started(seed=31) as game:
        descend(game, 1)
        before = game._assistant.snapshot()
        with game.clone() as clone:
            for key in ["<", "space", "escape", *"ssss"]:
                clone.press(key)
            assert clone.observe().depth == 1
            assert clone._assistant.survey.charts[1] != game._assistant.survey.charts[1]
        assert game._assistant.snapshot() == before


def test_a_copy_of_a_level_is_equal_and_shares_nothing():
    with started(level=9) as game:
        level = game.program.game.level
        twin, pack = level.copy(), codec_for(Level).pack
        assert pack(twin) == pack(level)
        parts = [[getattr(each, field.name) for field in fields(Level)] for each in (level, twin)]
        assert changeable_parts(parts[0]).isdisjoint(changeable_parts(parts[1]))


def test_a_clones_results_are_marked_and_enter_no_hall(home):
    with started(home) as game:
        explore(game, 21)
        with game.clone() as clone:
            die(clone)
            replay = Replay.from_bytes(clone.replay().to_bytes())
            assert "[clone]\n" in clone.summary() and replay.marks == ["clone"]
            assert problem_in(replay) is None
    assert not (home / "mag/heroes.mag").exists()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_copying_a_session_clones_it(duplicate):
    with retro.start("mindmaster", seed=1) as game:
        play(game, "1 ")
        game.feed("space")
        with duplicate(game) as clone:
            clone.settle()
            assert (clone.replay().length, game.replay().length, clone.marks) == (3, 2, ["clone"])
