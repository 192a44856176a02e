"""The menu of character sets."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from retro.files.reading import entries
from retro.ui.context import Context
from retro.ui.dialogs.file_chooser import FileChooser
from retro.ui.dialogs.glyph_page import GlyphPage
from retro.ui.dialogs.menu import Item, MenuDialog, on_off
from retro.ui.layer import Scene
from retro.ui.settings.items import file_label
from retro.video.builtin import BUILTIN_NAMES


class FontMenu(MenuDialog):
    """The sets at hand. The game behind the list is shown in the highlighted one."""

    def __init__(self, context: Context, scene: Scene) -> None:
        from retro.fonts.loading import FONT_SUFFIXES

        self._context, self._scene, self._suffixes = context, scene, FONT_SUFFIXES
        self._font = context.fonts[scene.game]
        recent, folder = context.settings.recent_charsets, context.home.absolute() / "charsets"
        self._recent = [path for path in recent if os.path.isfile(path)]  # noqa: PTH113
        shelf = [str(path) for path in entries(folder) if path.suffix.lower() in FONT_SUFFIXES]
        self._files = self._recent + sorted(shelf, key=str.lower)
        super().__init__(
            "Character set", self._items, footer="Tab: its glyphs", width=32, aside=True
        )
        self.selected = next(n for n, item in enumerate(self.items) if item.value == "*")

    def key(self, key: str) -> None:
        if key == "tab":  # of the highlighted set, which stays in the preview
            self._show_glyphs()
        else:
            super().key(key)

    def close(self) -> None:
        self._font.end_preview()

    def _items(self) -> list[Item]:
        font = self._font
        usual = font.usual_name(self._context.roms)
        # Until the original is imported, the usual set is a built-in one, and is listed once.
        in_use = None if font.source == usual else font.source
        sources = dict.fromkeys([None, *self._files, *BUILTIN_NAMES, in_use])
        return [
            Item("Show all glyphs", choose=self._show_glyphs, visit=font.end_preview),
            *self._switches(),
            Item("Open a file...", choose=self._browse, visit=font.end_preview),
            Item("Sets"),
            *(
                Item(
                    self._label(source or usual),
                    "*" if source == in_use else "",
                    choose=partial(self._choose, source),
                    visit=partial(font.preview, source),
                )
                for source in sources
                if source != usual
            ),
        ]

    def _label(self, source: str) -> str:
        if source in BUILTIN_NAMES:
            return f"{source} (built in)"
        return file_label(source, self._files)

    def _switches(self) -> list[Item]:
        font = self._font
        if font.source is None:
            return []
        square = font.charset is not None and font.charset.square_pixels
        return [
            self._switch("Keep its glyphs", "keep_glyphs", font.options.keep_glyphs),
            self._switch("Letters only", "letters_only", font.options.letters_only),
            self._switch("Square pixels", "square_pixels", square),
        ]

    def _switch(self, label: str, option: str, on: bool) -> Item:
        font = self._font
        change: dict[str, Any] = {option: not on}
        return Item(
            label,
            on_off(on),
            turn=lambda _: font.choose(font.source, replace(font.options, **change)),
            visit=font.end_preview,
        )

    def _show_glyphs(self) -> None:
        self._context.dialogs.append(GlyphPage(self._scene))

    def _browse(self) -> None:
        font = self._font
        start = Path(self._recent[0]).parent if self._recent else Path.home()
        self._context.ask_for_file(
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
