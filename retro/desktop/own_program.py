"""`retro.run`: a function of your own in the window."""

import os
from typing import Any

from retro.core.program import MachineName
from retro.descriptions.looks import CharsetSource, PathLike
from retro.descriptions.own_program import Main, OwnDescription
from retro.desktop import app
from retro.files.reading import user_path
from retro.store.home import usual_home
from retro.ui.context import Context
from retro.ui.own_scene import OwnScene
from retro.video.charset import Charset


def run(
    main: Main,
    machine: MachineName = "pc",
    *,
    title: str = "retro",
    charset: CharsetSource = None,
    crt: bool | None = None,
    scale: int | None = None,
    home: PathLike | None = None,
) -> None:
    """Open a window and call `main` with a `Bios` on the "pc", or a `Basic` on the "c128".

    Return when `main` does or the window is closed. An exception in `main` closes the window and
    goes on to the caller. `home` has the settings, the originals and the screenshots.
    """
    if scale is not None and not 1 <= scale <= 16:
        raise ValueError(f"scale {scale} is not between 1 and 16")
    description = OwnDescription(main, machine, title)
    overrides: dict[str, Any] = {} if crt is None else {"crt": crt}
    context = Context(usual_home() if home is None else user_path(home), **overrides)
    font = context.include(description)
    if isinstance(charset, Charset):
        font.own = description.find_charset(charset)
    elif charset is not None:
        font.choose(os.fspath(charset))
    scene = OwnScene(context, description)
    app.run(context, lambda _context: scene, scale and float(scale))
    if scene.exception:
        raise scene.exception
