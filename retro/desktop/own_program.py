"""`retro.run`: a function of your own in the window."""

import os
from typing import Any

import pygame
from pygame.event import Event

from retro.core.clock import Pause
from retro.descriptions.looks import Looks, PathLike
from retro.descriptions.own_program import Main, OwnDescription
from retro.desktop import app
from retro.desktop.input.gamepad import AXES, BUTTONS, PUSHED
from retro.desktop.input.keyboard import KEYPAD, NAMES
from retro.desktop.pace import AWAKE
from retro.files.reading import user_path
from retro.session import Session
from retro.store.home import usual_home
from retro.store.keeper import LiveGame
from retro.ui.context import Context
from retro.ui.layer import Scene
from retro.video.screen import Screen

_NAMES = NAMES | {key: name for key, (_, name) in KEYPAD.items()} | {pygame.K_SPACE: "space"}
_NAMES |= {pygame.K_LSHIFT: "shift", pygame.K_LCTRL: "ctrl", pygame.K_LALT: "alt"}
_NAMES |= {pygame.K_RSHIFT: "rightshift", pygame.K_RCTRL: "ctrl", pygame.K_RALT: "alt"}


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
    if scale is not None and not 1 <= scale <= 16:
        raise ValueError(f"scale {scale} is not between 1 and 16")
    description = OwnDescription(main, machine, title)
    overrides: dict[str, Any] = {} if crt is None else {"crt": crt}
    context = Context(usual_home() if home is None else user_path(home), **overrides)
    font = context.include(description)
    if charset is not None:
        font.choose(os.fspath(charset))
    scene = OwnScene(context, description)
    app.run(context, lambda _context: scene, scale and float(scale))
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
        self._machine = self.session.program.machine
        self._held: dict[tuple[str, int], str] = {}  # by the part of a device that holds it
        self._down_until: dict[str, float] = {}  # the briefest tap lasts a frame, to be seen

    @property
    def wants_repeat(self) -> bool:
        return self.session.idle

    @property
    def still_for(self) -> float:
        """A doze would make the sounds of a running program late."""
        return 0 if self._machine.clock.pause is Pause.KEY else AWAKE

    def event(self, event: Event) -> None:
        """Keep up with the keys that are down, on the keyboard or a controller."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                part, is_down = ("key", event.scancode), event.type == pygame.KEYDOWN
                key = _NAMES.get(event.key, chr(event.key) if 0x20 < event.key < 0x100 else None)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                part, is_down = ("button", event.button), event.type == pygame.CONTROLLERBUTTONDOWN
                key = BUTTONS.get(event.button)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                part, is_down = ("axis", event.axis), abs(event.value) >= PUSHED
                key = AXES[event.axis][event.value > 0]
            case kind:
                if kind in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
                    self._held.clear()  # their releases will never come
                return
        self._held.pop(part, None)
        if key and is_down and not self._context.dialogs:
            self._held[part], self._down_until[key] = key, self.session.now + 1

    def key(self, key: str) -> None:
        self.session.feed(self._context.settings.game(self.game).keys.get(key, key))

    def originals_changed(self) -> None:
        self.session.set_roms(self._context.roms)

    def advance(self, seconds: float) -> None:
        session, context = self.session, self._context
        tapped = (key for key, frame in self._down_until.items() if frame > session.now)
        rebound = context.settings.game(self.game).keys
        self._machine.held.down = [rebound.get(key, key) for key in (*tapped, *self._held.values())]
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
