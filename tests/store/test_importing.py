"""Games that travel: exports, imports, and playing on from a replay."""

import zlib

import pytest

import retro
from retro.engine import saved_states
from retro.store.importing import import_game, play_from
from retro.store.past_runs import past_runs
from retro.store.replay import Replay
from retro.store.saves import export_game, unfinished_games
from tests.store.support import (
    NAME,
    contents,
    descend,
    die,
    explore,
    only,
    play,
    played,
    problem_in,
    run,
    started,
    state,
    whole,
)


@pytest.fixture
def other(tmp_path):
    return tmp_path / "other"


@pytest.fixture
def carry(tmp_path):
    def carry(source, target, game="scribe"):
        export_game(source, game, tmp_path / "game.save")
        return import_game(target, tmp_path / "game.save")

    return carry


def test_export_die_and_import_is_going_back(home, tmp_path, capsys):
    with started(home) as game:
        explore(game, 21)
        export_game(home, "mag", tmp_path / "game.save")
        die(game)
    hall = (home / "mag/heroes.mag").read_bytes()
    for chances in ("1 second chance", "2 second chances"):
        assert (
            "counts as going back"
            in run(capsys, home, "saves", "import", tmp_path / "game.save")[1]
        )
        assert only(unfinished_games(home)).marks == chances
        with retro.start("mag", home=home) as game:
            die(game)
        assert only(past_runs(home)).fate.endswith(f"[{chances}]")
    assert (home / "mag/heroes.mag").read_bytes() == hall


@pytest.mark.parametrize("keys", ["abc", "abR"])
def test_a_game_carried_to_and_fro_stays_honest_and_one(scribe, home, other, carry, tmp_path, keys):
    for seed in range(4):
        played(keys, home=home, seed=seed)
        played(keys, home=tmp_path / "stays", seed=seed)
        assert not carry(home, other).went_back and not carry(home, home).went_back
        home, other = other, home
    with retro.start("scribe", seed=1, home=home) as game:
        assert (state(game), game.marks) == (played("", home=tmp_path / "stays"), [])
        assert (game.replay().length, len(game.attempts())) == (12, 1)
    assert len(unfinished_games(home)) == 1


@pytest.mark.parametrize("ours", ["xx", "xR"])
def test_a_game_played_on_in_two_homes_has_both_attempts(scribe, home, other, carry, ours):
    played("ab", home=home)
    carry(home, other)
    played(ours, home=home)
    theirs = played("yyy", home=other)
    assert carry(other, home).went_back and not carry(other, home).went_back
    assert not (home / "scribe" / "scribe.sav").exists()
    with retro.start("scribe", home=home) as game:
        assert (state(game), game.marks) == (theirs, ["1 second chance"])
        game.undo_rewind()
        assert (game.running, game.replay().keys) == (True, [*"ab", *ours])


def test_another_game_with_the_same_name_is_left_as_it_is(scribe, home, other, carry, monkeypatch):
    monkeypatch.setattr("retro.store.folder.time_stamp", lambda: "now")
    played("abD.", home=home)
    played("ab", home=other)
    assert not carry(other, home).went_back
    played("cD.", home=home)
    assert sorted((each.keys, each.fate) for each in past_runs(home)) == [
        (4, "eaten by a test"),
        (5, "eaten by a test"),
    ]


