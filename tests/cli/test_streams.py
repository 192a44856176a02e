"""Commands whose standard output or standard error cannot be written."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from retro.cli import main

ROOT = Path(__file__).resolve().parents[2]
REPLAY = ROOT / "tests" / "store" / "samples" / "mindmaster-1.replay"
needs_dev_full = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def command(home, words, redirection):
    line = f'exec "$0" -m retro "$@" {redirection}'
    arguments = ["sh", "-c", line, sys.executable, *words, "--home", home]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(arguments, cwd=home, env=environment, capture_output=True, text=True)


@needs_dev_full
@pytest.mark.parametrize("redirection", ["2>/dev/full", "2>&-"])
@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["shot", "mag", "out.png", "--size", "80x60"], 0),
        (["replay", REPLAY, "--verify", "--gif", "out.gif", "--to", "1"], 0),
        (["replay", "missing", "--verify"], 2),
    ],
)
def test_standard_error_changes_no_outcome(tmp_path, words, status, redirection):
    (tmp_path / "mag").mkdir()
    (tmp_path / "mag" / "options.mag").write_text("Audibel bell=no\n")
    done = command(tmp_path, words, redirection)
    assert done.returncode == status
    assert "Audibel" not in done.stdout


@needs_dev_full
@pytest.mark.parametrize("words", [["saves"], ["saves", "--help"]])
def test_full_output_gets_one_line(tmp_path, words):
    done = command(tmp_path, words, ">/dev/full")
    assert done.returncode == 2
    assert done.stderr == "retro: standard output: cannot be written (no space left on device)\n"


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_quietly(tmp_path, monkeypatch, capsys, number):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(number, os.strerror(number))

    monkeypatch.setattr(sys, "stdout", Closed())
    assert main(["saves", "--home", str(tmp_path)]) == 141
    assert capsys.readouterr().err == ""


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
@pytest.mark.parametrize("code", ["\x1b[2J", "\x9b2J", "\r", "\x07"])
@pytest.mark.parametrize("exists", [True, False])
def test_control_codes_in_a_name_reach_no_terminal(tmp_path, capsys, code, exists):
    path = tmp_path / f"a{code}b.replay"
    if exists:
        path.write_bytes(REPLAY.read_bytes())
    main(["replay", str(path), "--verify", "--home", str(tmp_path)])
    said = "".join(capsys.readouterr())
    assert "b.replay" in said
    assert said.removesuffix("\n").isprintable()
