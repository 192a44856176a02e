"""Mindmaster as `Session.observe` gives it."""

from retro.assist.mindmaster.symbols import COLOR_NAMES
from retro.games.mindmaster import Mindmaster, Phase, View, layout
from retro.observation.base import Awaiting, Choice
from retro.observation.mindmaster import MindmasterObservation, Row

MODES = (
    Choice("1", "normal mode"),
    Choice("2", "expert mode"),
    Choice("c", "custom mode"),
    Choice("q", "quit"),
)
PREVIOUS = Choice("space", "previous options")


def observe(program: Mindmaster) -> MindmasterObservation:
    view = program.view()
    if view.options is None:
        return _without_board(program, view)
    rows, pegs, colors = view.options
    ended = view.phase is Phase.ENDED
    return MindmasterObservation(
        awaiting=Awaiting.PAGE if ended else Awaiting.GUESS,
        rows=rows,
        pegs=pegs,
        colors=COLOR_NAMES[:colors],
        board=tuple(Row(*guess) for guess in view.guesses),
        entry=view.entry,
        arrow=None if ended else view.arrow,
        won=view.results[-1].won if ended else None,
        solution=_solution_shown(program, pegs) if ended else (),
    )


def _without_board(program: Mindmaster, view: View) -> MindmasterObservation:
    lines = [line.strip() for line in program.machine.screen().lines()]
    page = tuple(line for line in lines if any(map(str.isalnum, line)))
    if view.phase is Phase.TITLE:
        choices = (*MODES, PREVIOUS) if view.results else MODES
        return MindmasterObservation(
            awaiting=Awaiting.ANSWER, choices=choices, page_title="Mindmaster", page=page
        )
    if view.phase is Phase.PROMPT and (cursor := program.machine.cursor):
        return MindmasterObservation(
            awaiting=Awaiting.TEXT, question=lines[cursor[0]], page_title="Custom game", page=page
        )
    return MindmasterObservation(awaiting=Awaiting.NOTHING, page_title="BASIC", page=page)


def _solution_shown(program: Mindmaster, pegs: int) -> tuple[int, ...]:
    """Empty until its last peg has been drawn."""
    row, first = layout.solution_cell(0)
    if program.machine.screen().lines()[row][first : first + pegs] != layout.PEG * pegs:
        return ()
    shown = program.machine.colors[row, first : first + pegs].tolist()
    return tuple(layout.PEG_COLORS.index(color) + 1 for color in shown)
