"""`options.mag` and `heroes.mag`, as people really save them."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.core.disk import MemoryDisk
from retro.games.mag.formats.text_files import split_lines
from retro.games.mag.heroes import Entry, Hall
from retro.games.mag.items.kinds import Kind
from retro.games.mag.options import Options, ScreenMode
from retro.replay.player import ReplayPlayer, load_replay
from tests.games.mag.table import Table

SAMPLES = Path(__file__).parent / "samples"
OPTIONS = "Adventurer's name=Zoé\nAudible bell=no\nMulti-search=12\nScreen mode=mono color\n"
HEROES = "Zoé|9000|kobold|4|3\nBo|100|quit|1|1\n"
SAVED_AS = {
    "dos": lambda text: text.replace("\n", "\r\n").encode() + b"\x1a",
    "dos with junk after its end": lambda text: text.encode() + b"\x1aj\xfcnk\0\0",
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "accent apart": lambda text: text.replace("é", "e\u0301").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
    "no last line end": lambda text: text.strip().encode(),
    "spaces": lambda text: text.replace("=", " = ").replace("\n", " \t\n").encode(),
    "curly apostrophe": lambda text: text.replace("'", "’").encode(),
}


def finish(heroes, gold=500):
    table = Table(files={"heroes.mag": heroes})
    table.give(Kind.GOLD, quantity=gold)
    table.do("Q", "y")
    return table


@pytest.mark.parametrize("way", SAVED_AS)
def test_options_read_the_same_however_saved(way):
    table = Table(files={"options.mag": SAVED_AS[way](OPTIONS)})
    assert table.game.options == Options(bell=False, searches=12, screen_mode=ScreenMode.MONO_COLOR)
    assert (table.hero.name, table.mag.complaints, table.mag.machine.beeps) == ("Zoé", [], 0)


@pytest.mark.parametrize("way", SAVED_AS)
def test_heroes_read_the_same_however_saved(way):
    table = finish(SAVED_AS[way](HEROES))
    assert table.shows("Zoé - 9,000 points")
    assert table.shows("Bo - 100 points")
    assert table.mag.complaints == []


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "?imon"), ("utf-16-le", "Ada")])
def test_options_in_another_encoding_are_named_and_not_guessed_at(encoding, name):
    table = Table(files={"options.mag": "\nAdventurer's name=Šimon".encode(encoding)})
    assert table.hero.name == name
    (complaint,) = table.mag.complaints
    assert re.fullmatch(r"options.mag: line \d is not UTF-8; save the file as UTF-8", complaint)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        (b"\x8aimon", "èimon"),
        (b"Zo\x82 \xe1", "Zoé ß"),
        (b"\xef\xbb\xbf\xc5\xa0imon", "Šimon"),
        (b"\xef\xbb\xbf\xe2\x94\x9c\xe2\x8c\x90", "├⌐"),  # in CP437, this would be UTF-8's é
    ],
)
def test_a_hall_that_an_earlier_release_wrote_reads_as_it_did(written, name):
    hall = Hall.read(MemoryDisk({"heroes.mag": written + b"|9|quit|1|1\r\n"}))
    assert (hall.entries, hall.complaints) == ([Entry(name, 9, "quit", 1, 1)], [])


@pytest.mark.parametrize("encoding", ["cp437", "cp1252", "utf-16-le"])
def test_a_game_that_recorded_options_in_another_encoding_plays_as_it_did(encoding):
    with ReplayPlayer(load_replay(SAMPLES / f"options-{encoding}.replay")) as player:
        player.seek(player.length)
        assert player.problem is None
        assert player._instance.program.game.hero.name == "Zoé Brünhild"
        assert "èimon - 9 points" in player.text()


def test_the_1988_forms():
    files = {name: (SAMPLES / name).read_bytes() for name in ("options.mag", "heroes.mag")}
    table = Table(files=files)
    table.do("Q", "y")
    assert (table.hero.name, table.game.options.rests) == ("Mira", 20)
    assert table.shows("Brünhild - 52,310 points")
    assert table.shows("lived to see daylight")


def test_any_letter_case():
    table = Table(files={"options.mag": b"SCREEN MODE=MONOCHROME\nauto-PICKUP objects=N"})
    assert table.game.options == Options(auto_pickup=False, screen_mode=ScreenMode.MONOCHROME)
    assert table.mag.machine.int10(ax=0x0F00).ax & 0xFF == 2
    assert set(table.mag.machine.colors.flat) == {7}


def test_a_line_that_is_not_understood_is_named_and_beeps():
    table = Table(files={"options.mag": b"\nFly=yes\nAudible bell=maybe\nMulti-sleep=7\n"})
    assert table.mag.complaints == [
        "options.mag: line 2: no such option: 'Fly=yes'",
        "options.mag: line 3: Audible bell takes yes or no",
    ]
    assert (table.mag.machine.beeps, table.game.options.rests) == (1, 7)


def test_a_name_shows_as_cp437_can():
    table = Table(files={"options.mag": "Adventurer's name=Åsa Łoś 李".encode()})
    assert table.hero.name == "Åsa ?os ?"


def test_a_bad_line_costs_no_hero_and_is_kept():
    table = finish(b"Al|9000|kobold|4|3\nnonsense\nBo|100|quit|1|1\n")
    assert table.mag.complaints == [
        "heroes.mag: line 2: not in the form name|score|fate|level|rank"
    ]
    assert split_lines(table.disk.files["heroes.mag"].decode()) == [
        "Al|9000|kobold|4|3",
        "Ada|500|quit|1|1",
        "Bo|100|quit|1|1",
        "nonsense",
        "",
    ]


def test_the_sixth_best_drops_out():
    five = "".join(f"H{score}|{score}|quit|1|1\n" for score in (900, 700, 500, 300, 100)).encode()
    names = [entry.name for entry in Hall.read(finish(five).disk).entries]
    assert names == ["H900", "H700", "Ada", "H500", "H300"]
    assert finish(five, gold=99).disk.files["heroes.mag"] == five


def test_oversized_files_are_named_and_left_alone():
    huge = b"x" * 70000
    table = finish(huge)
    assert table.disk.files["heroes.mag"] == huge
    assert "larger than 64 KB" in table.mag.complaints[0]
    assert Table(files={"options.mag": huge}).mag.complaints == ["options.mag: larger than 64 KB"]


@given(st.binary(max_size=200) | st.text("ab|19-\n\té", max_size=200).map(str.encode))
def test_no_file_stops_the_game(data):
    table = Table(files={"options.mag": data, "heroes.mag": data})
    table.do("Q", "y")
    assert table.shows("Hall Of Heroes")


@given(st.lists(st.text(st.characters(categories=["L", "N", "P"]), min_size=1), max_size=5))
def test_heroes_are_read_as_written(names):
    disk, hall = MemoryDisk(), Hall([Entry(name, 9, "quit", 1, 1) for name in names])
    hall.write(disk)
    assert Hall.read(disk) == hall
