"""Files with right checksums that would cost much time or memory, or break the game."""

import struct
import tracemalloc
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

import retro
from retro.engine.recording import Access, FileEvent
from retro.games.mag.formats import savefile
from retro.store.formats import journal
from retro.store.formats.exported_game import Exported
from retro.store.formats.replay import Replay
from retro.store.past_runs import past_runs
from retro.store.saves import import_game
from tests.store.support import resealed

SAMPLES = Path(__file__).parent / "samples"
REPLAY = (SAMPLES / "mindmaster-1.replay").read_bytes()
JOURNAL = (SAMPLES / "journal-1").read_bytes()
SAVE = (SAMPLES.parents[1] / "games" / "mag" / "samples" / "savefile-1.mag").read_bytes()
GAME = b"\x03mag"
SETUP = struct.pack("<HIIHHIII", 1, 1, 1, 1, 0, 0, 0, 0)
NO_KEYS = b"\0\2\0\0\0\0\0"


def assert_refused_in_little_memory(attempt, source):
    tracemalloc.start()
    try:
        with pytest.raises(retro.RetroError, match=f"{source}: [^\n]+$"):
            attempt()
        assert tracemalloc.get_traced_memory()[1] < 200 << 20
    finally:
        tracemalloc.stop()


REPLAY_BODIES = {
    "an endless length": lambda: b"\xff" * 1_000_000,
    "launches": lambda: GAME + b"\xff\xff" + (SETUP + NO_KEYS + bytes(3)) * 0xFFFF,
    "file events": lambda: GAME + b"\x09\0" + (SETUP + NO_KEYS + b"\xff\xff" + bytes(655351)) * 9,
    "padding": lambda: zlib.decompress(REPLAY[14:]) + bytes(30 << 20),
}


@pytest.mark.parametrize("body", REPLAY_BODIES.values(), ids=REPLAY_BODIES)
def test_a_crafted_replay_is_refused_and_not_listed(home, body):
    data = resealed(REPLAY, lambda _: body())
    with pytest.raises(retro.RetroError, match=r"^crafted: [^\n]+$"):
        Replay.from_bytes(data, "crafted")
    (home / "mag" / "runs").mkdir(parents=True)
    (home / "mag" / "runs" / "crafted.replay").write_bytes(data)
    assert past_runs(home) == []


STATES = {
    "nested lists": lambda: b"[" + b"[[[[]]]]," * 900_000 + b"0]",
    "more of them": lambda: b"[" + b"[]," * 20_000_000 + b"0]",
    "deep lists": lambda: b"[" * 40_000 + b"]" * 40_000,
    "empty levels": lambda: (
        b'{"levels_left":[%s[0,{}]]}' % b"".join(b"[%d,{}]," % depth for depth in range(1, 25_000))
    ),
    "a long number": lambda: b'{"turn":' + b"9" * 4000 + b"}",
}


@pytest.mark.parametrize("state", STATES.values(), ids=STATES)
def test_a_crafted_save_is_refused(home, state):
    text = state()
    (home / "mag").mkdir(parents=True)
    data = resealed(SAVE, lambda _: struct.pack("<I", len(text)) + text)
    (home / "mag" / "savefile.mag").write_bytes(data)
    assert_refused_in_little_memory(lambda: retro.start("mag", home=home), "savefile.mag")


@pytest.mark.parametrize("name", ["\ud800", "x" * 100_000], ids=["surrogate", "long"])
def test_a_name_that_could_not_be_written_again_is_refused(home, name):
    state = savefile.parse_save(SAVE, "")
    state["hero"]["name"] = name
    (home / "mag").mkdir(parents=True)
    (home / "mag" / "savefile.mag").write_bytes(savefile.build_save(state))
    with pytest.raises(retro.RetroError, match=r"savefile\.mag: damaged"):
        retro.start("mag", home=home)


def test_an_export_of_a_great_many_records_is_refused(home, tmp_path):
    records = journal.file_record(FileEvent(Access.MISSING, "a")) * 400_000
    (tmp_path / "game.save").write_bytes(Exported("mindmaster", JOURNAL + records).to_bytes())
    with pytest.raises(retro.RetroError, match=r"game\.save: damaged"):
        import_game(home, tmp_path / "game.save")


def test_a_count_of_keys_that_would_overflow_is_refused(home):
    read = journal.read_journal(JOURNAL, "")
    setup = replace(read.launches[0].setup, played=2**32 - 1)
    (home / "mindmaster" / "current").mkdir(parents=True)
    data = journal.heading(read.title) + journal.launch_record(setup)
    (home / "mindmaster" / "current" / "journal").write_bytes(data)
    with pytest.raises(retro.RetroError, match="journal: damaged"):
        retro.start("mindmaster", home=home)
