"""The main loop: events in, time on, picture out."""

import contextlib
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame
from pygame.event import Event

from retro.desktop import sdl
from retro.desktop.input import gamepad
from retro.desktop.input.keyboard import Keyboard
from retro.desktop.pace import AWAKE, Pace, clock
from retro.desktop.window import Window, connect, fitting_size
from retro.errors import RetroError
from retro.ui import artwork
from retro.ui.actions import Actions
from retro.ui.context import Context, Request, Wanted
from retro.ui.launcher import Launcher
from retro.ui.layer import Cell, Layer, Scene
from retro.ui.play import Play
from retro.ui.viewer import Viewer
from retro.video.monitor import natural_size
from retro.video.panels.overlay import compose, origin

LONGEST_STEP = 0.25  # after a stall, such as a laptop's sleep, the game does not race to catch up
SAVE_SECONDS = 1.0
RESIZE_SECONDS = 0.3  # a new size may be reported before the maximising that caused it
POINTER_SECONDS = 2.0
STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def run(
    context: Context, first: Wanted, scale: float | None = None, dropped: Sequence[str] = ()
) -> None:
    """Show a game, a replay, or the launcher (with a seed or none) until the player leaves.

    The files in `dropped` are taken as if they had been dropped on the window.
    """
    with _stopping_on_signals(context):
        connect()
        try:
            with contextlib.closing(App(context, first, scale)) as app:
                for file in dropped:
                    pygame.event.post(Event(pygame.DROPFILE, file=Path(file).absolute()))
                app.run()
        finally:
            pygame.quit()


