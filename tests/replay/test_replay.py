import random
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageSequence

import retro
from retro.replay.player import ReplayPlayer, load_replay
from retro.store.importing import import_game
from retro.store.replay import Replay
from retro.store.saves import export_game, unfinished_games
from retro.video.blitter import pixels
from retro.video.palettes import palette_rgb
from tests.store.support import (
    contents,
    lasting_keys,
    mutate,
    only,
    play,
    played,
    problem_in,
    resealed,
    run,
)


@pytest.fixture
def replay_file(home, scribe):
    """A game of 44 keys in two launches."""
    played("ab?c~" * 5 + "R", home=home)
    played("Xy~?" * 4 + "D.", home=home, seed=2)
    return only(home.glob("scribe/runs/*.replay"))


def test_seeking_anywhere_shows_what_stepping_there_shows(replay_file):
    with ReplayPlayer(load_replay(replay_file)) as player:
        moments = [(player.text(), player.rng_state)]
        while not player.finished:
            player.step()
            moments.append((player.text(), player.rng_state))
        assert (len(moments), player.problem, player.last_key) == (45, None, ".")
        for position in [*random.Random(1).choices(range(45), k=60), 0, 26, 44]:
            player.seek(position)
            assert (player.text(), player.rng_state) == moments[position]


def test_a_replay_played_in_time_shows_its_delays(replay_file):
    with ReplayPlayer(load_replay(replay_file)) as player:
        player.seek(4)
        player.feed()
        player.tick(30)
        assert not player.idle
        player.tick(4)
        assert player.idle


def test_verify_touches_no_real_file(replay_file, home, capsys):
    before = contents(home)
    status, out, _ = run(capsys, home, "replay", replay_file, "--verify")
    assert (status, out) == (0, f"{replay_file}: all 44 keys play as they were recorded\n")
    assert contents(home) == before


def test_verify_names_the_first_key_that_differs(replay_file, home, scribe, capsys, monkeypatch):
    monkeypatch.setattr(scribe, "extra_draw_at", "X")
    monkeypatch.setattr(scribe, "rules", 2)
    status, out, _ = run(capsys, home, "replay", replay_file, "--verify")
    assert status == 1
    assert "key 27 (X) plays differently (it was recorded under rules 1; these are 2)" in out


def test_a_game_that_ends_early_differs(replay_file):
    replay = load_replay(replay_file)
    replay.launches[0].keys[0] = "R"
    assert problem_in(replay) == "key 1 (R) plays differently"


def test_a_gif_of_a_range_ends_on_that_keys_screen(replay_file, home, tmp_path, capsys):
    out = tmp_path / "out.gif"
    status, _, bar = run(capsys, home, "replay", replay_file, "--gif", out, "--from", 5, "--to", 12)
    assert status == 0
    assert "100%" in bar
    with Image.open(out) as gif:
        frames = [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
    with ReplayPlayer(load_replay(replay_file)) as player:
        for position, frame in ((5, frames[0]), (12, frames[-1])):
            player.seek(position)
            want = palette_rgb("cga")[pixels(replace(player.screen(), cursor=None))]
            assert np.array_equal(frame[16:-16:2, 16:-16][:6], want[:6])  # above the cursor
    assert len(frames) >= 7


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--gif", "x.gif", "--from", "50"], "no keys from 50 to 44"),
        (["--to", "3"], "go with --gif"),
        (["--gif", "x.gif", "--speed", "nan"], "not a number from"),
    ],
)
def test_bad_options_get_one_line(replay_file, home, capsys, words, cause):
    status, _, error = run(capsys, home, "replay", replay_file, *words)
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


@pytest.mark.parametrize("command", [["replay", "--verify"], ["saves", "import"]])
@pytest.mark.parametrize(
    ("data", "cause"), [(None, "no such"), (b"", "empty"), (b"hello", "not a")]
)
def test_a_wrong_file_is_named(home, tmp_path, capsys, command, data, cause):
    path = tmp_path / "wrong"
    if data is not None:
        path.write_bytes(data)
    status, _, error = run(capsys, home, *command, path)
    assert status == 2
    assert error.startswith(f"retro: {path}: ")
    assert cause in error


@pytest.mark.parametrize("name", retro.GAMES)
def test_mutated_replays_raise_nothing_but_retro_error(name):
    with retro.start(name, seed=1) as game:
        play(game, lasting_keys(name, 12))
        data = game.replay().to_bytes()
    rng = random.Random(2)
    refused = 0
    for number in range(300):
        mutant = mutate(data, rng) if number % 3 == 0 else resealed(data, lambda b: mutate(b, rng))
        try:
            problem_in(Replay.from_bytes(mutant))
        except retro.RetroError:
            refused += 1
    assert 150 < refused < 300


@pytest.mark.parametrize("name", retro.GAMES)
def test_mutated_exports_raise_nothing_but_retro_error(name, home, tmp_path, disk):
    played(["return", "escape"], name, home=home)
    file = tmp_path / "game.save"
    export_game(home, name, file)
    data, rng = file.read_bytes(), random.Random(4)
    refused = 0
    for number in range(60):
        file.write_bytes(resealed(data, lambda body: mutate(body, rng)))
        try:
            import_game(tmp_path / str(number), file)
            played(["space"], name, home=tmp_path / str(number))
        except retro.RetroError:
            refused += 1
    assert refused > 20


def test_a_file_that_unpacks_to_too_much_is_refused(replay_file):
    bomb = resealed(replay_file.read_bytes(), lambda body: bytes(65 << 20))
    with pytest.raises(retro.RetroError, match="more than 64 MB"):
        Replay.from_bytes(bomb)


@pytest.mark.parametrize("keys", ["a" * 12 + "?", "abR"])
def test_export_and_import_move_a_game_and_set_the_other_aside(
    scribe, home, tmp_path, capsys, keys
):
    file, other = tmp_path / "game.save", tmp_path / "other"
    played(keys, home=home)
    played("xyzR", home=other, seed=9)
    assert run(capsys, home, "saves", "export", file)[0] == 0
    assert "set aside" in run(capsys, other, "saves", "import", file)[1]
    assert played("b", home=other) == played("b", home=home)
    aside = only(each for each in unfinished_games(other) if not each.current)
    assert "seed 9, 4 keys" in run(capsys, other, "saves")[1]
    assert run(capsys, other, "saves", "resume", aside.label)[0] == 0
    assert played("", home=other)[0] == played("xyzR", seed=9)[0]


def test_exporting_no_game_says_so(home, tmp_path, capsys):
    status, _, error = run(capsys, home, "saves", "export", tmp_path / "game.save")
    assert status == 2
    assert "no unfinished game" in error
