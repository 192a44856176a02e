"""The player's own copies of the originals: reading `roms/`, and importing into it."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from retro.errors import RetroError
from retro.formats.archive import Member
from retro.formats.rawfont import ROM_BYTES
from retro.formats.reading import FormatError, printable
from retro.formats.tree import Tree, gather
from retro.store.files import write_given_file
from retro.store.recognise import (
    HELP_PAGES,
    Part,
    find_pages,
    find_strings,
    page_bytes,
    recognise_set,
)
from retro.video.charset import Charset

if TYPE_CHECKING:
    from retro.games.mag.originals import Originals

TITLES = {
    Part.MINDMASTER: "Mindmaster's character set",
    Part.C128_ROM: "the C128's character ROM",
    Part.CGA_ROM: "the CGA's character ROM",
}


class _Finds:
    """The originals at one path. MAG's take longer to find, so they wait until asked for."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.sets: dict[Part, tuple[Member, Charset]] = {}
        self.faults = list(tree.faults)
        # The copy that an import made, under its usual name, wins over any other.
        usual_names = [part.value for part in Part]
        for file in sorted(tree.members, key=lambda file: file.path.name not in usual_names):
            try:
                if found := recognise_set(file):
                    self.sets.setdefault(found[0], (file, found[1]))
            except FormatError as fault:
                self.faults.append(f"{tree.locate(file.path)}: {fault}")

    @cached_property
    def wording(self) -> tuple[dict[int, bytes], list[Member]]:
        return find_strings(self.tree.members)

    @cached_property
    def pages(self) -> dict[str, Member]:
        return find_pages(self.tree.members, anywhere=bool(self.wording[0]))


class Roms:
    """What some folders hold. A part that is missing is None."""

    def __init__(self, trees: Iterable[Tree] = ()) -> None:
        self._finds = [_Finds(tree) for tree in trees]
        self.problems = [fault for finds in self._finds for fault in finds.faults]
        self.sources: dict[Part, str] = {}
        sets: dict[Part, Charset] = {}
        for finds in reversed(self._finds):
            for part, (file, charset) in finds.sets.items():
                sets[part], self.sources[part] = charset, finds.tree.locate(file.path)
        self.mindmaster = sets.get(Part.MINDMASTER)
        self.c128_rom = sets.get(Part.C128_ROM)
        self.cga_rom = sets.get(Part.CGA_ROM)

    @cached_property
    def mag(self) -> "Originals | None":
        strings: dict[int, bytes] = {}
        pages: dict[str, bytes] = {}
        for finds in reversed(self._finds):
            strings |= finds.wording[0]
            pages |= {name: page_bytes(file.data) for name, file in finds.pages.items()}
        if not strings and not pages:
            return None
        from retro.games.mag.originals import Originals

        return Originals(strings, pages)


@dataclass
class ImportReport:
    lines: list[str] = field(default_factory=list)  # one for each thing taken
    problems: list[str] = field(default_factory=list)  # one for each path or file that failed
    refused: int = 0  # paths that gave nothing
    summary: str = ""


def rom_folders(home: Path) -> list[Path]:
    """The player's `roms/`, and the checkout's if retro runs from one."""
    checkout = Path(__file__).resolve().parents[2]
    in_checkout = (checkout / "pyproject.toml").is_file() and (checkout / "charsets").is_dir()
    return [home / "roms", checkout / "roms"] if in_checkout else [home / "roms"]


def load_originals(*folders: str | Path | None) -> Roms:
    """Read the folders that exist; an earlier one wins. A bad file goes into `problems`."""
    paths = [Path(folder) for folder in folders if folder is not None]
    return Roms(gather(path) for path in paths if os.path.exists(path))  # noqa: PTH110


def is_original(path: str | Path) -> bool:
    """Whether something dropped on the window is to be imported, or else loaded as a font."""
    if os.path.isdir(path):  # noqa: PTH112
        return True
    finds = _Finds(gather(Path(path)))
    # A 4 KB ROM can be imported, but whoever drops one wants to see it as a font.
    return any(
        part is Part.MINDMASTER or len(file.data) == ROM_BYTES
        for part, (file, _) in finds.sets.items()
    ) or bool(finds.wording[0] or finds.pages)


def import_originals(paths: Iterable[str | Path], folder: Path) -> ImportReport:
    """Copy the originals at `paths` into `folder`. Raises `RetroError` if there are none."""
    report = ImportReport()
    titles = []
    for path in map(Path, paths):
        finds = _Finds(gather(path))
        taken = list(_copy(finds, folder)) if finds.tree.complete else []
        titles += taken
        report.lines += [printable(f"Imported {title} from {path}") for title in taken]
        if taken:
            report.problems += finds.faults
        else:
            report.refused += 1
            report.problems.append(_why_nothing(finds))
    if not titles:
        raise RetroError(report.problems[0] if report.problems else "there is nothing to import")
    report.summary = "Imported " + ", ".join(dict.fromkeys(titles))
    return report


def _why_nothing(finds: _Finds) -> str:
    if finds.faults:
        return finds.faults[0]
    root = finds.tree.root
    if root.is_file() and not root.stat().st_size:
        return printable(f"{root}: the file is empty")
    return printable(f"{root}: it holds nothing of Mindmaster or MAG, and no character ROM")


def _copy(finds: _Finds, folder: Path) -> Iterator[str]:
    """Write each part under a name of our choosing, and yield its title."""
    for part, (file, _) in finds.sets.items():
        write_given_file(folder / part.value, file.data)
        yield TITLES[part]
    strings, sources = finds.wording
    for file in sources:
        write_given_file(folder / "mag" / _safe_name(file), file.data)
    if strings:
        from retro.games.mag.originals import Originals

        found, total = Originals(strings, {}).count_messages()
        yield f"{found} of MAG's {total} messages"
    for name, file in finds.pages.items():
        write_given_file(
            folder / "mag" / ("HELP" if name in HELP_PAGES else "PICS") / name.upper(), file.data
        )
    helps = len(finds.pages.keys() & HELP_PAGES)
    for count, what in ((helps, "help page"), (len(finds.pages) - helps, "picture")):
        if count:
            yield f"{count} MAG {what}{'s' * (count > 1)}"


def _safe_name(file: Member) -> str:
    """The checksum keeps two files of one name apart, and any name clear of `CON` or `..`."""
    name = re.sub(r"[^A-Z0-9.]+", "_", file.path.name.upper())[-40:].rstrip(".")
    return f"{zlib.crc32(file.data):08X}-{name}"
