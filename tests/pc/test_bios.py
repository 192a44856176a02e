import doctest
import json
import lzma
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro import RetroError
from retro.core.runner import Runner
from retro.pc import Bios, rand
from retro.pc import bios as bios_module
from retro.pc.rand import Rand
from retro.video.blitter import pixels

WORD = st.integers(0, 0xFFFF)
CALLS = st.lists(st.tuples(st.integers(0x0100, 0x13FF), WORD, WORD, WORD), max_size=12)


@pytest.fixture
def bios():
    return Bios()


def type_out(bios, data):
    for code in data:
        bios.video.teletype(code)


def running(bios, code):
    runner = Runner(SimpleNamespace(machine=bios, run=code))
    runner.tick(0)
    return runner


@pytest.mark.parametrize("module", [bios_module, rand])
def test_examples(module):
    assert doctest.testmod(module).failed == 0


def test_ibms_bios_is_matched(shared):
    folder = shared / "reference" / "bios"
    with lzma.open(folder / "int10.jsonl.xz", "rt") as lines:
        for sequence in map(json.loads, lines):
            bios = Bios()
            for call in sequence["calls"]:
                bios.int10(call["ax"], call["bx"], call["cx"], call["dx"])
            assert bios.cga.vram.tobytes().hex() == sequence["vram"].lower()
    for key, word in json.loads((folder / "int16.json").read_text("utf-8")).items():
        bios.press(key)
        assert bios.int16(ax=0).ax == word


@pytest.mark.parametrize(("mode", "reported", "columns"), [(1, 1, 40), (3, 3, 80), (7, 2, 80)])
def test_setting_a_mode_resets_everything(bios, mode, reported, columns):
    bios.video.select_page(1)
    type_out(bios, b"hello")
    bios.int10(ax=mode)
    assert bios.cga.vram.tobytes() == b" \x07" * 8192
    assert bios.int10(ax=0x0F00)[:2] == (columns << 8 | reported, 0)
    assert bios.int10(ax=0x0300, bx=0x0100)[2:4] == (0x0607, 0)
    assert bios.codes.shape == (25, columns)


def test_each_page_has_its_own_cursor_and_cells(bios):
    bios.video.set_cursor(1, 2, 3)
    bios.video.write_cell(1, ord("x"), 0x1E)
    assert (bios.cursor, bios.codes[2, 3]) == ((0, 0), ord(" "))
    bios.video.select_page(1)
    assert (bios.cursor, bios.codes[2, 3], bios.colors[2, 3]) == ((2, 3), ord("x"), 0x1E)
    assert bios.cga.vram[4096 + 2 * 163] == ord("x")


def test_a_position_past_the_last_column_is_in_the_next_row(bios):
    bios.video.set_cursor(0, 0, 83)
    bios.video.write_cell(0, ord("x"), 7)
    assert (bios.cursor, bios.codes[1, 3]) == ((1, 3), ord("x"))
    bios.video.set_cursor(0, 25, 0)
    assert bios.cursor is None


def test_the_teletype_obeys_four_codes_and_prints_the_rest(bios):
    type_out(bios, b"\bab\b\t\nc\rd\a")
    assert [bytes(row[:3]) for row in bios.codes[:2]] == [b"a\t ", b"d c"]
    assert (bios.cursor, bios.beeps) == ((1, 1), 1)


def test_the_teletype_scrolls_in_the_attribute_under_the_cursor(bios):
    bios.video.set_cursor(0, 24, 0)
    bios.video.write_cell(0, ord(" "), 0x42)
    type_out(bios, b"x" * 80)
    assert (bytes(bios.codes[23]), bios.cursor) == (b"x" * 80, (24, 0))
    assert set(bios.colors[24]) == {0x42}


@pytest.mark.parametrize(
    ("ax", "want"),
    [(0x0601, b"acd e"), (0x0702, b"a  be"), (0x0600, b"a   e"), (0x0609, b"a   e")],
)
def test_scrolling_a_window(bios, ax, want):
    type_out(bios, b"aa\r\nbb\r\ncc\r\ndd\r\nee")
    bios.int10(ax=ax, bx=0x0700, cx=0x0101, dx=0x0301)
    assert (bytes(bios.codes[:5, 0]), bytes(bios.codes[:5, 1])) == (b"abcde", want)


