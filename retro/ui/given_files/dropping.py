"""What kind of file has been dropped on the window, and what is done with it."""

import os
from pathlib import Path

from retro.errors import RetroError
from retro.files.archive import ZIP_SIGNATURES
from retro.files.reading import MAX_BYTES, MAX_FILE_BYTES, naming, read_file
from retro.fonts.detection import is_disk_image
from retro.originals.importing import (
    ImportReport,
    NoOriginalsError,
    import_dropped,
    import_originals,
)
from retro.store import exported_game, replay
from retro.store.exported_game import Exported
from retro.store.importing import import_game
from retro.store.joining import WENT_BACK
from retro.tilesets.finding import is_tile_set, refuse_unnamed_tiles
from retro.tilesets.picture import is_in_one_ink
from retro.ui.context import Context, Request
from retro.ui.host import Ability
from retro.ui.launcher import Launcher
from retro.ui.layer import Scene
from retro.ui.play import Play


def take_dropped(context: Context, scene: Scene, path: Path) -> None:
    """Take a replay, an exported game, a set of tiles, originals or a font, by its contents."""
    if os.path.isdir(path):  # noqa: PTH112 (Path's own raises where it may not look)
        _take_folder(context, scene, path)
        return
    with naming(path):
        data = read_file(path, MAX_BYTES)
    # A damaged replay has lost its mark, and the viewer is the one to say so.
    if data.startswith(replay.MARK) or (
        path.suffix.lower() == ".replay" and not data.startswith(exported_game.MARK)
    ):
        if scene.only_scene:
            raise RetroError(f"{path}: this window shows no replays; use `retro replay`")
        context.next = path
    elif data.startswith(exported_game.MARK):
        _import_game(context, scene, path, Exported.from_bytes(data, str(path)))
    elif is_tile_set(path, data):
        _use_tiles(context, path)
    else:
        _take_originals_or_font(context, scene, path, data)


def _take_folder(context: Context, scene: Scene, path: Path) -> None:
    if is_tile_set(path):
        _use_tiles(context, path)
        return
    try:
        _use_originals(context, scene, import_originals([path], context.home / "roms"))
    except NoOriginalsError:
        refuse_unnamed_tiles(path, None)
        raise


def _take_originals_or_font(context: Context, scene: Scene, path: Path, data: bytes) -> None:
    fits = len(data) <= MAX_FILE_BYTES
    if report := import_dropped(path, data, context.home / "roms") if fits else None:
        _use_originals(context, scene, report)
        # Over the launcher, a game's disk is not meant as a font for whichever game is lit.
        is_packed = data.startswith(ZIP_SIGNATURES) or is_disk_image(data, path.name)
        if not report.only_fonts or (is_packed and isinstance(scene, Launcher)):
            return
    font, game = context.fonts[scene.game], context.descriptions[scene.game]
    try:
        font.choose(str(path), font.options if font.source == str(path.absolute()) else None)
    except RetroError:
        if game.has_tiles or isinstance(scene, Launcher) or not is_in_one_ink(data):
            refuse_unnamed_tiles(path, data)
        raise
    filled = len(font.charset.filled) if font.charset else 0
    gaps = f", with {filled} glyph{'s' * (filled > 1)} filled in" if filled else ""
    context.notices.tell(
        _in_the_window(context, f"{game.title} is now in {path.name}{gaps}"), "dropped font"
    )


def _use_tiles(context: Context, path: Path) -> None:
    context.tiles.choose(str(path))
    context.notices.tell(_in_the_window(context, f"The tiles are now {path.name}"))


def _in_the_window(context: Context, news: str) -> str:
    """Where the host shows neither fonts nor tiles, the news says where they are to be seen."""
    return news if context.host.can(Ability.PICTURES) else f"For the window only: {news}"


def _use_originals(context: Context, scene: Scene, report: ImportReport) -> None:
    context.reread_roms()
    scene.originals_changed()
    context.notices.tell(report.summary)
    for problem in report.problems:
        context.notices.warn(problem)


def _import_game(context: Context, scene: Scene, path: Path, exported: Exported) -> None:
    game = exported.game
    if scene.only_scene:
        raise RetroError(f"{path}: this window plays no other game; use `retro saves import`")
    if isinstance(scene, Play) and scene.game == game:
        # It holds the lock. If the import fails, the same game opens again.
        scene.session.close()
        scene.done, context.next = True, Request(game)
    imported = import_game(context.home, path, exported)
    context.next = Request(game)
    lines = [f"Imported {path.name}."]
    if imported.went_back:
        lines.append(WENT_BACK)
    if imported.set_aside:
        lines.append("The game before it is among the launcher's unfinished games.")
    context.notices.tell(" ".join(lines), "import", lasting=True)
