"""A kill, and a disk that is full from then on, at each call that changes a file in turn."""

import errno
import os
import shutil
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest

import retro
from retro.files import append_log
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, take_up, unfinished_games
from tests.store.support import only, play, played, problem_in, state
from tests.store.test_migration import unpack

pytestmark = pytest.mark.usefixtures("scribe", "disk")


@contextmanager
def at_each_file_call(hook):
    """`hook` is called before each one, and in the middle of each write to a log."""
    busy = []

    def call_hook():
        if not busy:
            busy.append(True)
            try:
                hook()
            finally:
                busy.clear()

    def hooked(function):
        return lambda *given, **options: (call_hook(), function(*given, **options))[1]

    class HookedFile(append_log.FileIO):
        def write(self, data):
            call_hook()
            done = super().write(data[: len(data) // 2 or 1])
            call_hook()
            return done + super().write(data[done:])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(append_log, "FileIO", HookedFile)
        patch.setattr(os, "fsync", hooked(os.fsync))
        for name in ("replace", "rename", "unlink"):
            patch.setattr(Path, name, hooked(getattr(Path, name)))
        yield


def killed(home, act):
    """The home as a kill at each call would leave it."""
    copies, no_lock = [], shutil.ignore_patterns("lock")

    def copy():
        copies.append(
            shutil.copytree(home, home.with_name(f"killed-{len(copies)}"), ignore=no_lock)
        )

    with at_each_file_call(copy):
        act(home)
    return copies


def filled(home, act):
    """The home as it is left if the disk fills at each call."""
    copies = []
    for first in count():
        copy, calls = shutil.copytree(home, home.with_name(f"full-{first}")), count()

        def fail(first=first, calls=calls):
            if next(calls) >= first:
                raise OSError(errno.ENOSPC, "No space left on device")

        with at_each_file_call(fail), suppress(retro.RetroError):
            act(copy)
        copies.append(copy)
        if next(calls) <= first:
            break
    act(home)
    return copies


@pytest.fixture(params=[killed, filled])
def broken_off(request):
    return request.param


def attempts_of(game):
    found = []
    for attempt in game.attempts():
        game.return_to(attempt)
        found.append("".join(game.replay().keys))
    return sorted(found)


def test_going_back_leaves_one_game_with_the_record_or_without(home, broken_off):
    def go_back(home):
        with retro.start("scribe", home=home) as game:
            game.rewind(11)
            play(game, "x")

    played("a" * 15, home=home)
    seen = set()
    for copy in [*broken_off(home, go_back), home]:
        assert len(unfinished_games(copy)) == 1
        with retro.start("scribe", home=copy) as game:
            keys = "".join(game.replay().keys)
            assert (state(game), game.marks) == (
                played(keys),
                ["1 second chance"] * (len(keys) < 15),
            )
            assert "a" * 15 in attempts_of(game)
            seen.add(keys)
    assert seen == {"a" * 15, "a" * 11, "a" * 11 + "x"}


def test_two_deaths_enter_the_hall_once_and_the_lists_once(home, broken_off):
    def die_twice(home):
        with retro.start("scribe", home=home) as game:
            play(game, "D.")
            game.rewind(1)
            play(game, "bD.")

    played("a", home=home)
    for copy in broken_off(home, die_twice):
        with retro.start("scribe", home=copy) as game:
            if game.resumed:
                play(game, "D."[game.replay().keys.count("D") :])
        run = only(past_runs(copy))
        assert run.summary.exists() and problem_in(run.replay) is None
        # Scribe enters its hall whatever its marks, so each death is there exactly once.
        deaths = len(list(copy.glob("scribe/runs/*.txt")))
        assert (copy / "scribe" / "heroes.txt").read_bytes() == b"hero\n" * deaths


@pytest.mark.parametrize("last_key", "cR")
def test_importing_an_earlier_stage_loses_neither(home, tmp_path, broken_off, last_key):
    played("ab", home=home)
    export_game(home, "scribe", tmp_path / "game.save")
    played(last_key, home=home)
    played("x", home=home, seed=2, new=True)
    for copy in broken_off(home, lambda home: import_game(home, tmp_path / "game.save")):
        games = unfinished_games(copy)
        assert sorted(each.seed for each in games) == [1, 2]
        take_up(copy, "scribe", only(each for each in games if each.seed == 1).label)
        with retro.start("scribe", home=copy) as game:
            assert game.marks == ["1 second chance"] * (game.replay().length == 2)
            assert attempts_of(game) == [f"ab{last_key}"]


@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_migration_can_be_broken_off_anywhere(home, broken_off, release):
    facts = unpack(release, home)["mag", "current"]
    listed = sorted((each.keys, each.marks) for each in unfinished_games(home))
    copies = broken_off(home, lambda home: retro.start("mag", home=home, assist=True).close())
    assert len(copies) > 5
    for copy in copies:
        assert sorted((each.keys, each.marks) for each in unfinished_games(copy)) == listed
        with retro.start("mag", home=copy, assist=True) as game:
            assert (game.rng_state, game.replay().length) == (facts["generator"], facts["keys"])
            assert sorted(game._assistant.survey.charts) == [1, 2, 3]
        assert {path.name for path in copy.glob("mag/current/[!.]*")} == {"journal", "states"}
