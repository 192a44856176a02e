"""A game controller, as the keys that a game and the menus take."""

import contextlib
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

MENU = "menu"  # not a key: the Start button
BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "space",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "1",
    pygame.CONTROLLER_BUTTON_Y: "2",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shift+tab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "tab",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "[",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "]",
    pygame.CONTROLLER_BUTTON_BACK: "f1",
    pygame.CONTROLLER_BUTTON_START: MENU,
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
# The right stick has the keypad's corners: up and down, each to the left and right.
DIAGONAL_AXES = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
DIAGONALS = (("home", "pageup"), ("end", "pagedown"))
REPEATING = ("up", "down", "left", "right", *DIAGONALS[0], *DIAGONALS[1])
# A stick must come well back before it counts again, so a trembling thumb is one push.
PUSHED, RELEASED = 20000, 12000
REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.12


class Gamepad:
    """Every controller that is plugged in, now or later."""

    def __init__(self) -> None:
        self._devices: list[Controller] = []
        self._pushed: dict[int, str] = {}
        self._right_stick = dict.fromkeys(DIAGONAL_AXES, 0)
        self._diagonal: str | None = None
        self._held: str | None = None
        self._due = 0.0
        self._opened = False

    @property
    def attached(self) -> bool:
        return bool(self._devices)

    def open(self) -> None:
        """Start listening, once. SDL announces the controllers that are there as newly added."""
        if not self._opened:
            from pygame._sdl2 import controller

            self._opened = True
            with contextlib.suppress(pygame.error):
                controller.init()

    def translate(self, event: Event, now: float) -> str | None:
        """The key that `event` stands for."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2.controller import Controller

                with contextlib.suppress(pygame.error):
                    self._devices.append(Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._devices = [device for device in self._devices if device.attached()]
                self._pushed.clear()
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                return self._press(BUTTONS[event.button], now)
            case pygame.CONTROLLERBUTTONUP:
                self._release(BUTTONS.get(event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._move(event.axis, event.value, now)
            case pygame.CONTROLLERAXISMOTION if event.axis in DIAGONAL_AXES:
                self._right_stick[event.axis] = event.value
                return self._lean(now)
        return None

    def repeat(self, now: float) -> str | None:
        """The held direction, if it is due again."""
        if now < self._due:
            return None
        self._due = now + REPEAT_INTERVAL
        return self._held

    def _move(self, axis: int, value: int, now: float) -> str | None:
        direction = AXES[axis][value > 0]
        if axis in self._pushed and (abs(value) < RELEASED or direction != self._pushed[axis]):
            self._release(self._pushed.pop(axis))
        # One axis at a time: a push that is not quite straight must not also undo a peg.
        if self._pushed or abs(value) < PUSHED:
            return None
        self._pushed[axis] = direction
        return self._press(direction, now)

    def _lean(self, now: float) -> str | None:
        x, y = self._right_stick.values()
        push = min(abs(x), abs(y)) * 3 // 2  # a stick moves within a circle
        if self._diagonal and push < RELEASED:
            self._release(self._diagonal)
            self._diagonal = None
        if self._diagonal or push < PUSHED:
            return None
        self._diagonal = DIAGONALS[y > 0][x > 0]
        return self._press(self._diagonal, now)

    def _press(self, key: str, now: float) -> str:
        self._held = key if key in REPEATING else None
        self._due = now + REPEAT_DELAY
        return key

    def _release(self, key: str | None) -> None:
        if key == self._held:
            self._held = None
