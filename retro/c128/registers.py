"""The VIC-II's registers as the processor meets them."""

from retro.c128 import memory as layout

_REPEAT = 0x40  # the chip decodes six address lines, so it shows 16 times
_END = 0xD400
_COLOR_RAM_END = layout.COLOR_RAM + 0x400

# Light green round dark grey, three more backgrounds, and the sprites' colours.
_COLORS = (13, 11, 1, 2, 3, 1, 2, 0, 1, 2, 3, 4, 5, 6, 7)

POWER_ON = {
    **dict.fromkeys((228, 237), 24),  # the last row of the window, and of the screen
    **dict.fromkeys((231, 238), 39),  # and the last column
    layout.BASES_SHADOW: layout.POWER_ON_BASES,
    layout.CONTROL_1: 0x1B,
    layout.CONTROL_2: 0x08,
    layout.BASES: layout.POWER_ON_BASES,
    0xD01A: 0x01,  # the raster interrupt is on
    **dict(enumerate(_COLORS, layout.BORDER)),
    0xD030: 0xFC,
}
"""What the kernal writes at the start. The others are 0."""

# The bits that are not connected read as 1.
_UNUSED_BITS = {
    layout.CONTROL_2: 0xC0,
    layout.BASES: 0x01,
    0xD019: 0x70,
    0xD01A: 0xF0,
    **dict.fromkeys(range(layout.BORDER, 0xD02F), 0xF0),
    0xD02F: 0xF8,
    0xD030: 0xFC,
    **dict.fromkeys(range(0xD031, layout.REGISTERS + _REPEAT), 0xFF),
}


def decoded(address: int) -> int:
    """The address itself, or the register of which it is a repeat."""
    return layout.REGISTERS + address % _REPEAT if layout.REGISTERS <= address < _END else address


def read(memory: bytearray, address: int) -> int:
    address = decoded(address)
    if layout.COLOR_RAM <= address < _COLOR_RAM_END:
        return memory[address] & 0x0F
    return memory[address] | _UNUSED_BITS.get(address, 0)
