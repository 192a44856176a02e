"""Build the program for this system, try it, and put it in a zip."""

import argparse
import os
import platform
import select
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from importlib.metadata import version
from pathlib import Path

from environment import PROJECT, ROOT

from retro.catalog import GAMES

HERE = Path(__file__).parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
PROGRAM = {"windows": "retro.exe", "macos": "retro.app/Contents/MacOS/retro"}.get(SYSTEM, "retro")
PATIENCE_SECONDS = 120
PLAY_SECONDS = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="package.py", description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", help="default: dist/")
    into = parser.parse_args().into
    processor = platform.machine().lower().replace("amd64", "x86_64")
    archive = into / f"retro-{version(PROJECT)}-{SYSTEM}-{processor}.zip"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        folder = _lay_out(_run_pyinstaller(scratch))
        _try(folder / PROGRAM, scratch)
        into.mkdir(parents=True, exist_ok=True)
        _zip(folder, archive)
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


def _run_pyinstaller(scratch: Path) -> Path:
    output = scratch / "output"
    folders = ["--distpath", str(output), "--workpath", str(scratch / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *folders]
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    if SYSTEM == "windows":
        # Libraries are looked for on the PATH, where other programs have copies of their own.
        # conda's Python keeps OpenSSL and others in Library/bin.
        python, windows = Path(sys.base_prefix), Path(os.environ["SYSTEMROOT"])
        searched = python, python / "Library" / "bin", windows / "System32"
        environment["PATH"] = os.pathsep.join(map(str, searched))
    if subprocess.call([*command, str(HERE / "retro.spec")], env=environment):
        sys.exit("PyInstaller failed; its reason is above.")
    return output


def _lay_out(output: Path) -> Path:
    """Make the folder that a player unpacks."""
    folder = output / "retro"
    if SYSTEM == "macos":
        shutil.rmtree(folder)
        folder.mkdir()
        (output / "retro.app").rename(folder / "retro.app")
    elif SYSTEM == "windows":
        # Windows uses its own. Wine's is incomplete, and Wine looks only beside the program.
        for runtime in folder.glob("_internal/ucrtbase.dll"):
            runtime.rename(folder / runtime.name)
    else:
        shutil.copy(output / "retro.png", folder)
        for path in (HERE / "linux").iterdir():
            shutil.copy(path, folder)
    (output / "licences").rename(folder / "licences")
    return folder


def _try(program: Path, scratch: Path) -> None:
    """A module or a file that was left out shows only when the program runs."""
    environment = os.environ | {"RETRO_HOME": str(scratch / "home")}
    for game in GAMES:
        picture = scratch / f"{game}.png"
        command = [str(program), "shot", game, str(picture), "--keys", "1 return f1"]
        if subprocess.call(command, env=environment, timeout=PATIENCE_SECONDS):
            sys.exit(f"The packaged program could not draw {game}.")
        _try_window(program, game, scratch / f"{game}-home")
    _try_terminal(program, scratch / "terminal-home")


def _try_terminal(program: Path, home: Path) -> None:
    """The launcher is drawn, and Q leaves it."""
    if sys.platform != "win32":
        ours, theirs = os.openpty()
        environment = os.environ | {"RETRO_HOME": str(home), "TERM": "xterm-256color"}
        command, shown = [str(program), "--terminal"], b""
        with subprocess.Popen(command, env=environment, stdin=theirs, stdout=theirs) as run:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while run.poll() is None and time.monotonic() < deadline:
                if select.select([ours], [], [], 0.1)[0]:
                    shown += os.read(ours, 65536)
                elif shown:
                    os.write(ours, b"q")
            run.kill()
        os.close(ours)
        os.close(theirs)
        if run.returncode or b"MINDMASTER" not in shown:
            sys.exit("The packaged program could not play in a terminal.")


def _try_window(program: Path, game: str, home: Path) -> None:
    unseen = {"RETRO_HOME": str(home), "SDL_AUDIODRIVER": "dummy", "SDL_VIDEODRIVER": "dummy"}
    with subprocess.Popen([program, game], env=os.environ | unseen, stderr=subprocess.PIPE) as run:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not home.exists() and run.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        time.sleep(PLAY_SECONDS)
        is_running = home.exists() and run.poll() is None
        run.kill()
        said = run.communicate()[1].decode(errors="replace")
    if not is_running or "Traceback" in said or "Warning" in said:
        sys.exit(f"The packaged program could not play {game}.\n{said}")


def _zip(folder: Path, archive: Path) -> None:
    """Keeps permissions and symbolic links, without which an .app's signature does not hold."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for parent, folders, files in os.walk(folder):
            for path in (Path(parent, name) for name in sorted(folders + files)):
                name = path.relative_to(folder.parent).as_posix()
                if path.is_symlink():
                    link = zipfile.ZipInfo(name)
                    link.external_attr = path.lstat().st_mode << 16
                    zipped.writestr(link, str(path.readlink()))
                else:
                    zipped.write(path, name)


if __name__ == "__main__":
    main()