class App:
    """One window and what it shows. The display must have been reached with `connect`."""

    def __init__(self, context: Context, first: Wanted, scale: float | None = None) -> None:
        self.context = context
        self.scene = scene_for(context, first)  # first, so that a refusal opens no window
        screen, settings = self.scene.screen(), context.settings
        screen = compose(screen, self.scene.panels(screen))  # side panels widen it
        remembered = (settings.window[0], settings.window[1]) if settings.window else None
        size = (
            natural_size(screen, scale, context.look)
            if scale
            else fitting_size(screen, context.look, remembered)
        )
        self.window = Window(
            size,
            self.scene.title,
            fullscreen=settings.fullscreen,
            maximized=settings.maximized and not scale,
        )
        self.window.set_icon(artwork.icon())
        self.keyboard = Keyboard(lambda key: settings.action_of(key) is not None)
        self.gamepad = gamepad.Gamepad()
        self.pace = Pace()
        words = sys.argv[1:] if sys.platform == "darwin" else []
        self._own_words = [Path(word).absolute() for word in words]
        self._origin: Cell = (0, 0)
        self._clock: float | None = None
        self._save_at = 0.0
        self._remember_window_at: float | None = None
        self._hide_pointer_at: float | None = None

    @property
    def top(self) -> Layer:
        """The layer that has the keyboard."""
        return self.context.dialogs[-1] if self.context.dialogs else self.scene

    def run(self) -> None:
        while not self.context.quitting:
            began = clock()
            self.frame(began)
            self.pace.rest(began, controllers=self.gamepad.attached, still_for=self.top.still_for)
            self.gamepad.open()  # after the first picture: looking for devices is slow

    def frame(self, now: float) -> None:
        """Act on the events that are waiting, let time pass up to `now`, and draw."""
        context = self.context
        seconds = 0.0 if self._clock is None else min(now - self._clock, LONGEST_STEP)
        self._clock = now
        events = sdl.take_events()
        if any(event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for event in events):
            seconds = min(seconds, AWAKE)  # the doze before a key is no part of what the key starts
        for number, event in enumerate(events, 1):
            with self._reporting():
                self._handle(event, events[number:], now)
        with self._reporting():
            self._repeat(now)
            context.watch_files(now)
            self.top.advance(seconds)
        context.notices.advance(seconds)
        context.speaker.advance(seconds)
        self.pace.note(now, had_input=bool(events) or self.keyboard.held, drew=self._draw())
        self._tidy(now)

    def close(self) -> None:
        self.scene.close()
        if self._remember_window_at is not None:
            self._remember_window()
        self.context.save_settings()
        self.window.close()

    def _handle(self, event: Event, following: Sequence[Event], now: float) -> None:
        self.scene.event(event)
        for key in self.keyboard.translate(event, following, now):
            self._key(key)
        if button := self.gamepad.translate(event, now):
            self._button(button)
        match event.type:
            case pygame.QUIT:
                # On macOS, Cmd+W is the system's Close as well as a hotkey.
                if not (sys.platform == "darwin" and self.keyboard.just_had("alt+w", now)):
                    self.context.quitting = True
            case pygame.WINDOWEXPOSED:
                self.window.expose()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWRESIZED:
                self.window.expose()
                self._remember_window_at = now + RESIZE_SECONDS
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                self.window.maximized = event.type == pygame.WINDOWMAXIMIZED
                self._remember_window_at = now + RESIZE_SECONDS
            case pygame.DROPFILE if not self._is_own_word(event.file):
                self._actions.drop(Path(event.file))
            case pygame.MOUSEMOTION:
                pygame.mouse.set_visible(True)
                self._hide_pointer_at = now + POINTER_SECONDS
                self.top.hover(self._cell_at(event.pos))
            case pygame.WINDOWLEAVE:
                self.top.hover(None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                if cell := self._cell_at(event.pos):
                    self.top.click(cell)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                self.top.right_click(self._cell_at(event.pos))
            case pygame.MOUSEWHEEL if event.y and pygame.key.get_mods() & pygame.KMOD_CTRL:
                self._actions.perform("zoom_in" if event.y > 0 else "zoom_out")
            case pygame.MOUSEWHEEL:
                self.top.scroll(event.y)

    def _is_own_word(self, file: str | Path) -> bool:
        """AppKit hands each word of the command line to SDL once, as a dropped file."""
        if own := isinstance(file, str) and Path(file).absolute() in self._own_words:
            self._own_words.remove(Path(file).absolute())
        return own

    @property
    def _actions(self) -> Actions:
        return Actions(self.context, self.window, self.scene)

    def _key(self, key: str) -> None:
        action = self.context.settings.action_of(key)
        if action and not self.top.takes_hotkeys:
            self._actions.perform(action)
            self.top.refresh()
        elif self.context.dialogs or key.rpartition("+")[2] not in ("f11", "f12"):  # no machine's
            self.top.key(key)

    def _button(self, button: str) -> None:
        if button == gamepad.MENU:
            self._actions.perform("menu")
        else:
            self.top.button(button)

    def _repeat(self, now: float) -> None:
        settings = self.context.settings
        self.keyboard.delay = settings.repeat_delay / 1000
        self.keyboard.interval = settings.repeat_interval / 1000
        if self.top.wants_repeat:
            if key := self.keyboard.repeat(now):
                self._key(key)
            elif button := self.gamepad.repeat(now):
                self._button(button)

    def _cell_at(self, point: tuple[int, int]) -> Cell | None:
        cell = self.window.cell_at(point)
        return cell and (cell[0] - self._origin[0], cell[1] - self._origin[1])

    @contextlib.contextmanager
    def _reporting(self) -> Iterator[None]:
        """Show a fault as a line and go on; then take down and put up what was asked for."""
        top = self.top
        try:
            yield
        except RetroError as error:
            self.context.notices.warn(str(error))
        try:
            self._change_layers()
        except RetroError as error:
            self.context.notices.warn(str(error))
        if self.top is not top:
            self.keyboard.stop_repeating()
            self.top.refresh()

    def _change_layers(self) -> None:
        context = self.context
        wanted, context.next = context.next, None
        if wanted is not None or self.scene.done:
            # Built first, so that a refusal leaves things as they are.
            scene = scene_for(context, wanted) if wanted is not None else None
            self.scene.close()
            next_dialog = self.scene.next_dialog
            self.scene = scene or scene_for(context, None)
            self.window.set_title(self.scene.title)
            for dialog in context.dialogs:
                dialog.done = True
            if next_dialog:
                context.dialogs.append(next_dialog())
        for dialog in [dialog for dialog in context.dialogs if dialog.done]:
            dialog.close()
            context.dialogs.remove(dialog)

    def _draw(self) -> bool:
        context, screen = self.context, self.scene.screen()
        panels = [*self.scene.panels(screen)]
        notices = context.notices.panels(screen, beside=panels)
        if context.dialogs:
            panels += self.top.panels(screen)
        panels += notices
        self._origin = origin(panels)
        return self.window.show(compose(screen, panels), context.look)

    def _remember_window(self) -> None:
        """A maximised window keeps the size that it goes back to."""
        self._remember_window_at, settings = None, self.context.settings
        if not settings.fullscreen:
            settings.maximized = self.window.maximized
            if not settings.maximized:
                settings.window = list(self.window.size)

    def _tidy(self, now: float) -> None:
        if self._remember_window_at is not None and now >= self._remember_window_at:
            self._remember_window()
        if now >= self._save_at:
            self._save_at = now + SAVE_SECONDS
            self.context.save_settings()
        if self._hide_pointer_at is not None and now >= self._hide_pointer_at:
            self._hide_pointer_at = None
            pygame.mouse.set_visible(not self.context.settings.fullscreen)


@contextlib.contextmanager
def _stopping_on_signals(context: Context) -> Iterator[None]:
    """End between two frames, never in the middle of a move. A second signal ends at once."""

    def stop(number: int, _frame: object) -> None:
        context.quitting = True
        signal.signal(number, signal.SIG_DFL)

    numbers = [getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)]
    before = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def scene_for(context: Context, wanted: Wanted) -> Scene:
    """Raises `RetroError` if it cannot be opened."""
    if isinstance(wanted, Request):
        return Play(context, wanted)
    if isinstance(wanted, Path):
        return Viewer(context, wanted)
    return wanted(context) if callable(wanted) else Launcher(context, wanted)
