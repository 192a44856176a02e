"""Takes out of a font the glyphs that are not what their places say, so that ours fill in."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from retro.fonts.font import REVERSED, SET_SIZE, SPACE, Font, Glyphs, Source
from retro.fonts.glyph_evidence import CAPITALS
from retro.fonts.lines import BOX_PIECES, DOUBLE, SINGLE, are_plain_lines, joins, without_margins
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

_OTHER_CODE_PAGE = "The graphics are ours, since this font has other signs where lines should be."
_SOME_GRAPHICS = "Some graphics are ours, since this font's are other signs or do not join."
_MARKED_SPACE = "The mark in its space is left out."

_FOREIGN_LETTERS = slice(0xC0, 0xE0)  # in ISO 8859, KOI8 and Windows code pages alike


def screen(font: Font, order: Order, keep_graphics: bool = False) -> tuple[Font, str]:
    """What a machine can use of a font, and a line for the player if that is not all."""
    if font.source is Source.DELIBERATE:
        return font, ""
    false: Collection[str] = ()
    notes = []
    if not keep_graphics and not (font.order is order is Order.SCREEN_CODE):
        false, note = _false_graphics(font)
        if any(_glyph(font, each) is not None for each in false if each in CODES[order]):
            notes.append(note)
    if font.order is order and SPACE in font.codes and font.glyphs[font.codes[SPACE]].any():
        notes.append(_MARKED_SPACE)
    characters = {each: number for each, number in font.characters.items() if each not in false}
    codes = dict(font.codes)
    if font.order is Order.CP437:
        meanings = UNICODE[Order.CP437]
        codes = {
            code: number
            for code, number in codes.items()
            if meanings[code] not in false and not meanings[code].isspace()
        }
    elif _MARKED_SPACE in notes:
        del codes[SPACE]
        codes.pop(SPACE + REVERSED, None)
    return replace(font, characters=characters, codes=codes), " ".join(notes)


def _false_graphics(font: Font) -> tuple[Collection[str], str]:
    if all(_glyph(font, letter) is None for letter in CAPITALS):
        return (), ""  # someone has drawn just a few glyphs
    pieces = {each: glyph for each in BOX_PIECES if (glyph := _glyph(font, each)) is not None}
    broken = {piece for piece, glyph in pieces.items() if not joins(piece, glyph)}
    beyond_ascii = {each for each in font.characters if not each.isascii()}
    if pieces and _has_other_signs(font, pieces, broken):
        return beyond_ascii, _OTHER_CODE_PAGE
    if font.source is Source.PICTURE and font.order is Order.CP437:
        return (), ""  # walls drawn as bricks or trees need not join
    # A box needs all its pieces in one style.
    for box, crossings in ((SINGLE, "├┤┬┴┼"), (DOUBLE, "╠╣╦╩╬")):
        if broken.intersection(box):
            broken.update(box + crossings)
    # Lines can be right where the rest is not. Then the dot, which paves a floor, is no dot.
    dot = _glyph(font, "·")
    if dot is not None and np.ptp(dot.nonzero()[0]) >= max(len(dot) / 2, 3):
        broken |= beyond_ascii - pieces.keys()
    return broken | _stand_ins(font), _SOME_GRAPHICS


def _stand_ins(font: Font) -> set[str]:
    """The graphics that a Unicode table points at a letter or a sign of ASCII, such as # for ▒."""
    plain = {number for each, number in font.characters.items() if each.isascii()}
    return {each for each, number in font.characters.items() if number in plain and each >= "←"}


def _has_other_signs(font: Font, pieces: dict[str, Glyphs], broken: set[str]) -> bool:
    """Whether the places of the lines show that nothing beyond ASCII can be trusted."""
    if font.order is None:
        # A table that points a box at letters was made for other glyphs.
        wrong = broken - _stand_ins(font)
        return any(
            len(wrong.intersection(box)) > len(box) / 2 and not _stop_short(pieces, box)
            for box in (SINGLE, DOUBLE)
        )
    whole = pieces.keys() - broken
    if font.order is Order.SCREEN_CODE or any(
        len(whole.intersection(box)) >= len(box) - 1 for box in (SINGLE, DOUBLE)
    ):
        return False
    if font.source is Source.PICTURE:
        return _stand_on_the_base_line(font)
    return not _stop_short(pieces, SINGLE + DOUBLE)


def _stop_short(pieces: dict[str, Glyphs], box: str) -> bool:
    """Whether the pieces of a box are lines, but of a smaller cell."""
    if not pieces.keys() >= set(box):
        return False
    trimmed = without_margins(np.array([pieces[piece] for piece in box]))
    return are_plain_lines(dict(zip(box, trimmed, strict=True)))


def _stand_on_the_base_line(font: Font) -> bool:
    """Whether the glyphs in the places of CP437's corners end where the capitals do."""
    base = np.median(_last_rows(font.glyphs[ord("A") : ord("Z") + 1]))
    ends = _last_rows(font.glyphs[:SET_SIZE][_FOREIGN_LETTERS])
    return sum(end == base for end in ends) > 0.6 * len(ends)


def _last_rows(glyphs: Glyphs) -> list[int]:
    return [int(glyph.nonzero()[0].max()) for glyph in glyphs if glyph.any()]


def _glyph(font: Font, character: str) -> Glyphs | None:
    number = font.characters.get(character)
    glyph: Glyphs | None = None if number is None else font.glyphs[number]
    return glyph if glyph is not None and glyph.any() else None
