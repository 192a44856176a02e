"""The window as a host, with its main loop: events in, time on, picture out."""

import contextlib
import importlib
import sys
import threading
from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from retro.desktop import sdl
from retro.desktop.displays import display_at, fitting_size
from retro.desktop.input.gamepad import Gamepad
from retro.desktop.input.keyboard import MAC_KEY_WORDS, MAC_STAND_INS, Keyboard, plain_name
from retro.desktop.waiting import clock, rest
from retro.desktop.window import Window, connect
from retro.ui import artwork
from retro.ui.context import Context, Wanted
from retro.ui.host import Ability, Host, SoundDevice
from retro.ui.signals import stopping_on_signals
from retro.ui.stack import Stack
from retro.video.monitor import natural_size
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

RESIZE_SECONDS = 0.3  # a new size may be reported before the maximising that caused it
POINTER_SECONDS = 2.0
SOUND_BUFFER = 512  # samples: a note starts less than a frame from its time


def run(
    context: Context, first: Wanted, scale: float | None = None, dropped: Sequence[str] = ()
) -> None:
    """Show a game, a replay, or the launcher (with a seed or none) until the player leaves.

    The files in `dropped` are taken as if they had been dropped on the window.
    """
    with stopping_on_signals(context):
        _connect_while_loading()
        try:
            with contextlib.closing(App(context, first, scale)) as app:
                for file in dropped:
                    app.stack.drop(Path(file).absolute())
                app.run()
        finally:
            pygame.quit()


def _connect_while_loading() -> None:
    """Reaching the display is mostly waiting, so what every scene needs is imported meanwhile."""
    loading = threading.Thread(target=importlib.import_module, args=["retro.store.saves"])
    loading.start()
    try:
        connect()
    finally:
        loading.join()


