"""Draws a loaded set for a person to look at."""

import numpy as np

from retro.files.picture import encode_png
from retro.fonts.font import SET_SIZE, Glyphs
from retro.video.charset import Charset

_HALF_BLOCKS = np.array(list(" ▀▄█"))
_GAP = 2
_ACROSS = 16
# Palette numbers in the picture, and their colours.
_RULE, _PAPER, _OWN, _OURS, _DERIVED = range(5)
_COLOURS = np.frombuffer(bytes.fromhex("303030 000000 ffffff ff9f40 60a0ff"), np.uint8).reshape(
    -1, 3
)


def as_text(charset: Charset, columns: int, blocks: bool) -> str:
    """Bands of glyphs under their codes, in half blocks or else in ASCII."""
    glyphs = charset.glyphs
    pitch = max(charset.width, len("$41*")) + _GAP
    abreast = next((count for count in (16, 8, 4, 2) if count * pitch - _GAP <= columns), 1)
    marks = dict.fromkeys(charset.filled, "*") | dict.fromkeys(charset.derived, "~")
    lines = []
    for start in range(0, SET_SIZE, abreast):
        cells = [
            [f"${code:02X}{marks.get(code, '')}", *_rows(glyphs[code], blocks)]
            for code in range(start, start + abreast)
        ]
        for row in zip(*cells, strict=True):
            lines.append("".join(cell.ljust(pitch) for cell in row).rstrip())
        lines.append("")
    return "\n".join(lines).rstrip()


def as_png(charset: Charset) -> bytes:
    """A ruled 16x16 chart, each glyph coloured by where it came from."""
    ink = np.full(SET_SIZE, _OWN, np.uint8)
    ink[list(charset.filled)] = _OURS
    ink[list(charset.derived)] = _DERIVED
    cells = np.where(charset.glyphs, ink[:, None, None], np.uint8(_PAPER))
    cells = np.pad(cells, ((0, 0), (1, 1), (1, 1)), constant_values=_RULE)
    _, height, width = cells.shape
    chart = cells.reshape(_ACROSS, _ACROSS, height, width).swapaxes(1, 2)
    scale = max(1, 48 // max(height, width))
    return encode_png(
        _COLOURS[chart.reshape(_ACROSS * height, -1).repeat(scale, 0).repeat(scale, 1)]
    )


def _rows(glyph: Glyphs, blocks: bool) -> list[str]:
    if not blocks:
        return ["".join(row) for row in np.where(glyph, "#", ".")]
    even = np.pad(glyph, ((0, len(glyph) % 2), (0, 0))).astype(int)
    return ["".join(row) for row in _HALF_BLOCKS[even[::2] + 2 * even[1::2]]]
