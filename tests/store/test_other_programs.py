"""Other windows, threads and programs that reach a game's files while it is played."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import retro
from retro.replay.player import ReplayPlayer
from retro.store.importing import import_game
from retro.store.saves import export_game, take_up, unfinished_games
from tests.store.support import contents, current, only, play, played, problem_in, run

pytestmark = pytest.mark.usefixtures("scribe", "disk")
open_files_can_go = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps open files")


def swap(path, data):
    path.with_name("draft").write_bytes(data)
    path.with_name("draft").replace(path)


INTERFERENCES = {
    "replaced by a copy": lambda path, older: swap(path, path.read_bytes()),
    "replaced by an older copy": swap,
    "overwritten by an older copy": lambda path, older: path.write_bytes(older),
    "deleted": lambda path, older: path.unlink(),
    "home deleted": lambda path, older: shutil.rmtree(path.parents[2]),
}


@open_files_can_go
@pytest.mark.parametrize("interfere", INTERFERENCES.values(), ids=INTERFERENCES)
@pytest.mark.parametrize("later", ["", "de"])
def test_a_journal_that_goes_from_under_the_game_is_written_again(home, tmp_path, interfere, later):
    with retro.start("scribe", seed=1, home=home) as game:
        older = current(home, "journal").read_bytes()
        play(game, "abc")
        interfere(current(home, "journal"), older)
        want = play(game, later)
        if later:  # as a kill would leave it
            assert played("", home=shutil.copytree(home, tmp_path / "killed")) == want
    assert problem_in(current(home, "journal")) is None
    assert only(unfinished_games(home)).keys == 3 + len(later)


@open_files_can_go
@pytest.mark.parametrize("same_game", [False, True])
def test_another_machines_journal_is_set_aside(home, tmp_path, same_game):
    other = tmp_path / "other"
    if same_game:
        played("a", home=home)
        shutil.copytree(home, other)
    theirs = played("xy", seed=2, home=other)
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "b" * 12)
        swap(current(home, "journal"), current(other, "journal").read_bytes())
        ours = play(game, "c")
        assert "kept under Unfinished games" in game.take_notices()[-1]
    assert played("", home=home) == ours
    take_up(home, "scribe", only(each for each in unfinished_games(home) if not each.current).label)
    assert played("", home=home) == theirs


@open_files_can_go
def test_deleting_the_lock_admits_no_second_window(home):
    with retro.start("scribe", home=home):
        (home / "scribe" / "lock").unlink()
        with pytest.raises(retro.RetroError, match="already open"):
            retro.start("scribe", home=home)


@pytest.mark.parametrize("second_closes_first", [False, True])
@pytest.mark.parametrize("keys", ["xyz", "xyR"])
def test_a_game_begun_without_a_folder_never_overwrites_a_later_one(
    home, tmp_path, second_closes_first, keys
):
    home.write_text("in the way")
    first = retro.start("scribe", seed=1, home=home)
    play(first, "ab")
    home.unlink()
    second = retro.start("scribe", seed=2, home=home)
    play(first, "c")
    play(second, keys)
    for game in (second, first) if second_closes_first else (first, second):
        play(first, "d")
        game.close()
    games = unfinished_games(home)
    assert {(each.seed, each.keys) for each in games} == {(1, 4 + second_closes_first), (2, 3)}
    take_up(home, "scribe", only(each for each in games if each.seed == 2).label)
    assert played("", home=home)[0] == played(keys, seed=2)[0]


@pytest.mark.parametrize("stray", [".DS_Store", "journal (conflicted copy)", "folder/file"])
def test_a_stray_file_blocks_neither_resume_nor_import(home, tmp_path, stray):
    want = played("abc", home=home)
    export_game(home, "scribe", tmp_path / "game.save")
    for bring_back in (
        lambda: take_up(home, "scribe", only(unfinished_games(home)).label),
        lambda: import_game(home, tmp_path / "game.save"),
    ):
        played("D.", home=home, new=True)
        current(home, stray).parent.mkdir(parents=True, exist_ok=True)
        current(home, stray).write_bytes(b"theirs")
        bring_back()
        assert played("", home=home) == want
        assert b"theirs" in contents(home)


@pytest.mark.parametrize(
    "target",
    ["scribe/current/journal", "scribe/scribe.sav", "scribe/lock", "settings.json", "runs"],
)
def test_no_command_writes_over_a_file_of_the_home(home, capsys, target):
    played("abc", home=home)
    (home / "settings.json").write_text("{}")
    replay, before = only(home.glob("scribe/runs/*")), contents(home)
    for command in (["saves", "export"], ["replay", replay, "--gif"]):
        status, _, error = run(
            capsys, home, *command, replay if target == "runs" else home / target
        )
        assert (status, "choose another name" in error) == (2, True)
    assert contents(home) == before


def test_an_export_replaces_an_earlier_one(home, capsys):
    played("abc", home=home)
    assert [run(capsys, home, "saves", "export", home / "copy")[0] for _ in range(2)] == [0, 0]


def test_another_thread_cannot_play_but_can_close(home):
    game = retro.start("scribe", seed=1, home=home)
    want = play(game, "abc")
    with ThreadPoolExecutor(1) as pool, ReplayPlayer(game.replay()) as player:
        for call in (lambda: game.press("d"), game.tick, game.settle, player.step):
            with pytest.raises(retro.RetroError, match="only by the thread that started it"):
                pool.submit(call).result()
        assert (game.idle, player.problem) == (True, None)
        pool.submit(game.close).result()
    assert not game.running
    assert played("", home=home) == want
