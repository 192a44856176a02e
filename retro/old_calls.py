"""Calls of earlier releases whose arguments have changed. Only `old_names` leads here."""

from pathlib import Path
from typing import Any

from retro.assist.base import Assistant
from retro.catalog import DESCRIPTIONS, description_of
from retro.core.disk import Disk
from retro.core.program import Program
from retro.core.runner import Runner
from retro.descriptions.looks import CharsetSource, Looks
from retro.descriptions.setup import Setup
from retro.store.folder import GameFolder
from retro.video.charset import Charset
from retro.video.panels.theme import Theme, theme_for

HIGHEST_SEED = 2**32 - 1
ORDER = {name: game.machine.order for name, game in DESCRIPTIONS.items()}
TITLES = {name: game.title for name, game in DESCRIPTIONS.items()}
COLOR, MONOCHROME = theme_for("cga"), theme_for("cga", monochrome=True)


def assistant_for(name: str, runner: Runner) -> Assistant:
    return description_of(name).assistant(runner.program)


def find_charset(game: str, source: CharsetSource) -> Charset | None:
    return description_of(game).find_charset(source)


def rules_version(game: str) -> int:
    return description_of(game).rules_version


def build_program(game: str, setup: Setup, disk: Disk, looks: Looks) -> Program:
    program: Program = description_of(game).build(setup, disk, looks)
    return program


def change_charset(game: str, program: Program, looks: Looks) -> None:
    description_of(game).set_charset(program, looks)


def theme_of(game: Any) -> Theme:
    return COLOR if game.display.in_color else MONOCHROME


def set_journal_aside(folder: GameFolder) -> Path | None:
    return folder.set_aside(with_save=False)
