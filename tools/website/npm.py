"""The packages from npm, at the versions in `package.json`."""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
MODULES = HERE / "node_modules"
PAGE = HERE.parents[1] / "retro" / "browser" / "page"


def program(name: str) -> str:
    if not (path := shutil.which(name)):
        sys.exit(f"Building the page needs {name}, which comes with Node.js; it is not on PATH.")
    return path


def install(*, checkers: bool = False) -> None:
    """Fetch what is missing. Without `checkers`, only what the build needs."""
    npm, wanted = program("npm"), (HERE / "package.json").read_bytes()
    stamps = [MODULES / ".build", MODULES / ".checkers"][: 1 + checkers]
    if all(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    options = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--quiet"]
    options.append("--include=dev" if checkers else "--omit=dev")
    if subprocess.call([npm, "install", *options], cwd=HERE, stdout=subprocess.DEVNULL):
        sys.exit("npm could not install the packages; its reason is above.")
    for stamp in stamps:
        stamp.write_bytes(wanted)


def check() -> int:
    """Lint and type-check the JavaScript, and return the exit status."""
    install(checkers=True)
    commands = [
        ["biome", "ci", "--error-on-warnings", "--config-path=.", str(PAGE), "run_python.mjs"],
        ["tsc", "--project", "tsconfig.json"],
        ["tsc", "--project", "tsconfig.worker.json"],
    ]
    run = [program("npm"), "exec", "--no", "--"]
    return max([subprocess.call([*run, *command], cwd=HERE) for command in commands])
