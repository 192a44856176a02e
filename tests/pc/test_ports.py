"""The CGA's mode and colour ports, and the 6845's registers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retro.pc import Bios
from retro.video.blitter import pixels


def set_word(bios, register, word):
    for number, byte in enumerate(divmod(word, 256), register):
        bios.outb(0x3D4, number)
        bios.outb(0x3D5, byte)


def test_blinking_gives_way_to_bright_backgrounds_until_a_mode_is_set():
    bios = Bios()
    bios.clock.now = 16  # blinking letters are dark
    for value, ink, paper in (0x29, 6, 6), (0x09, 1, 14):
        bios.cga.vram[1] = 0xE1
        bios.outb(0x3D8, value)
        assert (bios.screen().ink[0, 0], bios.screen().paper[0, 0]) == (ink, paper)
    bios.int10(ax=0x0003)
    bios.cga.vram[1] = 0xE1
    assert bios.screen().paper[0, 0] == 6


def test_with_video_off_only_the_border_shows():
    bios = Bios()
    bios.int10(ax=0x0941, bx=0x1F, cx=2000)
    bios.outb(0x3D9, 0x34)
    bios.outb(0x3D8, 0x21)
    assert (pixels(bios.screen()).any(), bios.screen().border) == (False, 4)


def test_the_mode_port_chooses_the_width_and_refuses_graphics():
    bios = Bios()
    bios.outb(0x3D8, 0x28)
    with pytest.raises(ValueError, match="graphics"):
        bios.outb(0x3D8, 0x2B)
    assert bios.codes.shape == (25, 40)


@given(st.integers(0, 0xFFFF))
def test_the_start_address_counts_cells_and_wraps(start):
    bios = Bios()
    bios.cga.vram[::2] = np.arange(8192) % 251
    set_word(bios, 12, start)
    assert np.array_equal(bios.codes.ravel(), (start + np.arange(2000)) % 8192 % 251)


def test_the_cursor_is_placed_shaped_and_read():
    bios = Bios()
    set_word(bios, 14, 5 * 80 + 3)
    set_word(bios, 10, 0x0204)
    assert bios.screen().cursor[:4] == (5, 3, 2, 4)
    set_word(bios, 12, 80)
    assert (bios.cursor, bios.inb(0x3D5)) == ((4, 3), 0)
    bios.int10(ax=0x0200, dx=0x0401)
    bios.outb(0x3D4, 15)
    assert bios.inb(0x3D5) == (4 * 80 + 1) % 256
    with pytest.raises(ValueError, match="port 3D8h"):
        bios.inb(0x3D8)


def test_the_bios_goes_by_its_own_records():
    bios = Bios()
    set_word(bios, 12, 0x3FF0)
    set_word(bios, 14, 0x3FFF)
    set_word(bios, 10, 0x2000)
    bios.int10(ax=0x0E41)
    assert bios.cga.vram[0] == 0x41
    assert bios.int10(ax=0x0300).cx == 0x0607
    bios.int10(ax=0x0600, bx=0x1700, dx=0x184F)
    assert bytes(bios.cga.vram[:2]) == b" \x17" and len(bios.cga.memory) == 16384
