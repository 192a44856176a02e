import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import retro
from retro.engine import resuming
from retro.store.past_runs import past_runs
from retro.store.saves import take_up, unfinished_games
from tests.store.scribe import install
from tests.store.support import only, play, played, problem_in, state

pytestmark = pytest.mark.usefixtures("scribe")


def test_no_home_touches_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    played("abcD.")
    assert not list(tmp_path.iterdir())


@given(st.lists(st.text("ab?~", max_size=25), max_size=4), st.booleans())
def test_sessions_add_up_to_one_game(tmp_path_factory, sessions, closed):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        install(patch)
        played("", home=home)
        for keys in sessions:
            with retro.start("scribe", seed=99, home=home) as game:
                play(game, keys)
                if not closed:  # go on from the files as a kill would have left them
                    home = shutil.copytree(
                        home / "scribe", home / "copy" / "scribe", ignore=no_lock
                    ).parent
        assert played("", home=home) == played("".join(sessions))


def no_lock(folder, names):
    return ["lock"]


def test_resume_runs_only_the_keys_after_the_snapshot(home, scribe, monkeypatch):
    want = played("a" * 45 + "?", home=home)
    monkeypatch.setattr(scribe, "extra_draw_at", "a")
    with retro.start("scribe", home=home) as game:
        assert "key 41 no longer plays" in game.take_notices()[-1]
        assert state(game) != want


def test_the_player_hears_of_a_resume_and_of_a_seed_that_is_not_used(home):
    played("ab", home=home)
    with retro.start("scribe", seed=5, home=home) as game:
        assert (game.resumed, game.seed) == (True, 1)
        first, second = game.take_notices()
        assert "seed 1" in first
        assert "--new" in second
        assert game.take_notices() == []


def test_closing_during_a_delay_keeps_the_key(home):
    with retro.start("scribe", seed=1, home=home) as game:
        game.feed("~")
        game.tick()
        assert not game.idle
    assert played("", home=home) == played("~")


def test_ctrl_c_inside_the_game_does_not_end_it(home):
    with pytest.raises(KeyboardInterrupt):
        played("ab¿", home=home)
    assert past_runs(home) == []
    for _ in range(resuming.MOST_RERUNS):  # as with a key that hangs the game
        with pytest.raises(KeyboardInterrupt):
            retro.start("scribe", home=home)
    with retro.start("scribe", home=home) as game:
        assert state(game) == played("ab")
        assert "never got an answer" in game.take_notices()[-1]


def test_a_second_window_is_refused_until_the_first_closes(home):
    with retro.start("scribe", home=home):
        for new in (False, True):
            with pytest.raises(retro.RetroError, match="already open in another window"):
                retro.start("scribe", home=home, new=new)
    retro.start("scribe", home=home).close()


def test_a_session_that_is_dropped_lets_go_of_its_game(home):
    want = play(retro.start("scribe", seed=1, home=home), "abc")
    assert played("", home=home) == want


def test_after_a_death_the_next_start_is_a_new_game(home):
    played("abD.", home=home)
    assert played("", seed=2, home=home) == played("", seed=2)
    run = only(past_runs(home))
    assert (run.seed, run.keys, run.fate) == (1, 4, "eaten by a test")
    text = run.summary.read_text("utf-8")
    assert "Seed: 1\n" in text
    assert "Fate: eaten by a test\n" in text
    assert "Before the last command:\n\nph\n" in text
    assert "Last screen" not in text
    assert text.endswith("Pack:\n  a quill\n")


def test_resuming_enters_no_hero_twice_and_sees_the_files_as_they_were(home):
    heroes = home / "scribe" / "HEROES.TXT"
    heroes.parent.mkdir(parents=True)
    heroes.write_bytes(b"old\n")
    want = played("aD", home=home)
    assert heroes.read_bytes() == b"old\nhero\n"
    heroes.write_bytes(b"edited\n")
    assert played(".", home=home) == want
    assert heroes.read_bytes() == b"edited\n"
    assert problem_in(only(past_runs(home)).replay) is None
    assert heroes.read_bytes() == b"edited\n"


