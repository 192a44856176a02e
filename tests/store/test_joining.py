"""A game that comes back as a copy of its save or its folder, or as a replay, stays one game."""

import shutil

import pytest

import retro
from retro.store.importing import import_game, play_from
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, unfinished_games
from tests.store.support import die, explore, only, play, problem_in, started
from tests.store.test_migration import unpack

SAVE, QUIT = ["escape", "R", "y"], ["escape", "Q", "y"]


def with_a_score(home, keys=()):
    with started(home) as game:
        explore(game, 21)
        play(game, keys)
        return game.replay()


def quit_game(home):
    with retro.start("mag", home=home) as game:
        play(game, QUIT)
        die(game)
        assert problem_in(game.replay()) is None
        return game.take_notices()


def heroes(home):
    return len((home / "mag/heroes.mag").read_bytes().splitlines())


@pytest.mark.parametrize("with_journal", [True, False])
def test_a_save_that_is_put_back_is_going_back(home, with_journal):
    with_a_score(home, SAVE)
    save = (path := home / "mag/savefile.mag").read_bytes()
    if not with_journal:
        shutil.rmtree(home / "mag/current")
        shutil.rmtree(home / "mag/runs")
    quit_game(home)
    for chances in ("1 second chance", "2 second chances"):
        path.write_bytes(save)
        assert any("counts as going back" in line for line in quit_game(home))
        assert only(past_runs(home)).fate == f"quit on level 1 [{chances}]"
        assert (heroes(home), path.exists(), unfinished_games(home)) == (1, False, [])


def test_an_earlier_save_in_place_of_a_later_one_loses_no_attempt(home):
    with_a_score(home, SAVE)
    save = (path := home / "mag/savefile.mag").read_bytes()
    with retro.start("mag", home=home) as game:
        play(game, SAVE)
        later = game.replay().length
    path.write_bytes(save)
    with retro.start("mag", home=home) as game:
        assert game.marks == ["1 second chance"]
        game.undo_rewind()
        assert (game.marks, game.running, game.replay().length) == ([], True, later)


def test_a_copy_of_the_save_of_a_game_that_is_set_aside_takes_that_game_up(home):
    keys = with_a_score(home, SAVE).length
    save = (path := home / "mag/savefile.mag").read_bytes()
    started(home, new=True).close()
    quit_game(home)
    path.write_bytes(save)
    with retro.start("mag", home=home) as game:
        assert (game.marks, game.replay().length) == ([], keys)
        assert not any("going back" in line for line in game.take_notices())
    assert only(unfinished_games(home)).keys == keys and not list(home.rglob("savefile.mag"))


@pytest.mark.parametrize("last_keys", [[], SAVE])
def test_a_backup_of_a_game_that_has_since_ended_is_going_back(home, tmp_path, last_keys):
    with_a_score(home, last_keys)
    shutil.copytree(home, tmp_path / "backup", ignore=shutil.ignore_patterns("runs"))
    quit_game(home)
    shutil.copytree(tmp_path / "backup", home, dirs_exist_ok=True)
    assert any("counts as going back" in line for line in quit_game(home))
    assert (only(past_runs(home)).fate, heroes(home)) == ("quit on level 1 [1 second chance]", 1)
    assert len(list(home.glob("mag/finished/*"))) == 1


def test_a_save_that_was_only_opened_here_comes_back_unmarked(home, tmp_path):
    other, file = tmp_path / "other", tmp_path / "game.save"
    with_a_score(home, SAVE)
    export_game(home, "mag", file)
    retro.start("mag", home=home, seed=1).close()
    import_game(other, file)
    with retro.start("mag", home=other, seed=2) as game:
        game.press("escape")
    export_game(other, "mag", file)
    assert not import_game(home, file).went_back
    with retro.start("mag", home=home) as game:
        assert (game.marks, len(game.attempts())) == ([], 1)


@pytest.mark.parametrize("has_home", [True, False])
def test_playing_on_twice_from_a_replay_from_elsewhere_is_one_game(home, tmp_path, has_home):
    replay = with_a_score(tmp_path / "other" if has_home else None)
    for keys in (10, 20, 15):
        list(play_from(home, replay, keys))
        with retro.start("mag", home=home) as game:
            game.press("ctrl+r")
    assert "second chance" in only(unfinished_games(home)).marks


@pytest.mark.parametrize("further", [0, 2, 9])
def test_playing_on_from_a_replay_that_another_home_has_played_further_is_marked(
    home, tmp_path, further
):
    keys = with_a_score(home).length
    export_game(home, "mag", tmp_path / "game.save")
    import_game(other := tmp_path / "other", tmp_path / "game.save")
    quit_game(other)
    list(play_from(home, retro.load_replay(only(past_runs(other)).replay), keys + further))
    with retro.start("mag", home=home) as game:
        for attempt in game.attempts():
            game.return_to(attempt)
            assert game.marks == ["1 second chance"]
    assert not (home / "mag/heroes.mag").exists()


@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_past_run_of_an_earlier_release_stays_one_line(home, release):
    unpack(release, home)
    before = past_runs(home)
    first = only(each for each in before if each.fate == "quit on level 1")
    data = first.replay.read_bytes()
    for chances in ("1 second chance", "2 second chances"):
        list(play_from(home, retro.load_replay(first.replay), 4))
        quit_game(home)
        assert past_runs(home)[0].fate == f"quit on level 1 [{chances}]"
        assert (len(past_runs(home)), first.replay.read_bytes()) == (len(before), data)


def test_a_look_at_a_death_that_came_with_an_import_enters_no_hall(home, tmp_path):
    with started(other := tmp_path / "other") as game:
        explore(game, 21)
        alive = game.replay().length
        play(game, QUIT)
        game.rewind(alive)
    assert heroes(other) == 1
    export_game(other, "mag", tmp_path / "game.save")
    import_game(home, tmp_path / "game.save")
    with retro.start("mag", home=home) as game:
        game.return_to(only(game.attempts()))
    assert not (home / "mag/heroes.mag").exists()
