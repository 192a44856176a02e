"""Games whose save, saved states or results were out of reach for a while."""

import shutil
from dataclasses import replace

import pytest

import retro
from retro.engine.recording import Access, FileEvent
from retro.games.mag.formats import savefile
from retro.store import keeper
from retro.store.folder import GameFolder
from retro.store.importing import import_game
from retro.store.journal import encoded
from retro.store.past_runs import past_runs, win_record
from retro.store.saves import unfinished_games
from retro.store.stored_game import StoredGame
from tests.store.support import contents, current, only, play, played, problem_in, resealed, state

pytestmark = pytest.mark.usefixtures("scribe", "disk")

NAME = [*"Ada", "return"]


def restored(home, name, before, after):
    """A game that has been saved, restored and played on. Returns the save and the last state."""
    played(before, name, home=home)
    save = only(home.glob(f"{name}/*sav*")).read_bytes()
    return save, played(after, name, home=home)


def flip(data, at):
    return data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]


def test_any_bit_of_the_journals_copy_of_a_save_may_be_lost(home, tmp_path):
    save, want = restored(home, "scribe", "abcR", "de?")
    whole = current(home, "journal").read_bytes()
    record = encoded(FileEvent(Access.READ, "scribe.sav", save))
    for at in range(whole.index(record), whole.index(record) + len(record)):
        copy = shutil.copytree(home, tmp_path / str(at))
        current(copy, "journal").write_bytes(flip(whole, at))
        with retro.start("scribe", home=copy) as game:
            assert (state(game), problem_in(game.replay())) == (want, None)


@pytest.mark.parametrize("with_states", [False, True])
def test_a_journal_cut_anywhere_after_a_save_resumes_at_the_save(home, tmp_path, with_states):
    saved_rng, *_ = played("abcR", home=home)
    saved_size = current(home, "journal").stat().st_size
    played("", home=home)
    for size in range(saved_size + (not with_states), current(home, "journal").stat().st_size):
        copy = shutil.copytree(home, tmp_path / str(size))
        if not with_states:
            current(copy, "states").unlink()
        with current(copy, "journal").open("r+b") as journal:
            journal.truncate(size)
        assert only(unfinished_games(copy)).keys == 4
        with retro.start("scribe", seed=9, home=copy) as game:
            assert (game.rng_state, game.resumed) == (saved_rng, True)
            play(game, "x")
            assert (game.replay().length, problem_in(game.replay())) == (5, None)


def test_mags_save_is_made_again_from_its_keys(home):
    save, _ = restored(home, "mag", [*NAME, *"llRy"], [" ", " ", *"hjs"])
    whole = current(home, "journal", "mag").read_bytes()
    current(home, "states", "mag").unlink()
    current(home, "journal", "mag").write_bytes(flip(whole, whole.index(save) + 99))
    with retro.start("mag", home=home) as game:
        assert (game.running, game.replay().length, game.program.game.hero.name) == (True, 8, "Ada")


def test_a_save_that_the_player_deletes_ends_its_game(home):
    played("abR", home=home)
    (home / "scribe" / "scribe.sav").unlink()
    assert played("", seed=2, home=home) == played("", seed=2)


def test_a_restored_game_counts_as_resumed(home):
    played("abR", home=home)
    with retro.start("scribe", seed=5, home=home) as game:
        assert (game.resumed, game.seed) == (True, 1)
        assert game.take_notices() == [
            "Resumed the game with seed 1.",
            "To play seed 5 instead, set this game aside with --new.",
        ]


def change_state(home, name, change):
    """Spoil the latest saved state, under checksums that are right."""
    folder = GameFolder(home, name)
    stored = StoredGame.read(folder, folder.current)
    step, setup = stored.states.latest(range(len(stored.journal.keys)))
    stored.states.add(step, replace(setup, state=change(setup.state)))
    for file, data in stored.files().items():
        current(home, file, name).write_bytes(data)