class App(Host):
    """One window and what it shows. The display must have been reached with `connect`."""

    abilities = (
        Ability.PICTURES
        | Ability.SOUND
        | Ability.FILES
        | Ability.DROPS
        | Ability.FULL_SCREEN
        | Ability.KEY_RELEASES
        | Ability.QUIT
    )

    def __init__(self, context: Context, first: Wanted, scale: float | None = None) -> None:
        self.context = context
        if is_mac := sys.platform == "darwin":
            self.stand_ins, self.key_words = MAC_STAND_INS, MAC_KEY_WORDS
        self.stack = Stack(context, self, first)  # first, so that a refusal opens no window
        settings = context.settings
        self._known_area = self._first_area(scale)
        self.window = Window(
            self._known_area,
            self.stack.scene.title,
            fullscreen=settings.fullscreen,
            maximized=settings.maximized and not scale,
        )
        self.window.set_icon(artwork.icon())
        self.keyboard = Keyboard(
            lambda key: settings.action_of(key) is not None, self.stack.held_key
        )
        self.gamepad = Gamepad(self.stack.controllers)
        self._own_words = [Path(word).absolute() for word in sys.argv[1:] if is_mac]
        self._remember_window_at: float | None = None
        self._hide_pointer_at: float | None = None

    def run(self) -> None:
        while not self.context.quitting:
            began = clock()
            rest(began, self.frame(began), controllers=self.gamepad.attached)
            self.gamepad.open()  # after the first picture: looking for devices is slow

    def frame(self, now: float) -> float:
        """Act on the events that are waiting, and then do as `Stack.frame` does."""
        events = sdl.take_events()
        for number, event in enumerate(events, 1):
            self._handle(event, events[number:], now)
        seconds = self.stack.frame(now)
        self._tidy(now)
        return seconds

    def close(self) -> None:
        if self._remember_window_at is not None:
            self._remember_window()
        self.stack.close()
        self.gamepad.close()
        self.window.close()

    def show(self, screen: Screen, look: PictureOptions) -> bool:
        return self.window.show(screen, look)

    def set_title(self, title: str) -> None:
        self.window.set_title(title)

    def fit_width(self) -> None:
        self.window.fit_width()

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)

    def photograph(self, screen: Screen, look: PictureOptions) -> bytes:
        return self.window.photograph(screen, look)

    def open_sound(self, rate: int) -> SoundDevice | None:
        """pygame's mixer would serve, but it brings a dozen decoders into a packaged program."""
        try:
            return (sdl.AudioQueue if sdl.library else sdl.PygameAudio)(rate, SOUND_BUFFER)
        except OSError:
            return None

    def _first_area(self, scale: float | None) -> pygame.Rect:
        """Where the window was last, as far as the displays still have room for it."""
        context, screen = self.context, self.stack.picture()
        size, place = context.settings.window, context.settings.window_place
        wanted = (size[0], size[1]) if size else None
        if scale:
            wanted = natural_size(screen, scale, context.look)
        before = pygame.Rect(place, size or (1, 1)) if place else None
        display = display_at(before.center if before else None)
        fitting = fitting_size(screen, context.look, wanted, display)
        if scale and fitting != wanted:
            context.notices.warn(
                f"Scale {scale:g} does not fit this screen; the window is smaller."
            )
        return display.area_for(fitting, before)

    def _handle(self, event: Event, following: Sequence[Event], now: float) -> None:
        stack = self.stack
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = plain_name(event) if event.type == pygame.KEYDOWN else None
            stack.set_down(event.scancode, name)
        for key in self.keyboard.translate(event, following, now):
            stack.key(key)
        self.gamepad.handle(event, now)
        match event.type:
            case pygame.QUIT:
                # On macOS, Cmd+W is the system's Close as well as a hotkey.
                if not (sys.platform == "darwin" and self.keyboard.just_had("alt+w", now)):
                    self.context.quitting = True
            case pygame.WINDOWFOCUSLOST:
                stack.release_all()
            case pygame.WINDOWMOVED:
                self._remember_window_at = now + RESIZE_SECONDS
            case pygame.WINDOWEXPOSED:
                self.window.expose()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWRESIZED:
                self.window.expose()
                self._remember_window_at = now + RESIZE_SECONDS
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.window.maximized = event.type == pygame.WINDOWMAXIMIZED
                self._remember_window_at = now + RESIZE_SECONDS
            case pygame.DROPFILE if not self._is_own_word(event.file):
                stack.drop(Path(event.file))
            case pygame.MOUSEMOTION:
                pygame.mouse.set_visible(True)
                self._hide_pointer_at = now + POINTER_SECONDS
                move = stack.drag if event.buttons[0] else stack.hover
                move(self.window.cell_at(event.pos))
            case pygame.WINDOWLEAVE:
                stack.hover(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if cell := self.window.cell_at(event.pos):
                    stack.click(cell)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                stack.right_click(self.window.cell_at(event.pos))
            case pygame.MOUSEWHEEL if event.y and pygame.key.get_mods() & pygame.KMOD_CTRL:
                stack.perform("zoom_in" if event.y > 0 else "zoom_out")
            case pygame.MOUSEWHEEL:
                stack.scroll(event.y)

    def _is_own_word(self, file: str) -> bool:
        """AppKit hands each word of the command line to SDL once, as a dropped file."""
        if own := Path(file).absolute() in self._own_words:
            self._own_words.remove(Path(file).absolute())
        return own

    def _remember_window(self) -> None:
        """A maximised window keeps the size and the place that it goes back to, on its display."""
        self._remember_window_at, settings = None, self.context.settings
        area, known = self.window.area, self._known_area
        if not settings.fullscreen:
            settings.maximized = self.window.maximized
        if settings.fullscreen or settings.maximized:
            area = display_at(area.center).area_for(known.size, known)
        if area.size != known.size:
            settings.window = list(area.size)
        if area.topleft != known.topleft and self.window.knows_its_place:
            settings.window_place = list(area.topleft)
        self._known_area = area

    def _tidy(self, now: float) -> None:
        self.gamepad.hold_off_screen_saver(now)
        if self._remember_window_at is not None and now >= self._remember_window_at:
            self._remember_window()
        if self._hide_pointer_at is not None and now >= self._hide_pointer_at:
            self._hide_pointer_at = None
            pygame.mouse.set_visible(not self.context.settings.fullscreen)
