"""Takes the player's copies of the originals into `roms/`."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from retro.errors import RetroError
from retro.files.archive import Member
from retro.files.reading import printable
from retro.files.writing import write_given_file
from retro.fonts.rawfont import ROM_BYTES
from retro.originals.file_names import HELP_PAGES, Part
from retro.originals.file_tree import gather
from retro.originals.recognise import Finds

TITLES = {
    Part.MINDMASTER: "Mindmaster's character set",
    Part.C128_ROM: "the C128's character ROM",
    Part.CGA_ROM: "the CGA's character ROM",
    Part.CGA_LETTERS: "IBM's CGA letters",
}


@dataclass
class ImportReport:
    lines: list[str] = field(default_factory=list)  # one for each thing taken
    problems: list[str] = field(default_factory=list)  # one for each path or file that failed
    refused: int = 0  # paths that gave nothing
    summary: str = ""


def is_original(path: str | Path) -> bool:
    """Whether something dropped on the window is to be imported, or else loaded as a font."""
    if os.path.isdir(path):  # noqa: PTH112
        return True
    finds = Finds(gather(Path(path)))
    # A 4 KB ROM can be imported, but whoever drops one wants to see it as a font.
    return any(
        part is Part.MINDMASTER or len(file.data) >= ROM_BYTES
        for part, (file, _) in finds.sets.items()
    ) or bool(finds.wording[0] or finds.pages)


def import_originals(paths: Iterable[str | Path], folder: Path) -> ImportReport:
    """Copy the originals at `paths` into `folder`. Raises `RetroError` if there are none."""
    report = ImportReport()
    titles = []
    for path in map(Path, paths):
        finds = Finds(gather(path))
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


def _why_nothing(finds: Finds) -> str:
    if finds.faults:
        return finds.faults[0]
    root = finds.tree.root
    if root.is_file() and not root.stat().st_size:
        return printable(f"{root}: the file is empty")
    return printable(f"{root}: it holds nothing of Mindmaster or MAG, and no character ROM")


def _copy(finds: Finds, folder: Path) -> Iterator[str]:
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
