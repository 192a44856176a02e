import random
import shutil
import tempfile

import pytest

import retro
from retro.store.importing import import_game
from retro.store.past_runs import past_runs
from retro.store.saves import export_game, unfinished_games
from tests.store.support import contents, current, mutate, only, play, played, problem_in, state

pytestmark = pytest.mark.usefixtures("scribe")


@pytest.mark.parametrize("at_home", [True, False])
def test_an_exception_in_the_game_undoes_only_its_key(home, at_home):
    with retro.start("scribe", seed=1, home=home if at_home else None) as game:
        play(game, "a" * 14)
        with pytest.raises(retro.GameFault, match="ZeroDivisionError: weightless") as caught:
            game.press("!")
        assert isinstance(caught.value.__cause__, ZeroDivisionError)
        assert game.running
        assert play(game, "b") == played("a" * 14 + "b")
        assert problem_in(game.replay()) is None
    if at_home:
        crash = only(home.glob("scribe/runs/*-crash-15.replay"))
        assert str(crash) in str(caught.value)
        assert problem_in(crash) == "key 15 (!) makes the game fail (ZeroDivisionError: weightless)"
        assert played("", home=home) == played("a" * 14 + "b")


def test_a_failing_snapshot_costs_no_key(home, scribe, monkeypatch):
    monkeypatch.setattr(scribe, "snapshot", lambda self: 1 / 0)
    assert played("a" * 25, home=home) == played("", home=home) == played("a" * 25)


def test_a_full_disk_is_reported_once_and_catches_up(home, disk):
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "a" * 12)
        before = contents(home)
        disk.full = True
        play(game, "b" * 30)
        assert "no space left on device" in only(game.take_notices())
        assert contents(home) == before
        disk.full = False
        game.press("?")
        assert game.take_notices() == ["The game is being saved again."]
    assert played("", home=home) == played("a" * 12 + "b" * 30 + "?")


def test_closing_on_a_full_disk_keeps_the_last_good_save_and_exports_the_rest(
    home, disk, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "abc")
        disk.full = True
        play(game, "def")
    disk.full = False
    assert played("", home=home) == played("abc")
    rescued = only(tmp_path.glob("*.save"))
    assert f"retro saves import {rescued}" in capsys.readouterr().err
    import_game(home, rescued)
    assert played("", home=home) == played("abcdef")


def test_a_save_that_cannot_be_written_does_not_end_the_game(home, disk):
    with retro.start("scribe", seed=1, home=home) as game:
        disk.full = True
        game.press("R")
        disk.full = False
        assert game.running
        want = play(game, "?")
        assert problem_in(game.replay()) is None
    assert played("", home=home) == want


def test_a_save_is_retired_only_once_the_restored_game_is_on_disk(home, disk):
    played("aR", home=home)
    disk.full = True
    with retro.start("scribe", home=home) as game:
        play(game, "b" * 20)
        assert (home / "scribe" / "scribe.sav").exists()
        disk.full = False
        want = play(game, "c")
        assert not (home / "scribe" / "scribe.sav").exists()
    assert played("", home=home) == want


