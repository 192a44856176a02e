"""Tells PyInstaller what to build. It runs inside PyInstaller, by way of retro.spec."""

import pkgutil
import platform
import sys
from importlib.metadata import distributions, version
from pathlib import Path

import PIL
from environment import PROJECT, ROOT
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from bundling import contents, licences

ICON_SIDES = (16, 32, 48, 64, 128, 256)
MAC_PROPERTIES = {
    "LSArchitecturePriority": [platform.machine()],
    "LSMinimumSystemVersion": contents.oldest_macos(distributions()),
    "NSHighResolutionCapable": True,
    # Lets any file or folder be dropped on the icon, without making retro the one that opens it.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Replay, font or original",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "None",
            "LSItemContentTypes": ["public.data", "public.folder"],
        }
    ],
}


def assemble() -> None:
    """Leave the program, its icon and its licences in PyInstaller's output folder."""
    output = Path(CONF["distpath"])
    found = Analysis(
        [str(ROOT / "retro" / "__main__.py")],
        pathex=[str(ROOT)],
        # blessed loads what it knows of a terminal by the name of that.
        hiddenimports=[*contents.own_modules(), *collect_submodules("jinxed.terminfo")],
        datas=[*contents.own_data(), *copy_metadata(PROJECT)],
        excludes=[*contents.UNUSED_MODULES, *_unused_picture_plugins()],
    )
    files = [each for each in (*found.binaries, *found.datas) if contents.is_used(each[1])]
    if sys.platform == "linux":  # not every unzipper makes links, and the libraries need none
        files = [each for each in files if each[2] != "SYMLINK"]
    if any(Path(each[0]) == Path("pygame", "SDL2.dll") for each in files):
        files = [each for each in files if each[0] != "SDL2.dll"]  # found again as a dependency
    sources = [source for _, source, kind in (*files, *found.pure) if kind != "SYMLINK"]
    licences.write([Path(each) for each in sources if each != "-"], output / "licences")

    icon = str(_draw_icon(output))
    code = PYZ(found.pure)
    # On Windows a program has either a console, which `--terminal` needs, or none.
    has_console = {"retro": False} | ({"retro-console": True} if sys.platform == "win32" else {})
    programs = [
        EXE(
            code,
            found.scripts,
            name=name,
            console=console,
            exclude_binaries=True,
            icon=None if sys.platform == "linux" else icon,
        )
        for name, console in has_console.items()
    ]
    folder = COLLECT(*programs, files, name="retro")
    if sys.platform == "darwin":
        BUNDLE(
            folder, name="retro.app", icon=icon, version=version(PROJECT), info_plist=MAC_PROPERTIES
        )


def _unused_picture_plugins() -> list[str]:
    names = (module.name for module in pkgutil.iter_modules(PIL.__path__))
    plugins = (name for name in names if name.endswith("ImagePlugin"))
    return [f"PIL.{name}" for name in plugins if name[:3] not in contents.PICTURE_FORMATS]


def _draw_icon(folder: Path) -> Path:
    """The window's icon, in the format that this system wants for a program."""
    from retro.ui.artwork import icon

    small = Image.fromarray(icon())
    pictures = [small.resize((side, side), Image.Resampling.NEAREST) for side in ICON_SIDES]
    path = folder / {"win32": "retro.ico", "darwin": "retro.icns"}.get(sys.platform, "retro.png")
    if path.suffix == ".png":
        pictures[-1].save(path)
    else:
        pictures[-1].save(path, append_images=pictures)
    return path
