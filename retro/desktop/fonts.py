"""The character set that a game is shown in: remembered, previewed, and reloaded on a change."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from retro.desktop.labels import on_off
from retro.desktop.menu import Item, Menu
from retro.desktop.notices import Notices
from retro.desktop.settings import Settings
from retro.errors import RetroError
from retro.fonts.font import CharsetOptions
from retro.store.programs import ORDER
from retro.video.builtin import BUILTIN_NAMES
from retro.video.charset import Charset

TOPIC = "charset"
CHECK_SECONDS = 0.2
MOST_RECENT = 12

Stamp = tuple[int, int, int] | None


def _stamp(source: str | None) -> Stamp:
    """What changes when the file is written or replaced."""
    if source is None or source in BUILTIN_NAMES:
        return None
    try:
        status = Path(source).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class GameFont:
    """One game's choice of character set. A set that cannot be read leaves the last good one."""

    def __init__(self, game: str, settings: Settings, notices: Notices) -> None:
        self._settings, self._notices = settings, notices
        self._choice = settings.game(game)
        self._order = ORDER[game]
        self._chosen: Charset | None = None
        self._preview: tuple[Charset | None] | None = None
        self._opened = False
        self._loaded: Stamp = None
        self._seen: Stamp = None
        self._next_check = 0.0

    @property
    def source(self) -> str | None:
        return self._choice.charset

    @property
    def label(self) -> str:
        return Path(self.source).name if self.source else "default"

    @property
    def options(self) -> CharsetOptions:
        return CharsetOptions.from_dict(self._choice.charset_options)

    @property
    def charset(self) -> Charset | None:
        """The set to draw with; None for the game's own."""
        if not self._opened:
            self._opened = True
            self._reload()
        return self._preview[0] if self._preview else self._chosen

    def choose(self, source: str | None, options: CharsetOptions | None = None) -> None:
        """Take `source` on and remember it, or raise `RetroError` and change nothing."""
        stamp = _stamp(source)
        self._chosen = self._load(source, options)
        self._opened, self._preview = True, None
        self._loaded = self._seen = stamp
        if source is not None and source not in BUILTIN_NAMES:
            source = str(Path(source).absolute())
            others = [path for path in self._settings.recent_charsets if path != source]
            self._settings.recent_charsets = [source, *others][:MOST_RECENT]
        self._choice.charset = source
        self._choice.charset_options = options.to_dict() if options else {}
        self._notices.withdraw(TOPIC)

    def preview(self, source: str | None) -> None:
        """Show `source` until `end_preview`."""
        self.end_preview()
        self._notices.withdraw(TOPIC)
        if source != self.source:
            try:
                self._preview = (self._load(source, None),)
            except RetroError as error:
                self._notices.warn(str(error), TOPIC)

    def end_preview(self) -> None:
        self._preview = None

    def watch(self, now: float) -> None:
        """Reload the file once it has changed and then held still, so not in mid-write."""
        if now < self._next_check or not self._opened:
            return
        self._next_check = now + CHECK_SECONDS
        before, self._seen = self._seen, _stamp(self.source)
        if self._seen is not None and self._seen == before != self._loaded:
            self._notices.withdraw(TOPIC)
            self._reload()

    def _reload(self) -> None:
        self._loaded = self._seen = _stamp(self.source)
        try:
            self._chosen = self._load(self.source, self.options)
        except RetroError as error:
            self._notices.warn(str(error), TOPIC)

    def _load(self, source: str | None, options: CharsetOptions | None) -> Charset | None:
        if source is None:
            return None
        from retro.fonts.loading import load_charset  # its readers would slow every start

        return load_charset(source, self._order, options)


class FontMenu(Menu):
    """The sets at hand. The game behind the list is shown in the highlighted one."""

    def __init__(self, font: GameFont, folder: Path, recent: list[str]) -> None:
        self._font = font
        files = [path for path in recent if _stamp(path)] + _fonts_in(folder)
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

    def _choose(self, source: str | None) -> None:
        if source != self._font.source:
            self._font.choose(source)
        self.done = True


def _fonts_in(folder: Path) -> list[str]:
    from retro.fonts.loading import FONT_SUFFIXES

    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() in FONT_SUFFIXES]
    except OSError:
        return []
    return sorted((str(path.absolute()) for path in paths), key=str.lower)
