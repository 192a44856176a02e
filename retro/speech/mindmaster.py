"""Mindmaster by ear."""

from collections.abc import Iterator, Mapping, Sequence

from retro.observation.base import Awaiting
from retro.observation.mindmaster import MindmasterObservation, Row
from retro.speech import keys
from retro.speech.voice import Nearby, Voice
from retro.speech.words import listed, place_in, sentence
from retro.views import View
from retro.views.counting import counted
from retro.views.data import BoardHelp, BoardNote, HintCard

PICKING = "j and k move the arrow, Space picks its colour, and u takes a peg back."
DIGITS = "A digit picks the colour with that number."
LETTER_KEYS = {keys.NEXT: "down", keys.PREVIOUS: "up", "u": "left"}


class MindmasterVoice(Voice[MindmasterObservation]):
    guide = (
        "Find the hidden row of colours. Each guess is told how many of its pegs have the right "
        "colour in the right place, and how many a right colour in a wrong place.",
        PICKING,
        "Shift+C tells the row so far and the colours. Shift+V reads every earlier row, "
        "and v lists them.",
    )
    comforts_guide = (DIGITS, "h gives a hint, and Enter plays it. Esc gives up the round.")
    reminder = f"{DIGITS} {PICKING}"
    nearby_title = "Earlier rows, latest first"

    def __init__(self) -> None:
        self._before = MindmasterObservation(awaiting=Awaiting.NOTHING)
        self._shown: list[str] = []

    def news(self, now: MindmasterObservation, views: Sequence[View], key: str | None) -> list[str]:
        before, self._before = self._before, now
        shown, self._shown = self._shown, list(_cards(now, views))
        return [*_board_news(before, now), *(text for text in self._shown if text not in shown)]

    def status(self, now: MindmasterObservation) -> list[str]:
        if not now.rows:
            return []
        if now.won is not None:
            return _ending(now)
        return [_row_number(now), _entry(now), f"Arrow on {_arrow(now)}", _colors(now)]

    def surroundings(self, now: MindmasterObservation) -> list[str]:
        if not now.rows:
            return []
        rows = [_scored_row(now, number) for number in range(len(now.board))]
        return rows or ["No row has been played yet."]

    def nearby(self, now: MindmasterObservation) -> list[Nearby]:
        return [
            Nearby(f"Row {number}: {_names(now, row.pegs)}", _feedback(row))
            for number, row in reversed(list(enumerate(now.board, 1)))
        ]

    def letter_keys(self, now: MindmasterObservation) -> Mapping[str, str]:
        return LETTER_KEYS if now.awaiting is Awaiting.GUESS else {}


def _board_news(before: MindmasterObservation, now: MindmasterObservation) -> Iterator[str]:
    if not now.rows:
        return
    is_new = not before.rows or len(now.board) < len(before.board)
    if is_new:
        yield f"{counted(now.rows, 'row')} of {counted(now.pegs, 'peg')}."
        yield _colors(now)
    yield from (
        _scored_row(now, n) for n in range(0 if is_new else len(before.board), len(now.board))
    )
    if now.won is not None:
        if before.won is None:
            yield from _ending(now)
    elif is_new or now.board != before.board:
        yield _row_number(now)
        if now.entry:
            yield _entry(now)
        if is_new:
            yield f"Arrow on {_arrow(now)}"
    elif now.entry != before.entry:
        yield _entry(now)
    elif now.arrow != before.arrow:
        yield sentence(_arrow(now))


def _cards(now: MindmasterObservation, views: Sequence[View]) -> Iterator[str]:
    for view in views:
        if isinstance(view, HintCard):
            left = counted(view.codes_left, "code")
            yield f"Hint: {listed(view.colors)}. {left} left. Enter plays it."
        elif isinstance(view, BoardHelp):
            yield from (*MindmasterVoice.guide, *MindmasterVoice.comforts_guide)
        elif isinstance(view, BoardNote) and now.rows and not view.faint:
            yield sentence(" ".join(view.lines).lower())


def _names(now: MindmasterObservation, pegs: Sequence[int]) -> str:
    return listed(now.colors[color - 1] for color in pegs)


def _feedback(row: Row) -> str:
    return f"{row.exact} right place, {row.misplaced} wrong place"


def _scored_row(now: MindmasterObservation, number: int) -> str:
    row = now.board[number]
    return f"Row {number + 1}: {_names(now, row.pegs)}. {_feedback(row)}."


def _row_number(now: MindmasterObservation) -> str:
    return f"Row {place_in(len(now.board), now.rows)}"


def _entry(now: MindmasterObservation) -> str:
    return f"So far: {_names(now, now.entry) or 'no peg'}."


def _arrow(now: MindmasterObservation) -> str:
    number = (now.arrow or 1) - 1
    return f"{now.colors[number]}, {place_in(number, len(now.colors))}"


def _colors(now: MindmasterObservation) -> str:
    return f"Colours: {listed(f'{n} {name}' for n, name in enumerate(now.colors, 1))}."


def _ending(now: MindmasterObservation) -> list[str]:
    result = f"You win, in {counted(len(now.board), 'row')}!" if now.won else "You lose."
    solution = [] if now.won else [f"The hidden row was {_names(now, now.solution)}."]
    return [result, *solution, "Press Space to go on."]
