"""Puts the page's folder together.

    index.html  service-worker.js
    runtime-HASH/   Pyodide, the libraries and the licences, which seldom change
    retro-HASH/     our Python, scripts and pictures

A folder's name changes with its contents, so no cache can mix two builds.
"""

import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template
from zipfile import ZipFile

from environment import ROOT

from website import licences, npm
from website.npm import HERE, MODULES, PAGE

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
STANDARD_LIBRARY, LIBRARIES, RETRO = "python_stdlib.zip", "libraries.zip", "retro.zip"
# What the progress bar follows. The browser fetches the scripts by itself.
FETCHED = ("pyodide.asm.wasm", "pyodide-lock.json", STANDARD_LIBRARY, LIBRARIES)
WHEEL_TAGS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
UNUSED_IN_LIBRARIES = re.compile(
    r"numpy/(random|f2py|ma|polynomial|testing|_pyinstaller|_core/include|_core/lib)/"
    r"|/tests/|_tests\.|\.dist-info/|\.(pyi|pxd)$|/$"
)
UNUSED_IN_RETRO = re.compile(r"retro/(cli|desktop|terminal|browser/page)/|__pycache__")
TEMPLATES = ("index.html", "service-worker.js")
HASHED_FOLDER = re.compile(r"(runtime|retro)-[0-9a-f]{12}")
KEPT_RUNTIMES = ROOT / "build" / "web"


def build(into: Path) -> None:
    """Replaces an earlier build in that folder, and nothing else."""
    if (into / "index.html").exists() and not any(_hashed_folders(into)):
        sys.exit(f"{into}: it has an index.html that is not retro's; give another folder.")
    npm.install()
    runtime = _runtime()
    with tempfile.TemporaryDirectory() as scratch:
        own = _own_files(Path(scratch), runtime)
        runtime_name = f"runtime-{_hash(runtime.iterdir())}"
        own_name = f"retro-{_hash([*own.iterdir(), *runtime.iterdir(), *PAGE.iterdir()])}"
        sizes = {f"{runtime_name}/{name}": (runtime / name).stat().st_size for name in FETCHED}
        sizes[f"{own_name}/{RETRO}"] = (own / RETRO).stat().st_size
        packages = [f"{runtime_name}/{LIBRARIES}", f"{own_name}/{RETRO}"]
        manifest = {"runtime": f"{runtime_name}/", "packages": packages, "sizes": sizes}
        page = _filled(
            "index.html",
            own=own_name,
            runtime=runtime_name,
            build=html.escape(json.dumps(manifest)),
        )
        (own / "index.html").write_bytes(page)  # the copy that is kept for offline play

        into.mkdir(parents=True, exist_ok=True)
        for old in _hashed_folders(into):
            shutil.rmtree(old)
        folders = (
            shutil.copytree(runtime, into / runtime_name),
            shutil.copytree(own, into / own_name),
        )
    files = sorted(f"{folder.name}/{path.name}" for folder in folders for path in folder.iterdir())
    worker = _filled("service-worker.js", files=" ".join(files), page=f"{own_name}/index.html")
    (into / "service-worker.js").write_bytes(worker)
    (into / "index.html").write_bytes(page)


def _runtime() -> Path:
    """The folder of Pyodide and the libraries, which is slow to make and therefore kept."""
    recipe = ["package.json", "libraries.txt", "compile_archives.py", "licences.py", "build.py"]
    kept = KEPT_RUNTIMES / _hash([ROOT / "LICENSE", *(HERE / name for name in recipe)])
    if kept.is_dir():
        return kept
    print("Fetching and compiling the page's libraries; this is done once.", file=sys.stderr)
    shutil.rmtree(KEPT_RUNTIMES, ignore_errors=True)
    KEPT_RUNTIMES.mkdir(parents=True)
    with tempfile.TemporaryDirectory(dir=KEPT_RUNTIMES) as scratch:
        folder, wheels = Path(scratch, "runtime"), download_wheels(Path(scratch, "wheels"))
        folder.mkdir()
        for name in (*PYODIDE_FILES, STANDARD_LIBRARY):
            shutil.copyfile(MODULES / "pyodide" / name, folder / name)
        with ZipFile(folder / LIBRARIES, "w") as archive:
            for wheel in wheels:
                with ZipFile(wheel) as source:
                    for name in source.namelist():
                        if not UNUSED_IN_LIBRARIES.search(name):
                            archive.writestr(name, source.read(name))
        _run_in_pyodide("compile_archives.py", folder, STANDARD_LIBRARY, LIBRARIES)
        (folder / "licences.txt").write_bytes(licences.text(wheels).encode())
        return folder.rename(kept)


def download_wheels(folder: Path) -> list[Path]:
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary=:all:"]
    options += [*WHEEL_TAGS, "--dest", str(folder), "--requirement", str(HERE / "libraries.txt")]
    if subprocess.call([sys.executable, "-m", "pip", "download", *options]):
        sys.exit("pip could not fetch the libraries; its reason is above.")
    return sorted(folder.iterdir())


def _own_files(scratch: Path, runtime: Path) -> Path:
    with ZipFile(scratch / RETRO, "w") as archive:
        for name, path in _package_files():
            archive.writestr(name, path.read_bytes())
    shutil.copyfile(runtime / LIBRARIES, scratch / LIBRARIES)
    _run_in_pyodide("compile_archives.py", scratch, RETRO)
    _run_in_pyodide("draw_pictures.py", scratch, LIBRARIES, RETRO)
    (scratch / LIBRARIES).unlink()
    for path in PAGE.iterdir():
        if path.name not in TEMPLATES:
            shutil.copyfile(path, scratch / path.name)
    return scratch


def _package_files() -> Iterator[tuple[str, Path]]:
    """Laid out as in a wheel, which has the character sets inside the package."""
    for folder, place in ((ROOT / "retro", "retro"), (ROOT / "charsets", "retro/charsets")):
        for path in sorted(folder.rglob("*")):
            name = f"{place}/{path.relative_to(folder).as_posix()}"
            if path.is_file() and not UNUSED_IN_RETRO.search(name):
                yield name, path


def _run_in_pyodide(script: str, folder: Path, *arguments: str) -> None:
    paths = map(str, (HERE / "run_python.mjs", HERE / script, folder))
    if subprocess.call([npm.program("node"), *paths, *arguments]):
        sys.exit(f"{script} failed; its reason is above.")


def _filled(template: str, **values: str) -> bytes:
    return Template((PAGE / template).read_text("utf-8")).safe_substitute(values).encode()


def _hash(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(files, key=lambda path: path.name):
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _hashed_folders(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if HASHED_FOLDER.fullmatch(path.name)]
