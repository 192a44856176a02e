"""The games by name. Each is imported only when it is played."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from retro.core.disk import Disk
from retro.core.program import Program
from retro.video.builtin import builtin_charset
from retro.video.charset import Charset, Order

if TYPE_CHECKING:
    from retro.originals.roms import Roms
    from retro.store.formats.recording import Setup

ORDER = {"mindmaster": Order.SCREEN_CODE, "mag": Order.CP437}
TITLES = {"mindmaster": "Mindmaster", "mag": "MAG"}
GAMES = tuple(ORDER)

PathLike: TypeAlias = "str | os.PathLike[str]"
RomsSource: TypeAlias = "Roms | PathLike | Iterable[PathLike] | None"
CharsetSource: TypeAlias = "Charset | PathLike | None"


@dataclass(frozen=True)
class Looks:
    """The words and letters that a game is shown in. They never change its course."""

    roms: Roms | None = None
    charset: Charset | None = None


def find_roms(source: RomsSource) -> Roms | None:
    if source is None:
        return None
    from retro.originals.roms import Roms, load_originals

    if isinstance(source, Roms):
        return source
    folders = [source] if isinstance(source, str | os.PathLike) else source
    return load_originals(*map(Path, folders))


def find_charset(game: str, source: CharsetSource) -> Charset | None:
    if isinstance(source, Charset) and source.order is not ORDER[game]:
        raise ValueError(f"{TITLES[game]} needs a set in {ORDER[game].value} order")
    if source is None or isinstance(source, Charset):
        return source
    from retro.fonts.loading import load_charset

    return load_charset(source if isinstance(source, str) else Path(source), ORDER[game])


def rules_version(game: str) -> int:
    return int(import_module(f"retro.games.{game}").RULES_VERSION)


def build_program(game: str, setup: Setup, disk: Disk, looks: Looks) -> Program:
    """The program as it is launched."""
    if game == "mag":
        from retro.games.mag import Mag

        return Mag(
            seed=setup.seed,
            level=setup.level,
            today=setup.today,
            disk=disk,
            charset=_pc_charset(looks),
            originals=looks.roms.mag if looks.roms else None,
        )
    from retro.games.mindmaster import Mindmaster

    rom, charset = _c128_charsets(looks)
    secrets = [list(code) for code in setup.secrets] or None
    return Mindmaster(seed=setup.seed, secrets=secrets, rom=rom, charset=charset)


def change_charset(game: str, program: Any, looks: Looks) -> None:
    if game == "mag":
        program.machine.charset = _pc_charset(looks)
    else:
        program.set_charsets(*_c128_charsets(looks))


def _pc_charset(looks: Looks) -> Charset:
    return looks.charset or (looks.roms and looks.roms.cga_rom) or builtin_charset("cga")


def _c128_charsets(looks: Looks) -> tuple[Charset, Charset]:
    """The machine's character ROM, and the game's own set."""
    roms = looks.roms
    return (
        looks.charset or (roms and roms.c128_rom) or builtin_charset("c128"),
        looks.charset or (roms and roms.mindmaster) or builtin_charset("mindmaster"),
    )