@pytest.mark.parametrize(
    ("shape", "lit"),
    [
        ((6, 7), "......##"),
        ((2, 19), "########"),
        ((6, 1), "##....##"),
        ((8, 9), "........"),
        ((32, 19), "........"),
    ],
)
def test_the_cursor_has_the_shape_a_6845_gives_it(bios, shape, lit):
    bios.video.set_cursor_shape(*shape)
    assert "".join(".#"[dot == 7] for dot in pixels(bios.screen())[:8, 0].tolist()) == lit
    assert (bios.cursor is not None) == ("#" in lit)


def test_blinking_follows_emulated_frames(bios):
    bios.video.write_cell(0, ord("*"), 0x9F)
    screens = []
    for bios.clock.now in range(32):
        screens.append(bios.screen())
    assert [screen.ink[0, 0] for screen in screens] == [15] * 16 + [1] * 16
    assert [bool(screen.cursor) for screen in screens] == ([True] * 8 + [False] * 8) * 2
    assert {screen.paper[0, 0] for screen in screens} == {1}


def test_the_border_can_be_set(bios):
    bios.int10(ax=0x0B00, bx=0x0004)
    assert bios.screen().border == 4


@given(CALLS)
def test_no_call_breaks_the_machine_and_a_snapshot_holds_all_it_did(calls):
    bios, copy = Bios(), Bios()
    for call in calls:
        bios.int10(*call)
    copy.restore(bios.snapshot())
    for each in (bios, copy):
        type_out(each, b"ok\n")
    assert copy.snapshot() == bios.snapshot()
    assert np.array_equal(pixels(copy.screen()), pixels(bios.screen()))


def test_a_damaged_snapshot_is_refused(bios):
    whole = bios.snapshot()
    for damaged in (b"", whole[:-1], b"\x02" + whole[1:], b"\x01\x04" + whole[2:]):
        with pytest.raises(RetroError):
            bios.restore(damaged)


@pytest.mark.parametrize(
    ("key", "word"),
    [("a", 0x1E61), ("ctrl+[", 0x1A1B), ("shift+up", 0x4838), ("alt+=", 0x8300), ("é", 0x0082)],
)
def test_keys(bios, key, word):
    assert bios.int16(ax=0x0100).zero
    bios.press(key)
    peeked = bios.int16(ax=0x0100)
    assert (peeked.ax, peeked.zero) == (word, False)
    assert bios.int16(ax=0).ax == word
    assert not bios.keys


def test_keys_that_this_keyboard_lacks_are_dropped(bios):
    for key in ("€", "ctrl+up", "alt+return"):
        bios.press(key)
    assert not bios.keys
    with pytest.raises(ValueError, match="unknown key"):
        bios.press("hyper+x")


def test_the_sixteenth_key_is_dropped_with_a_beep(bios):
    for _ in range(16):
        bios.press("a")
    assert (len(bios.keys), bios.beeps) == (15, 1)


def test_reading_waits_for_a_key(bios):
    read = []
    runner = running(bios, lambda: read.append(bios.keyboard.read()))
    runner.tick(100)
    assert read == []
    runner.press("return")
    assert read == [0x1C0D]


def test_182_ticks_take_ten_seconds(bios):
    running(bios, lambda: bios.wait_ticks(182)).settle()
    assert bios.clock.now / bios.frame_rate == pytest.approx(10, abs=0.01)


def test_the_bell_is_a_quiet_896_hz_and_takes_no_time(bios):
    type_out(bios, b"\a")
    (bell,) = bios.take_sounds()
    samples = bell.samples(44100)
    assert (len(samples), bios.clock.now, bios.take_sounds()) == (22050, 0, [])
    assert np.abs(np.fft.rfft(samples, 44100)).argmax() == 896
    assert 0.05 < np.abs(samples).max() < 0.2


@given(st.integers(0, 2**32 - 1), st.integers(-40000, 40000))
def test_below_draws_once_whatever_the_limit(seed, limit):
    one, other = Rand(seed), Rand(seed)
    drawn = other.next()
    assert one.below(limit) == (drawn % abs(limit) if limit else 0)
    assert one.state == other.state == (seed * 214013 + 2531011) % 2**32
