"""The retrace, the tick count, the shift keys and the speaker's ports."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.pc import Bios
from retro.pc.bios import TICK_RATE
from retro.pc.cga import FRAME_RATE


def run(main):
    """The session, and what `main` has returned."""
    results = []
    return retro.start(lambda bios: results.append(main(bios))), results[0]


def wait_for(bios, mask, value):
    while bios.inb(0x3DA) & mask != value:
        pass


def ticks(bios):
    registers = bios.int1a(ax=0)
    return registers.cx << 16 | registers.dx


def tune(bios, divisor):
    bios.outb(0x43, 0xB6)
    bios.outb(0x42, divisor & 0xFF)
    bios.outb(0x42, divisor >> 8)


@pytest.mark.parametrize("values", [[8], [0, 8], [8, 0]])
def test_each_way_to_wait_for_the_retrace_takes_a_frame(values):
    def main(bios):
        bios.wait_ticks(1)
        times = []
        for _ in range(3):
            for value in values:
                wait_for(bios, 8, value)
            times.append(bios.clock.now)
        return times

    assert run(main)[1] == [4, 5, 6]


def test_avoiding_snow_takes_a_line_for_each_cell():
    def main(bios):
        for _ in range(2000):
            wait_for(bios, 1, 0)
            wait_for(bios, 1, 1)

    assert run(main)[0].now == 9


@given(st.lists(st.integers(0, 300), max_size=20))
def test_the_count_is_the_ticks_waited(waits):
    def main(bios):
        for count in waits:
            bios.wait_ticks(count)
        return ticks(bios)

    assert run(main)[1] == sum(waits)


def test_a_loop_on_the_count_ends_on_time():
    def main(bios):
        while ticks(bios) < 91:
            pass

    assert run(main)[0].now == math.ceil(91 * FRAME_RATE / TICK_RATE)


def test_the_count_can_be_set_and_tells_of_midnight_once():
    def main(bios):
        bios.int1a(ax=0x0100, cx=0x18, dx=0xAF)
        before = bios.int1a(ax=0)
        bios.wait_ticks(3)
        return [(r.ax, r.cx, r.dx) for r in (before, bios.int1a(ax=0), bios.int1a(ax=0))]

    assert run(main)[1] == [(0, 0x18, 0xAF), (1, 0, 2), (0, 0, 2)]


@pytest.mark.parametrize(
    ("keys", "flags"),
    [("", 0), ("a", 0), ("rightshift", 1), ("shift", 2), ("A", 2), ("ctrl+k", 4), ("alt ctrl", 12)],
)
def test_function_2_reports_the_shift_keys(keys, flags):
    bios = Bios()
    for key in keys.split():
        bios.held.hold(key)
    assert bios.int16(ax=0x02FF).ax == flags


@pytest.mark.parametrize("divisor", [0, 100, 2712, 65535])
def test_a_tone_has_its_pitch_for_as_long_as_the_gate_is_open(divisor):
    def main(bios):
        bios.outb(0x61, bios.inb(0x61) | 3)
        tune(bios, divisor)
        bios.wait_ticks(TICK_RATE)
        bios.outb(0x61, bios.inb(0x61) & ~3)
        bios.wait_ticks(5)

    program, _ = run(main)
    (tone,) = program.take_sounds()
    samples = tone.samples(44100)
    assert (len(samples), program.beeps) == (44100, 1)
    assert np.abs(np.fft.rfft(samples)).argmax() == round(1193182 / (divisor or 65536))


@pytest.mark.parametrize(("gate", "divisor"), [(1, 1000), (2, 1000), (3, 36)])
def test_half_a_gate_or_a_pitch_beyond_hearing_is_silent(gate, divisor):
    bios = Bios()
    tune(bios, divisor)
    bios.outb(0x61, gate)
    assert bios.take_sounds() == []


def test_only_channel_2s_commands_change_how_its_count_is_written():
    bios = Bios()
    for port, value in (0x43, 0xA6), (0x43, 0x36), (0x43, 0x80), (0x42, 4), (0x61, 3):
        bios.outb(port, value)
    assert bios.take_sounds()[0].frequency == 1193182 / 1024


def test_a_number_loses_the_bits_that_its_register_lacks():
    bios = Bios()
    bios.int10(ax=0x10E00 | ord("A"))
    assert bios.codes[0, 0] == ord("A")
    for port, value in (0x3D4, 15), (0x3D5, 0x100 + 7):
        bios.outb(port, value)
    assert bios.inb(0x3D5) == 7
    with pytest.raises(ValueError, match="NaN"):
        bios.outb(0x3D9, math.nan)


def test_floats_and_numpys_integers_are_taken():
    bios = Bios()
    bios.int10(ax=512.7, dx=np.uint16(0x184F))
    bios.int10(ax=np.int16(0x0941), bx=np.uint8(0x1F), cx=np.uint8(1))
    bios.outb(980.0, np.uint8(14))
    assert (bios.codes[24, 79], bios.colors[24, 79], bios.inb(981.5)) == (65, 0x1F, 1999 >> 8)
    assert type(run(lambda bios: bios.wait_ticks(np.float32(1)))[0].now) is float


@pytest.mark.parametrize("value", [-1, math.inf, math.nan])
def test_a_time_that_cannot_pass_is_refused(value):
    with pytest.raises(ValueError, match="time to wait"):
        Bios().wait_ticks(value)
