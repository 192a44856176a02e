"""The character set that a game is shown in: remembered, previewed, and reloaded on a change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from retro.core.keys import menu_label
from retro.descriptions.base import AnyDescription
from retro.errors import RetroError
from retro.files.reading import printable
from retro.fonts.options import CharsetOptions
from retro.originals.roms import Roms
from retro.ui.given_files.file_watch import Watched
from retro.ui.notices import Notices
from retro.ui.settings.rows import Settings
from retro.video.builtin import BUILTIN_NAMES
from retro.video.charset import Charset

TOPIC = "charset"
MOST_RECENT = 12


def _is_file(source: str | None) -> bool:
    return source is not None and source not in BUILTIN_NAMES


class GameFont:
    """One game's choice of character set. A set that cannot be read leaves the last good one."""

    def __init__(self, game: AnyDescription, settings: Settings, notices: Notices) -> None:
        self.game = game
        self.own: Charset | None = None  # what a program has brought, in place of an original
        self.listeners: list[Callable[[Charset | None], None]] = []  # hear of each new `charset`
        self._settings, self._notices = settings, notices
        self._choice = settings.game(game.name)
        self._chosen: Watched[Charset | None] | None = None  # None until it is first needed
        self._preview: Watched[Charset | None] | None = None
        self._previewed: str | None = None  # its source
        self._warn = partial(notices.warn, topic=TOPIC)

    @property
    def source(self) -> str | None:
        return self._choice.charset

    def usual_name(self, roms: Roms) -> str:
        """Of the set that is shown until another is chosen."""
        if self.own:
            return "the program's"
        return "original" if self.game.original_charset(roms) else self.game.builtin_charset

    def name(self, roms: Roms) -> str:
        return printable(Path(self.source).name) if self.source else self.usual_name(roms)

    @property
    def options(self) -> CharsetOptions:
        return CharsetOptions.from_dict(self._choice.charset_options)

    @property
    def charset(self) -> Charset | None:
        """The set to draw with; None for the original, or what stands in for it."""
        self._chosen = self._chosen or self._load(self.source, self.options, lambda: None)
        return (self._preview or self._chosen).value

    def choose(self, source: str | None, options: CharsetOptions | None = None) -> None:
        """Take `source` on and remember it, or raise `RetroError` and change nothing."""
        previewed = self._preview and self._previewed == source and options is None
        self._chosen = self._preview if previewed else self._load(source, options)
        if source and _is_file(source):
            source = str(Path(source).absolute())
            others = [path for path in self._settings.recent_charsets if path != source]
            self._settings.recent_charsets = [source, *others][:MOST_RECENT]
        self._choice.charset = source
        self._choice.charset_options = options.to_dict() if options else {}
        self._show(None)

    def preview(self, source: str | None) -> None:
        """Show `source` until `end_preview`."""
        self._notices.withdraw(TOPIC)
        self._previewed = source
        try:
            self._show(None if source == self.source else self._load(source, None))
        except RetroError as error:
            self.end_preview()
            self._warn(str(error))

    def end_preview(self) -> None:
        if self._preview:
            self._show(None)

    def watch(self, now: float) -> None:
        """Read the file again if it has been edited."""
        if self._chosen and self._chosen.refresh(now):
            self._show(self._preview)

    def _show(self, preview: Watched[Charset | None] | None) -> None:
        self._preview = preview
        for listener in self.listeners:
            listener(self.charset)

    def _load(
        self,
        source: str | None,
        options: CharsetOptions | None,
        otherwise: Callable[[], None] | None = None,
    ) -> Watched[Charset | None]:
        def read(opening: Callable[[Path], None]) -> Charset | None:
            charset = self.own
            if source is not None:
                from retro.fonts.loading import load_charset

                if _is_file(source):
                    opening(Path(source))
                charset = load_charset(source, self.game.machine.order, options)
            self._notices.withdraw(TOPIC)
            if charset and charset.note:
                way_out = f" To keep them: {menu_label()}, Character set." * bool(charset.replaced)
                self._notices.tell(charset.note + way_out, TOPIC)
            return charset

        return Watched(read, self._warn, otherwise)
