"""A file of each stored version must open for good. Never write these again."""

import json
import shutil
from pathlib import Path

import pytest

import retro
from retro.games.mag import Build
from retro.store.importing import import_game
from retro.store.migration import former_title
from retro.store.past_runs import past_runs, read_run_list, win_record
from retro.store.saves import unfinished_games
from tests.store.support import only, played, problem_in, resealed, state

SAMPLES = Path(__file__).parent / "samples"
KEYS = ["1", "space", "space", "space", "space", "x", "2", "down", "space"]


def assert_resumes_cleanly(home):
    with retro.start("mindmaster", home=home) as game:
        assert state(game) == played(KEYS, "mindmaster", seed=7, secrets=[[1, 1, 1, 1]])
        assert game.take_notices() == ["Resumed the game with seed 7."]


@pytest.mark.parametrize("names", [["journal"], ["journal", "snapshot"]])
def test_journal_and_snapshot_1(home, names):
    (home / "mindmaster" / "current").mkdir(parents=True)
    for name in names:
        shutil.copy(SAMPLES / f"{name}-1", home / "mindmaster" / "current" / name)
    assert_resumes_cleanly(home)


def test_exported_game_1(home):
    import_game(home, SAMPLES / "mindmaster-1.save")
    assert_resumes_cleanly(home)


@pytest.mark.parametrize("name", ["mindmaster-1.replay", "mag-1.replay", "journal-1"])
def test_replay_1(name):
    assert problem_in(SAMPLES / name) is None


def test_win_record_1(home):
    (home / "mindmaster").mkdir(parents=True)
    shutil.copy(SAMPLES / "record-1.json", home / "mindmaster" / "record.json")
    assert win_record(home)[0] == ("normal", 1, 1, 1, 1.0)


def test_exported_game_1_with_mags_own_snapshot(home):
    import_game(home, SAMPLES / "mag-1.save")
    with retro.start("mag", home=home) as game:
        assert game.rng_state == 3228004960
        assert "26 +0,+0 arrows" in game.text()
        assert game.take_notices() == ["Resumed the game with seed 7."]


def test_win_record_1_keeps_its_custom_row_when_it_is_written_again(home):
    old = json.loads((SAMPLES / "record-1.json").read_bytes())
    old["custom"] = {"won_in": {"3": 2}, "lost": 1}
    (home / "mindmaster").mkdir(parents=True)
    (home / "mindmaster" / "record.json").write_text(json.dumps(old))
    played(KEYS[:5], "mindmaster", home=home, secrets=[[1, 1, 1, 1]])
    normal, _, custom = win_record(home)
    assert (normal.won, custom) == (2, ("custom", 3, 2, 3, 3.0))


def test_win_record_2(home):
    (home / "mindmaster").mkdir(parents=True)
    shutil.copy(SAMPLES / "record-2.json", home / "mindmaster" / "record.json")
    won = {tally.kind: tally.won for tally in win_record(home) if tally.played}
    assert won == {"normal": 1, "normal, with hints": 1, "2 pegs, 2 colours, 2 rows": 1}


def test_exported_game_2(home):
    import_game(home, SAMPLES / "mindmaster-2.save")
    assert unfinished_games(home)[0].progress == "Normal, guess 1 of 10"
    played("    ", "mindmaster", home=home)
    assert past_runs(home)[0].fate == "won in 1 guess, with hints"


@pytest.mark.parametrize(
    ("version", "game", "line"), [(1, "mindmaster", "Normal, guess 1 of 10"), (2, "mag", "level")]
)
def test_progress(home, version, game, line):
    (home / game / "current").mkdir(parents=True)
    shutil.copy(SAMPLES / f"journal-{version}", home / game / "current" / "journal")
    progress = json.loads((SAMPLES / f"progress-{version}.json").read_bytes())
    progress["label"] = former_title((SAMPLES / f"journal-{version}").read_bytes()).label
    (home / game / "current" / "progress.json").write_text(json.dumps(progress))
    assert line in unfinished_games(home)[0].progress


