"""`retro.run`: a function of your own in the window."""

import os
from typing import Any

from retro.descriptions.looks import Looks, PathLike
from retro.descriptions.own_program import Main, OwnDescription
from retro.desktop import app
from retro.desktop.context import Context
from retro.desktop.layer import Scene
from retro.session import Session
from retro.store.home import user_path, usual_home
from retro.store.live_game import LiveGame
from retro.video.screen import Screen


def run(
    main: Main,
    machine: str = "pc",
    *,
    title: str = "retro",
    charset: PathLike | None = None,
    crt: bool | None = None,
    scale: int | None = None,
    home: PathLike | None = None,
) -> None:
    """Open a window and call `main` with a `Bios` on the "pc", or a `Basic` on the "c128".

    Return when `main` does or the window is closed. An exception in `main` closes the window and
    goes on to the caller. `home` has the settings, the originals and the screenshots.
    """
    description = OwnDescription(main, machine, title)
    overrides: dict[str, Any] = {} if crt is None else {"crt": crt}
    context = Context(usual_home() if home is None else user_path(home), **overrides)
    font = context.include(description)
    if charset is not None:
        font.choose(os.fspath(charset))
    scene = OwnScene(context, description)
    app.run(context, lambda _context: scene, scale)
    if scene.exception:
        raise scene.exception


class OwnScene(Scene):
    """Runs the function at its machine's pace. The window has nothing else to show."""

    only_scene = True

    def __init__(self, context: Context, description: OwnDescription) -> None:
        self.game, self.title = description.name, description.title
        self.exception: Exception | None = None
        self._context = context
        font = context.fonts[self.game]
        self.session = Session(LiveGame.of(description, Looks(context.roms, font.charset)))
        font.listeners.append(self.session.set_charset)

    @property
    def wants_repeat(self) -> bool:
        return self.session.idle

    def key(self, key: str) -> None:
        self.session.feed(self._context.settings.game(self.game).keys.get(key, key))

    def originals_changed(self) -> None:
        self.session.set_roms(self._context.roms)

    def advance(self, seconds: float) -> None:
        session, context = self.session, self._context
        try:
            session.tick(seconds * session.frame_rate)
        except Exception as exception:  # kept from the window, which would show some and go on
            self.exception = exception
        context.sound(session.take_sounds(), session.now, session.frame_rate)
        if not session.running:
            context.quitting = True

    def screen(self) -> Screen:
        return self.session.screen()

    def close(self) -> None:
        self.session.close()