def test_a_game_taken_up_again_keeps_the_heroes_of_those_played_meanwhile(home):
    played("a", home=home)
    played("D.", home=home, new=True)
    take_up(home, "scribe", only(unfinished_games(home)).label)
    played("D.", home=home)
    assert (home / "scribe" / "heroes.txt").read_bytes() == b"hero\nhero\n"


def test_complaints_are_printed_at_a_launch_only(home, capsys):
    (home / "scribe").mkdir(parents=True)
    (home / "scribe" / "options.txt").write_bytes(b"bad")
    played("?", home=home)
    played("", home=home)
    assert capsys.readouterr().err == "options.txt: line 1: no\n"


def test_a_save_is_restored_retired_and_part_of_the_same_replay(home):
    save = home / "scribe" / "scribe.sav"
    saved_rng, *_ = played("abR", home=home)
    assert save.exists()
    assert past_runs(home) == []
    with retro.start("scribe", seed=2, home=home) as game:
        assert game.rng_state == saved_rng
        assert not save.exists()
        play(game, "cD.")
    run = only(past_runs(home))
    assert (run.seed, run.keys) == (1, 6)
    assert problem_in(run.replay) is None
    assert unfinished_games(home) == []


def test_a_save_from_elsewhere_travels_in_the_replay(home):
    (home / "scribe").mkdir(parents=True)
    (home / "scribe" / "SCRIBE.SAV").write_bytes(b"\x07\0\0\0")
    assert played("D.", home=home) == played("D.", seed=7)
    assert problem_in(only(past_runs(home)).replay) is None


def test_saving_keeps_another_game_found_in_the_savefile(home):
    with retro.start("scribe", home=home) as game:
        (home / "scribe" / "scribe.sav").write_bytes(b"mine")
        game.press("R")
    assert (home / "scribe" / "scribe.sav.kept").read_bytes() == b"mine"


@pytest.mark.parametrize("keys", ["abc", "abR"])
def test_new_sets_a_game_aside_and_it_can_be_taken_up(home, tmp_path, keys):
    played(keys, home=home)
    played(keys, home=tmp_path / "undisturbed")
    assert played("x", seed=2, home=home, new=True) == played("x", seed=2)
    games = {each.current: each for each in unfinished_games(home)}
    assert (games[False].seed, games[False].keys, games[True].seed) == (1, 3, 2)
    take_up(home, "scribe", games[False].label)
    assert played("d", home=home) == played("d", home=tmp_path / "undisturbed")
    assert len(unfinished_games(home)) == 2


def test_a_journal_that_diverges_resumes_at_its_last_verified_key(home, scribe, monkeypatch):
    played("abXc?", home=home)
    journal = (home / "scribe" / "current" / "journal").read_bytes()
    monkeypatch.setattr(scribe, "extra_draw_at", "X")
    monkeypatch.setattr(scribe, "rules", 2)
    with retro.start("scribe", home=home) as game:
        assert state(game) == played("ab")
        notice = game.take_notices()[-1]
        assert "key 3 no longer plays as it did (rules 1, now 2); resumed after key 2" in notice
        game.press("d")
    assert (home / "scribe" / "current" / "journal").read_bytes().startswith(journal)
    assert played("", home=home) == played("abd")


def test_a_game_closed_at_the_prompt_survives_new_rules_whole(home, scribe, monkeypatch):
    want = played("abXc", home=home)
    monkeypatch.setattr(scribe, "extra_draw_at", "X")
    monkeypatch.setattr(scribe, "rules", 2)
    assert played("", home=home) == want


def test_new_originals_leave_the_game_where_it_is(home, tmp_path):
    with retro.start("scribe", seed=1, home=home) as game:
        want = play(game, "a" * 13 + "D")
        game.set_roms(tmp_path)
        assert state(game) == want
        game.press(".")
    assert (home / "scribe" / "heroes.txt").read_bytes() == b"hero\n"
    assert problem_in(only(past_runs(home)).replay) is None
