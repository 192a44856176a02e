"""The launcher's lists: unfinished games, past runs, win records and high scores."""

import re
import textwrap
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from retro.decoding import decode
from retro.descriptions.base import AnyDescription, ScoreTable
from retro.descriptions.setup import Seed
from retro.engine.reports import with_marks
from retro.files.reading import MEGABYTE, in_any_case, read_if_present
from retro.store.past_runs import Run, Tally
from retro.store.saves import Unfinished
from retro.ui.dialogs.menu import Item, MenuDialog
from retro.views.counting import counted

WIDTH = 78
RECORD_ROW = " {:<40}{:>6}{:>5}{:>7}{:>6}{:>9}".format
RECORD_FOOTER = "Best and average count the guesses of a win   Esc: back"


def _facts(moment: datetime, seed: Seed | None) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}  seed {'?' if seed is None else seed:<10}"


def progress_of(game: Unfinished) -> str:
    return game.progress or counted(game.keys, "key")


def summary_of(run: Run) -> str:
    """A replay from elsewhere comes without its text."""
    if data := run.summary and read_if_present(run.summary, MEGABYTE):
        text = decode(data)  # an old one has no marks
        return re.sub(r"(?m)^Fate: .*", lambda _: f"Fate: {run.fate}", text, count=1)
    return f"{run.replay.name}\n\nFate: {run.fate}\nKeys: {run.keys:,}\nSeed: {run.seed}"


def _entry(facts: str, text: str, value: str, choose: Callable[[], object]) -> list[Item]:
    """What does not fit goes on in further lines, so that no mark is cut off."""
    room = WIDTH - len(facts) - len(value) - 7
    first, *rest = (len(text) > room and textwrap.wrap(text, room)) or [text]
    more = [Item(f"{'':{len(facts)}} {line}") for line in rest]
    return [Item(f"{facts} {first}", value, choose=choose), *more]


def _fate(run: Run) -> str:
    return f"{run.name}, {run.fate}" if run.name.strip() else run.fate


def _score(run: Run) -> str:
    return "" if run.score is None else f"{run.score:,}"


def unfinished_menu(
    games: Sequence[Unfinished], take_up: Callable[[Unfinished], None]
) -> MenuDialog:
    items = [
        item
        for game in games
        for item in _entry(
            _facts(game.played, game.seed),
            with_marks(progress_of(game), game.marks),
            "cannot be read" if game.problem else "current" if game.current else "set aside",
            partial(take_up, game),
        )
    ]
    return _list("Unfinished games", items, "Enter: continue   Esc: back")


def runs_menu(runs: Sequence[Run], watch: Callable[[Run], None]) -> MenuDialog:
    items = [
        item
        for run in runs
        for item in _entry(
            _facts(run.ended, run.seed), _fate(run), _score(run), partial(watch, run)
        )
    ]
    return _list("Past runs", items, "Enter: open   Esc: back")


def record_menu(tallies: Sequence[Tally]) -> MenuDialog:
    items = [_tally_item(tally) for tally in tallies if tally.played]
    heading = Item(RECORD_ROW("", "Played", "Won", "Share", "Best", "Average"), spoken="")
    return _list("Win record", items and [heading, Item(), *items], RECORD_FOOTER)


def _tally_item(tally: Tally) -> Item:
    kind, share = tally.kind.capitalize(), f"{tally.won / tally.played:.0%}"
    best, average = tally.best or "-", f"{tally.average:.1f}" if tally.average else "-"
    spoken = f"{kind}: played {tally.played}, won {tally.won}, {share}"
    spoken += f", best {best}, average {average}" if tally.won else ""
    return Item(RECORD_ROW(kind, tally.played, tally.won, share, best, average), spoken=spoken)


def scores_menu(game: AnyDescription, table: ScoreTable, home: Path) -> MenuDialog:
    data = read_if_present(in_any_case(home / game.name, table.file)) or b""
    return _list(table.title, [Item(f" {line}") for line in game.score_lines(data)], "Esc: back")


def _list(title: str, items: list[Item], footer: str) -> MenuDialog:
    if not items:
        return MenuDialog(title, lambda: [Item(" Nothing here yet.")], footer="Esc: back")
    return MenuDialog(title, lambda: items, footer=footer, width=WIDTH)
