#!/usr/bin/env python3
"""Run Python for Windows under Wine, as in `tools/wine.py tools/test.py tests/store`.

Needs Wine and micromamba. The Windows side gets wheels and no network, like a machine that has no
compiler. Everything is kept outside the checkout, in $RETRO_WINE or ~/.cache/retro-wine.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import threading
import tomllib
from collections.abc import Sequence
from pathlib import Path

from environment import ROOT

CACHE = Path(os.environ.get("RETRO_WINE") or Path.home() / ".cache" / "retro-wine").resolve()
PYTHON, WHEELS, PREFIX = CACHE / "python", CACHE / "wheels", CACHE / "prefix"
PYTHON_VERSION = "3.11"  # 3.12 does not run under Wine 8
# pip judges a requirement's conditions by the system that it runs on, so it would miss these.
WINDOWS_ONLY = ("ansicon", "colorama", "pefile", "pywin32-ctypes")
EDITABLE_INSTALLS = "editables"
DOTS_AN_INCH = 96


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scaling", type=int, default=100, help="of the display, in percent")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="a script, or an .exe")
    args = parser.parse_args()
    if missing := [name for name in ("wine", "micromamba") if not shutil.which(name)]:
        sys.exit(f"{' and '.join(missing)} must be installed.")
    try:
        _install_python()
        _download_wheels()
        _configure(args.scaling)
    except subprocess.CalledProcessError as error:
        sys.exit(f"{error.cmd[0]} failed; its reason is above.")
    is_program = args.command and args.command[0].lower().endswith(".exe")
    return _wine(args.command if is_program else [str(PYTHON / "python.exe"), *args.command])


def _install_python() -> None:
    if (PYTHON / "conda-meta" / "history").exists() and (PYTHON / "python.exe").exists():
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    create = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(PYTHON)]
    packages = ["--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run([*create, *packages], check=True)


def _download_wheels() -> None:
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = recipe["project"]["optional-dependencies"]
    wanted = [*recipe["build-system"]["requires"], *recipe["project"]["dependencies"]]
    wanted += [*extras["test"], *extras["package"], *WINDOWS_ONLY, EDITABLE_INSTALLS]
    stamp = WHEELS / f"{hashlib.sha256(' '.join(wanted).encode()).hexdigest()}.stamp"
    if not stamp.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", str(WHEELS)]
        target = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
        subprocess.run([*download, *target, "--only-binary=:all:", *wanted], check=True)
        stamp.touch()


def _configure(scaling: int) -> None:
    """Make Wine a Windows 10 whose display has this scaling."""
    stamp = PREFIX / "scaling.stamp"
    if stamp.exists() and stamp.read_text() == str(scaling):
        return
    dots = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(DOTS_AN_INCH * scaling // 100), "/f"]
    for command in (
        ["winecfg", "-v", "win10"],
        ["reg", "add", r"HKCU\Control Panel\Desktop", *dots],
    ):
        if status := _wine(command):
            raise subprocess.CalledProcessError(status, command)
    subprocess.run(["wineserver", "--wait"], env=_environment())  # it reads the scaling once
    stamp.write_text(str(scaling))


def _environment() -> dict[str, str]:
    host_only = ("PIP_", "PYTHON", "VIRTUAL_ENV", "SSL_CERT_")
    inherited = {name: text for name, text in os.environ.items() if not name.startswith(host_only)}
    return inherited | {
        "LC_ALL": "C.UTF-8",  # or Wine cannot name a file outside ASCII
        "PIP_FIND_LINKS": _windows_path(WHEELS),
        "PIP_NO_INDEX": "1",
        "PYTHONPYCACHEPREFIX": _windows_path(CACHE / "compiled"),  # they hold Windows's paths
        "RETRO_VENV": _windows_path(CACHE / "venv"),
        "WINEDEBUG": "-all",
        # No offer to install .NET or a browser, no debugger, and Microsoft's C library for numpy.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b",
        "WINEPATH": _windows_path(PYTHON / "Library" / "bin"),
        "WINEPREFIX": str(PREFIX),
    }


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _wine(command: Sequence[str]) -> int:
    """Run through pipes: under Wine, Python does not start if a standard stream is a file."""
    process = subprocess.Popen(
        ["wine", *command],
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert process.stdin and process.stdout
    process.stdin.close()
    copier = threading.Thread(target=_echo, args=[process.stdout.fileno()], daemon=True)
    copier.start()
    status = process.wait()
    copier.join(timeout=2)  # Wine's services hold the pipe for as long as any program runs
    return status


def _echo(pipe: int) -> None:
    while chunk := os.read(pipe, 4096):
        os.write(sys.stdout.fileno(), chunk)


if __name__ == "__main__":
    sys.exit(main())
