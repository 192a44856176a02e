"""`retro.start`: from its options to a session."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from retro.catalog import description_of
from retro.core.program import MachineName
from retro.descriptions.base import AnyDescription
from retro.descriptions.looks import CharsetSource, Looks, PathLike, RomsSource, find_roms
from retro.descriptions.setup import DOS_SEEDS, MAX_LEVEL, SEEDS, Seed, SeedError, Setup, split_seed
from retro.engine.live_game import LiveGame
from retro.engine.recorded_game import RecordedGame
from retro.errors import RetroError
from retro.files.reading import user_path
from retro.session import Session
from retro.store.folder import GameFolder
from retro.store.opening import open_game

if TYPE_CHECKING:
    from retro.descriptions.own_program import Main


def start(
    name: str | Main,
    *,
    machine: MachineName | None = None,
    seed: Seed | None = None,
    level: int | None = None,
    secrets: Sequence[Sequence[int]] | None = None,
    home: PathLike | None = None,
    roms: RomsSource = None,
    charset: CharsetSource = None,
    assist: bool = False,
    new: bool = False,
    dos: bool | None = None,
) -> Session:
    """Start one of `retro.GAMES`, and return when it waits for its first key.

    With a `home`, an unfinished game there is resumed whatever the seed, unless `new` sets it
    aside. Without one, no file is touched. A seed such as "s7" gives the DOS build of MAG, and a
    plain number the GCC build. With no seed it is the DOS build, unless `dos` is false. An option
    that has no effect is named in `take_notices`.

    >>> with start("mindmaster", seed=7) as game:
    ...     game.press("1")
    ...     game.codes.shape
    (25, 40)

    In place of a name it takes a function of your own, as `retro.run` does. Of the options, only
    `machine`, `roms` and `charset` apply to that.

    >>> with start(lambda basic: basic.print("hello"), machine="c128") as program:
    ...     program.text()[:5], program.running
    ('HELLO', False)
    """
    if callable(name):
        values = {"seed": seed, "level": level, "secrets": secrets, "home": home, "dos": dos}
        unused = [option for option, value in values.items() if value is not None]
        unused += [option for option, on in {"assist": assist, "new": new}.items() if on]
        return _start_own(name, machine or "pc", roms, charset, unused)
    if machine is not None:
        raise ValueError("machine= is for a function of your own: a game has its machine")
    description = description_of(name)
    if level is not None and not 1 <= level <= MAX_LEVEL:
        raise RetroError(f"level {level}: not between 1 and {MAX_LEVEL}")
    number, is_dos = _first_seed(description, seed, dos)
    rules, codes = description.rules_version, _codes(secrets)
    setup = Setup(rules, number, date.today(), int(level or 1), codes, dos=is_dos)
    looks = Looks(find_roms(roms), description.find_charset(charset))
    if home is None:
        game = RecordedGame.in_memory(description, setup, looks, assist)
    else:
        game = open_game(GameFolder(user_path(home).absolute(), name), setup, looks, assist, new)
    for line in _unused_options(game, setup, seed=seed, level=level, dos=dos):
        game.notices.tell(line)
    return Session(game)


def _first_seed(
    description: AnyDescription, seed: Seed | None, dos: bool | None
) -> tuple[int, bool]:
    """Its number, and whether it is the DOS build's."""
    if seed is None:
        is_dos = description.has_dos_seeds and dos is not False
        return random.SystemRandom().randrange(DOS_SEEDS if is_dos else SEEDS), is_dos
    try:
        number, is_dos = int(seed) % SEEDS, False
    except ValueError:
        number, is_dos = split_seed(seed)
    if description.has_dos_seeds and dos and not is_dos:
        raise SeedError(
            f"dos=True does not go with seed {seed}: "
            "a seed such as s7 is the DOS build's, and a plain number the GCC build's"
        )
    return number, is_dos and description.has_dos_seeds


def _unused_options(
    game: RecordedGame, wanted: Setup, *, seed: Seed | None, level: int | None, dos: bool | None
) -> Iterator[str]:
    """A line for each option that was given, and that the game under way does not follow."""
    description, played = game.instance.description, game.instance.setup
    instead = "instead, set this game aside with --new."
    if seed is not None and wanted.origin.seed != game.seed:
        yield f"To play seed {seed} {instead}"
    if dos and not description.has_dos_seeds:
        yield f"{description.title} has no DOS build, so dos= is not used."
    elif dos is False and wanted.dos:
        yield f"Seed {seed} is the DOS build's, so dos=False is not used."
    elif seed is None and dos not in (None, played.dos):
        yield f"To play the {'DOS' if dos else 'GCC'} build {instead}"
    if wanted.level > 1 and not description.has_levels:
        yield f"{description.title} has no levels, so level= is not used."
    elif level is not None and game.resumed and level != played.level:
        yield f"To start on level {level} {instead}"
    if wanted.secrets and not description.has_rounds:
        yield f"{description.title} has no codes, so secrets= is not used."
    elif wanted.secrets and wanted.secrets != game.history.launch_of(game.history.head).secrets:
        yield f"To play the given codes {instead}"


def _start_own(
    main: Main, machine: MachineName, roms: RomsSource, charset: CharsetSource, unused: list[str]
) -> Session:
    from retro.descriptions.own_program import OwnDescription  # it loads both machines

    description = OwnDescription(main, machine)
    looks = Looks(find_roms(roms), description.find_charset(charset))
    game = LiveGame.of(description, looks)
    for option in unused:
        game.notices.tell(f"A function of your own does not use {option}=.")
    session = Session(game)
    session.settle()
    return session


def _codes(secrets: Sequence[Sequence[int]] | None) -> tuple[tuple[int, ...], ...]:
    try:
        codes = tuple(tuple(bytes(list(code))) for code in (() if secrets is None else secrets))
    except (TypeError, ValueError) as error:
        raise RetroError("secrets: each must be a list of colours from 1 to 13") from error
    if len(codes) > 0xFFFF or any(len(code) > 0xFF for code in codes):
        raise RetroError("secrets: too many, or too long")
    return codes
