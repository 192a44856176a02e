"""What can be downloaded, from whom and under which licence, and how each file is checked."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

import numpy as np

from retro.errors import RetroError
from retro.files.reading import FormatError, read_if_present
from retro.files.writing import write_keeping_old
from retro.fonts.options import CharsetOptions
from retro.originals.file_names import (
    HELP_PAGES,
    PAGE_SIZES,
    PICTURES,
    Part,
    has_published_size,
    is_web_answer,
)
from retro.originals.roms import Roms
from retro.video.charset import Order

HOST = "https://raw.githubusercontent.com"
MAG_RELEASE = "https://www.dosgamesarchive.com/download/mag"
FEWEST_PAGE_LINES, MOST_PAGE_LINES, LONGEST_PAGE_LINE = 8, 30, 100


@dataclass(frozen=True)
class Source:
    """Some files of one public repository at one commit, kept as they are."""

    title: str
    author: str
    licence: str
    repository: str
    commit: str
    files: Mapping[str, str]  # each path, with its SHA-256 if that is how it is checked
    folder: str  # where they are kept, under the home folder
    by_hand: str = "and give it to `retro import`"  # what to do with a copy from elsewhere

    @property
    def credit(self) -> str:
        return f"{self.author}; {self.licence}; from {self.repository}"

    @property
    def other_way(self) -> str:
        return f"get it from https://github.com/{self.repository} {self.by_hand}."

    def place(self, home: Path, path: str) -> Path:
        return home / self.folder / PurePosixPath(path).name

    def missing(self, home: Path, roms: Roms) -> list[str]:
        """The paths that are still to be fetched."""
        return [path for path in self.files if not self._is_kept(home, path)]

    def checked(self, path: str, data: bytes) -> bytes:
        """What to keep of a fetched file. Raises `FormatError` if it is not the right one."""
        if hashlib.sha256(data).hexdigest() != self.files[path]:
            raise FormatError("not the expected file (its SHA-256 differs)")
        return data

    def keep(self, home: Path, path: str, data: bytes) -> None:
        write_keeping_old(self.place(home, path), data)

    def _is_kept(self, home: Path, path: str) -> bool:
        try:
            return bool(self.checked(path, read_if_present(self.place(home, path)) or b""))
        except RetroError:
            return False


class _MindmasterSet(Source):
    def missing(self, home: Path, roms: Roms) -> list[str]:
        return [] if roms.mindmaster else list(self.files)


class _CgaLetters(Source):
    """Kept as bare dots, so that a game need not load FreeType to start."""

    def place(self, home: Path, path: str) -> Path:
        return home / self.folder / Part.CGA_LETTERS.value

    def missing(self, home: Path, roms: Roms) -> list[str]:
        can_be_read = find_spec("PIL")  # which has FreeType, and which a browser lacks
        return list(self.files) if can_be_read and not roms.cga_rom else []

    def checked(self, path: str, data: bytes) -> bytes:
        from retro.fonts.detection import read_font
        from retro.fonts.matching import match

        font = read_font(super().checked(path, data), path, Order.CP437, CharsetOptions())
        return np.packbits(match(font, Order.CP437, CharsetOptions()).glyphs, axis=2).tobytes()


class _MagMessages(Source):
    def missing(self, home: Path, roms: Roms) -> list[str]:
        found, total = roms.mag.count_messages() if roms.mag else (0, 1)
        if found == total:
            return []
        return super().missing(home, roms) or list(self.files)  # one is there, but incomplete

    def checked(self, path: str, data: bytes) -> bytes:
        from retro.games.mag.originals import find_wording

        if not find_wording([data]):
            raise FormatError("it holds none of MAG's messages")
        return data


class _MagPages(Source):
    def place(self, home: Path, path: str) -> Path:
        return home / self.folder / path.removeprefix("data/").upper()

    def missing(self, home: Path, roms: Roms) -> list[str]:
        pages = roms.mag.pages if roms.mag else {}
        return [
            path
            for path in self.files
            if PurePosixPath(path).name not in pages or self._short_page(home, path)
        ]

    def _short_page(self, home: Path, path: str) -> bytes:
        """What is kept as this page, if that looks like a server's few lines. DOS's have Ctrl-Z."""
        try:
            data = read_if_present(self.place(home, path)) or b""
        except RetroError:
            return b""
        is_short = data.count(b"\n") < FEWEST_PAGE_LINES and b"\x1a" not in data
        return data if is_short and not has_published_size(PurePosixPath(path).name, data) else b""

    def checked(self, path: str, data: bytes) -> bytes:
        text = data.partition(b"\x1a")[0]
        lines = text.splitlines()
        is_page = (
            not is_web_answer(data)
            and 1 < len(lines) <= MOST_PAGE_LINES
            and max(map(len, lines)) <= LONGEST_PAGE_LINE
            and bool(text.strip())
            and not any(mark in text.lower() for mark in (b"\0", b"<html", b"<!doctype"))
        )
        if not is_page:
            raise FormatError("not a page of text for an 80-column screen")
        if not has_published_size(name := PurePosixPath(path).name, data):
            raise FormatError(f"not the page, which has about {PAGE_SIZES[name]:,} bytes")
        return data


_MAG = "Michael J. Teixeira", "copy freely, not for profit", "memmaker/mag"
_MAG_BY_HAND = f"or {MAG_RELEASE} and give it to `retro import`"
# The source files that hold messages.
_MAG_FILES = """ATTACK COMMAND1 COMMAND2 COMMAND3 DOOR EVENT HEROES INVENT1 INVENT2 LEVEL MAIN
    MATTACK MISC MONSTER1 MONSTER2 MOVE OBJECT OPTION POTION RING ROOM SAVE SCROLL THROW TRAP
    VISUAL2 WAND WIZARD"""

ORIGINALS = (
    _MindmasterSet(
        "Mindmaster's character set",
        *("Kelly Fox", "MIT licence", "kfox/mindmaster"),
        "5b52d738d794edd392d1384dd47904dd69710233",
        {"mindmaster.chr": "14d2fb471f895add5452232374135009d75654afbc21d4a99f471177e26faea0"},
        "roms",
    ),
    _CgaLetters(
        "IBM's CGA letters",
        *("VileR", "CC BY-SA 4.0", "susam/pcface"),
        "8629ba46b73f58ac88cacbe8e77c6e9975dd221c",
        {
            "src/font/oldschool/Px437_IBM_CGA.ttf": (
                "6ec3c9fd9d982fe1e2148e996e21322b52caa35f7a1fecc964382d2e09a65ba4"
            )
        },
        "roms",
        "and give Px437_IBM_CGA.ttf to `retro mag --charset`",
    ),
    _MagMessages(
        "MAG's messages",
        *_MAG,
        "cc36a63644c6279acb64afa42a513be03da1a1ca",
        {f"src/{name}.C": "" for name in _MAG_FILES.split()},
        "roms/mag/SRC",
        _MAG_BY_HAND,
    ),
    _MagPages(
        "MAG's help and pictures",
        *_MAG,
        "bfb42b7e5556f3b79da3886bd763224daf6d1d44",
        {f"data/help/{name}": "" for name in HELP_PAGES}
        | {f"data/pics/{name}": "" for name in PICTURES},
        "roms/mag",
        _MAG_BY_HAND,
    ),
)
DAWNLIKE = Source(
    "The DawnLike tiles",
    *(
        "DragonDePlatino, DawnBringer and Tommy Ettinger",
        "CC BY 4.0",
        "tommyettinger/DawnLikeAtlas",
    ),
    "6bbe86b03b92280f9f279c031e22642750f98097",
    {
        "LICENSE.txt": "d608a6be0a2e3b2c1d91932022b1032e75d92d6faf35468142eb79ff557acf96",
        "thirteen/Dawnlike.png": "643547c0f253a89bc93841a5c6332a3dd523e05a3e26d97ea30992f941b524d0",
        "thirteen/Dawnlike.atlas": (
            "f7039cbdf703b30a8fd6b2a030cd4359cc96ab05f52003af96d5f357fa0bc9cc"
        ),
    },
    "tiles/dawnlike",
    "and drop Dawnlike.atlas on the window",
)
