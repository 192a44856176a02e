"""Decides which of a font's glyphs a game shows, and words the notice about the others.

A whole set in the game's own order is shown as it was drawn. In any other font, glyphs that are
not what their places say are replaced. A second alphabet, another code page or a sheet's own
order of signs shows that a font is not in the game's order after all.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from retro.fonts import code_page
from retro.fonts.font import REVERSED, Font, Glyphs, Source, code_ranges, plain_codes
from retro.fonts.glyph_evidence import CAPITALS, DIGITS, LEGIBLE, has_margin, likeness
from retro.fonts.lines import without_margins
from retro.fonts.matching import find, wanted_codes
from retro.fonts.options import CharsetOptions
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

_FEW = 16  # glyphs: so many may be blank in a whole set, or drawn among the graphics of a short one
_MOST_RANGES = 3  # of codes in one sentence
_PEGS = "●○"
_SCREEN_CODES = UNICODE[Order.SCREEN_CODE][:REVERSED]
_GRAPHICS = _SCREEN_CODES[64:]
# The glyphs to judge by, and all that go with them.
_TEXTS = {CAPITALS: _SCREEN_CODES[:32], DIGITS: _SCREEN_CODES[33:64]}


class Screened(NamedTuple):
    font: Font  # with the codes that the game is to go by
    replaced: frozenset[int] = frozenset()  # the game's codes that the font is not to be used for
    note: str = ""  # which they are and why, for the player


class _Doubt(NamedTuple):
    characters: Collection[str]
    what: str
    why: str


def screen(font: Font, order: Order, options: CharsetOptions) -> Screened:
    if font.order is order:
        font = _without_unused_slots(font, order)
    if options.keep_glyphs or font.source is Source.DELIBERATE:
        return Screened(font)
    doubts = [*_unplayable(font, order)]
    if options.order is None:  # whoever gives the order vouches for the glyphs
        doubts += _misplaced(font, order)
    shown = {code for code in wanted_codes(order, options) if find(font, order, code) is not None}
    replaced: set[int] = set()
    notes = []
    for doubt in doubts:
        codes = {CODES[order].get(each, -1) for each in doubt.characters}
        if codes := (codes & shown) - replaced:
            notes.append(
                f"Replaced {doubt.what} ({code_ranges(codes, _MOST_RANGES)}): {doubt.why}."
            )
            replaced |= codes
    if font.order is order is Order.SCREEN_CODE and font.characters.get("A", 1) != 1:
        font = _with_capitals_first(font)
        notes.append("Its capitals stand in for its small letters ($01-$1A).")
    return Screened(font, frozenset(replaced), " ".join(notes))


def _without_unused_slots(font: Font, order: Order) -> Font:
    """A few slots of one colour in a whole set are so on purpose. Others were never drawn."""
    plain, glyphs = set(plain_codes(order)), font.glyphs
    blank = {
        code
        for code in font.codes.keys() & plain
        if not glyphs[code].any() and not UNICODE[order][code].isspace()
    }
    flat = {
        code
        for code in font.codes.keys() - plain
        if glyphs[code].any() == glyphs[code].all()
        and not np.array_equal(glyphs[code], ~glyphs[code - REVERSED])
    }
    if len(blank) > _FEW or not (font.source is Source.DELIBERATE or font.codes.keys() >= plain):
        unused = blank | flat
    else:
        unused = flat if len(flat) > _FEW else set()
    return replace(font, codes={code: code for code in font.codes if code not in unused})


def _is_whole(font: Font, order: Order) -> bool:
    """Whether it is in `order` and has no unused slot."""
    if font.order is not order or not font.codes.keys() >= set(plain_codes(order)):
        return False
    return order is Order.CP437 or not _second_alphabet(font)


def _unplayable(font: Font, order: Order) -> Iterator[_Doubt]:
    """What would spoil the game even if the order is right."""
    if font.order is not order:
        return
    if order is Order.SCREEN_CODE:
        letters = set(_second_alphabet(font)) - set(_PEGS if _has_own_pegs(font) else "")
        yield _Doubt(letters, "the pegs and arcs", "the set has letters there")
        if "●" in font.characters and font.glyph_of("●") is None:
            yield _Doubt("●", "the peg", "it is blank")
    # The makers of PC sheets sign them there, since their own games never draw the space.
    may_be_signed = order is Order.CP437 and font.source is Source.PICTURE
    if font.glyph_of(" ") is not None and (may_be_signed or not _is_whole(font, order)):
        yield _Doubt(" ", "the space", "its dots would fill every empty cell")


def _has_own_pegs(font: Font) -> bool:
    """Whether a peg has been drawn over the Q of a second alphabet. A Q is not symmetrical."""
    code = CODES[Order.SCREEN_CODE]["●"]
    if code not in font.codes or not (glyph := font.glyphs[code]).any():
        return False
    ink = without_margins(glyph[None])[0]
    return np.array_equal(ink, ink[:, ::-1]) and _is_peg(glyph)


def _misplaced(font: Font, order: Order) -> Iterator[_Doubt]:
    """The glyphs that look like something else than their places say."""
    if all(font.glyph_of(letter) is None for letter in CAPITALS):
        return  # someone has drawn just a few glyphs
    is_own_commodore_set = font.order is order is Order.SCREEN_CODE
    if is_own_commodore_set and _is_whole(font, order):
        return
    if font.order is Order.SCREEN_CODE:
        scenery = "".join(_TEXTS[text] for text in _TEXTS if _is_scenery(font, text))
        pegs = _PEGS if CAPITALS in scenery else ""
        yield _Doubt(scenery + pegs, "the text", "the set has scenery there")
    if not is_own_commodore_set:
        if font.source is Source.PICTURE or not _is_whole(font, order):
            signs = code_page.false_signs(font)
            yield _Doubt(signs, "the signs", "the font has them in an order of its own")
        graphics = code_page.false_graphics(font, order)
        yield _Doubt(graphics, "the graphics", "the font's are other signs, or do not join")
    drawn = [each for each in _GRAPHICS if font.glyph_of(each) is not None]
    # Whoever draws little else among the graphics has drawn the pegs for this game.
    if order is Order.SCREEN_CODE and not (is_own_commodore_set and len(drawn) <= _FEW):
        yield _Doubt(_false_pegs(font), "the pegs", "the font has other shapes there")


def _second_alphabet(font: Font) -> list[str]:
    """The graphics whose codes a Commodore set uses for letters."""
    return [
        each
        for each in _GRAPHICS
        if CODES[Order.SCREEN_CODE][each] in font.codes and each not in font.characters
    ]


def _with_capitals_first(font: Font) -> Font:
    codes = dict(font.codes)
    for letter in CAPITALS:
        code = CODES[Order.SCREEN_CODE][letter]
        codes.pop(code + REVERSED, None)
        codes.pop(code, None)
        if font.glyph_of(letter) is not None:
            codes[code] = font.characters[letter]
    return replace(font, codes=codes)


def _is_scenery(font: Font, text: str) -> bool:
    """Whether `text` cannot be read, and its glyphs leave no gap between lines, as runes would."""
    drawn = np.array([glyph for each in text if (glyph := font.glyph_of(each)) is not None])
    numbers = [font.characters[each] for each in text if each in font.characters]
    if len(drawn) < len(text) / 2 or likeness(font.glyphs[numbers], 0, text) >= LEGIBLE:
        return False
    return not has_margin(drawn)


def _false_pegs(font: Font) -> list[str]:
    drawn = {each: glyph for each in _PEGS if (glyph := font.glyph_of(each)) is not None}
    alike = len(drawn) == len(_PEGS) and np.array_equal(drawn["●"], drawn["○"])
    return [each for each, glyph in drawn.items() if alike or not _is_peg(glyph)]


def _is_peg(glyph: Glyphs) -> bool:
    """Whether it is near the middle, alike on both sides, and no line. A heart or a dot will do."""
    for places, side in zip(glyph.nonzero(), glyph.shape, strict=True):
        if abs(places.min() + places.max() + 1 - side) >= side / 2:
            return False
    ink = without_margins(glyph[None])[0]
    shape = np.logical_or.accumulate(ink, 1) & np.logical_or.accumulate(ink[:, ::-1], 1)[:, ::-1]
    narrow, wide = sorted(np.divide(ink.shape, glyph.shape))
    is_even = (shape & shape[:, ::-1]).sum() >= shape.sum() * 0.85
    is_line = wide > 0.5 and narrow < wide * (0.45 if wide == 1 else 0.3)
    is_blob_or_cross = shape.sum() > ink.size / 2 or np.array_equal(shape, shape[::-1])
    return bool(is_even and is_blob_or_cross and not is_line and shape.sum() < glyph.size)
