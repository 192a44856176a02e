"""Second chances: going back, what is kept, and what is told of it."""

import shutil
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import retro
from retro.store import keeper, rewinding
from retro.store.formats.checkpoints import Checkpoints
from retro.store.formats.journal import key_record
from retro.store.formats.replay import Replay
from retro.store.formats.snapshot import Snapshot
from retro.store.past_runs import past_runs, win_record
from retro.store.rewinding import KEPT_ASIDE, play_from
from retro.store.saves import take_up, unfinished_games
from tests.store.support import contents, current, mutate, only, play, problem_in, run, state
from tests.store.test_kill import victim

NAME = ["A", "return"]
WIZARD_KEYS = ["ctrl+w", *"frakola", "return"]
WON = ["1", *["space"] * 4]


def whole(game):
    survey = game._assistant.survey
    charts = {depth: bytes(chart.tiles) for depth, chart in survey.charts.items()}
    return state(game), charts, list(survey.history)


def explore(game, presses):
    """Play with the comforts, and give all that is known after each press, by its count of keys."""
    seen = {}
    for number in range(presses):
        if game.running:
            game.press(("Z", "tab", "Z", "space", ">", "tab", "escape")[number % 7])
            seen[game.replay().length] = whole(game)
    return seen


def die(game):
    for key in count():
        if not game.running:
            return
        game.press((":", "space")[key % 2])


def started(home=None, seed="s7", **options):
    game = retro.start("mag", seed=seed, home=home, assist=True, **options)
    play(game, NAME)
    return game


@pytest.fixture
def often(monkeypatch):
    monkeypatch.setattr(keeper, "SNAPSHOT_EVERY", 60)


@pytest.mark.parametrize("seed", ["s7", "s11", 5])
@pytest.mark.parametrize("restart", [False, True])
def test_the_game_and_the_comforts_are_as_they_were(home, often, seed, restart):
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


@settings(max_examples=15)
@given(st.lists(st.one_of(st.sampled_from("hjkls.xRy"), st.integers(0, 30)), max_size=40))
def test_any_mix_of_keys_and_rewinds_is_a_plain_game_of_the_keys_that_stand(moves):
    with retro.start("mag", seed="s3") as game, retro.start("mag", seed="s3") as plain:
        play(game, NAME)
        for move in moves:
            if isinstance(move, str):
                game.press(move)
            else:
                game.rewind(min(move, game.replay().length))
        assert state(game) == play(plain, game.replay().keys)


def test_a_course_that_was_left_lends_no_state_to_one_with_keys_as_long(home, monkeypatch):
    monkeypatch.setattr(keeper, "SNAPSHOT_EVERY", 4)
    with started(home) as game:
        play(game, "hh")
        snapshot = current(home, "snapshot", "mag").read_bytes()
        game.rewind(2)
        monkeypatch.setattr(keeper, "SNAPSHOT_EVERY", 1000)
        game.rewind(1)
        there = play(game, ["return", "l", "l"])
        game.press("s")
        game.rewind(4)
        assert state(game) == there
    journal = min(home.glob("mag/aside/*/journal"), key=lambda path: path.parent.name).read_bytes()
    other = journal.replace(key_record("h"), key_record("l"))
    assert [Snapshot.from_bytes(snapshot, "").covers(each) for each in (journal, other)] == [1, 0]


def test_a_death_keeps_its_files_and_the_second_chance_enters_no_hall(home, capsys):
    with started(home) as game:
        explore(game, 21)
        alive = game.replay().length
        die(game)
        files = {path: path.read_bytes() for path in home.glob("mag/runs/*")}
        files[home / "mag/heroes.mag"] = (home / "mag/heroes.mag").read_bytes()
        game.rewind(alive)
        assert game.running and game.marks == ["1 second chance"]
        assert only(unfinished_games(home)).marks == "1 second chance"
        game.rewind(alive - 1)
        die(game)
        assert problem_in(game.replay()) is None
    assert len(files) == 4 and all(path.read_bytes() == data for path, data in files.items())
    second, first = past_runs(home)
    assert "[" not in first.fate and second.fate.endswith(" [2 second chances]")
    assert (
        second.fate in second.summary.read_text("utf-8")
        and second.fate in run(capsys, home, "saves")[1]
    )
    assert (second.seed, problem_in(second.replay)) == ("s7", None)


