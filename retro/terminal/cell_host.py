"""`--terminal`: the screens as coloured text, with the mouse."""

import os
import textwrap

from retro.errors import RetroError
from retro.terminal.events import Event, Gesture, Mouse
from retro.terminal.loop import LEAVE_KEY, TerminalHost
from retro.terminal.painter import Painter
from retro.terminal.styles import FULL_PALETTE
from retro.ui.host import Room
from retro.ui.pace import DOZING
from retro.video.picture_options import PictureOptions
from retro.video.screen import Screen

SMALLEST = Room(24, 80)
TOO_SMALL = (
    "retro needs a terminal of {needed.columns} x {needed.rows}, and this one is "
    "{room.columns} x {room.rows}. Enlarge it, or press Ctrl+C to leave."
)
TOO_PLAIN = "--terminal: this terminal cannot move its cursor (TERM is dumb); try --speak"
REDRAW_KEY = "ctrl+l"
# Clicks, drags and every move, in the form that has no limit on the column.
MOUSE_MODES = (1000, 1002, 1003, 1006)


class CellHost(TerminalHost):
    option = "--terminal"
    room: Room

    def prepare(self) -> None:
        terminal = self.device.terminal
        if os.environ.get("TERM") == "dumb":  # blessed takes any kind that it lacks for an xterm
            raise RetroError(TOO_PLAIN)
        self.has_all_colors = terminal.number_of_colors >= FULL_PALETTE
        self.room = self._measure()
        self.entering = "".join(
            [terminal.enter_fullscreen, terminal.normal, terminal.disable_line_wrap]
            + [f"\x1b[?{mode}h" for mode in MOUSE_MODES]
        )
        self.leaving = "".join(
            [f"\x1b[?{mode}l" for mode in reversed(MOUSE_MODES)]
            + [terminal.normal, terminal.enable_line_wrap, terminal.normal_cursor]
            + [terminal.exit_fullscreen or terminal.clear]
        )
        self._painter = Painter(terminal)
        self._picture_size = (0, 0)
        self._complained_of: Room | None = None

    def frame(self, now: float) -> float:
        """The game stands still while it cannot be seen."""
        before, self.room = self.room, self._measure()
        if self.room != before:
            self.stack.scene.resized()
        if self._has_room:
            self._complained_of = None
            return super().frame(now)
        if self._complained_of != self.room:
            self._complain()
        return DOZING

    def show(self, screen: Screen, look: PictureOptions) -> bool:
        self._picture_size = screen.codes.shape
        text = self._painter.paint(screen, look, self.room)
        self.device.write(text)
        return bool(text)

    def take(self, event: Event) -> None:
        if event == REDRAW_KEY:
            self.resume()
        if not (self._has_room or event == LEAVE_KEY):
            return
        if isinstance(event, Mouse):
            self._take_mouse(event)
        else:
            super().take(event)

    def resume(self) -> None:
        self._painter.forget()
        self._complained_of = None

    @property
    def _has_room(self) -> bool:
        return self.room.rows >= SMALLEST.rows and self.room.columns >= SMALLEST.columns

    def _measure(self) -> Room:
        """A serial line, which tells no size, is taken to have the usual one."""
        terminal = self.device.terminal
        return Room(terminal.height or SMALLEST.rows, terminal.width or SMALLEST.columns)

    def _complain(self) -> None:
        terminal = self.device.terminal
        lines = textwrap.wrap(TOO_SMALL.format(needed=SMALLEST, room=self.room), self.room.columns)
        self.device.write(terminal.normal + terminal.clear + "\r\n".join(lines[: self.room.rows]))
        self._painter.forget()
        self._complained_of = self.room

    def _take_mouse(self, mouse: Mouse) -> None:
        stack, (row, column), (rows, columns) = self.stack, mouse.cell, self._picture_size
        cell = mouse.cell if 0 <= row < rows and 0 <= column < columns else None
        match mouse.gesture:
            case Gesture.CLICK if cell:
                stack.click(cell)
            case Gesture.RIGHT_CLICK:
                stack.right_click(cell)
            case Gesture.DRAG:
                stack.drag(cell)
            case Gesture.HOVER:
                stack.hover(cell)
            case Gesture.WHEEL_UP | Gesture.WHEEL_DOWN:
                stack.scroll(1 if mouse.gesture is Gesture.WHEEL_UP else -1)
