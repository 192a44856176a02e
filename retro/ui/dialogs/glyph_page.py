"""A page with every glyph of the character set in use."""

from collections.abc import Sequence

from retro.files.reading import printable
from retro.ui.layer import Cell, Dialog, Scene
from retro.video.charset import Charset, Order
from retro.video.codepages import CODES, characters_of
from retro.views import View
from retro.views.layout.canvas import Canvas
from retro.views.layout.glyph_chart import ACROSS, code_at
from retro.views.screens import GlyphChart

_STEPS = {"left": -1, "right": 1, "up": -ACROSS, "down": ACROSS}
_REVERSED = 128  # added to a screen code
_NAMES = {" ": "space", "●": "peg", "○": "hole"}


class GlyphPage(Dialog):
    """It shows the set that `scene` is drawn in, so it follows each edit of the font's file."""

    changes_unasked = True

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._chosen = 0

    def key(self, key: str) -> None:
        if key in ("escape", "return", "tab"):
            self.done = True
        self._chosen = (self._chosen + _STEPS.get(key, 0)) % ACROSS**2

    def hover(self, cell: Cell | None) -> None:
        if (code := code_at(cell, Canvas.of(self._scene.screen()))) is not None:
            self._chosen = code

    def click(self, cell: Cell) -> None:
        self.hover(cell)
        self.done = code_at(cell, Canvas.of(self._scene.screen())) is None

    def views(self) -> Sequence[View]:
        charset, code = self._scene.screen().charset, self._chosen
        about = f"${code:02X} ({code}){_meaning(charset, code)}: {_origin(charset, code)}"
        return [GlyphChart(printable(charset.name), charset.filled, charset.derived, code, about)]


def _meaning(charset: Charset, code: int) -> str:
    character = characters_of(charset)[code]
    if charset.order is Order.CP437:
        return f" {character}".rstrip()
    if code >= _REVERSED:
        return " reversed"
    name = _NAMES.get(character, character if character in CODES[Order.CP437] else "")
    return f" {name}".rstrip()


def _origin(charset: Charset, code: int) -> str:
    if code in charset.replaced:
        return "replaced"
    if code in charset.filled:
        return "filled in"
    return "derived" if code in charset.derived else "as drawn"
