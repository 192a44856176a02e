"""The menu of tile sets."""

import os
from functools import partial
from pathlib import Path

from retro.files.reading import entries
from retro.originals.sources import DAWNLIKE
from retro.ui.context import Context
from retro.ui.dialogs.download import DownloadDialog
from retro.ui.dialogs.file_chooser import FileChooser
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.ui.settings.items import file_label, hotkey_label, setting_item
from retro.video.tiles.view import BUILTIN

TILE_SUFFIXES = (".txt", ".atlas", ".zip")
DAWNLIKE_CREDIT = (
    "  by DragonDePlatino, DawnBringer",
    f"  and Tommy Ettinger ({DAWNLIKE.licence})",
)


class TileMenu(MenuDialog):
    """It stays open after a choice, so that sets can be compared on the game behind it."""

    def __init__(self, context: Context) -> None:
        from retro.tilesets.loading import is_tile_set

        self._context = context
        self._dawnlike = str(DAWNLIKE.place(context.home.absolute(), "Dawnlike.atlas"))
        shelf = entries(context.home.absolute() / "tiles")
        self._files = [
            str(p) for p in shelf if p.suffix.lower() in TILE_SUFFIXES and is_tile_set(p)
        ]
        super().__init__("Tiles", self._items, footer="Or drop a set here", width=42, aside=True)
        self.selected = next((n for n, item in enumerate(self.items) if item.value == "*"), 0)

    def _items(self) -> list[Item]:
        settings = self._context.settings
        shown = settings.tile_set if settings.tiles else None
        if settings.tile_set not in (BUILTIN, self._dawnlike, *self._files):
            self._files.append(settings.tile_set)

        def entry(label: str, source: str) -> Item:
            choose = partial(self._context.tiles.choose, source)
            return Item(label, "*" * (source == shown), choose=choose)

        text = partial(setattr, settings, "tiles", False)
        return [
            Item("Text", "*" * (shown is None), hotkey_label(settings, "tiles"), text),
            entry("retro's tiles", BUILTIN),
            Item(
                "DawnLike" if os.path.exists(self._dawnlike) else "Download DawnLike...",  # noqa: PTH110
                "*" * (shown == self._dawnlike),
                choose=self._take_dawnlike,
            ),
            *map(Item, DAWNLIKE_CREDIT),
            *(entry(file_label(source, self._files), source) for source in self._files),
            Item("Open a file...", choose=self._browse),
            setting_item(settings, "tile_zoom"),
        ]

    def _take_dawnlike(self) -> None:
        context = self._context
        choose = partial(context.tiles.choose, self._dawnlike)
        if DAWNLIKE.missing(context.home, context.roms):
            context.dialogs.append(DownloadDialog(context, "Get DawnLike", [DAWNLIKE], choose))
        else:
            choose()

    def _browse(self) -> None:
        context = self._context
        start = Path(self._files[-1]).parent if self._files else Path.home()
        context.ask_for_file(
            FileChooser(start, TILE_SUFFIXES, lambda path: context.tiles.choose(str(path)))
        )