def test_the_mark_outlasts_a_save_even_without_its_journal(home):
    with started(home) as game:
        explore(game, 21)
        game.rewind(game.replay().length - 1)
        play(game, ["escape", "space", "R", "y"])
    shutil.rmtree(home / "mag/current")
    with retro.start("mag", home=home) as game:
        assert game.marks == ["1 second chance"]
        assert game.milestones() == []
        play(game, ["space", "space", "Q", "y"])
        assert not game.running and game.program.summary().score
    assert not (home / "mag/heroes.mag").exists()


def test_a_wizard_and_a_deep_start_are_marked(home):
    with started(home, level=25) as game:
        play(game, [*WIZARD_KEYS, "space", "Q", "y"])
    assert only(past_runs(home)).fate == "quit on level 25 [wizard, from level 25]"


def test_mindmasters_record_counts_no_second_chance(home):
    with retro.start("mindmaster", home=home, secrets=[[1, 1, 1, 1]]) as game:
        play(game, WON)
        game.rewind(1)
        play(game, WON[1:])
    assert (win_record(home)[0].played, len(past_runs(home))) == (1, 2)
    assert past_runs(home)[0].fate == "won in 1 guess [1 second chance]"


def test_going_back_is_undone_at_once_or_from_the_list(home):
    with started(home) as game:
        before = play(game, "hjkl" * 3)
        game.rewind(9)
        game.rewind(4)
        game.undo_rewind()
        assert (state(game), game.marks, game.can_undo_rewind) == (before, [], False)
        assert len(unfinished_games(home)) == 1
        game.rewind(3)
    take_up(home, "mag", only(each for each in unfinished_games(home) if not each.current).label)
    with retro.start("mag", home=home) as game:
        assert (state(game), game.marks) == (before, [])


def test_the_same_keys_played_again_leave_no_mark_on_the_course_that_was_left(monkeypatch):
    with started(seed=8) as game:
        play(game, "sssss")
        monkeypatch.setattr(keeper, "SNAPSHOT_EVERY", 5)
        game.rewind(3)
        play(game, "sss")
        game.undo_rewind()
        assert game.program.game.turn == 5 and game.marks == []


def test_old_courses_shrink_to_replays(home):
    courses = []
    with started(home) as game:
        for number in range(8):
            play(game, "s" * (number + 1))
            courses.append(game.replay().keys)
            game.rewind(2)
    assert len(unfinished_games(home)) == KEPT_ASIDE + 1
    files = [*home.glob("mag/aside/*/journal"), *home.glob("mag/runs/*-left*.replay")]
    assert sorted(retro.load_replay(path).keys for path in files) == courses


def test_it_goes_back_across_saves(home):
    with started(home) as game:
        early = play(game, "ss")
        play(game, "sRy")
    with retro.start("mag", home=home) as game:
        restored = state(game)
        play(game, ["space", "s", "R", "y"])
        game.rewind(7)
        assert state(game) == restored and not (home / "mag/savefile.mag").exists()
        assert only(home.glob("mag/aside/*/savefile.mag"))
        game.rewind(4)
        assert state(game) == early
    with retro.start("mag", home=home) as game:
        assert (state(game), game.seed) == (early, "s7")


@pytest.mark.parametrize("keys", [-1, 3])
def test_only_keys_that_were_played_are_taken(keys):
    with started() as game:
        with pytest.raises(ValueError, match="cannot go back"):
            game.rewind(keys)
        game.rewind(2)
        assert game.marks == []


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


@pytest.mark.parametrize("keys", ["a b c back=1", "a b D . back=1"])
def test_a_kill_at_any_file_call_leaves_the_old_course_or_both(scribe, tmp_path, keys):
    *typed, _ = keys.split()
    rewound = 0
    for fatal in range(1, 100):
        home = tmp_path / str(fatal)
        with victim("scribe", home, keys.split(), fatal) as process:
            answered = int((process.stdout.read().split() or [0])[-1])
        assert answered >= len(typed)
        with retro.start("scribe", seed=1, home=home) as game:
            went_back = game.replay().keys == ["a"]
            assert game.marks == ["1 second chance"] * went_back
            assert went_back or process.returncode
            rewound += went_back
        stored = [*home.glob("scribe/**/journal"), *home.glob("scribe/runs/*.replay")]
        assert typed in [retro.load_replay(path).keys for path in stored]
        if process.returncode == 0:
            break
    assert 1 < rewound < fatal < 99


def descend(game, levels):
    play(game, [*WIZARD_KEYS, "space"])
    for _ in range(levels):
        play(game, [">", "space", *["escape"] * 170])


