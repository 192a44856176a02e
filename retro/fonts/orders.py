"""Glyphs that come with no table: which machine's order they stand in, and what each means."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from retro.fonts.font import REVERSED, SET_SIZE, SPACE, Font, Glyphs, choose_set
from retro.fonts.glyph_evidence import (
    CAPITALS,
    CLEAR,
    DIGITS,
    FAINT,
    LEGIBLE,
    SMALL_LETTERS,
    alphabet_starts,
    likeness,
)
from retro.fonts.lines import has_cp437_lines
from retro.video.charset import Order
from retro.video.codepages import CODES, UNICODE

ASCII_FROM_SPACE = bytes(range(SPACE, 127)).decode()

_ZERO = 48  # in both orders
_SCREEN_A, _SHIFTED_A = 1, 65
_ASCII_A, _ASCII_SMALL_A = 65, 97
# Besides its capitals, Commodore's second set differs from the first at these codes.
_SECOND_SET_GRAPHICS = (94, 95, 105, 122)
_CLEAR_LEAD = 0.15


def legibility(glyphs: Glyphs, order: Order) -> float:
    """The likeness of the letters and digits in the places where `order` has them."""
    return (2 * _letters(glyphs, order) + likeness(glyphs, _ZERO, DIGITS)) / 3


def detect_order(glyphs: Glyphs) -> Order | None:
    """The order that the glyphs themselves show, if they show one."""
    # Both orders may have capitals at 65, but only screen codes have letters at 1.
    screen, ascii_ = _letters(glyphs, Order.SCREEN_CODE), _letters(glyphs, Order.CP437)
    if has_cp437_lines(glyphs) or _has_control_pictures(glyphs):
        return Order.CP437
    if screen >= max(FAINT, ascii_ / 2) or _has_reversed_half(glyphs):
        return Order.SCREEN_CODE
    return Order.CP437 if ascii_ >= LEGIBLE else None


def has_own_order(glyphs: Glyphs, order: Order | None) -> bool:
    """Whether an alphabet stands where no machine has one, and `order` would misread the set."""
    if order and min(_letters(glyphs, order), likeness(glyphs, _ZERO, DIGITS)) >= FAINT:
        return False
    starts = alphabet_starts(glyphs[:SET_SIZE])
    if order and _letters(glyphs, order) >= FAINT:
        return any(SPACE - len(CAPITALS) < start < _ZERO + len(DIGITS) for start in starts)
    return bool(starts)


def legibility_from_space(glyphs: Glyphs) -> float:
    """As `legibility`, for ASCII without its 32 control codes."""
    capitals = likeness(glyphs, _ASCII_A - SPACE, CAPITALS)
    return (2 * capitals + likeness(glyphs, _ZERO - SPACE, DIGITS)) / 3


def from_space(kind: str, glyphs: Glyphs, characters: str = ASCII_FROM_SPACE) -> Font:
    """The font whose glyphs stand for `characters` in turn."""
    numbers = {each: n for n, each in enumerate(characters[: len(glyphs)]) if each != " "}
    return Font(kind, glyphs, numbers)


def in_order(
    kind: str,
    glyphs: Glyphs,
    order: Order,
    *,
    defined: Collection[int] | None = None,
    square_pixels: bool = False,
) -> Font:
    """The font whose first 256 glyphs, or those of them `defined`, stand in `order`."""
    slots = range(min(len(glyphs), SET_SIZE))
    codes = {code: code for code in slots if defined is None or code in defined}
    characters = {character: code for character, code in CODES[order].items() if code in codes}
    if order is Order.SCREEN_CODE:
        _sort_out_cases(glyphs, characters)
    return Font(kind, glyphs, characters, order, codes, square_pixels)


def one_of_sets(
    kind: str, glyphs: Glyphs, order: Order | None, index: int | None, usual: Order
) -> Font:
    """Set `index` of any number of glyphs. With no `order` they must show one, or get `usual`."""
    count = -(-len(glyphs) // SET_SIZE)
    number = choose_set(count, index)
    chosen = glyphs[(number - 1) * SET_SIZE :][: 2 * SET_SIZE]  # the next may have small letters
    kind += f", set {number} of {count}" if count > 1 else ""
    font = in_order(kind, chosen, order or detect_order(chosen) or usual)
    return font if index else replace(font, stored=glyphs)


def listed_characters(order: Order) -> list[str]:
    """The character of each code, or "" where it is reversed or another code has it."""
    return [
        character if CODES[order][character] == code else ""
        for code, character in enumerate(UNICODE[order])
    ]


def _sort_out_cases(glyphs: Glyphs, characters: dict[str, int]) -> None:
    """Find a Commodore set's alphabets. One with two has the second where the pegs would be."""
    capitals, small_letters = _SCREEN_A, SET_SIZE + _SCREEN_A  # as in a ROM's second set
    if max(_alphabet_likeness(glyphs, _SHIFTED_A)) >= LEGIBLE:
        for code in (*range(_SHIFTED_A, _SHIFTED_A + len(CAPITALS)), *_SECOND_SET_GRAPHICS):
            characters.pop(UNICODE[Order.SCREEN_CODE][code], None)
        small_letters = _SHIFTED_A
        if _are_small(glyphs, _SCREEN_A) and not _are_small(glyphs, _SHIFTED_A):
            capitals, small_letters = small_letters, capitals
            characters |= {letter: capitals + n for n, letter in enumerate(CAPITALS)}
    if _are_small(glyphs, small_letters):
        characters |= {letter: small_letters + n for n, letter in enumerate(SMALL_LETTERS)}


def _are_small(glyphs: Glyphs, start: int) -> bool:
    capital, small = _alphabet_likeness(glyphs, start)
    return small >= max(LEGIBLE, capital + _CLEAR_LEAD)


def _alphabet_likeness(glyphs: Glyphs, start: int) -> tuple[float, float]:
    return likeness(glyphs, start, CAPITALS), likeness(glyphs, start, SMALL_LETTERS)


def _letters(glyphs: Glyphs, order: Order) -> float:
    if order is Order.SCREEN_CODE:
        return max(_alphabet_likeness(glyphs, _SCREEN_A))
    return max(
        likeness(glyphs, _ASCII_A, CAPITALS), likeness(glyphs, _ASCII_SMALL_A, SMALL_LETTERS)
    )


def _has_control_pictures(glyphs: Glyphs) -> bool:
    """Whether any letters from code 1 on only show ^A to ^Z, as in some terminals' fonts."""
    return (
        glyphs.shape[1:] != (8, 8)
        and min(
            likeness(glyphs, _ASCII_A, CAPITALS), likeness(glyphs, _ASCII_SMALL_A, SMALL_LETTERS)
        )
        >= CLEAR
    )


def _has_reversed_half(glyphs: Glyphs) -> bool:
    if len(glyphs) < SET_SIZE or glyphs[SPACE].any() or not glyphs[:REVERSED].any():
        return False
    return bool(np.mean(glyphs[:REVERSED] != glyphs[REVERSED:SET_SIZE]) > 0.9)
