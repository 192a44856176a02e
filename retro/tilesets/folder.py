"""The files that make up a set: those in one folder, on the disk or in a zip."""

from collections.abc import Callable, Mapping
from pathlib import Path, PureWindowsPath

from retro.files.archive import Budget, unzip
from retro.files.picture import Pixels
from retro.files.reading import FormatError, NoSuchFileError, entries, naming, read_file
from retro.tilesets.picture import MAX_PICTURE_BYTES, MAX_SIDE, PICTURE_ENDINGS, decode_sheet
from retro.tilesets.text import MAX_TEXT_BYTES, plain

MAX_PICTURES = 16  # that a set has sprites on
MAX_PIXELS = 2 * MAX_SIDE**2  # in all of them


class Folder:
    """`on_file` hears of each file on the disk before it is read."""

    def __init__(self, path: Path, on_file: Callable[[Path], object] = lambda _: None) -> None:
        self.path = path
        self.pictures: dict[str, Pixels] = {}  # those that have been read
        self._on_file = on_file
        self._found: dict[tuple[str, ...], str] = {}

    def names(self) -> list[str]:
        return [path.name for path in entries(self.path)]

    def find(self, *wanted: str) -> str:
        """The first of some names that a file has, in any letter case; or else the first."""
        if wanted not in self._found:
            names = self.names()
            alike = {plain(name): name for name in names}
            found = (each if each in names else alike.get(plain(each)) for each in wanted)
            self._found[wanted] = next(filter(None, found), wanted[0])
        return self._found[wanted]

    def find_picture(self, name: str) -> str:
        """The ending may be left out. Folders in the name are passed over."""
        name = PureWindowsPath(name).name
        has_ending = name.lower().endswith(PICTURE_ENDINGS)
        return self.find(*[name] * has_ending, *(name + each for each in PICTURE_ENDINGS), name)

    def text(self, name: str) -> bytes:
        return self._read(name, MAX_TEXT_BYTES)

    def picture(self, name: str) -> Pixels:
        name = self.find_picture(name)
        if name not in self.pictures:
            if len(self.pictures) == MAX_PICTURES:
                raise FormatError(
                    f"its sprites are on more than {MAX_PICTURES} pictures, the limit"
                )
            with naming(name):
                self.pictures[name] = decode_sheet(self._read(name, MAX_PICTURE_BYTES))
            if sum(dots[..., 0].size for dots in self.pictures.values()) > MAX_PIXELS:
                raise FormatError(f"its pictures have over {MAX_PIXELS:,} pixels in all, the limit")
        return self.pictures[name]

    def _read(self, name: str, limit: int) -> bytes:
        self._on_file(self.path / name)
        return read_file(self.path / name, limit)


class _ZippedFolder(Folder):
    def __init__(self, path: Path, files: Mapping[str, bytes]) -> None:
        super().__init__(path)
        self._files = files

    def names(self) -> list[str]:
        return sorted(self._files)

    def _read(self, name: str, limit: int) -> bytes:
        if name not in self._files:
            raise NoSuchFileError("the zip has no such file")
        if len(self._files[name]) > limit:
            raise FormatError(f"the file is over the limit of {limit >> 20} MB")
        return self._files[name]


def zipped_folders(path: Path, data: bytes) -> list[Folder]:
    """The folders of a zip, the shallowest first."""
    folders: dict[Path, dict[str, bytes]] = {}
    for inner, contents in unzip(data, Budget()):
        folders.setdefault(path / inner.parent, {})[inner.name] = contents
    return [
        _ZippedFolder(each, folders[each]) for each in sorted(folders, key=lambda p: len(p.parts))
    ]