def test_the_first_going_back_in_an_import_can_be_left_off(home, other, carry, monkeypatch):
    monkeypatch.setattr(saved_states, "EARLY", 0)
    with started(home) as game:
        descend(game, 8)
        before = whole(game)
    carry(home, other, "mag")
    with retro.start("mag", home=other, assist=True) as game:
        goal = game.milestones()[-2].key
        work = game.preparation(goal)
        assert work.total == goal and any(done > goal // 2 for done in work.steps)
        assert (whole(game), game.marks) == (before, ["wizard"])
        assert game.preparation(goal).total < goal * 0.7
        game.rewind(goal)
        assert game.program.game.depth == 8


def test_a_file_that_leaves_has_only_what_play_depends_on(home, other, tmp_path):
    (home / "mag").mkdir(parents=True)
    (home / "mag/heroes.mag").write_text("Zelda|9000|umber hulk|9|5\nZack|1|quit|1|1\nZ's note\n")
    (home / "mag/options.mag").write_text(
        "Save directory=C:\\Users\\zed\nMulti-search=2\nZ was here\nAudible bell=no"
    )
    with started(home) as game:
        explore(game, 21)
        alive = game.replay().length
        die(game)
        assert "Zelda" in game.text()
        ended = game.rng_state
        game.rewind(alive)
        game.press("s")
    export_game(home, "mag", tmp_path / "game.save")
    for path in (tmp_path / "game.save", *home.glob("mag/runs/*.replay")):
        data = zlib.decompress(path.read_bytes()[14:])
        assert b"Multi-search=2" in data
        assert not [
            word
            for word in (b"Zelda", b"Zack", b"umber", b"note", b"Users", b"here")
            if word in data
        ]
    assert problem_in(only(past_runs(home)).replay) is None
    import_game(other, tmp_path / "game.save")
    with retro.start("mag", home=other) as game:
        game.return_to(only(each for each in game.attempts() if each.ended))
        assert (game.running, game.rng_state) == (False, ended)
    assert not (other / "mag/heroes.mag").exists()


def test_a_replay_is_played_on_from_any_key(home, other):
    with started(other) as game:
        seen = explore(game, 14)
        play(game, ["escape", "R", "y"])
        saved = game.replay()
    with retro.start("mag", home=other, assist=True) as game:
        seen |= explore(game, 14)
        replay = Replay.from_bytes(game.replay().to_bytes())
    started(home, seed=1).close()
    for position in sorted(seen)[::3]:
        assert list(play_from(home, replay, position))[-1] >= position
        with retro.start("mag", home=home, assist=True) as game:
            assert (whole(game), game.marks) == (seen[position], ["1 second chance"])
            assert problem_in(game.replay()) is None
    assert 1 in [each.seed for each in unfinished_games(home)]
    list(play_from(home, saved, saved.length))
    with retro.start("mag", home=home) as game:
        assert game.running and game.program.game.hero.name == "A"


@pytest.mark.parametrize("last_keys", ["sss", "sRy", "sQy"])
def test_playing_on_from_the_replay_of_a_game_here_goes_back_in_that_game(home, last_keys):
    played([*NAME, *last_keys], "mag", home=home)
    replay = retro.load_replay(only(home.glob("mag/runs/*.replay")))
    before = contents(home)
    next(play_from(home, replay, 3))  # and left off
    assert contents(home) == before
    list(play_from(home, replay, 3))
    assert only(unfinished_games(home)).marks == "1 second chance"
    with retro.start("mag", home=home) as game:
        assert (game.replay().length, only(game.attempts()).keys) == (3, 5)


@pytest.mark.parametrize("is_ours", [False, True])
def test_playing_on_never_starts_after_the_fatal_blow(home, other, is_ours):
    with started(home if is_ours else other, level=12) as game:
        die(game, until=lambda game: game.program.is_dead)
        blow, last_command = game.replay().length, game.last_command()
        die(game)
        replay = game.replay()
    for keys in range(blow, replay.length + 1):
        told = []
        list(play_from(home, replay, keys, told.append))
        with retro.start("mag", home=home) as game:
            assert (game.replay().length, game.program.at_prompt) == (last_command, True)
            assert "last command" in only(told) and "second chance" in game.marks[-1]


def test_playing_on_never_starts_at_a_message_that_only_the_fatal_blow_follows(home):
    with retro.start("mag", seed="s5", level=6) as game:
        play(game, "Ada")
        game.press("return")
        while not game.program.is_dead:
            game.press("s" if game.program.at_prompt else "space")
        replay, last_command = game.replay(), game.last_command()
    assert replay.length > last_command + 1
    list(play_from(home, replay, last_command + 1, [].append))
    assert only(unfinished_games(home)).keys == last_command


def test_a_game_that_is_over_is_resumed_at_an_attempt_that_is_not(scribe, home, capsys):
    with retro.start("scribe", seed=1, home=home) as game:
        left = play(game, "abc")
        game.rewind(1)
        play(game, "D.")
    name = only(past_runs(home)).replay.name
    assert run(capsys, home, "saves", "resume", name)[0] == 0
    with retro.start("scribe", home=home) as game:
        assert (state(game), game.marks) == (left, ["1 second chance"])
        play(game, "D.")
    assert "every attempt at this game is over" in run(capsys, home, "saves", "resume", name)[2]
