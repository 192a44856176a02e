"""Draws the page's icon, and the launcher's picture that is shown while Python loads.

This runs in Pyodide on the archives that the page will load, so it also shows that they work.
"""

import struct
import sys
import tempfile
import zlib
from importlib import import_module
from pathlib import Path
from typing import Any
from zipfile import ZipFile


def png(colors: Any) -> bytes:
    """`colors` are (row, column, RGB). Pyodide has no Pillow."""

    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    header = struct.pack(">IIBBBBB", colors.shape[1], len(colors), 8, 2, 0, 0, 0)
    rows = zlib.compress(b"".join(b"\0" + row.tobytes() for row in colors), 9)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + rows) + chunk(b"IEND")


def draw(home: Path) -> None:
    from retro.browser.host import PageHost
    from retro.ui import artwork
    from retro.ui.context import Context
    from retro.ui.host import Host
    from retro.ui.stack import Stack
    from retro.video.monitor import Monitor, natural_size

    context, host, monitor = Context(home), Host(), Monitor()
    host.abilities, host.stand_ins = PageHost.abilities, PageHost.stand_ins
    screen = Stack(context, host).picture()
    monitor.draw(screen, natural_size(screen, 4, context.look), context.look)
    Path("launcher.png").write_bytes(png(monitor.rgb()))
    Path("icon.png").write_bytes(png(artwork.icon()))


if __name__ == "__main__":
    packages = tempfile.mkdtemp()
    for name in sys.argv[1:]:
        ZipFile(name).extractall(packages)
    sys.path.append(packages)
    sys.modules["greenlet"] = import_module("retro.browser.greenlets")
    draw(Path(tempfile.mkdtemp()))
