"""Takes out of a font the glyphs that are not what their places say, so that ours fill in."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from retro.fonts.font import SET_SIZE, SPACE, Font, Glyphs, Source
from retro.fonts.glyph_evidence import CAPITALS, DIGITS, LEGIBLE, has_margin, likeness
from retro.fonts.lines import BOX_PIECES, DOUBLE, SINGLE, are_plain_lines, joins, without_margins
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

_OTHER_CODE_PAGE = "The graphics are ours, since this font has other signs where lines should be."
_SOME_GRAPHICS = "Some graphics are ours, since this font's are other signs or do not join."
_SCENERY = "The text is in our glyphs where this set has scenery in their places."
_NO_PEGS = "The pegs are ours, since this font has other signs in their places."
_MARKED_SPACE = "The mark in its space is left out."

_PEGS = "●○"
# The glyphs to judge by, and all that go with them.
_TEXTS = {CAPITALS: UNICODE[Order.SCREEN_CODE][:32], DIGITS: UNICODE[Order.SCREEN_CODE][33:64]}
_FOREIGN_LETTERS = slice(0xC0, 0xE0)  # in ISO 8859, KOI8 and Windows code pages alike


def screen(font: Font, order: Order, keep_graphics: bool = False) -> tuple[Font, str]:
    """What a machine can use of a font, and a line for the player if that is not all."""
    if font.source is Source.DELIBERATE:
        return font, ""
    false: set[str] = set()
    notes = []
    for found, note in () if keep_graphics else _false_glyphs(font, order):
        used = {each for each in found if each in CODES[order]} - false
        if any(_glyph(font, each) is not None for each in used):
            notes.append(note)
        false.update(found)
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
    elif font.order is order:
        meanings, gone = UNICODE[order], false | ({" "} if _MARKED_SPACE in notes else set())
        codes = {code: number for code, number in codes.items() if meanings[code] not in gone}
    return replace(font, characters=characters, codes=codes), " ".join(notes)


def _false_glyphs(font: Font, order: Order) -> Iterator[tuple[Collection[str], str]]:
    """Groups of characters, each with the line that says why."""
    if all(_glyph(font, letter) is None for letter in CAPITALS):
        return  # someone has drawn just a few glyphs
    if font.order is Order.SCREEN_CODE:
        scenery = "".join(_TEXTS[text] for text in _TEXTS if _is_scenery(font, text))
        yield scenery + _PEGS * (CAPITALS in scenery), _SCENERY
    if not (font.order is order is Order.SCREEN_CODE):
        yield _false_graphics(font)
    if order is Order.SCREEN_CODE:
        drawn = {each: glyph for each in _PEGS if (glyph := _glyph(font, each)) is not None}
        alike = len(drawn) == len(_PEGS) and np.array_equal(drawn["●"], drawn["○"])
        yield [each for each, glyph in drawn.items() if alike or not _is_peg(glyph)], _NO_PEGS


def _is_scenery(font: Font, text: str) -> bool:
    """Whether `text` cannot be read, and its glyphs leave no gap between lines, as runes would."""
    drawn = np.array([glyph for each in text if (glyph := _glyph(font, each)) is not None])
    numbers = [font.characters[each] for each in text if each in font.characters]
    if len(drawn) < len(text) / 2 or likeness(font.glyphs[numbers], 0, text) >= LEGIBLE:
        return False
    return not has_margin(drawn)


def _is_peg(glyph: Glyphs) -> bool:
    """Whether it is a blob near the middle, alike on both sides. A heart or a skull will do."""
    for places, side in zip(glyph.nonzero(), glyph.shape, strict=True):
        first, last = places.min(), places.max()
        if last - first + 1 <= side / 4 or abs(first + last + 1 - side) >= side / 2:
            return False
    ink = without_margins(glyph[None])[0]
    shape = np.logical_or.accumulate(ink, 1) & np.logical_or.accumulate(ink[:, ::-1], 1)[:, ::-1]
    is_slim = ink.shape[1] * 2 < len(ink) * glyph.shape[1] / len(glyph)
    is_even = (shape & shape[:, ::-1]).sum() >= shape.sum() * 0.85
    return bool(is_even and not is_slim and ink.size / 2 < shape.sum() < glyph.size)


def _false_graphics(font: Font) -> tuple[Collection[str], str]:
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