def test_run_list_1():
    seed, entries = read_run_list(SAMPLES / "runs-1.json")
    assert (seed, [each.last_key for each in entries]) == (7, [5, 15])
    assert (entries[0].name, entries[0].fate) == ("Normal", "won in 1 guess, with hints")


@pytest.mark.parametrize("names", [["journal"], ["journal", "snapshot", "checkpoints"]])
def test_journal_and_snapshot_2_with_checkpoints_1(home, names):
    (home / "mag" / "current").mkdir(parents=True)
    for name in names:
        sample = f"{name}-{1 if name == 'checkpoints' else 2}"
        shutil.copy(SAMPLES / sample, home / "mag" / "current" / name)
    with retro.start("mag", home=home) as game:
        assert (game.seed, game.rng_state) == ("s7", 545697393)
        assert game.marks == ["wizard", "1 second chance"]
        game.rewind(game.milestones()[1].key)
        assert game.replay().length == 13
    assert sorted(path.name for path in home.glob("mag/current/*")) == ["journal", "states"]


def test_replay_and_run_list_2():
    replay = retro.load_replay(SAMPLES / "mag-2.replay")
    assert (replay.seed, replay.second_chances, problem_in(replay)) == ("s7", 1, None)
    assert read_run_list(SAMPLES / "runs-2.json").seed == "s7"


def test_savefile_2(home):
    (home / "mag").mkdir(parents=True)
    shutil.copy(SAMPLES.parents[1] / "games/mag/samples/savefile-2.mag", home / "mag/savefile.mag")
    with retro.start("mag", home=home) as game:
        assert (game.program.game.build, game.marks) == (Build.DOS, ["wizard", "1 second chance"])


def test_a_game_of_the_first_release_can_go_back(home):
    import_game(home, SAMPLES / "mag-1.save")
    with retro.start("mag", home=home) as game:
        (arrival,) = game.milestones()
        game.press("s")
        game.rewind(arrival.key)
        keys = game.replay().keys
        assert state(game) == played(keys, "mag", seed=7)


@pytest.mark.parametrize(("name", "marks"), [("quest", " [wizard]"), ("death", "")])
def test_a_run_of_the_first_release_gets_its_marks(home, name, marks):
    (home / "mag" / "runs").mkdir(parents=True)
    path = shutil.copy(SAMPLES.parents[1] / f"games/mag/samples/{name}.replay", home / "mag/runs")
    assert past_runs(home)[0].fate == retro.load_replay(path).launches[-1].ending.fate + marks
    data = resealed(Path(path).read_bytes(), lambda body: body[:16] + b"\x19" + body[17:])
    Path(path).write_bytes(data)
    assert retro.load_replay(path).launches[0].setup.level == 25
    assert past_runs(home)[0].fate.endswith("from level 25]")


def test_journal_3_with_a_warning_that_stands(home):
    (home / "mag" / "current").mkdir(parents=True)
    shutil.copy(SAMPLES / "journal-3", home / "mag" / "current" / "journal")
    with retro.start("mag", home=home, assist=True) as game:
        assert game.take_notices() == ["Resumed the game with seed s249."]
        assert "risk death" in game.observe().remark.offers


def test_home_4(home):
    """Version 3 of the journal, replay, export, run list, MAG's state and save; 1 of the states."""
    shutil.unpack_archive(SAMPLES / "home-4.zip", home)
    facts = json.loads((home / "facts.json").read_bytes())
    assert [each.fate for each in past_runs(home)] == ["quit on level 1 [wizard, 1 second chance]"]
    assert all(problem_in(path) is None for path in home.glob("mag/runs/*.replay"))
    import_game(home / "other", home / "game.save")
    for each in home, home / "other":
        assert only(unfinished_games(each)).marks == "wizard, 2 second chances"
        with retro.start("mag", home=each, seed="s7", assist=True) as game:
            assert game.take_notices() == ["Resumed the game with seed s7."]
            assert [each.label for each in game.attempts()] == facts["attempts"]
            game.return_to(game.attempts()[0])
            assert (game.rng_state, game.program.game.depth) == (facts["generator"], 2)
            assert game.preparation(game.attempts()[0]).total == 0 or each != home
