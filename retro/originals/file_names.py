"""The parts of the originals that a player can supply."""

import re
from enum import Enum

HELP_PAGES = tuple(f"help.{number}" for number in range(1, 8))
PICTURES = ("header", "herobox", "tomb")
MAX_PAGE_BYTES = 16 * 1024
# As they are published, in bytes.
_SIZES = 620, 1073, 922, 1277, 1078, 633, 1353, 1187, 1760, 1421
PAGE_SIZES = dict(zip(HELP_PAGES + PICTURES, _SIZES, strict=True))

_WEB_ANSWER = re.compile(rb'\s*(\[\s*)?\{\s*"|\s*<(\?xml|!doctype|html)', re.IGNORECASE)


def has_published_size(name: str, data: bytes) -> bool:
    """Within a tenth, since the sizes come from an index of the repository, not from its host."""
    return abs(len(data) - PAGE_SIZES[name]) <= PAGE_SIZES[name] / 10


def is_web_answer(data: bytes) -> bool:
    """Whether it is JSON, XML or HTML, such as a proxy sends in place of a page."""
    return _WEB_ANSWER.match(data) is not None


class Part(Enum):
    """An original character set. The value is its file's name in `roms/`."""

    MINDMASTER = "mindmaster.chr"
    C128_ROM = "c128-chargen.rom"
    CGA_ROM = "cga-chargen.rom"
    CGA_LETTERS = "ibm-cga.f08"  # the glyphs of that ROM, from a published font
