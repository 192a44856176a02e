"""The changed cells of a screen, joined into stretches that each need one move and one style."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from retro.terminal.glyphs import SPACE, Cells

MOVE_BYTES = 4  # unchanged cells that take no more are sent again instead of being skipped


@dataclass
class Run:
    """Neighbours in a row."""

    row: int
    column: int
    text: str
    ink: int | None  # None if it is all spaces
    paper: int

    @property
    def end(self) -> int:
        return self.column + len(self.text)

    def join(self, following: list["Run"]) -> bool:
        """Take in the runs that come next, if one style serves them all."""
        inks = {run.ink for run in (self, *following)} - {None}
        if len(inks) > 1 or any(run.paper != self.paper for run in following):
            return False
        self.text += "".join(run.text for run in following)
        self.ink = inks.pop() if inks else None
        return True


def runs_of(cells: Cells, changed: NDArray[np.bool_]) -> Iterator[Run]:
    """They cover every cell that has `changed`, and none twice."""
    for row in np.flatnonzero(changed.any(axis=1)).tolist():
        characters, inks, papers = (part[row].tolist() for part in cells)
        line = [
            Run(row, column, chr(character), None if character == SPACE else ink, paper)
            for column, (character, ink, paper) in enumerate(
                zip(characters, inks, papers, strict=True)
            )
        ]
        first, *others = np.flatnonzero(changed[row]).tolist()
        run = line[first]
        for column in others:
            gap = "".join(cell.text for cell in line[run.end : column])
            if len(gap.encode()) > MOVE_BYTES or not run.join(line[run.end : column + 1]):
                yield run
                run = line[column]
        yield run
