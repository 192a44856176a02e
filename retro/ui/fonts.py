"""The character set that a game is shown in: remembered, previewed, and reloaded on a change."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from retro.catalog import description_of
from retro.errors import RetroError
from retro.fonts.font import CharsetOptions
from retro.ui.file_watch import Watched
from retro.ui.notices import Notices
from retro.ui.settings.rows import Settings
from retro.video.builtin import BUILTIN_NAMES
from retro.video.charset import Charset, Order

TOPIC = "charset"
MOST_RECENT = 12


def _is_file(source: str | None) -> bool:
    return source is not None and source not in BUILTIN_NAMES


class GameFont:
    """One game's choice of character set. A set that cannot be read leaves the last good one."""

    def __init__(
        self, game: str, settings: Settings, notices: Notices, order: Order | None = None
    ) -> None:
        self.listeners: list[Callable[[Charset | None], None]] = []  # hear of each new `charset`
        self._settings, self._notices = settings, notices
        self._choice = settings.game(game)
        self._order = order or description_of(game).machine.order
        self._chosen: Watched[Charset | None] | None = None  # None until it is first needed
        self._preview: Watched[Charset | None] | None = None
        self._previewed: str | None = None  # its source
        self._warn = partial(notices.warn, topic=TOPIC)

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
            charset = None
            if source is not None:
                from retro.fonts.loading import load_charset

                if _is_file(source):
                    opening(Path(source))
                charset = load_charset(source, self._order, options)
            self._notices.withdraw(TOPIC)
            if charset and charset.note:
                self._notices.tell(charset.note, TOPIC)
            return charset

        return Watched(read, self._warn, otherwise)
