"""Whether a font's signs and graphics are those of code page 437, or others in their places."""

from string import punctuation

import numpy as np

from retro.fonts.font import SET_SIZE, Font, Glyphs, Source
from retro.fonts.glyph_evidence import CAPITALS, LEGIBLE, likeness, resemblances
from retro.fonts.lines import (
    BOX_PIECES,
    DOUBLE,
    SINGLE,
    are_plain_lines,
    has_cp437_lines,
    joins,
    without_margins,
)
from retro.video.charset import Order
from retro.video.codepages import UNICODE

_CP437 = UNICODE[Order.CP437]
_ACCENTS, _MATHEMATICS = _CP437[0x80:0xA6], _CP437[0xE0:0xF8]
_FOREIGN_LETTERS = slice(0xC0, 0xE0)  # in ISO 8859, KOI8 and Windows code pages alike
_ALL = frozenset("".join(UNICODE.values()))
_BEYOND_ASCII = frozenset(each for each in _ALL if not each.isascii())
_NO_LETTERS = frozenset(each for each in _ALL - {" "} if not (each.isascii() and each.isalnum()))
_FEWEST_MOVED = 8  # signs, to show that a font has an order of its own
_ALIKE, _UNLIKE, _SAME_SIGN = 0.5, 0.3, 0.65  # resemblances of one glyph


def false_signs(font: Font) -> frozenset[str]:
    """What cannot be trusted if the letters are in ASCII's places, but the punctuation is not."""
    drawn = "".join(each for each in punctuation if font.glyph_of(each) is not None)
    if font.order is Order.SCREEN_CODE or len(drawn) < len(punctuation) * 3 / 4:
        return frozenset()
    if font.order is None and font.source is not Source.PICTURE:
        return frozenset()  # a table names each glyph
    if not _spells(font, CAPITALS):
        return frozenset()
    table = resemblances(font.glyphs[[font.characters[each] for each in drawn]], drawn)
    own = table.diagonal()
    moved = np.sum((table.max(axis=1) > _SAME_SIGN) & (own < _UNLIKE))
    is_shuffled = moved >= max(_FEWEST_MOVED, np.sum(own > _ALIKE))
    if has_cp437_lines(font.glyphs) or _spells(font, _ACCENTS):
        # Pictures in the places of signs are then a roguelike's items, drawn on purpose.
        return frozenset(punctuation if is_shuffled else "")
    return _NO_LETTERS if is_shuffled or own.mean() < LEGIBLE else frozenset()


def false_graphics(font: Font, order: Order) -> frozenset[str]:
    """The characters whose glyphs are other signs, or lines that do not join, in `order`'s game."""
    in_place = all(font.characters.get(each) == _CP437.index(each) for each in BOX_PIECES)
    if order is Order.CP437 and in_place and _is_drawn_for_cp437(font):
        return frozenset()
    pieces = _box_pieces(font)
    broken = {piece for piece, glyph in pieces.items() if not joins(piece, glyph)}
    if pieces and _has_other_signs(font, pieces, broken):
        return _BEYOND_ASCII
    if font.source is Source.PICTURE and font.order is Order.CP437:
        return frozenset()  # walls drawn as bricks or trees need not join
    # A box needs all its pieces in one style.
    for box, crossings in ((SINGLE, "├┤┬┴┼"), (DOUBLE, "╠╣╦╩╬")):
        if broken.intersection(box):
            broken.update(box + crossings)
    # Lines can be right where the rest is not. Then the dot, which paves a floor, is no dot.
    dot = font.glyph_of("·")
    if dot is not None and np.ptp(dot.nonzero()[0]) >= max(len(dot) / 2, 3):
        broken |= _BEYOND_ASCII - pieces.keys()
    return frozenset(broken | _stand_ins(font))


def _is_drawn_for_cp437(font: Font) -> bool:
    """Whether its upper half is no other code page's, whatever has been made of its walls."""
    upper = font.glyphs[0xA0:SET_SIZE]
    if upper.any(axis=(1, 2)).sum() < len(upper) / 2:
        return True  # a code page would fill it
    # A narrow font in a wide cell has gaps in its lines that nobody meant.
    fills_cell = without_margins(upper).shape == upper.shape
    return fills_cell and _spells(font, _ACCENTS) and _spells(font, _MATHEMATICS)


def _spells(font: Font, text: str) -> bool:
    numbers = [font.characters[each] for each in text if each in font.characters]
    return likeness(font.glyphs[numbers], 0, text) >= LEGIBLE


def _box_pieces(font: Font) -> dict[str, Glyphs]:
    return {each: glyph for each in BOX_PIECES if (glyph := font.glyph_of(each)) is not None}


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
