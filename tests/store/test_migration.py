"""Whole homes, as each of the first three releases has left them. Never write these again.

Each has a finished run and an early export of it, a deep start that was saved with `R`, another
that was restored, and a current game of each program. The third has gone back five times.
"""

import json
import shutil
from pathlib import Path

import pytest

import retro
from retro.store.importing import import_game
from retro.store.past_runs import past_runs, win_record
from retro.store.saves import take_up, unfinished_games
from tests.store.support import contents, only, play, problem_in, state, whole

SAMPLES = Path(__file__).parent / "samples"


def unpack(release, home):
    """Returns what that release has said of its games."""
    shutil.unpack_archive(SAMPLES / f"home-{release}.zip", home)
    facts = json.loads((home / "facts.json").read_bytes())
    return {(each["game"], each["what"]): each for each in facts}


@pytest.fixture(params=[1, 2, 3])
def release(request):
    return request.param


def test_listing_tells_the_marks_and_changes_nothing(home, release):
    unpack(release, home)
    before = contents(home)
    listed = {(each.game, each.seed, each.marks) for each in unfinished_games(home)}
    wizards = {("mag", "s7", f"wizard, {count} second chances") for count in (2, 3, 4, 5)}
    assert listed == {
        ("mindmaster", 7, ""),
        ("mag", 2, "from level 5"),
        ("mag", 3, "from level 5"),
        *(wizards if release == 3 else [("mag", 7, "wizard")]),
    }
    assert "quit on level 1" in [each.fate for each in past_runs(home)]
    assert all(problem_in(path) is None for path in home.glob("*/runs/*.replay"))
    assert len(list(home.glob("mag/runs/*-left.replay"))) == (2 if release == 3 else 0)
    assert contents(home) == before


def test_every_game_goes_on_and_goes_back(home, release):
    facts = unpack(release, home)
    generators = {(each["seed"], each["keys"]): each["generator"] for each in facts.values()}
    games = [each for each in unfinished_games(home) if each.game == "mag"]
    for listed in sorted(games, key=lambda each: not each.current):
        take_up(home, "mag", listed.label)
        with retro.start("mag", home=home, assist=True) as game:
            assert game.take_notices() == [f"Resumed the game with seed {listed.seed}."]
            assert (game.replay().length, ", ".join(game.marks)) == (listed.keys, listed.marks)
            if listed.current or listed.seed == 2:
                assert game.rng_state == generators[listed.seed, listed.keys]
            play(game, ["space", "escape", "s", "escape"])
            before = whole(game)
            for place in reversed(game.milestones()):
                game.rewind(place.key)
                assert place.depth in (None, game.program.game.depth)
                assert ("from level 5" in game.marks) == (listed.seed in (2, 3))
            game.undo_rewind()
            assert (whole(game), ", ".join(game.marks)) == (before, listed.marks)
            assert problem_in(game.replay()) is None
        assert {path.name for path in home.glob("mag/current/*")} <= {"journal", "states"}
    assert len(unfinished_games(home)) == len(games) + 1 and not (home / "mag/kept").exists()


def test_mindmaster_keeps_its_record_its_rounds_and_its_hint(home, release):
    facts = unpack(release, home)["mindmaster", "current"]
    with retro.start("mindmaster", home=home) as game:
        assert (game.rng_state, game.replay().length) == (facts["generator"], facts["keys"])
        play(game, "   ")
    rounds = [each.fate for each in past_runs(home) if each.game == "mindmaster"]
    assert sum(each.won for each in win_record(home)) == 2
    assert rounds == (["won in 1 guess, with hints"] * (release > 1) + ["won in 1 guess"])


def test_an_old_export_of_a_game_that_has_since_ended_is_going_back(home, release):
    unpack(release, home)
    first = only(each for each in past_runs(home) if each.game == "mag").summary.read_bytes()
    assert import_game(home, home / "early.save").went_back
    with retro.start("mag", home=home) as game:
        assert game.marks == ["1 second chance"] and only(game.attempts()).ended
        play(game, ["escape", "s", "Q", "y"])
    assert first in contents(home / "mag/runs")


@pytest.mark.parametrize("damage", ["middle", "start", "lost"])
def test_a_damaged_journal_is_mended_from_its_snapshot(home, tmp_path, release, damage):
    unpack(release, home)
    unpack(release, tmp_path / "whole")
    path = home / "mag/current/journal"
    data = bytearray(path.read_bytes())
    data[len(data) // 2 if damage == "middle" else 20] ^= 1
    path.unlink() if damage == "lost" else path.write_bytes(data)
    with retro.start("mag", home=home) as game, retro.start("mag", home=tmp_path / "whole") as twin:
        assert (state(game), game.marks) == (state(twin), twin.marks)
    assert damage == "lost" or contents(home / "mag/kept") == {bytes(data)}
