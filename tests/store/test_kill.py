"""Real processes, ended with no chance to tidy up."""

import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import retro
from retro.store.past_runs import past_runs
from tests.store.support import lasting_keys, only, play, played, problem_in, state

ROOT = Path(__file__).resolve().parents[2]


def victim(name, home, keys, *fatal):
    keys_file = home.with_suffix(".keys")
    keys_file.write_text(" ".join(keys), "utf-8")
    command = [sys.executable, "-m", "tests.store.victim", name, home, keys_file, *map(str, fatal)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, cwd=ROOT, **pipes)


@pytest.mark.parametrize("name", retro.GAMES)
def test_a_process_killed_at_random_moments_loses_no_answered_key(name, home):
    keys = lasting_keys(name, 600)
    rng = random.Random(3)
    signals = [signal.SIGTERM]
    if sys.platform != "win32":
        signals += [signal.SIGKILL, signal.SIGINT] * 2
    with retro.start(name, seed=1) as undisturbed:
        done = 0
        for number in signals:
            with victim(name, home, keys[: done + 120]) as process:
                lines = [process.stdout.readline() for _ in range(rng.randint(1, 60))]
                time.sleep(rng.random() / 500)
                process.send_signal(number)
                answered = int((b"".join(lines) + process.stdout.read()).split()[-1])
            with retro.start(name, home=home) as game:
                kept = game.replay().length
                assert kept in (answered, answered + 1)
                assert state(game) == play(undisturbed, keys[done:kept])
                assert problem_in(game.replay()) is None
            done = kept


def test_a_second_process_is_refused(home):
    with victim("mindmaster", home, ["1"]) as process:
        process.stdout.readline()
        with pytest.raises(retro.RetroError, match="already open"):
            retro.start("mindmaster", home=home)


def test_a_process_that_ends_during_any_write_loses_nothing_and_repeats_nothing(
    scribe, disk, tmp_path
):
    """A save, its restoring and a death, broken off at every call that changes a file in turn."""
    keys = "RD."
    for fatal in range(1, 100):
        home = tmp_path / str(fatal)
        with victim("scribe", home, keys, fatal) as process:
            answered = int((process.stdout.read().split() or [0])[-1])
        game = retro.start("scribe", seed=1, home=home)
        if not past_runs(home):
            kept = game.replay().length
            assert kept >= answered
            for key in keys[kept:]:
                if not game.running:
                    game.close()
                    game = retro.start("scribe", seed=1, home=home)
                game.press(key)
        game.close()
        assert (home / "scribe" / "heroes.txt").read_bytes() == b"hero\n"
        assert not list(home.glob("scribe/scribe.sav*"))
        run = only(past_runs(home))
        assert (run.keys, problem_in(run.replay), run.summary.exists()) == (3, None, True)
        assert played("", home=home) == played("")
        if process.returncode == 0:
            break
    assert 20 < fatal < 99
