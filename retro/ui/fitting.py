"""A picture on a host that has fewer rows than it: blank rows make way, so nothing is lost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.charset import Order
from retro.video.codepages import CODES
from retro.video.panels.overlay import compose
from retro.video.panels.panel import Panel
from retro.video.screen import Screen

BLANK_CODES = b"\0 "
HEADING_CODE = CODES[Order.CP437]["├"]
BOTTOM_ROWS = 3  # of a game's screen; a map ends above them


class Fitted(NamedTuple):
    screen: Screen
    sources: NDArray[np.intp]  # for each cell, the row that it has come from


def fit(bare: Screen, panels: Sequence[Panel], rows: int) -> Fitted:
    """`bare` with the panels over it, under it or to its right, in at most `rows`."""
    picture = compose(bare, panels)
    (height, width), (own, columns) = picture.codes.shape, bare.codes.shape
    sources = np.empty((min(rows, height), width), np.intp)
    is_bare_blank = _blank_rows(bare.codes)
    is_main_blank = _blank_rows(picture.codes[:, :columns])
    # MAG's status line, with a blank row under it, keeps its place: it would jump otherwise.
    ends_a_box = any(p.row < own - 1 < p.row + p.height and p.column < columns for p in panels)
    order = list(range(height))
    if ends_a_box or is_bare_blank[-2:] != [False, True]:
        order[:own] = _without_a_blank(is_main_blank[:own], rows)
    main = _moved_up(order, rows, is_main_blank, is_bare_blank)
    side = _side_rows(picture.codes[:, columns:], rows)
    sources[:, :columns], sources[:, columns:] = np.c_[main], np.c_[side]
    return Fitted(_taken(picture, sources), sources)


def cropped(screen: Screen, rows: int) -> Screen:
    return _taken(screen, np.indices(screen.codes.shape)[0, :rows])


def _side_rows(codes: NDArray[np.uint8], rows: int) -> list[int]:
    """A full side panel gives up the first line under its last heading: the oldest message."""
    is_spare = _blank_rows(codes[:, 1:])  # the first column is its frame
    headings = np.flatnonzero(codes[:-1, :1] == HEADING_CODE)
    if len(headings) and not any(is_spare):
        is_spare[headings[-1] + 1] = True
    return _without_a_blank(is_spare, rows)[:rows]


def _blank_rows(codes: NDArray[np.uint8]) -> list[bool]:
    return [not row.tobytes().strip(BLANK_CODES) for row in codes]


def _moved_up(
    order: list[int], rows: int, is_blank: Sequence[bool], is_bare_blank: Sequence[bool]
) -> list[int]:
    """The first `rows` of `order`, with the lines that are left over in those that are free."""
    own = len(is_bare_blank)
    kept, left_over = order[:rows], [row for row in order[rows:] if not is_blank[row]]
    if len(left_over) > 2:
        del left_over[1:-1]  # the first is a bar or a notice, and the last names the keys
    bottom = [row for row in reversed(kept) if own - BOTTOM_ROWS <= row < own]
    others = [row for row in kept if 0 < row < own - BOTTOM_ROWS]  # the top one is for messages
    free = [row for row in (*bottom, *others) if is_blank[row]]
    # Failing those, the first line covers one of our own.
    free = free or [row for row in reversed(bottom) if is_bare_blank[row]][:1]
    for row, line in zip(free, left_over, strict=False):
        kept[kept.index(row)] = line
    return kept


def _without_a_blank(is_blank: Sequence[bool], rows: int) -> list[int]:
    """The numbers of the rows, less the lowest blank one if there are too many."""
    numbers = list(range(len(is_blank)))
    if len(numbers) > rows and any(is_blank):
        numbers.remove(max(number for number in numbers if is_blank[number]))
    return numbers


def _taken(screen: Screen, sources: NDArray[np.intp]) -> Screen:
    """Hosts that count their rows draw neither tiles nor multicolour cells."""
    places = sources, np.arange(sources.shape[1])
    cursor, fonts = screen.cursor, screen.fonts
    if cursor:
        found = np.flatnonzero(sources[:, cursor.column] == cursor.row)
        cursor = cursor._replace(row=int(found[0])) if len(found) else None
    return replace(
        screen,
        codes=screen.codes[places],
        ink=screen.ink[places],
        paper=screen.paper[places],
        cursor=cursor,
        fonts=fonts and fonts._replace(cells=fonts.cells[places]),
        multicolor=None,
        tiles=None,
    )
