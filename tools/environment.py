"""Sets up `.venv` (or $RETRO_VENV) for the tools. Needs only Python, and loads on an old one."""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

PROJECT = "retro-textmode"
ROOT = Path(__file__).resolve().parent.parent
VENV = Path(os.environ.get("RETRO_VENV") or ROOT / ".venv").resolve()
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str = "") -> None:
    """Install the checkout in `.venv`, unless it is there as `pyproject.toml` describes it."""
    stamp = VENV / f"retro-{extra or 'play'}.stamp"
    # The path counts too: an editable install breaks when the checkout is moved.
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    if not _has_pip():
        _create()
    print(f"Installing the libraries in {VENV}; this is done once.", file=sys.stderr, flush=True)
    project = f".[{extra}]" if extra else "."
    # An older release with a wheel is better than the newest, if that needs a compiler.
    options = ["--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.call([str(PYTHON), "-m", "pip", "install", *options, "-e", project], cwd=ROOT):
        sys.exit("pip could not install the libraries; its reason is above.")
    stamp.write_text(digest)
    (VENV / "retro-play.stamp").write_text(digest)  # an extra includes all that play needs


def run(*arguments: str) -> NoReturn:
    """Become `.venv`'s Python, so that signals and the exit status are the program's own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec. Ctrl-C reaches the child as well, which is left to end by itself.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _has_pip() -> bool:
    command = [str(PYTHON), "-m", "pip", "--version"]
    return PYTHON.exists() and subprocess.run(command, capture_output=True).returncode == 0


def _create() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"retro needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    print(f"Making {VENV}", file=sys.stderr, flush=True)
    for stamp in VENV.glob("retro-*.stamp"):
        stamp.unlink()
    # venv keeps a link that is in its way, even one to a Python that has been removed.
    for link in PYTHON.parent.glob("python*"):
        if link.is_symlink() and not link.exists():
            link.unlink()
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit(f"{VENV} could not be made. On Debian and Ubuntu, install python3-venv.")
