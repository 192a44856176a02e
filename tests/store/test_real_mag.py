"""What the other modules try on a stand-in, tried on MAG itself."""

import json
import lzma
import random
from functools import partial

import pytest

import retro
from retro.engine import saved_states
from retro.originals.roms import load_originals
from retro.replay.player import ReplayPlayer, load_replay
from retro.store.past_runs import past_runs
from tests.store import support
from tests.store.support import only, play, problem_in, state

played = partial(support.played, name="mag")
NAME = [*"Ada", "return"]


def wander(game):
    """Keys that fetch trouble, until the game is over."""
    rng = random.Random(1)
    while game.running:
        yield from (rng.choice("HJKLhjkl"), "space")


def test_a_run_closed_after_every_key_is_one_run(home, tmp_path):
    keys = [*NAME, "s", "R", "y", "i", "space"]
    with retro.start("mag", seed=1, level=20, home=tmp_path / "undisturbed") as game:
        play(game, keys[:7])
    with retro.start("mag", seed=1, home=tmp_path / "undisturbed") as game:
        play(game, keys[7:])
        for key in wander(game):
            keys += [key] * game.running
            game.press(key)
    for key in keys:
        last = played([key], level=20, home=home)
    assert last == state(game)
    assert not (home / "mag" / "heroes.mag").exists()  # it began on level 20
    run = only(past_runs(home))
    assert (run.keys, problem_in(run.replay)) == (len(keys), None)
    summary = run.summary.read_text("utf-8")
    assert f"Fate: {run.fate}\n" in summary
    assert "Level: 20" in summary  # the status line, from before the last command
    assert not (home / "mag" / "savefile.mag").exists()


def test_r_on_a_full_disk_plays_on(home, disk):
    with retro.start("mag", seed=1, home=home) as game:
        play(game, NAME)
        disk.full = True
        play(game, "Ry")
        disk.full = False
        want = play(game, ["escape", "s"])
        assert game.running
        assert problem_in(game.replay()) is None
    assert played("", home=home) == want


def test_a_damaged_savefile_is_named_once(home):
    played([*NAME, "R", "y"], home=home)
    save = home / "mag" / "savefile.mag"
    save.write_bytes(save.read_bytes()[:-9])
    with pytest.raises(retro.RetroError) as caught:
        retro.start("mag", home=home)
    assert str(caught.value).startswith(f"{save}: ")
    assert str(caught.value).count("savefile.mag") == 1


def follow_recording(path, home, choices_of_roms, chance):
    """Play it, closing and resuming at random, and hold the generator to the recording's."""
    with lzma.open(path, "rt") as lines:
        header, *steps = map(json.loads, lines)
    (home / "mag").mkdir(parents=True)
    (home / "mag" / "options.mag").write_text(header["options"] or "")
    rng, game = random.Random(1), None
    for step in steps:
        if "launch" in step or (game.running and rng.random() < chance):
            before = game and game.running and state(game)
            if game:
                game.close()
            roms = rng.choice(choices_of_roms)
            game = retro.start("mag", home=home, roms=roms, **step.get("launch", {}))
            game.guarded = False
            assert "launch" in step or len(choices_of_roms) > 1 or state(game) == before
        if step.get("key"):
            game.press(step["key"])
        if "rng" in step and not step.get("undefined"):
            assert game.rng_state == step["rng"]
    game.close()


@pytest.mark.parametrize("name", ["play-05", "wizard-14"])
def test_saves_and_replays_open_with_or_without_the_originals(shared, home, monkeypatch, name):
    monkeypatch.setattr(saved_states, "SAVE_EVERY", 50)
    originals = load_originals(shared / "originals")
    path = shared / "reference" / "mag" / f"{name}.jsonl.xz"
    follow_recording(path, home, [None, originals], chance=0.02)
    replays = list(home.glob("mag/runs/*.replay"))
    assert replays
    for replay in replays:
        for roms in (None, originals):
            with ReplayPlayer(load_replay(replay), roms) as player:
                player.seek(player.length)
                assert player.problem is None
