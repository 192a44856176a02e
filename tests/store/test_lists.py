"""What the launcher and `retro saves` tell of games without playing them."""

import random
import shutil

import pytest

import retro
from retro.replay.player import ReplayPlayer, load_replay
from retro.store.importing import import_game
from retro.store.past_runs import past_runs, win_record
from retro.store.replay import read_outline
from retro.store.saves import export_game, unfinished_games
from tests.store.support import only, play, played, run

pytestmark = pytest.mark.usefixtures("disk")

WIN = "1    "
ONES = [[1] * 4] * 3


def killed(home, tmp_path):
    """The files as they are at this moment."""
    return shutil.copytree(home, tmp_path / "killed", ignore=shutil.ignore_patterns("lock"))


@pytest.mark.parametrize(
    ("name", "keys", "line"),
    [
        ("mag", [*"Mira", "return"], "Mira, level 3"),
        ("mag", [*"Mira", "return", *"Ry"], "Mira, level 3"),
        ("mindmaster", "1" + " " * 12, "Normal, guess 4 of 10"),
    ],
)
def test_progress_outlasts_a_kill_and_an_export(home, tmp_path, capsys, name, keys, line):
    with retro.start(name, seed=1, level=3, secrets=[[2] * 4], home=home) as game:
        play(game, keys)
        copy = killed(home, tmp_path)
    assert line in run(capsys, copy, "saves")[1]
    export_game(copy, name, tmp_path / "game.save")
    import_game(tmp_path / "other", tmp_path / "game.save")
    assert only(unfinished_games(tmp_path / "other")).progress == line


def test_a_run_has_a_name_and_a_score_and_is_listed_without_them_too(scribe, home, capsys):
    played("abR", home=home)
    played("D.", home=home)
    assert "seed 1, Bob, eaten by a test, 1,234 points" in run(capsys, home, "saves")[1]
    only(home.glob("scribe/runs/*.json")).write_text("torn")
    found = only(past_runs(home))
    assert (found.seed, found.keys, found.fate, found.score) == (1, 5, "eaten by a test", None)


def test_an_outline_says_what_the_whole_replay_does(scribe, home):
    (home / "scribe").mkdir(parents=True)
    (home / "scribe" / "options.txt").write_bytes(b"o" * 300)
    for keys, fate in [("", None), ("a" * 200 + "R", None), ("bD.", "eaten by a test")]:
        played(keys, home=home, secrets=[[1, 2], [3]])
        path = only(home.glob("scribe/runs/*.replay"))
        assert read_outline(path.read_bytes(), "") == (1, load_replay(path).length, fate)


def test_each_round_is_a_past_run_as_soon_as_it_ends(home, tmp_path):
    with retro.start("mindmaster", secrets=ONES, home=home) as game:
        play(game, [*WIN, "x", "1", "down", *"    ", "up", *"    "])
        second, first = past_runs(killed(home, tmp_path))
        play(game, "xq")
    assert (first.name, first.fate, first.first_key) == ("Normal", "won in 1 guess", 0)
    assert second.first_key == first.keys == 5
    assert [each.fate for each in past_runs(home)] == [second.fate, first.fate]
    with ReplayPlayer(load_replay(second.replay)) as player:
        player.seek(second.first_key + second.keys)
        assert (player.finished, player.problem) == (True, None)
        assert "SOLUTION" in player.text()


def test_a_round_with_a_hint_is_counted_apart_even_after_a_kill(home, tmp_path):
    with retro.start("mindmaster", secrets=ONES, home=home, assist=True) as game:
        play(game, [*WIN, "x", "1", "h"])
        copy = killed(home, tmp_path)
    played("    x" + WIN, "mindmaster", home=copy)
    won = {tally.kind: tally.won for tally in win_record(copy) if tally.played}
    assert won == {"normal": 2, "normal, with hints": 1}
    assert past_runs(copy)[1].fate == "won in 1 guess, with hints"


def test_the_summary_of_a_death_tells_what_was_unknown(home):
    rng = random.Random(1)
    with retro.start("mag", seed=1, level=20, home=home) as game:
        play(game, [*"Ada", "return"])
        mag = game.program.game
        potion = next(iter(mag.lore.disguises))
        mag.pack.add(type(mag.pack[0])(potion))
        while game.running:
            play(game, [rng.choice("HJKLhjkl"), "space"])
    found = only(past_runs(home))
    text = found.summary.read_text("utf-8")
    assert f"Name: Ada\nFate: {found.fate}\nScore: {found.score:,}\nTurns: {mag.turn:,}\n" in text
    assert f"  {mag.top_line.posted[-1].text.rstrip()}\n\nBefore the last command" in text
    colour, name = mag.lore.disguises[potion], potion.name.lower().replace("_", " ")
    assert f"{colour} potion: a {name} [{colour}]" in text.split("unknown items were:")[1]


@pytest.mark.parametrize("name", ["X.REPLAY", "run.replay.bin", "no suffix"])
def test_a_replay_is_listed_by_its_mark_whatever_its_name(scribe, home, tmp_path, name):
    played("abD.", home=tmp_path / "other")
    (home / "scribe" / "runs").mkdir(parents=True)
    shutil.copy(only(past_runs(tmp_path / "other")).replay, home / "scribe" / "runs" / name)
    (home / "scribe" / "runs" / "notes.md").write_text("not a replay")
    assert only(past_runs(home)).replay.name == name


def test_a_control_code_in_a_name_stays_text(home, capsys):
    (home / "mag").mkdir(parents=True)
    (home / "mag" / "options.mag").write_text("Adventurer's name=A\x1b[31mda\x07")
    with retro.start("mag", seed=1, home=home) as game:
        listed = only(unfinished_games(home)).progress + game.attempts()[0].label
        play(game, "Qy")
        summary = game.summary()
    shown = listed + summary + only(past_runs(home)).summary.read_text("utf-8")
    assert "Name: A?[31mda?\n" in summary
    assert not {*"\x1b\x07"} & {*shown, *run(capsys, home, "saves")[1]}