def test_each_arrival_is_a_milestone_and_its_checkpoint_is_small(home, monkeypatch):
    monkeypatch.setattr(rewinding, "EARLY", 0)
    sizes = []
    for levels in (8, 24):
        with started(home, new=True) as game:
            descend(game, levels)
            sizes.append(current(home, "checkpoints", "mag").stat().st_size)
            arrivals = [each for each in game.milestones() if each.depth]
            assert [each.depth for each in arrivals] == list(range(1, levels + 2))
            game.rewind(arrivals[5].key)
            assert game.program.game.depth == 6 and game.program.at_prompt
            assert game._game.writer.launch.keys == []  # none had to be played again
    assert sizes[1] < 4.5 * sizes[0]  # whole states would take eight times as much


@pytest.mark.parametrize("meddle", [None, "cut", "lengthen", "delete"])
def test_checkpoints_are_appended_unless_their_file_has_changed(home, monkeypatch, meddle):
    monkeypatch.setattr(rewinding, "EARLY", 0)
    path = current(home, "checkpoints", "mag")
    with started(home) as game:
        descend(game, 3)
        before, identity = path.read_bytes(), path.stat().st_ino
        if meddle == "delete":
            path.unlink()
        elif meddle:
            path.write_bytes(before[:-9] if meddle == "cut" else before + b"more")
        play(game, [">", "space"])
        after = path.read_bytes()
        assert meddle or path.stat().st_ino == identity
    assert len(after) > len(before) and after.startswith(before)
    assert Checkpoints(after).data == after


@settings(max_examples=10)
@given(rng=st.randoms(use_true_random=False))
def test_damaged_checkpoints_cost_only_time(tmp_path_factory, rng):
    home = tmp_path_factory.mktemp("home")
    with started(home) as game:
        descend(game, 6)
        before, keys = state(game), game.replay().length
        play(game, "ss")
    path = current(home, "checkpoints", "mag")
    path.write_bytes(data := mutate(path.read_bytes(), rng))
    assert data.startswith(Checkpoints(data).data)
    with retro.start("mag", home=home) as game:
        game.rewind(keys)
        assert state(game) == before


def test_the_latest_fight_begins_before_its_first_blow():
    with started(seed=31) as game:
        explore(game, 14)
        fight = only(each for each in game.milestones() if not each.depth)
        last_blow = game.program.game.chronicle.blow_turn
        game.rewind(fight.key)
        assert game.program.at_prompt
        assert game.program.game.chronicle.blow_turn < game.program.game.turn < last_blow


def test_a_replay_is_played_on_from_any_key(home, tmp_path):
    with started(tmp_path / "other") as game:
        seen = explore(game, 14)
        play(game, ["escape", "R", "y"])
        saved = game.replay()
    with retro.start("mag", home=tmp_path / "other", assist=True) as game:
        seen |= explore(game, 14)
        replay = Replay.from_bytes(game.replay().to_bytes())
    started(home, seed=1).close()
    for position in sorted(seen)[::3]:
        assert list(play_from(home, replay, position)) == list(range(1, position + 1))
        with retro.start("mag", home=home, assist=True) as game:
            assert (whole(game), game.marks) == (seen[position], ["1 second chance"])
            assert problem_in(game.replay()) is None
    assert 1 in [each.seed for each in unfinished_games(home)]
    list(play_from(home, saved, saved.length))
    with retro.start("mag", home=home) as game:
        assert game.running and game.program.game.hero.name == "A"


def test_a_long_way_back_leaves_checkpoints_for_the_next(home, monkeypatch):
    monkeypatch.setattr(rewinding, "EARLY", 0)
    with started(home) as game:
        descend(game, 20)
        arrivals = [each.key for each in game.milestones()]
    current(home, "checkpoints", "mag").unlink()
    with retro.start("mag", home=home, assist=True) as game:
        game.rewind(arrivals[-1])
        game.rewind(arrivals[-2])
        assert game._game.writer.launch.keys == [] and game.program.game.depth == 20


def test_undoing_keeps_a_hint_counted(home):
    with retro.start("mindmaster", home=home, secrets=[[1, 1, 1, 1]], assist=True) as game:
        play(game, ["1", "h", "space"])
        game.rewind(1)
        game.undo_rewind()
        play(game, ["space"] * 3)
    assert only(past_runs(home)).fate == "won in 1 guess, with hints"
