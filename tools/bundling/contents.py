"""What goes into the packaged program."""

import fnmatch
import re
import sys
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from environment import ROOT

# PyInstaller follows every import that might happen. These never do.
UNUSED_MODULES = (
    *("curses", "doctest", "multiprocessing", "pydoc", "readline", "sqlite3"),
    *("tkinter", "xmlrpc", "_uuid"),
    *(() if sys.platform == "darwin" else ("xml",)),  # macOS keeps its version in an XML file
    *("_distutils_hack", "packaging", "pip", "pkg_resources", "pytest", "setuptools"),
    "ansicon",  # for consoles from before Windows 10
    # Optional companions of our libraries, which the tests' environment may happen to hold.
    *("charset_normalizer", "defusedxml", "lz4", "urllib3", "yaml"),
    *("numpy.f2py", "numpy.polynomial", "numpy.random", "numpy.testing"),
    *("numpy._core._multiarray_tests", "greenlet.tests"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp", "PIL.ImageCms"),
    *("PIL.ImageQt", "PIL.ImageShow", "PIL.ImageTk"),
    *("pygame._freetype", "pygame.font", "pygame.freetype", "pygame.ftfont", "pygame.sysfont"),
    *("pygame.imageext", "pygame.mixer", "pygame.mixer_music", "pygame.sndarray"),
    *("pygame.scrap", "pygame.surfarray"),
)
PICTURE_FORMATS = ("Bmp", "Gif", "Png")
UNUSED_FILES = (
    "freesansbold.ttf",
    "direct_url.json",  # the path of the checkout
    "api-ms-win-*",  # part of Windows 10
    # Part of every Linux, whose graphics drivers fail on an older copy.
    *("libgcc_s.so.*", "libstdc++.so.*", "libz.so.*"),
)


def own_modules() -> list[str]:
    """All but the page's, since several are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "retro").rglob("*.py"))
    names = (".".join(path.parts).removesuffix(".__init__") for path in paths)
    return sorted(
        name for name in names if not name.startswith(("retro.__main__", "retro.browser"))
    )


def own_data() -> list[tuple[str, str]]:
    """Each file that is not code, and the folder that it has in a wheel."""
    folders = {ROOT / "retro": Path("retro"), ROOT / "charsets": Path("retro", "charsets")}
    return [
        (str(path), str(target / path.parent.relative_to(folder)))
        for folder, target in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc", ".typed")
        if not path.is_relative_to(ROOT / "retro" / "browser")
    ]


def is_used(source: str) -> bool:
    """Whether a file that PyInstaller has collected is wanted."""
    path = PurePath(source)
    if path.parent.name == "pygame" and path.suffix == ".dll":
        return path.name == "SDL2.dll"  # pygame's hook takes every one
    if path.name.lower() == "ucrtbase.dll":
        # Part of Windows 10. Only conda's copy, which has a licence and which Wine needs, is kept.
        return Path(source).resolve().is_relative_to(Path(sys.base_prefix).resolve())
    return not any(fnmatch.fnmatch(path.name.lower(), pattern) for pattern in UNUSED_FILES)


def oldest_macos(wheels: Iterable[Distribution]) -> str:
    """The first version of macOS on which all of these run."""
    needs = [(11, 0)]
    for wheel in wheels:
        if tags := re.findall(r"macosx_(\d+)_(\d+)_", wheel.read_text("WHEEL") or ""):
            needs.append(min((int(major), int(minor)) for major, minor in tags))
    return "{}.{}".format(*max(needs))