def test_a_home_that_cannot_be_made_is_reported_and_play_goes_on(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home.write_text("a file in the way")
    with retro.start("scribe", seed=1, home=home) as game:
        assert "cannot be written" in only(game.take_notices())
        assert play(game, "abc") == played("abc")
        home.unlink()
        game.press("d")
    assert played("", home=home) == played("abcd")


def test_heroes_that_cannot_be_read_are_not_overwritten(home):
    heroes = home / "scribe" / "heroes.txt"
    heroes.parent.mkdir(parents=True)
    heroes.write_bytes(bytes(9 << 20))
    with retro.start("scribe", home=home) as game:
        play(game, "D.")
        assert "limit of 8 MB" in game.take_notices()[0]
    assert heroes.stat().st_size == 9 << 20
    assert problem_in(only(past_runs(home)).replay) is None


def test_a_torn_journal_resumes_at_its_last_whole_key(home, disk):
    keys = "abcd?"
    played(keys, home=home)
    whole = current(home, "journal").read_bytes()
    states = [played(keys[:count]) for count in range(len(keys) + 1)]
    reached = []
    for size in range(len(whole) + 1):
        current(home, "states").unlink(missing_ok=True)
        current(home, "journal").write_bytes(whole[:size])
        reached.append(states.index(played("", home=home)))
    assert reached == sorted(reached)
    assert set(reached) == set(range(len(keys) + 1))
    assert reached[-11] == len(keys)  # the key is whole, though its check is not


@pytest.mark.parametrize("name", ["journal", "states"])
def test_damage_to_either_file_before_the_last_keys_costs_none(home, name):
    want = played("a" * 33 + "?", home=home)
    damaged = bytearray(current(home, name).read_bytes())
    damaged[len(damaged) // 2] ^= 1
    current(home, name).write_bytes(damaged)
    with retro.start("scribe", home=home) as game:
        assert state(game) == want
        assert (str(current(home, name)) in game.take_notices()[-1]) == (name == "journal")
        want = play(game, "b?")
        assert problem_in(game.replay()) is None
    assert (bytes(damaged) in contents(home)) == (name == "journal")  # the other is a cache
    assert played("", home=home) == want


def test_a_lost_journal_is_made_up_for_by_a_saved_state(home):
    want = played("abc", home=home)
    current(home, "journal").unlink()
    assert played("", home=home) == want


@pytest.mark.parametrize("name", ["journal", "states"])
def test_a_file_from_a_newer_release_is_named_and_left_alone(home, name):
    played("abc", home=home)
    newer = bytearray(current(home, name).read_bytes())
    newer[8] += 1
    current(home, name).write_bytes(newer)
    before = contents(home)
    with pytest.raises(retro.RetroError, match=f"{name}: written by a newer release"):
        retro.start("scribe", home=home)
    assert contents(home) == before
    assert "newer release" in only(unfinished_games(home)).problem
    assert played("x", home=home, new=True) == played("x")
    assert bytes(newer) in contents(home)


def test_a_game_under_newer_rules_is_left_alone(home, scribe, monkeypatch):
    monkeypatch.setattr(scribe, "rules", 2)
    played("abc", home=home)
    monkeypatch.setattr(scribe, "rules", 1)
    before = contents(home)
    with pytest.raises(retro.RetroError, match="newer release"):
        retro.start("scribe", home=home)
    assert contents(home) == before


def test_a_damaged_savefile_is_named_and_kept(home):
    played("aR", home=home)
    save = home / "scribe" / "scribe.sav"
    save.write_bytes(b"bad")
    before = contents(home)
    with pytest.raises(retro.RetroError) as caught:
        retro.start("scribe", home=home)
    assert str(caught.value).startswith(f"{save}: damaged")
    assert contents(home) == before
    played("bR", home=home, new=True)
    assert b"bad" in contents(home)


def test_mutated_saves_resume_at_a_moment_of_the_game_or_are_refused(tmp_path, disk):
    keys = "a" * 15 + "?"
    played(keys, home=tmp_path / "whole")
    moments = {played(keys[:count]) for count in range(len(keys) + 1)}
    rng = random.Random(5)
    resumed = 0
    for number in range(150):
        home = shutil.copytree(tmp_path / "whole", tmp_path / str(number))
        for name in rng.choice([["journal"], ["states"], ["journal", "states"]]):
            current(home, name).write_bytes(mutate(current(home, name).read_bytes(), rng))
        unfinished_games(home)
        try:
            assert played("", home=home) in moments
            resumed += 1
        except retro.RetroError as error:
            assert str(home) in str(error)
    assert resumed > 100


def test_a_save_is_restored_when_the_journal_has_lost_the_keys_before_it(home, tmp_path):
    for each in home, tmp_path / "twin":
        played("abcdefR", home=each)
    journal = current(home, "journal")
    journal.write_bytes(journal.read_bytes()[:-103])
    with retro.start("scribe", seed=1, home=home) as game:
        assert "scribe.sav is restored instead" in game.take_notices()[-1]
        assert play(game, "g") == played("g", home=tmp_path / "twin")
    assert sorted(each.current for each in unfinished_games(home)) == [False, True]


def test_a_whole_replay_outlives_a_damaged_journal(home):
    played("abcdefg?", home=home)
    whole = only(home.glob("scribe/runs/*")).read_bytes()
    journal = current(home, "journal")
    journal.write_bytes(journal.read_bytes()[:-60])
    played("x", home=home)
    played("y", home=home)
    assert whole in contents(home / "scribe" / "runs")
    assert len(contents(home / "scribe" / "runs")) == 2


@pytest.mark.parametrize("spoilt", [b"RETROrpl\x09\0 of a later release", b"torn"])
def test_a_replay_that_cannot_be_read_is_not_written_over(home, spoilt):
    played("abc", home=home)
    only(home.glob("scribe/runs/*")).write_bytes(spoilt)
    played("d", home=home)
    assert contents(home / "scribe" / "kept") == {spoilt}
    assert problem_in(only(home.glob("scribe/runs/*"))) is None


def test_a_game_with_damaged_states_is_listed_and_exported(home, tmp_path):
    before = played("abc", home=home)
    current(home, "states").write_bytes(b"torn")
    listed = only(unfinished_games(home))
    assert (listed.keys, listed.problem) == (3, "")
    export_game(home, "scribe", tmp_path / "game.save")
    import_game(tmp_path / "other", tmp_path / "game.save")
    assert played("", home=tmp_path / "other") == before
