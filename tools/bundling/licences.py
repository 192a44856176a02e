"""Finds the licence of each file in the packaged program. One without a licence stops the build."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import NamedTuple

from environment import PROJECT, ROOT

LICENCE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice|lgpl)(?!.*\.pyc?$)", re.IGNORECASE)
# pygame's wheel has pygame's own licence only. Of the libraries in it, SDL alone is taken.
SDL_NOTICE = Path(__file__).with_name("SDL.txt")
PYGAME_LIBRARY = re.compile(r"pygame(_ce\.libs|[/\\]\.dylibs)[/\\]|pygame[/\\][^/\\]*\.dll$")
SDL_LIBRARY = re.compile(r"(lib)?SDL2[-.]")
HEADING = """The parts of this program, and the files that hold their licences.

pygame-ce is under the LGPL. It is included unchanged, as separate libraries that you may replace;
its source is at https://github.com/pygame-community/pygame-ce.
"""


class Part(NamedTuple):
    """Something that has a licence of its own."""

    name: str
    licences: tuple[Path, ...]


def write(sources: Iterable[Path], folder: Path) -> None:
    """Copy into `folder` the licences of these files, and of PyInstaller's loader."""
    parts = {_wheel_named("pyinstaller")}
    unknown = []
    for source in sources:
        if (part := part_of(source)) and part.licences:
            parts.add(part)
        else:
            unknown.append(str(source))
    if unknown:
        sys.exit("\n  ".join(["No licence is known for:", *sorted(unknown)]))
    folder.mkdir(parents=True)
    lines = [HEADING]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        name = re.sub(r"[^\w.+-]+", "-", part.name) + ".txt"
        texts = (b"==== %s ====\n\n%s" % (p.name.encode(), p.read_bytes()) for p in part.licences)
        (folder / name).write_bytes(b"\n\n".join(texts))
        lines.append(f"{part.name}: {name}")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", "utf-8")


def part_of(source: Path) -> Part | None:
    if PYGAME_LIBRARY.search(str(source)):
        return Part("SDL 2", (SDL_NOTICE,)) if SDL_LIBRARY.match(source.name) else None
    source = source.resolve()
    if any(source.is_relative_to(ROOT / name) for name in ("retro", "charsets")):
        return _wheel_named(PROJECT)
    if part := _installed_files().get(source):
        return part
    is_pythons = source.is_relative_to(Path(sys.base_prefix).resolve())
    if source.name == "base_library.zip":  # PyInstaller packs a few of Python's modules in it
        return part_of(Path(os.__file__))
    return _system_package(source) or (_python() if is_pythons else _own_folder(source))


@functools.cache
def _installed_files() -> dict[Path, Part]:
    """The files that pip and conda have installed."""
    owners: dict[Path, Part] = {}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
        part = Part(record.stem, tuple(sorted(path for path in texts if path.is_file())))
        owners |= {Path(sys.base_prefix, file).resolve(): part for file in package["files"]}
    for wheel in distributions():
        owners |= dict.fromkeys(_files_of(wheel), _wheel(wheel))
    return owners


def _files_of(wheel: Distribution) -> list[Path]:
    return [Path(str(file.locate())).resolve() for file in wheel.files or ()]


@functools.cache
def _wheel_named(name: str) -> Part:
    return _wheel(distribution(name))


def _wheel(wheel: Distribution) -> Part:
    files = wheel.files or ()
    texts = (file for file in files if LICENCE_NAME.match(file.name) or "licenses" in file.parts)
    return Part(f"{wheel.name} {wheel.version}", tuple(Path(str(text.locate())) for text in texts))


def _python() -> Part:
    """With the libraries that its installers add, which its documentation's licence page covers."""
    prefix = Path(sys.base_prefix)
    texts = [prefix / "LICENSE.txt", Path(sysconfig.get_path("stdlib"), "LICENSE.txt")]
    texts += prefix.glob("Resources/*/Documentation/license.html")
    return Part(f"Python {sys.version.split()[0]}", tuple(filter(Path.is_file, texts)))


def _system_package(source: Path) -> Part | None:
    """The Debian or RPM package that a file belongs to."""
    if sys.platform != "linux" or not source.is_relative_to("/usr"):
        return None
    # Debian may know a file by the name that it had before /lib became a link.
    if owner := _ask("dpkg-query", "--search", str(source), str(source).removeprefix("/usr")):
        name = owner[0].partition(":")[0]
        notice = Path("/usr/share/doc", name, "copyright")
        if not notice.exists():
            return None
        cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
        return Part(name, (notice, *filter(Path.is_file, map(Path, sorted(set(cited))))))
    if owner := _ask("rpm", "--query", "--file", "--queryformat", "%{NAME}", str(source)):
        texts = map(Path, _ask("rpm", "--query", "--licensefiles", owner[0]))
        return Part(owner[0], tuple(filter(Path.is_file, texts))) if " " not in owner[0] else None
    return None


def _own_folder(source: Path) -> Part | None:
    """Homebrew installs a library in NAME/VERSION/lib, with its licence in NAME/VERSION."""
    if source.parent.name != "lib":
        return None
    folder = source.parent.parent
    texts = [path for path in sorted(folder.iterdir()) if LICENCE_NAME.match(path.name)]
    return Part(f"{folder.parent.name} {folder.name}", tuple(filter(Path.is_file, texts)))


def _ask(*command: str) -> list[str]:
    if not shutil.which(command[0]):
        return []
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
