"""Files with right checksums that would cost much time or memory, or break the game."""

import struct
import tracemalloc
import zlib
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

import retro
from retro.descriptions.setup import Setup
from retro.engine.history import Back, Bridge, Title
from retro.engine.recording import Access, FileEvent
from retro.games.mag.formats import savefile
from retro.store import importing, journal, state_file
from retro.store.exported_game import Exported
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.records import framed
from retro.store.replay import Replay
from tests.store.support import current, played, resealed

SAMPLES = Path(__file__).parent / "samples"
REPLAY = (SAMPLES / "mindmaster-1.replay").read_bytes()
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


def scribes_journal(**changes):
    written = journal.Journal(Title("scribe", 1, "label", "identity"))
    written.add(replace(Setup(1, 1, date(2000, 1, 1)), **changes))
    return written


def refusal_of(exported, home, tmp_path):
    (tmp_path / "game.save").write_bytes(exported.to_bytes())
    with pytest.raises(retro.RetroError, match=r"game\.save: [^\n]+$") as caught:
        import_game(home, tmp_path / "game.save")
    assert not list(home.glob("*/*/journal")) + list(home.glob("*/*sav*"))
    return str(caught.value)


def test_an_export_of_a_great_many_records_is_refused(scribe, home, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "MOST_RECORDS", 100)
    data = scribes_journal().data + journal.encoded(FileEvent(Access.MISSING, "a")) * 100
    assert "damaged" in refusal_of(Exported("scribe", bytes(data)), home, tmp_path)


@pytest.mark.parametrize("game", retro.GAMES)
@pytest.mark.parametrize("parts", [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 1, 1), (0, 0, 0)])
def test_an_export_of_junk_is_refused(home, tmp_path, game, parts):
    refusal_of(Exported(game, *(b"junk" * 20 * part for part in parts)), home, tmp_path)


def test_an_export_whose_only_launch_is_junk_is_refused(scribe, home, tmp_path):
    refusal_of(Exported("scribe", bytes(scribes_journal(state=b"x").data)), home, tmp_path)


def test_a_count_of_keys_that_would_overflow_is_refused(scribe, home):
    (home / "scribe" / "current").mkdir(parents=True)
    current(home, "journal").write_bytes(scribes_journal(played=2**32 - 1).data)
    with pytest.raises(retro.RetroError, match="journal: damaged"):
        retro.start("scribe", home=home)


@pytest.mark.parametrize("record", [Back(5), Back(-7), Bridge(2**31 - 1, 0, Setup(1, 1, date.max))])
def test_a_record_that_names_no_step_ends_the_journal(scribe, home, record):
    (home / "scribe" / "current").mkdir(parents=True)
    current(home, "journal").write_bytes(scribes_journal().data + journal.encoded(record))
    with retro.start("scribe", home=home) as game:
        assert "damaged" in game.take_notices()[-1]


def test_the_count_of_second_chances_stays_at_its_highest(home):
    with retro.start("mag", seed=1) as game:
        game.type("A\nsss")
        replay = replace(game.replay(), second_chances=2**32 - 1)
    list(importing.play_from(home, Replay.from_bytes(replay.to_bytes()), 4))
    with retro.start("mag", home=home) as game:
        game.rewind(3)
        game.type("sRy")
    with retro.start("mag", home=home) as game:
        assert game.marks == ["4,294,967,295 second chances"]
        assert Replay.from_bytes(game.replay().to_bytes()).second_chances == 2**32 - 1


def test_saved_states_are_not_unpacked_until_they_are_needed(scribe, home, monkeypatch):
    want = played("a" * 95, home=home)
    with current(home, "states").open("ab") as file:
        file.write(framed(state_file.STATE, bytes(21) + b"RETROstp" + bytes(1000)) * 1000)
    unpacked, parse = [], state_file.Seal.parse
    monkeypatch.setattr(
        state_file.Seal,
        "parse",
        lambda seal, *given: unpacked.append(seal.what) or parse(seal, *given),
    )
    assert played("", home=home) == want
    assert 0 < unpacked.count("a saved state") <= 10
