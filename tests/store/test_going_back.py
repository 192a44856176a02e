"""Second chances in a home: what is kept, what is listed, and what is marked."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import retro
from retro.engine import saved_states
from retro.store.past_runs import past_runs, win_record
from retro.store.replay import Replay
from retro.store.saves import unfinished_games
from tests.store.support import (
    WIZARD_KEYS,
    contents,
    current,
    descend,
    die,
    explore,
    mutate,
    only,
    play,
    played,
    problem_in,
    run,
    started,
    state,
    whole,
)

WON = ["1", *["space"] * 4]


@pytest.mark.parametrize("seed", ["s7", "s11", 5])
@pytest.mark.parametrize("restart", [False, True])
def test_the_game_and_the_comforts_are_as_they_were(home, monkeypatch, seed, restart):
    monkeypatch.setattr(saved_states, "SAVE_EVERY", 60)
    game = started(home, seed)
    seen = explore(game, 70)
    if restart and game.running:
        game.close()
        game = retro.start("mag", home=home, assist=True)
    with game:
        keys = game.replay().keys
        for position in sorted(seen, reverse=True)[1::6]:
            game.rewind(position)
            assert whole(game) == seen[position]
            assert game.replay().keys == keys[:position]
        explore(game, 10)
        assert game.seed == seed
        assert problem_in(Replay.from_bytes(game.replay().to_bytes())) is None


def test_sixteen_goings_back_are_one_game_with_all_its_attempts(home):
    ends = {}
    with started(home) as game:
        for number in range(16):
            ends[number + 3] = play(game, "s" * (number + 1))
            before = current(home, "journal", "mag").read_bytes()
            game.rewind(2)
            assert current(home, "journal", "mag").read_bytes().startswith(before)
    assert only(unfinished_games(home)).marks == "16 second chances"
    with retro.start("mag", home=home) as game:
        game.undo_rewind()
        assert (state(game), game.marks) == (ends[18], ["15 second chances"])
        assert [each.keys for each in game.attempts()] == sorted(ends, reverse=True)
        for attempt in game.attempts():
            game.return_to(attempt)
            assert (state(game), game.marks) == (ends[attempt.keys], ["15 second chances"])
    assert len(list(home.glob("mag/runs/*"))) == 1


def test_a_death_keeps_its_files_and_a_second_chance_enters_no_hall(home, capsys):
    with started(home) as game:
        explore(game, 21)
        alive = game.replay().length
        die(game)
        files = {path: path.read_bytes() for path in home.glob("mag/runs/*")}
        files[home / "mag/heroes.mag"] = (home / "mag/heroes.mag").read_bytes()
        for _ in range(3):
            game.rewind(alive)
            assert game.running and not game.can_undo_rewind
            die(game)
        assert problem_in(game.replay()) is None
        game.return_to(game.attempts()[-1])
        assert (game.running, game.marks) == (False, ["3 second chances"])
        assert (game.replay().second_chances, problem_in(game.replay())) == (3, None)
    assert len(files) == 4 and all(path.read_bytes() == data for path, data in files.items())
    assert len(list(home.glob("mag/runs/*"))) == 6 and unfinished_games(home) == []
    listed = only(past_runs(home))
    assert listed.fate.endswith(" [3 second chances]")
    assert listed.fate in listed.summary.read_text("utf-8")
    assert listed.fate in run(capsys, home, "saves")[1]
    assert (listed.seed, problem_in(listed.replay)) == ("s7", None)


@pytest.mark.parametrize("shown", ["You die", "killed by"])
def test_going_back_from_a_death_that_is_still_on_the_screen_keeps_its_results(home, shown):
    with started(home) as game:
        explore(game, 21)
        alive = game.replay().length
        die(game, until=lambda game: shown in game.text())
        assert game.running
        game.rewind(alive)
        assert only(game.attempts()).label.startswith("Killed by")
        game.press("s")
    listed = only(past_runs(home))
    assert "[" not in listed.fate and listed.summary and problem_in(listed.replay) is None
    assert (home / "mag/heroes.mag").read_text("utf-8").startswith("A|")


def test_what_another_attempt_has_shown_marks_the_first_too(home):
    with started(home) as game:
        explore(game, 21)
        game.rewind(2)
        play(game, ["Q", "y"])
        game.undo_rewind()
        assert game.marks == ["1 second chance"]
    with retro.start("mag", home=home) as game:
        die(game)
    assert only(past_runs(home)).fate.endswith(" [1 second chance]")
    assert not (home / "mag/heroes.mag").exists()


def test_undoing_before_any_key_is_free_even_after_a_restart(home):
    with started(home) as game:
        explore(game, 21)
        before = whole(game)
        game.rewind(9)
        game.rewind(4)
    with retro.start("mag", home=home, assist=True) as game:
        assert game.marks == ["2 second chances"]
        game.undo_rewind()
        assert (whole(game), game.marks, game.can_undo_rewind) == (before, [], False)
        die(game)
    assert (home / "mag/heroes.mag").exists()


def test_a_later_ending_does_not_take_a_win_off_the_list(scribe, home, monkeypatch):
    usual = scribe.summary
    with retro.start("scribe", seed=1, home=home) as game:
        for keys, fate in [("aD.", "lost"), ("bbD.", "won"), ("cccD.", "lost")]:
            monkeypatch.setattr(scribe, "summary", lambda it, to=fate: usual(it)._replace(fate=to))
            game.rewind(0)
            play(game, keys)
    assert retro.load_replay(only(past_runs(home)).replay).keys == [*"bbD."]


def test_the_replay_of_an_unfinished_attempt_replaces_no_ending(scribe, home):
    with retro.start("scribe", seed=1, home=home) as game:
        for keys in ("aD.", "bD.", "cc"):
            game.rewind(0)
            play(game, keys)
    replays = ["".join(retro.load_replay(path).keys) for path in home.glob("scribe/runs/*.replay")]
    assert sorted(replays) == ["aD.", "bD.", "cc"]


def test_the_mark_outlasts_a_save_even_without_its_journal(home):
    with started(home) as game:
        explore(game, 21)
        game.rewind(game.replay().length - 1)
        play(game, ["escape", "space", "R", "y"])
    shutil.rmtree(home / "mag/current")
    with retro.start("mag", home=home) as game:
        assert game.marks == ["1 second chance"]
        assert game.milestones() == []
        play(game, ["space", "space", "s"])
        game.rewind(2)
        assert game.marks == ["2 second chances"]
        play(game, ["Q", "y"])
        assert not game.running and game.program.summary().score
    assert not (home / "mag/heroes.mag").exists()


def test_a_wizard_and_a_deep_start_are_marked(home):
    with started(home, level=25) as game:
        play(game, [*WIZARD_KEYS, "space", "Q", "y"])
    assert only(past_runs(home)).fate == "quit on level 25 [wizard, from level 25]"


def test_a_deep_start_is_shown_in_the_hall_but_pushes_nobody_out(home):
    heroes = home / "mag" / "heroes.mag"
    heroes.parent.mkdir(parents=True)
    heroes.write_bytes(before := b"".join(b"Hero %d|1|quit|1|1\r\n" % each for each in range(5)))
    with started(home, level=2) as game:
        explore(game, 28)
        die(game)
        assert "A - " in game.text() and "Hero 4" not in game.text()
    assert heroes.read_bytes() == before


def test_mindmasters_record_counts_no_second_chance(home):
    with retro.start("mindmaster", home=home, secrets=[[1, 1, 1, 1]] * 2) as game:
        play(game, [*WON, "x", *WON])
        game.rewind(7)
        play(game, WON[1:])
    assert win_record(home)[0].played == 2
    fates = [each.fate for each in past_runs(home)]
    assert fates == ["won in 1 guess [1 second chance]", "won in 1 guess"]


def test_undoing_keeps_a_hint_counted(home):
    with retro.start("mindmaster", home=home, secrets=[[1, 1, 1, 1]], assist=True) as game:
        play(game, ["1", "h", "space"])
        game.rewind(1)
        game.undo_rewind()
        play(game, ["space"] * 3)
    assert only(past_runs(home)).fate == "won in 1 guess, with hints"


def test_it_goes_back_across_saves(home):
    with started(home) as game:
        early = play(game, "ss")
        play(game, "sRy")
    with retro.start("mag", home=home) as game:
        restored = state(game)
        play(game, ["space", "s", "R", "y"])
        game.rewind(7)
        assert state(game) == restored and not list(home.glob("mag/**/savefile.mag"))
        game.rewind(4)
        assert state(game) == early
    with retro.start("mag", home=home) as game:
        assert (state(game), game.seed) == (early, "s7")
        game.undo_rewind()
        assert (game.running, game.replay().length, game.marks) == (True, 11, [])
        assert problem_in(game.replay()) is None


def test_a_full_disk_refuses_it_and_changes_nothing(home, disk):
    with started(home) as game:
        before, files = play(game, "sss"), contents(home)
        disk.full = True
        with pytest.raises(retro.RetroError, match=r"cannot be written \(no space"):
            game.rewind(2)
        assert (state(game), game.marks, contents(home)) == (before, [], files)
        disk.full = False
        game.rewind(2)
        assert game.replay().length == 2


def test_retries_take_room_only_for_their_own_keys(scribe, home, monkeypatch):
    monkeypatch.setattr(saved_states, "SAVE_EVERY", 1000)
    played("a" * 3000, home=home)
    before = sum(map(len, contents(home)))
    with retro.start("scribe", home=home) as game:
        for _ in range(50):
            game.rewind(2900)
            play(game, "bb")
    assert sum(map(len, contents(home))) - before < 50 * 300


def test_each_arrival_is_a_milestone_and_its_saved_state_is_small(home, monkeypatch):
    monkeypatch.setattr(saved_states, "EARLY", 0)
    sizes = []
    for levels in (8, 24):
        with started(home, new=True) as game:
            descend(game, levels)
            sizes.append(current(home, "states", "mag").stat().st_size)
            arrivals = [each for each in game.milestones() if each.depth]
            assert [each.depth for each in arrivals] == list(range(1, levels + 2))
            assert game.preparation(arrivals[5].key).total == 0
            game.rewind(arrivals[5].key)
            assert game.program.game.depth == 6 and game.program.at_prompt
    assert sizes[1] < 4.5 * sizes[0]  # whole states would take eight times as much


@settings(max_examples=10)
@given(rng=st.randoms(use_true_random=False))
def test_damaged_states_cost_only_time(tmp_path_factory, rng):
    home = tmp_path_factory.mktemp("home")
    with started(home) as game:
        descend(game, 6)
        before, keys = state(game), game.replay().length
        play(game, "ss")
    path = current(home, "states", "mag")
    data = path.read_bytes()
    path.write_bytes(data[:10] + mutate(data[10:], rng))  # its version is left as it is
    with retro.start("mag", home=home) as game:
        game.rewind(keys)
        assert state(game) == before


def test_states_that_are_lost_are_saved_again_on_the_way(home, monkeypatch):
    monkeypatch.setattr(saved_states, "EARLY", 0)
    with started(home) as game:
        descend(game, 12)
        play(game, "s")
        goal = game.milestones()[-2].key
    current(home, "states", "mag").write_bytes(b"")
    with retro.start("mag", home=home, assist=True) as game:
        assert game.preparation(goal).total == 0


def test_after_a_mended_journal_each_place_is_the_level_that_it_names(home, monkeypatch):
    monkeypatch.setattr(saved_states, "EARLY", 0)
    monkeypatch.setattr(saved_states, "QUICK_KEYS", 400)
    with started(home) as game:
        descend(game, 9)
        want = state(game)
    path = current(home, "journal", "mag")
    data = bytearray(path.read_bytes())
    data[len(data) // 20] ^= 1
    path.write_bytes(data)
    with retro.start("mag", home=home) as game:
        arrivals = [each for each in game.milestones() if each.depth]
        assert state(game) == want and 5 < len(arrivals) < 10
        with pytest.raises(retro.RetroError, match="was lost"):
            game.rewind(150)
        for arrival in reversed(arrivals):
            game.rewind(arrival.key)
            assert game.program.game.depth == arrival.depth


def test_damage_loses_no_mark_and_no_later_attempt(scribe, home, tmp_path):
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "a" * 25)
        game.rewind(12)
        want = play(game, "b" * 25)
    data = current(home, "journal").read_bytes()
    for at in range(10, len(data) - 300, 37):
        copy = shutil.copytree(home, tmp_path / str(at))
        current(copy, "journal").write_bytes(data[:at] + b"\xff\0\xff" + data[at + 3 :])
        for _ in range(2):
            with retro.start("scribe", home=copy) as game:
                assert (state(game), game.marks) == (want, ["1 second chance"])
                assert problem_in(game.replay()) is None


def test_a_look_at_an_earlier_death_does_not_end_the_game(scribe, home):
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "aD.")
        game.rewind(1)
        want = play(game, "bc")
        game.return_to(only(each for each in game.attempts() if each.ended))
    assert (only(unfinished_games(home)).keys, played("", home=home)) == (3, want)
