"""Which of the originals a player has, and where to get the others."""

from collections.abc import Iterator

from retro.originals.file_names import HELP_PAGES, PICTURES, Part
from retro.originals.roms import Roms
from retro.originals.sources import MAG_RELEASE

_MINDMASTER = "Kelly Fox publishes mindmaster.d64 at https://github.com/kfox/mindmaster"
_MAG = (
    "Michael J. Teixeira's source, help and pictures are at https://github.com/memmaker/mag,\n"
    f"and the DOS release is at {MAG_RELEASE}"
)
_C128_ROM = "Commodore's ROM 390059-01 is not published; use a dump, such as your emulator's"
_CGA_ROM = "Download IBM's letters, or use a dump of the ROM 5788005, such as your emulator's"


def list_parts(roms: Roms) -> Iterator[tuple[str, str, str]]:
    """Each part's title, what was found, and where to get it if any is missing."""
    from retro.games.mag.originals import Originals

    def character_set(title: str, part: Part, where: str) -> tuple[str, str, str]:
        if part in roms.sources:
            return title, f"found: {roms.sources[part]}", ""
        return title, "missing", where

    mag = roms.mag or Originals({}, {})
    found, total = mag.count_messages()
    whole = found == total and len(mag.pages) == len(HELP_PAGES + PICTURES)

    def pages(names: tuple[str, ...]) -> str:
        missing = [name.upper() for name in names if name not in mag.pages]
        state = f"{len(names) - len(missing)} of {len(names)} found"
        return f"{state}; missing {', '.join(missing)}" if 0 < len(missing) < len(names) else state

    yield character_set("Mindmaster's character set", Part.MINDMASTER, _MINDMASTER)
    yield "MAG's messages", f"{found} of {total} found", ""
    yield "MAG's help pages", pages(HELP_PAGES), ""
    yield "MAG's pictures", pages(PICTURES), "" if whole else _MAG
    yield character_set("C128 character ROM", Part.C128_ROM, _C128_ROM)
    has_letters = Part.CGA_LETTERS in roms.sources and Part.CGA_ROM not in roms.sources
    cga = Part.CGA_LETTERS if has_letters else Part.CGA_ROM
    yield character_set("CGA character ROM", cga, _CGA_ROM)
