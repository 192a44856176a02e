"""A dialog that walks through folders to a file."""

import os
import string
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from retro.files.reading import printable
from retro.ui.dialogs.menu import Item, MenuDialog

MOST_ENTRIES = 5000
TITLE_WIDTH = 34


class FileChooser(MenuDialog):
    """Lists folders, and the files that end in one of `suffixes`.

    `visit` hears of the highlighted file, or None. If `choose` raises, the dialog stays open.
    """

    def __init__(
        self,
        folder: Path,
        suffixes: Collection[str],
        choose: Callable[[Path], object],
        visit: Callable[[Path | None], object] = lambda _: None,
    ) -> None:
        self._suffixes, self._choose, self._visit = suffixes, choose, visit
        self._every_file = False
        self._listing: list[Item] = []
        footer = "Enter: open  Tab: all files"
        super().__init__("", lambda: self._listing, footer=footer, width=40, aside=True)
        self._enter(folder.absolute())

    def key(self, key: str) -> None:
        if key in ("backspace", "left"):
            self._enter(self.folder.parent, at=self.folder)
        elif key == "tab":
            self._every_file = not self._every_file
            self._enter(self.folder)
        else:
            super().key(key)

    def close(self) -> None:
        self._visit(None)

    def _enter(self, folder: Path, at: Path | None = None) -> None:
        self.folder = folder
        name = printable(str(folder))
        self.menu.title = name if len(name) <= TITLE_WIDTH else ".." + name[2 - TITLE_WIDTH :]
        folders, files = self._contents()
        above = {"..": folder.parent} if folder.parent != folder else _drives()
        places = above | {printable(path.name) + os.sep: path for path in folders}
        leave = partial(self._visit, None)
        self._listing = [
            Item(label, choose=partial(self._enter, path, at=folder), visit=leave)
            for label, path in places.items()
        ] + [
            Item(
                printable(path.name),
                choose=partial(self._take, path),
                visit=partial(self._visit, path),
            )
            for path in files
        ]
        self.refresh()
        came_from = [number for number, path in enumerate(places.values()) if path == at]
        self.selected = came_from[0] if came_from else 0
        leave()

    def _contents(self) -> tuple[list[Path], list[Path]]:
        """A folder that cannot be listed looks empty."""
        folders, files = [], []
        for _, folder_names, file_names in os.walk(self.folder):
            folders = folder_names
            files = [name for name in file_names if self._is_wanted(name)]
            break
        return self._shown(folders), self._shown(files)

    def _is_wanted(self, name: str) -> bool:
        return self._every_file or Path(name).suffix.lower() in self._suffixes

    def _shown(self, names: list[str]) -> list[Path]:
        shown = [name for name in names if self._every_file or not name.startswith(".")]
        return [self.folder / name for name in sorted(shown, key=str.lower)[:MOST_ENTRIES]]

    def _take(self, path: Path) -> None:
        self._choose(path)
        self.done = True


def _drives() -> dict[str, Path]:
    roots = [f"{letter}:\\" for letter in string.ascii_uppercase] if os.name == "nt" else []
    return {root: Path(root) for root in roots if os.path.isdir(root)}  # noqa: PTH112
