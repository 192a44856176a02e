"""Snapshots and `R`. The samples are of each stored version: never write them again."""

import contextlib
import json
import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retro import RetroError
from retro.core.disk import MemoryDisk
from retro.games.mag import Mag
from retro.games.mag.formats import savefile
from retro.games.mag.formats.json_codec import codec_for
from retro.games.mag.items.kinds import Kind
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.state import State
from tests.games.mag.table import Table

SAMPLES = Path(__file__).parent / "samples"
SAVE = (SAMPLES / "savefile-1.mag").read_bytes()
SNAPSHOT = (SAMPLES / "snapshot-1").read_bytes()
PHRASES = [
    *"hjklyubnHJKLsvia>@{}",
    *(["O", symbol, kind, "return", "return"] for symbol in "!?=" for kind in "abgkrtu"),
    *([verb, letter, "l", "return"] for verb in "qrptd" for letter in "abcd"),
    ["M", "K"],
    ["f9"],
]


def load(data):
    return Mag(seed=1, disk=MemoryDisk({"savefile.mag": data}))


@settings(max_examples=12)
@given(st.integers(0, 2**32 - 1))
def test_a_snapshot_plays_on_as_the_game_does(seed):
    rng = random.Random(seed)
    table, twin = Table(seed, rng.randint(1, 26)).become_wizard(), None
    for number in range(120):
        if number % 20 == 0 and (snapshot := table.mag.snapshot()):
            twin = Table(snapshot=snapshot)
        for key in (*rng.choice(PHRASES), "escape"):
            table.do(key)
            twin.do(key)
            assert twin.state() == table.state()


def test_there_is_no_snapshot_in_the_middle_of_a_question():
    table = Table()
    table.press("d")
    assert table.mag.snapshot() is None


def test_r_saves_and_the_next_launch_goes_on():
    table = Table(4).become_wizard()
    table.do(">", "o", "3", "7", "9", "return", "return", "c", table.give(Kind.POTION_OF_ACID))
    table.do(*"sour", "return")
    before, pack = table.rows()[1:], table.mag.summary().pack
    table.do("R", "y")
    assert table.mag.summary().saved

    again = Table(9, disk=table.disk)
    assert (again.rows()[23], again.mag.summary().pack) == (before[22], pack)
    assert again.hero.cell == table.hero.cell
    assert list(again.game.levels_left) == [1]
    assert (again.game.options.bell, again.game.options.searches) == (False, 5)
    assert again.disk.files == {}


def test_a_save_that_cannot_be_written_leaves_the_game_running():
    class Full(MemoryDisk):
        def write(self, name, data):
            raise OSError("no space")

    table = Table(disk=Full())
    table.do("R", "y")
    assert table.game.asking is Asking.COMMAND
    assert table.shows("could not be saved")


def test_save_version_1():
    table = Table(files={"savefile.mag": SAVE})
    expected = json.loads((SAMPLES / "sample-1.json").read_text("utf-8"))
    assert table.mag.summary().pack == expected["pack"]
    assert table.rows()[23] == expected["rows"][23]
    assert sorted(table.game.levels_left) == expected["levels_left"]


def test_snapshot_version_1():
    table = Table(snapshot=SNAPSHOT)
    expected = json.loads((SAMPLES / "sample-1.json").read_text("utf-8"))
    assert table.rows() == expected["rows"]
    table.do(*"50.")
    assert table.mag.rng_state == expected["generator_after_resting"]


@given(st.integers(0, len(SAVE) - 1), st.integers(1, 255), st.booleans())
def test_a_damaged_save_is_named(position, flip, cut):
    data = SAVE[:position] + (b"" if cut else bytes([SAVE[position] ^ flip]) + SAVE[position + 1 :])
    with pytest.raises(RetroError, match=r"^savefile\.mag: [^\n]+$"):
        load(data)


def test_a_save_from_a_newer_release_says_so():
    with pytest.raises(RetroError, match="newer release"):
        load(SAVE[:8] + b"\11" + SAVE[9:])


@settings(max_examples=150)
@given(
    st.randoms(use_true_random=False), st.sampled_from([None, -1, 10**6, "x", [], {}, 1.5, True])
)
def test_a_well_sealed_save_with_a_wrong_value_is_refused_or_plays(rng, wrong):
    node = state = savefile.parse_save(SAVE, "")
    while True:
        key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key]) or rng.random() < 0.1:
            break
        node = node[key]
    node[key] = wrong
    with contextlib.suppress(RetroError):
        table = Table(files={"savefile.mag": savefile.build_save(state)})
        table.do("i", "space", "l", "<")
        assert table.game.asking or not table.runner.running


@settings(max_examples=12)
@given(st.integers(0, 2**32 - 1))
def test_a_snapshot_has_each_level_as_it_was_last_left(seed):
    rng = random.Random(seed)
    table = Table(seed, 6).become_wizard()
    game = table.mag.game
    game.hero.name = '"levels_left":[]'
    for _ in range(80):
        table.do(*rng.choice([*PHRASES, *"<>" * 12]), "escape")
        if rng.random() < 0.3 and (snapshot := table.mag.snapshot()):
            assert savefile.parse_snapshot(snapshot, "").state == codec_for(State).pack(game)
