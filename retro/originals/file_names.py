"""The parts of the originals that a player can supply."""

from enum import Enum

HELP_PAGES = tuple(f"help.{number}" for number in range(1, 8))
PICTURES = ("header", "herobox", "tomb")
MAX_PAGE_BYTES = 16 * 1024


class Part(Enum):
    """An original character set. The value is its file's name in `roms/`."""

    MINDMASTER = "mindmaster.chr"
    C128_ROM = "c128-chargen.rom"
    CGA_ROM = "cga-chargen.rom"
    CGA_LETTERS = "ibm-cga.f08"  # the glyphs of that ROM, from a published font
