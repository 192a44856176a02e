"""`retro saves`: list games, go back to one that was set aside, and move one between machines."""

import argparse
from pathlib import Path
from typing import Any

from retro.catalog import DESCRIPTIONS
from retro.cli import options
from retro.engine.reports import with_marks
from retro.errors import RetroError
from retro.store.importing import import_game, reopen_finished
from retro.store.joining import WENT_BACK
from retro.store.past_runs import Run, Tally, past_runs, win_record
from retro.store.saves import Unfinished, export_game, take_up, unfinished_games


def add_parsers(subparsers: Any) -> None:
    parser = subparsers.add_parser("saves", help="list, export and import unfinished games")
    options.add_folder_options(parser)
    parser.set_defaults(run=_list, game=None, label=None)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")

    def add_action(name: str, run: object, summary: str) -> argparse.ArgumentParser:
        # With no defaults of its own, an action keeps an option that was given before it.
        action: argparse.ArgumentParser = actions.add_parser(
            name, help=summary, argument_default=argparse.SUPPRESS
        )
        options.add_folder_options(action)
        action.set_defaults(run=run)
        return action

    add_action("list", _list, "list unfinished games, past runs and the win record (the default)")
    resume = add_action("resume", _resume, "make a game that was set aside the one that resumes")
    resume.add_argument(
        "label", metavar="NAME", help="its name in the list, or a past run's replay's"
    )
    export = add_action("export", _export, "write an unfinished game to one file")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument("--name", dest="label", metavar="NAME", help="a game that was set aside")
    for action in (resume, export):
        action.add_argument(
            "--game", choices=list(DESCRIPTIONS), help="(default: the one played last)"
        )
    importer = add_action("import", _import, "take in an exported game, to be resumed next")
    importer.add_argument("file", type=Path, metavar="FILE")


def _list(args: argparse.Namespace) -> int:
    home = options.home(args)
    sections = {
        "Unfinished games": [
            f"{_title(each.game):<10}  {each.label:<19}  {each.played:%Y-%m-%d %H:%M}  "
            + _progress(each)
            for each in unfinished_games(home)
        ],
        "Past runs": list(map(_run_lines, past_runs(home))),
    }
    for name, game in DESCRIPTIONS.items():
        if game.has_rounds:
            sections[f"{game.title}'s record"] = _record_lines(win_record(home, name))
    shown = ["\n  ".join([f"{title}:", *lines]) for title, lines in sections.items() if lines]
    print("\n\n".join(shown) or f"No games in {home} yet.")
    return 0


def _resume(args: argparse.Namespace) -> int:
    if reopened := reopen_finished(options.home(args), args.label):
        _tell_ready(reopened.game, reopened.set_aside)
        return 0
    chosen = _choose(args)
    _tell_ready(chosen.game, take_up(options.home(args), chosen.game, chosen.label))
    return 0


def _export(args: argparse.Namespace) -> int:
    chosen = _choose(args)
    export_game(options.home(args), chosen.game, args.file, chosen.label)
    print(f"{args.file}: {_title(chosen.game)}, {_progress(chosen)}")
    return 0


def _import(args: argparse.Namespace) -> int:
    imported = import_game(options.home(args), args.file)
    if imported.went_back:
        print(WENT_BACK)
    _tell_ready(imported.game, imported.set_aside)
    return 0


def _choose(args: argparse.Namespace) -> Unfinished:
    home = options.home(args)
    for each in unfinished_games(home):
        named = each.label == args.label if args.label else each.current
        if named and args.game in (None, each.game):
            return each
    which = (f" of {args.game}" if args.game else "") + (f" {args.label!r}" if args.label else "")
    raise RetroError(f"{home}: no unfinished game{which}; `retro saves` lists what there is")


def _title(game: str) -> str:
    return DESCRIPTIONS[game].title


def _progress(listed: Unfinished) -> str:
    if listed.seed is None:
        return listed.problem or f"saved in {DESCRIPTIONS[listed.game].save_file}"
    facts = f"seed {listed.seed}, {listed.keys:,} keys"
    return with_marks(f"{listed.progress} ({facts})" if listed.progress else facts, listed.marks)


def _run_lines(run: Run) -> str:
    points = "" if run.score is None else f"{run.score:,} points"
    facts = ", ".join(filter(None, (f"seed {run.seed}", run.name.strip(), run.fate, points)))
    return f"{_title(run.game):<10}  {run.ended:%Y-%m-%d %H:%M}  {facts}\n    {run.replay}"


def _record_lines(tallies: list[Tally]) -> list[str]:
    played = [tally for tally in tallies if tally.played]
    width = max([10, *(len(tally.kind) for tally in played)])
    return [
        f"{tally.kind:<{width}}  won {tally.won} of {tally.played}"
        + (f"; guesses: best {tally.best}, average {tally.average:.1f}" if tally.won else "")
        for tally in played
    ]


def _tell_ready(game: str, moved: Path | None) -> None:
    if moved:
        print(f"The game before it is set aside as {moved.name}.")
    print(f"`retro {game}` goes on with it.")
