"""Every file under a path, through folders, zips and disk images alike."""

import os
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from retro.files.archive import GZIP_SIGNATURE, ZIP_SIGNATURES, Budget, Member, gunzip, unzip
from retro.files.reading import FormatError, naming, printable, read_file
from retro.fonts.detection import is_disk_image
from retro.fonts.rawfont import MAX_BYTES

MAX_FOLDER_DEPTH = 8


@dataclass
class Tree:
    """What was found at one of the player's paths. Each member's path starts with its name."""

    root: Path
    members: list[Member] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # a line for each file that is unreadable
    complete: bool = True  # else a limit ended the search

    def locate(self, name: PurePosixPath) -> str:
        """A member's path as the player would write it."""
        return printable(str(self.root.joinpath(*name.parts[1:])))


def gather(root: Path, contents: bytes | None = None) -> Tree:
    """Read a file, or a folder's files, the shallowest first. Hidden files are left out.

    `contents` are those of a file that has been read already.
    """
    tree, budget = Tree(root), Budget()
    own_name = Path(os.path.abspath(root)).name  # noqa: PTH100 (of `.` too, and not a link's target)
    waiting = deque([(root, PurePosixPath(own_name or "folder"))])
    while waiting and tree.complete:
        path, name = waiting.popleft()
        try:
            entries = _entries(path, budget)
            if entries is None:
                data = read_file(path) if contents is None else contents
                budget.spend(len(data), files=0)
                _add(tree, Member(name, data), budget)
            elif len(name.parts) <= MAX_FOLDER_DEPTH:
                waiting += [(entry, name / entry.name) for entry in entries]
        except FormatError as fault:
            if budget.is_spent:
                tree.complete = False
                tree.faults.insert(0, printable(f"{root}: {fault}"))
            else:
                tree.faults.append(printable(f"{path}: {fault}"))
    return tree


def _entries(path: Path, budget: Budget) -> list[Path] | None:
    """What a folder holds, or None if `path` is no folder."""
    try:
        if not path.is_dir():
            return None
        entries = [entry for entry in path.iterdir() if not entry.name.startswith(".")]
    except OSError as error:
        raise FormatError(error.strerror or "the folder cannot be read") from None
    budget.spend(0, len(entries))
    return sorted(entries)


def _add(tree: Tree, file: Member, budget: Budget) -> None:
    members = [file]
    if file.data.startswith(ZIP_SIGNATURES):
        members = [Member(file.path / path, data) for path, data in unzip(file.data, budget)]
    for member in members:
        member = _gunzipped_set(member, budget)
        if is_disk_image(member.data, member.path.name):
            _add_disk(tree, member, budget)
        else:
            tree.members.append(member)


def _gunzipped_set(file: Member, budget: Budget) -> Member:
    """A gzip ends with the size of its contents, so only those that may be a set are unpacked."""
    if (
        file.data.startswith(GZIP_SIGNATURE)
        and int.from_bytes(file.data[-4:], "little") <= MAX_BYTES
    ):
        with suppress(FormatError):
            return Member(file.path.parent / file.path.stem, gunzip(file.data, budget))
    return file


def _add_disk(tree: Tree, image: Member, budget: Budget) -> None:
    """Only the files of a Commodore disk that are small enough to be a character set."""
    from retro.files.cbmdisk import DiskImage

    try:
        with naming(tree.locate(image.path)):
            disk = DiskImage(image.data)
            files = disk.files()
    except FormatError as fault:
        tree.faults.append(str(fault))
        return
    budget.spend(0, len(files))
    for file in files:
        try:
            data = disk.read(file, MAX_BYTES)
        except FormatError as fault:
            tree.faults.append(f"{tree.locate(image.path)}: {fault}")
            continue
        if len(data) <= MAX_BYTES:
            tree.members.append(Member(image.path / file.name.replace("/", "_"), data))
