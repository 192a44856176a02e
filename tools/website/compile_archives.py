"""Replaces the source in zips with bytecode, which the page would otherwise make at every start.

This runs in Pyodide, since bytecode belongs to one version of Python.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes(12)  # no flags, and no source to compare with


def compile_archive(path: Path) -> None:
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py"):
                # The libraries lose their docstrings and assertions; retro runs as it is tested.
                level = 0 if name.startswith("retro/") else 2
                code = compile(data, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        compile_archive(Path(argument))
