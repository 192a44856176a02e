"""The menu of character sets."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from retro.files.reading import entries
from retro.ui.dialogs.file_chooser import FileChooser
from retro.ui.dialogs.menu import Item, MenuDialog, on_off
from retro.ui.fonts import GameFont
from retro.ui.layer import Layer
from retro.video.builtin import BUILTIN_NAMES


class FontMenu(MenuDialog):
    """The sets at hand. The game behind the list is shown in the highlighted one."""

    def __init__(
        self,
        font: GameFont,
        folder: Path,
        recent: list[str],
        open_dialog: Callable[[Layer], object] | None = None,  # for the file chooser
    ) -> None:
        from retro.fonts.loading import FONT_SUFFIXES

        self._font, self._suffixes, self._open_dialog = font, FONT_SUFFIXES, open_dialog
        self._recent = [path for path in recent if os.path.isfile(path)]  # noqa: PTH113
        shelf = [path for path in entries(folder) if path.suffix.lower() in FONT_SUFFIXES]
        files = self._recent + sorted((str(path.absolute()) for path in shelf), key=str.lower)
        self._sources = list(dict.fromkeys([None, *BUILTIN_NAMES, *files, font.source]))
        super().__init__(
            "Character set", self._items, footer="Or drop a file here", width=32, aside=True
        )
        self.selected = self._sources.index(font.source)

    def close(self) -> None:
        self._font.end_preview()

    def _items(self) -> list[Item]:
        font = self._font
        items = [
            Item(
                Path(source).name if source else "The game's own",
                "*" if source == font.source else "",
                choose=partial(self._choose, source),
                visit=partial(font.preview, source),
            )
            for source in self._sources
        ]
        if self._open_dialog:
            browse = partial(self._browse, self._open_dialog)
            items.append(Item("Open a file...", choose=browse, visit=font.end_preview))
        if font.source is not None:
            square = font.charset is not None and font.charset.square_pixels
            items += [
                Item(),
                self._switch("Letters only", "letters_only", font.options.letters_only),
                self._switch("Square pixels", "square_pixels", square),
            ]
        return items

    def _switch(self, label: str, option: str, on: bool) -> Item:
        font = self._font
        change: dict[str, Any] = {option: not on}
        return Item(
            label,
            on_off(on),
            turn=lambda _: font.choose(font.source, replace(font.options, **change)),
            visit=font.end_preview,
        )

    def _browse(self, open_dialog: Callable[[Layer], object]) -> None:
        font = self._font
        start = Path(self._recent[0]).parent if self._recent else Path.home()
        open_dialog(
            FileChooser(
                start,
                self._suffixes,
                lambda path: self._choose(str(path)),
                lambda path: font.preview(str(path)) if path else font.end_preview(),
            )
        )

    def _choose(self, source: str | None) -> None:
        if source != self._font.source:
            self._font.choose(source)
        self.done = True
