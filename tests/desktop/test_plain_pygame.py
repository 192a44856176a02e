import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def test_plain_pygame_gets_one_line_with_the_cure(tmp_path):
    (tmp_path / "pygame.py").write_text("__version__ = '2.6.1'\n")
    done = subprocess.run(
        [sys.executable, "-m", "retro", "mag", "--home", tmp_path / "home"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])},
        capture_output=True,
        text=True,
    )
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "pip install pygame-ce" in line
