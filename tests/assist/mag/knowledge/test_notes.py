"""The chart and the history, stored with the game."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.assist.mag.knowledge.chart import Chart
from retro.assist.mag.knowledge.memory import Memory
from retro.assist.mag.knowledge.notes import Notes, build_notes, from_json, parse_notes
from retro.games.mag.creatures.species import FORMS
from retro.games.mag.screens.keyboard import Asking
from retro.games.mag.world.level import Lock, TrapKind
from retro.games.mag.world.terrain import Tile
from tests.assist.mag import scout
from tests.assist.mag.rig import Rig

SAMPLE = Path(__file__).parent / "samples" / "map-1.bin"
STORED_TRAPS = [
    TrapKind[name]
    for name in ("WEB", "STUN", "PENDULUM", "WEED", "NEEDLE", "GAS", "BEAR", "SPEAR", "TELEPORT")
]


def part_explored(home, **more):
    rig = Rig(seed=48, home=home, **more)
    rig.session.set_comfort("more", True)
    for _ in range(8):
        rig.press(scout.foe_key(rig.session) or "Z")
    assert rig.game.asking is Asking.COMMAND and any(rig.survey.chart.searches)
    return rig


@pytest.mark.parametrize("last_keys", [[], ["q"], ["d"]])
def test_the_chart_and_history_survive_closing_the_window(tmp_path, last_keys):
    rig = part_explored(tmp_path)
    rig.press(*last_keys)
    rig.session.close()
    with retro.start("mag", home=tmp_path, assist=True) as again:
        survey = again._assistant.survey
        assert again.resumed and again.idle
        assert (survey.charts, survey.history) == (rig.survey.charts, rig.survey.history)


def test_they_survive_the_games_own_save(tmp_path):
    rig = part_explored(tmp_path)
    rig.press("R", "y")
    assert not rig.session.running
    rig.session.close()
    with retro.start("mag", home=tmp_path, assist=True) as again:
        again.set_comfort("more", True)
        again.settle()
        survey = again._assistant.survey
        assert survey.chart == rig.survey.chart
        assert list(survey.history)[:5] == list(rig.survey.history)[:5]


def test_a_game_begun_without_comforts_is_charted_from_its_screen(tmp_path):
    with retro.start("mag", seed=48, home=tmp_path) as plain:
        for key in ("A", "return", "space", "k"):
            plain.press(key)
    with retro.start("mag", home=tmp_path, assist=True) as assisted:
        assert Tile.UP_STAIRS in assisted._assistant.survey.chart.tiles


def test_a_chart_of_some_other_level_is_dropped():
    rig, other = Rig(seed=1), Rig(seed=2)
    assistant = rig.session._assistant
    own = bytes(rig.survey.chart.tiles)
    rig.survey._before = None
    assistant.restore(other.session._assistant.snapshot())
    assistant.after_key()
    assert rig.survey.chart.tiles == own


def test_version_1_is_still_read():
    charts, history, *_ = notes = parse_notes(SAMPLE.read_bytes())
    assert set(charts) == {1, 2} and charts[1].tiles.count(Tile.DOWN_STAIRS) == 1
    assert (charts[2].items, charts[2].left, charts[2].locked) == ({500: 33}, {500}, {600})
    assert any(charts[1].searches) and history[-1] == "Good to see you again, Zoë."
    assert parse_notes(build_notes(notes)) == notes


def test_version_2_has_the_names_of_locks_and_traps():
    charts, *_ = notes = parse_notes(SAMPLE.with_name("map-2.bin").read_bytes())
    assert charts[2].locks == {600: Lock.SILVER}
    assert charts[2].traps == {700 + number: kind for number, kind in enumerate(STORED_TRAPS)}
    assert parse_notes(build_notes(notes)) == notes


def test_version_3_has_the_sapphire_and_what_there_was_no_room_for():
    charts, *_ = notes = parse_notes(SAMPLE.with_name("map-3.bin").read_bytes())
    assert (charts[2].no_room, charts[2].dropped) == ({500: 70_000}, {500: 2})
    assert (charts[1].sapphire, charts[2].sapphire) == (None, 500)
    assert (charts[1].shot, charts[2].shot) == ((7, 600, None, 0), (70_000, 500, 6, 30))
    assert parse_notes(build_notes(notes)) == notes


def test_version_4_has_the_memory():
    notes = parse_notes(SAMPLE.with_name("map-4.bin").read_bytes())
    memory = from_json(Memory, notes.memory)
    assert memory.met == {FORMS["inflicter"]: 12}
    assert [foe.form for foe in memory.lost_foes] == [FORMS["inflicter"]] and memory.unseen.cells
    assert parse_notes(build_notes(notes)) == notes


@pytest.mark.parametrize(
    "memory",
    [b"", b"[]", b'{"met":[[99,1]]}', b'{"unseen":{"cells":[-1]}}', b'{"x":1}', b"[" * 9999],
)
def test_a_memory_that_makes_no_sense_is_refused(memory):
    with pytest.raises(retro.RetroError, match=r"^the saved map[^\n]*$"):
        Rig().session._assistant.restore(build_notes(Notes({}, [], memory)))


@given(st.data())
def test_a_damaged_map_is_refused_in_one_line(data):
    sample = bytearray(SAMPLE.read_bytes())
    place = data.draw(st.integers(0, len(sample) - 1))
    sample[place] ^= data.draw(st.integers(1, 255))
    for damaged in (sample, sample[:place]):
        with pytest.raises(retro.RetroError, match=r"^the saved map[^\n]*$"):
            parse_notes(bytes(damaged))


@pytest.mark.parametrize(
    "chart",
    [
        Chart(tiles=bytearray([Tile.FLOOR]) * 1920),
        Chart(tiles=bytearray(b"x") * 1920),
        Chart(items={500: 0}),
        Chart(locked={60000}),
        Chart(no_room={60000: 1}),
        Chart(sapphire=5),
        Chart(traps={5: TrapKind.WEB}),
    ],
)
def test_a_map_that_is_no_level_is_refused(chart):
    with pytest.raises(retro.RetroError, match="does not describe a level"):
        parse_notes(build_notes(Notes({1: chart}, [])))
