"""What tools/web.py does before it builds. tests/browser tries the page."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ONLY_ON_A_DESKTOP = {"blessed", "greenlet", "pillow", "pygame-ce", "truststore"}


def refusal(folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder))
    command = [sys.executable, ROOT / "tools/web.py", "--into", folder]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_a_missing_npm_gets_one_line(tmp_path, monkeypatch):
    assert "needs npm" in refusal(tmp_path, monkeypatch)


def test_another_page_is_not_overwritten(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_text("mine")
    assert "not retro's" in refusal(tmp_path, monkeypatch)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_page_pins_every_library_that_playing_needs():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    pinned = re.findall(r"(?m)^([\w-]+)==", (ROOT / "tools/website/libraries.txt").read_text())
    assert set(pinned) == {re.match(r"[\w-]+", each)[0] for each in needed} - ONLY_ON_A_DESKTOP
