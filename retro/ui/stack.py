"""The scene with the dialogs over it: a host gives it input and time, and is shown the picture."""

import contextlib
from collections.abc import Hashable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from retro.core.keys import KeyHints, use_key_hints
from retro.errors import RetroError
from retro.ui.context import Context, Request, Wanted
from retro.ui.fitting import Fitted, cropped, fit
from retro.ui.host import Ability, Host
from retro.ui.input.controller import LABELS, MENU_BUTTON, Button, Controllers
from retro.ui.input.repeat import Repeat
from retro.ui.layer import Cell, Layer, Scene
from retro.ui.menu_corner import MenuCorner
from retro.ui.pace import AWAKE, Pace
from retro.video.panels.overlay import compose, origin
from retro.video.screen import Screen

if TYPE_CHECKING:
    from retro.ui.narration.reports import Narration

LONGEST_STEP = 0.25  # after a stall, such as a laptop's sleep, the game does not race to catch up
SAVE_SECONDS = 1.0
BUTTON_DELAY, BUTTON_INTERVAL = 0.35, 0.12


class Stack:
    """Nothing here blocks. A host calls the methods for input as it comes, and then `frame`,
    until `context.quitting` is set.

    Keys have the names of `retro.core.keys`, and "f11" and "f12". Cells are those of the picture
    that was shown last. A `RetroError` becomes a notice, except in the constructor.
    """

    def __init__(self, context: Context, host: Host, first: Wanted = None) -> None:
        self.context = context
        context.attach(host)
        hotkeys = context.settings.hotkeys
        useless = [key for name in hotkeys if not context.offers(name) for key in hotkeys[name]]
        self._hints = KeyHints(host.stand_ins, host.key_words, useless)
        use_key_hints(self._hints)
        self.scene = _scene_for(context, first)
        self.held_key = Repeat()  # a host with `KEY_RELEASES` keeps it up to date
        self.held_button = Repeat()
        self.controllers = Controllers(self)
        self._meant_by = {stand_in: key for key, stand_in in host.stand_ins.items()}
        self._pace = Pace()
        self._corner = MenuCorner()
        self._by_controller = False  # whether that was pressed last
        self._origin: Cell = (0, 0)
        self._fitted: Fitted | None = None
        self._clock: float | None = None
        self._save_at = 0.0
        self._had_input = self._had_press = self._frame_had_input = False
        self._narration: Narration | None = None
        if host.can(Ability.SPEECH):
            from retro.ui.narration import reports  # which a window has no use for

            self._narration = reports.Narration(context, lambda: self._perform("menu"))

    @property
    def top(self) -> Layer:
        """The layer that has the keyboard."""
        return self.context.dialogs[-1] if self.context.dialogs else self.scene

    @property
    def takes_diagonals(self) -> bool:
        return self.top.takes_diagonals

    def close(self) -> None:
        """Put the game and the settings away."""
        try:
            self.scene.close()
            self.context.save_settings()
        finally:
            use_key_hints(KeyHints())

    # Input

    def key(self, key: str) -> None:
        self._had_press, self._by_controller = True, False
        self._corner.hide()
        with self._taking_input():
            self._key(key)

    def button(self, key: str) -> None:
        """A controller's button, named as the key that it stands for, or `MENU_BUTTON`."""
        self._by_controller = True
        self._update_hints()
        with self._taking_input():
            self._button(key)

    def perform(self, action: str) -> None:
        """Do what a hotkey does, such as "menu" or "zoom_in"."""
        with self._taking_input():
            self._perform(action)

    def hover(self, cell: Cell | None) -> None:
        """With no cell, the pointer is off the picture."""
        with self._taking_input():
            cell = cell and self._in_scene(cell)
            self._corner.hover(cell)
            self.top.hover(cell)

    def drag(self, cell: Cell | None) -> None:
        """The pointer moves with the left button down."""
        if cell is None:
            self.hover(None)
            return
        with self._taking_input():
            self.top.drag(self._in_scene(cell))

    def click(self, cell: Cell) -> None:
        self._had_press, self._by_controller = True, False
        cell = self._in_scene(cell)
        with self._taking_input():
            if self._corner.covers(cell) and not self.context.dialogs:
                self._perform("menu")
            elif key := self.top.key_at(cell):
                self._key(key)
            else:
                self.top.click(cell)

    def right_click(self, cell: Cell | None) -> None:
        self._had_press = True
        with self._taking_input():
            self.top.right_click(cell and self._in_scene(cell))

    def scroll(self, steps: int) -> None:
        """The mouse wheel; positive is away from the player."""
        with self._taking_input():
            self.top.scroll(steps)

    def drop(self, path: Path) -> None:
        from retro.ui.given_files.dropping import take_dropped  # which loads the readers of files

        with self._taking_input():
            take_dropped(self.context, self.scene, path)
            self.top.refresh()

    def set_down(self, part: Hashable, key: str | None) -> None:
        """Say which key a part of a device holds down, if any. Only own programs ask."""
        self.scene.set_down(part, key)

    def release_all(self) -> None:
        """The releases of what is down will never come, as when the focus has gone."""
        self.held_key.stop()
        self.controllers.release_all()
        self.scene.release_all()

    # Time and the picture

    def frame(self, now: float, *, speak: bool = True) -> float:
        """Let time pass up to `now` and show the picture. Return the seconds that the host may
        sleep from `now`, unless input comes.

        To get the picture out sooner, a host may call `speak` itself, before any further input.
        """
        context = self.context
        self.controllers.advance(now)
        self._update_hints()
        seconds = 0.0 if self._clock is None else min(now - self._clock, LONGEST_STEP)
        if self._had_press:
            seconds = min(seconds, AWAKE)  # the doze before a key is no part of what the key starts
        self._clock = now
        with self._reporting():
            self._repeat(now)
            context.watch_files(now)
            self.top.advance(seconds)
        self._corner.advance(seconds)
        self._frame_had_input = self._had_input
        if speak:
            self.speak()
        context.notices.advance(seconds)
        context.speaker.advance(seconds)
        drew = context.host.show(self.picture(), context.look)
        is_held = bool(self.held_key.key or self.held_button.key) or self.controllers.is_deciding
        self._pace.note(now, had_input=self._had_input or is_held, drew=drew)
        self._had_input = self._had_press = False
        if now >= self._save_at:
            self._save_at = now + SAVE_SECONDS
            context.save_settings()
        return self._pace.period(now, self.top.still_for)

    def speak(self) -> None:
        """Give the host the sentences for the last frame."""
        if self._narration:
            with self._reporting():
                self._narration.tell(self.scene, had_input=self._frame_had_input)

    def picture(self) -> Screen:
        """The scene, with its side panels, the top dialog and the notices."""
        context, screen = self.context, self.scene.screen()
        panels = [*self.scene.panels(screen)]
        room, self._fitted = context.host.room, None
        if room and context.dialogs:
            # The dialog is laid out for the rows that there are, over the scene as it fits them.
            under, screen = fit(screen, panels, room.rows).screen, cropped(screen, room.rows)
            return compose(under, [*self.top.panels(screen), *context.notices.panels(screen)])
        notices = context.notices.panels(screen, beside=panels, at_top=self.top.aside)
        panels += self.top.panels(screen) if context.dialogs else self._corner.panels(screen)
        panels += notices
        self._origin = origin(panels)
        if room:
            self._fitted = fit(screen, panels, room.rows)
            return self._fitted.screen
        return compose(screen, panels)

    def _update_hints(self) -> None:
        menu_key, buttons = self.context.settings.hotkeys["menu"][0], {}
        if self._by_controller:
            meant = {**self.scene.buttons, Button.START.value: menu_key}
            buttons = {meant.get(each.value, each.value): label for each, label in LABELS.items()}
        use_key_hints(self._hints._replace(menu_key=menu_key, buttons=buttons))

    def _key(self, key: str) -> None:
        settings = self.context.settings
        if self._narration and not (key := self._narration.take(key, self.scene)):
            return
        if not settings.action_of(key):
            key = self._meant_by.get(key, key)
        action = settings.action_of(key)
        if action and not self.top.takes_hotkeys:
            self._perform(action)
        elif self.context.dialogs or key.rpartition("+")[2] not in ("f11", "f12"):  # no machine's
            self.top.key(key)

    def _button(self, key: str) -> None:
        if key == MENU_BUTTON:
            self._perform("menu")
        else:
            self.top.button(key)

    def _perform(self, action: str) -> None:
        from retro.ui.actions import Actions  # which loads every menu

        Actions(self.context, self.scene).perform(action)
        self.top.refresh()

    def _repeat(self, now: float) -> None:
        if not self.top.wants_repeat:
            return
        settings = self.context.settings
        delay, interval = settings.repeat_delay / 1000, settings.repeat_interval / 1000
        if key := self.held_key.due(now, delay, interval):
            self._key(key)
        elif button := self.held_button.due(now, BUTTON_DELAY, BUTTON_INTERVAL):
            self._button(button)

    def _in_scene(self, cell: Cell) -> Cell:
        row = int(self._fitted.sources[cell]) if self._fitted else cell[0]
        return row - self._origin[0], cell[1] - self._origin[1]

    def _taking_input(self) -> contextlib.AbstractContextManager[None]:
        self._had_input = True
        return self._reporting()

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
            self.held_key.stop()  # it has opened another screen, and is to do no more
            self.top.refresh()

    def _change_layers(self) -> None:
        context = self.context
        wanted, context.next = context.next, None
        if wanted is not None or self.scene.done:
            # Built first, so that a refusal leaves things as they are.
            scene = _scene_for(context, wanted) if wanted is not None else None
            self.scene.close()
            next_dialog = self.scene.next_dialog
            self.scene = scene or _scene_for(context, None)
            context.host.set_title(self.scene.title)
            for dialog in context.dialogs:
                dialog.done = True
            if next_dialog:
                context.dialogs.append(next_dialog())
        for dialog in [dialog for dialog in context.dialogs if dialog.done]:
            dialog.close()
            context.dialogs.remove(dialog)


def _scene_for(context: Context, wanted: Wanted) -> Scene:
    """Raises `RetroError` if it cannot be opened. Only the scene that is wanted is loaded."""
    if callable(wanted):
        return wanted(context)
    if isinstance(wanted, Request):
        from retro.ui.play import Play

        return Play(context, wanted)
    if isinstance(wanted, Path):
        from retro.ui.viewer import Viewer

        return Viewer(context, wanted)
    from retro.ui.launcher import Launcher

    return Launcher(context, wanted)
