import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.errors import RetroError
from retro.games.mindmaster import Options, Result

SAMPLE = (Path(__file__).parent / "samples" / "title-v1.snapshot").read_bytes()
HEADER_SIZE = 9


def after_one_game(play):
    game = play(seed=5, secrets=[[2, 1], [1, 2]]).type(
        "c escape e escape z 5 return 2 return 3 return"
    )
    return game.guess(1, 1).guess(2, 1).type("x")


def assert_same(one, other):
    assert (one.view, one.machine.cursor) == (other.view, other.machine.cursor)
    assert (one.program.rng_state, one.machine.beeps) == (
        other.program.rng_state,
        other.machine.beeps,
    )
    assert np.array_equal(one.machine.codes, other.machine.codes)
    assert np.array_equal(one.machine.colors, other.machine.colors)


@pytest.mark.parametrize(
    "keys", ["q", "space space down space x 1", "c return tab 3 return return"]
)
def test_a_restored_game_goes_on_alike(play, keys):
    game = after_one_game(play)
    copy = play(seed=99, snapshot=game.program.snapshot())
    assert_same(game, copy)
    for key in keys.split():
        assert_same(game.type([key]), copy.type([key]))


def test_a_snapshot_as_a_key_is_taken_is_the_state_before_it(play):
    game, snapshots = after_one_game(play), []
    game.machine.keys.on_take = lambda key: snapshots.append(game.program.snapshot())
    game.type("2 space")
    assert snapshots[1] is None
    assert_same(game, play(snapshot=snapshots[0]).type("2 space"))


@pytest.mark.parametrize("keys", ["c", "1", "1 space space space space", "q"])
def test_only_the_title_can_be_saved(play, keys):
    assert play(secrets=[[1, 1, 1, 1]]).type(keys).program.snapshot() is None


def test_half_a_function_keys_word_cannot_be_saved(play):
    game = play()
    game.machine.press("f7")
    game.tick(1)
    assert not game.machine.keys
    assert game.program.snapshot() is None


def test_the_version_1_sample_opens(play):
    game = play(snapshot=SAMPLE)
    assert game.view.results == (Result(Options(5, 2, 3), True, 2),)
    assert game.lines[19] == "    PRESS SPACE FOR PREVIOUS OPTIONS"
    assert game.program.snapshot() == SAMPLE
    assert game.type("space").guess(1, 2).view.results[-1] == Result(Options(5, 2, 3), True, 1)


def test_a_newer_version_is_named(play):
    with pytest.raises(RetroError, match="newer release"):
        play(snapshot=SAMPLE[:4] + b"\2" + SAMPLE[5:])


@given(st.integers(0, len(SAMPLE) - 1), st.integers(1, 255))
def test_a_cut_or_changed_snapshot_is_refused(play, offset, flip):
    changed = bytearray(SAMPLE)
    changed[offset] ^= flip
    for data in SAMPLE[:offset], bytes(changed):
        with pytest.raises(RetroError):
            play(snapshot=data)


def test_wrong_fields_under_a_right_checksum_are_refused_or_playable(play):
    refused = 0
    for offset in [*range(22), *range(-9, 0)]:
        for value in 0, 21, 255:
            body = bytearray(SAMPLE[HEADER_SIZE:])
            body[offset] = value
            data = SAMPLE[:5] + zlib.crc32(body).to_bytes(4, "little") + body
            try:
                game = play(snapshot=data)
            except RetroError:
                refused += 1
            else:
                assert game.type("space space down space").view.options.valid
    assert refused
