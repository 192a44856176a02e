import numpy as np
import pytest

from retro.c128 import C128
from retro.video.blitter import pixels
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset, Order


@pytest.fixture
def machine():
    return C128(builtin_charset("c128"))


def test_the_picture_is_made_from_memory_alone(machine):
    memory = machine.memory
    memory[2604] = 0x3C  # screen at $0C00, glyphs at $3000
    memory[0x0C00 + 41] = 5
    memory[0x3000 + 5 * 8 + 2] = 0b1000_0001
    memory[0xD800 + 41] = 0xF7  # colour RAM has only four bits
    memory[0xD020], memory[0xD021] = 2, 6
    want = np.full((200, 320), 6)
    want[8 + 2, [8, 15]] = 7
    assert np.array_equal(pixels(machine.screen()), want)
    assert machine.screen().border == 2
    assert memory[0xD018] == 0x3D


def test_the_frame_is_384_by_247(machine):
    left, top, right, bottom = machine.screen().display.border
    assert (left + 320 + right, top + 200 + bottom) == (384, 247)


def test_an_unchanged_set_stays_one_object_and_a_poked_one_shows(machine):
    assert machine.screen().charset is builtin_charset("c128")
    machine.memory[0x1000 + 32 * 8] = 0xFF
    changed = machine.screen().charset
    assert changed.glyphs[32, 0].all()
    assert machine.screen().charset is changed


def test_a_set_of_another_size_is_shown_at_that_size(machine):
    tall = Charset(np.ones((256, 12, 6), bool), Order.SCREEN_CODE)
    machine.set_rom(tall)
    assert len(machine.memory) == 0x10000
    assert pixels(machine.screen()).shape == (300, 240)


def test_a_screen_does_not_change_after_it_is_taken(machine):
    screen = machine.screen()
    machine.memory[0x400] = 1
    assert (screen.codes[0, 0], machine.codes[0, 0]) == (32, 1)
