"""Takes the player's copies of the originals into `roms/`."""

import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from retro.errors import RetroError
from retro.files.archive import Member
from retro.files.reading import printable
from retro.files.writing import write_keeping_old
from retro.fonts.rawfont import ROM_BYTES
from retro.originals.file_names import HELP_PAGES, Part
from retro.originals.file_tree import gather
from retro.originals.recognise import Finds, is_unedited

TITLES = {
    Part.MINDMASTER: "Mindmaster's character set",
    Part.C128_ROM: "the C128's character ROM",
    Part.CGA_ROM: "the CGA's character ROM",
    Part.CGA_LETTERS: "IBM's CGA letters",
}


class NoOriginalsError(RetroError):
    pass


@dataclass
class ImportReport:
    lines: list[str] = field(default_factory=list)  # one for each thing taken or set aside
    problems: list[str] = field(default_factory=list)  # one for each path or file that failed
    refused: int = 0  # paths that gave nothing
    summary: str = ""
    only_fonts: bool = True  # nothing of MAG's words was among them


def import_originals(paths: Iterable[str | Path], folder: Path) -> ImportReport:
    """Copy the originals at `paths` into `folder`. Raises `NoOriginalsError` if there are none."""
    return _import((Finds(gather(Path(path))) for path in paths), folder)


def import_dropped(path: Path, data: bytes, folder: Path) -> ImportReport | None:
    """The same for a file dropped on the window, or None if it has nothing to import.

    Whoever drops a font of their own means to try it, even if it has an original's name.
    """
    finds = Finds(gather(path, data))
    if not finds.has_mag:
        finds.sets = {
            part: (file, charset)
            for part, (file, charset) in finds.sets.items()
            if is_unedited(part, file.data)
            or (len(file.data) >= ROM_BYTES and not os.path.lexists(folder / part.value))
        }
    return _import([finds], folder) if finds.has_mag or finds.sets else None


def _import(searches: Iterable[Finds], folder: Path) -> ImportReport:
    report = ImportReport()
    titles, set_aside = [], []

    def write(path: Path, data: bytes) -> None:
        if old := write_keeping_old(path, data):
            set_aside.append(printable(f"The {path.name} that was there is kept as {old.name}"))

    for finds in searches:
        taken = list(_copy(finds, folder, write)) if finds.tree.complete else []
        titles += taken
        report.lines += [printable(f"Imported {title} from {finds.tree.root}") for title in taken]
        if taken:
            report.problems += finds.faults
            report.only_fonts &= not finds.has_mag
        else:
            report.refused += 1
            report.problems.append(_why_nothing(finds))
    if not titles:
        raise NoOriginalsError(
            report.problems[0] if report.problems else "there is nothing to import"
        )
    report.lines += set_aside
    report.summary = ". ".join(["Imported " + ", ".join(dict.fromkeys(titles)), *set_aside])
    return report


def _why_nothing(finds: Finds) -> str:
    if finds.faults:
        return finds.faults[0]
    root = finds.tree.root
    if root.is_file() and not root.stat().st_size:
        return printable(f"{root}: the file is empty")
    return printable(f"{root}: it holds nothing of Mindmaster or MAG, and no character ROM")


def _copy(finds: Finds, folder: Path, write: Callable[[Path, bytes], None]) -> Iterator[str]:
    """Write each part under a name of our choosing, and yield its title."""
    for part, (file, _) in finds.sets.items():
        write(folder / part.value, file.data)
        yield TITLES[part]
    strings, sources = finds.wording
    for file in sources:
        write(folder / "mag" / _safe_name(file), file.data)
    if strings:
        from retro.games.mag.originals import Originals

        found, total = Originals(strings, {}).count_messages()
        yield f"{found} of MAG's {total} messages"
    for name, file in finds.pages.items():
        write(folder / "mag" / ("HELP" if name in HELP_PAGES else "PICS") / name.upper(), file.data)
    helps = len(finds.pages.keys() & HELP_PAGES)
    for count, what in ((helps, "help page"), (len(finds.pages) - helps, "picture")):
        if count:
            yield f"{count} MAG {what}{'s' * (count > 1)}"


def _safe_name(file: Member) -> str:
    """The checksum keeps two files of one name apart, and any name clear of `CON` or `..`."""
    name = re.sub(r"[^A-Z0-9.]+", "_", file.path.name.upper())[-40:].rstrip(".")
    return f"{zlib.crc32(file.data):08X}-{name}"