def with_count_of_minus_one(state):
    snapshot = savefile.parse_snapshot(state, "")
    snapshot.state["command"]["count"] = -1
    return savefile.build_snapshot(snapshot)


def in_forty_columns(state):
    return resealed(state, lambda body: body[:9] + b"\1" + body[10:])


@pytest.mark.parametrize(
    ("name", "keys", "change"),
    [
        ("scribe", "a" * 15 + "?", lambda state: b"x"),  # raises no RetroError
        ("scribe", "a" * 15 + "?", lambda state: flip(state, 0)),  # restores, but plays differently
        ("mindmaster", "xyz", lambda state: state[:-1]),
        ("mag", [*NAME, *"lls"], with_count_of_minus_one),
        ("mag", [*NAME, *"lls"], in_forty_columns),
    ],
)
def test_a_state_that_does_not_restore_gives_way_to_the_journal(home, name, keys, change):
    want = played(keys, name, home=home)
    change_state(home, name, change)
    with retro.start(name, home=home) as game:
        assert state(game) == want
        assert "its keys are played again" in game.take_notices()[-1]
    assert played("", name, home=home) == want


@pytest.mark.parametrize(
    ("change", "cause"),
    [(with_count_of_minus_one, "damaged"), (lambda state: flip(state, 9), "newer release")],
)
def test_a_state_that_nothing_makes_up_for_is_named_and_left(home, change, cause):
    played([*NAME, "l"], "mag", home=home)
    change_state(home, "mag", change)
    if cause == "damaged":
        current(home, "journal", "mag").unlink()
    before = contents(home)
    with pytest.raises(retro.RetroError, match=f"journal: [^:]*{cause}.*untouched"):
        retro.start("mag", home=home)
    assert contents(home) == before


def assert_finished_once(home):
    run = only(past_runs(home))
    assert (run.keys, problem_in(run.replay), run.summary.exists()) == (5, None, True)
    assert (home / "scribe" / "heroes.txt").read_bytes() == b"hero\n"
    assert played("", seed=2, home=home) == played("", seed=2)


@pytest.mark.parametrize("by_waiting", [False, True])
def test_a_game_that_ends_on_a_full_disk_is_finished_once_there_is_room(home, disk, by_waiting):
    with retro.start("scribe", seed=1, home=home) as game:
        play(game, "ab")
        disk.full = True
        play(game, "cD.")
        assert past_runs(home) == []
        disk.full = False
        if by_waiting:
            game.tick(keeper.CATCH_UP_EVERY)
            assert (len(past_runs(home)), unfinished_games(home)) == (1, [])
    assert_finished_once(home)


def test_a_game_that_ends_and_is_closed_on_a_full_disk_is_finished_from_its_export(
    home, disk, tmp_path
):
    with retro.start("scribe", seed=1, home=home) as game:
        disk.full = True
        play(game, "abcD.")
    disk.full = False
    import_game(home, only(tmp_path.glob("*.save")))
    played("", seed=2, home=home)
    assert_finished_once(home)


def test_a_game_whose_results_have_no_place_is_kept_until_they_have(home, capsys):
    runs = home / "scribe" / "runs"
    runs.parent.mkdir(parents=True)
    runs.write_text("in the way")
    played("abcD.", home=home)
    with retro.start("scribe", seed=2, home=home) as game:
        assert "results could not be written" in game.take_notices()[-1]
    runs.unlink()
    shutil.rmtree(home / "scribe" / "current")
    only(home.glob("scribe/aside/*")).rename(home / "scribe" / "current")
    played("", seed=2, home=home)
    assert_finished_once(home)


def test_a_round_that_ends_on_a_full_disk_is_counted_later(home, disk):
    with retro.start("mindmaster", secrets=[[1] * 4], home=home) as game:
        disk.full = True
        play(game, "1    ")
        disk.full = False
    assert (win_record(home)[0].won, only(past_runs(home)).fate) == (1, "won in 1 guess")
