"""Game controllers, as the keys that a game and the menus take."""

import math
from collections import defaultdict
from collections.abc import Hashable
from enum import Enum, auto
from typing import Protocol

from retro.ui.input.repeat import Repeat
from retro.ui.input.steering import (
    CORNERS,
    DOWN,
    EIGHT_WAYS,
    FOUR_WAYS,
    LEFT,
    PUSHED,
    RELEASED,
    RIGHT,
    UP,
    Direction,
    Steering,
)

MENU_BUTTON = "menu"  # not a key


class Button(Enum):
    """Each has the name of the key that it stands for as its value."""

    DPAD_UP = "up"
    DPAD_DOWN = "down"
    DPAD_LEFT = "left"
    DPAD_RIGHT = "right"
    A = "space"
    B = "escape"
    X = "1"
    Y = "2"
    LEFT_SHOULDER = "shift+tab"
    RIGHT_SHOULDER = "tab"
    LEFT_STICK = "["
    RIGHT_STICK = "]"
    BACK = "f1"
    START = MENU_BUTTON


class Axis(Enum):
    """Each runs from -1, which is left or up, to 1."""

    LEFT_X = auto()
    LEFT_Y = auto()
    RIGHT_X = auto()
    RIGHT_Y = auto()


# What hints call them. The brackets tell a button from a letter of the keyboard.
LABELS = {
    Button.A: "(A)",
    Button.B: "(B)",
    Button.X: "(X)",
    Button.Y: "(Y)",
    Button.LEFT_SHOULDER: "(LB)",
    Button.RIGHT_SHOULDER: "(RB)",
    Button.LEFT_STICK: "(L3)",
    Button.RIGHT_STICK: "(R3)",
    Button.BACK: "(Back)",
    Button.START: "(Start)",
}
_DPAD = {
    Button.DPAD_UP: UP,
    Button.DPAD_DOWN: DOWN,
    Button.DPAD_LEFT: LEFT,
    Button.DPAD_RIGHT: RIGHT,
}
_ARROWS = {Axis.LEFT_X: (LEFT, RIGHT), Axis.LEFT_Y: (UP, DOWN)}


class Receiver(Protocol):
    """What the controllers work: the `Stack`."""

    held_button: Repeat

    @property
    def takes_diagonals(self) -> bool: ...

    def button(self, key: str) -> None: ...

    def set_down(self, part: Hashable, key: str | None) -> None: ...


class _Pad:
    def __init__(self) -> None:
        self.down: set[Button] = set()
        self.latest_arrow: Button | None = None  # while it is down
        self.axes = dict.fromkeys(Axis, 0.0)
        self.dpad = Steering(springs=False)
        self.left_stick = Steering(springs=True)
        self.right_stick = Steering(springs=True)

    @property
    def steerings(self) -> tuple[Steering, ...]:
        return self.dpad, self.left_stick, self.right_stick

    @property
    def is_at_rest(self) -> bool:
        is_steering = self.down or any(each.direction for each in self.steerings)
        return not is_steering and all(abs(value) < RELEASED for value in self.axes.values())

    def directions(self, diagonals: bool) -> dict[Steering, Direction | None]:
        left_x, left_y, right_x, right_y = self.axes.values()
        ways = EIGHT_WAYS if diagonals else FOUR_WAYS
        return {
            self.dpad: self.dpad_direction(diagonals),
            self.left_stick: ways.aim(left_x, left_y, self.left_stick.direction),
            self.right_stick: CORNERS.aim(right_x, right_y, self.right_stick.direction),
        }

    def dpad_direction(self, diagonals: bool) -> Direction | None:
        if not diagonals:
            return _DPAD[self.latest_arrow] if self.latest_arrow else None
        arrows = [_DPAD[button] for button in self.down if button in _DPAD]
        x, y = sum(each.x for each in arrows), sum(each.y for each in arrows)
        return Direction(x, y) if x or y else None


class Controllers:
    """A host says how the buttons and sticks of each `pad` stand, as often as it likes."""

    def __init__(self, receiver: Receiver) -> None:
        self._receiver = receiver
        self._pads: defaultdict[Hashable, _Pad] = defaultdict(_Pad)
        self._repeating: Steering | None = None
        self.used_at = -math.inf  # a stick that only jitters is not in use

    @property
    def is_deciding(self) -> bool:
        """Whether a step may fall due with no further input."""
        return any(each.is_deciding for pad in self._pads.values() for each in pad.steerings)

    def set_button(self, pad: Hashable, button: Button, is_down: bool, now: float) -> None:
        state = self._pads[pad]
        if is_down == (button in state.down):
            return
        state.down ^= {button}
        self._receiver.set_down((pad, button), button.value if is_down else None)
        if button in _DPAD:
            if is_down or button is state.latest_arrow:
                state.latest_arrow = button if is_down else None
            diagonals = self._receiver.takes_diagonals
            self._steer(state.dpad, state.dpad_direction(diagonals), now, diagonals)
        elif is_down:
            for steering in state.steerings:  # a step that was meant first goes first
                if step := steering.hurry(now):
                    self._press(step.key, now)
            self._receiver.held_button.stop()
            self._press(button.value, now)

    def set_axis(self, pad: Hashable, axis: Axis, value: float) -> None:
        """It counts at the next `advance`, when the stick's other axis has been told too."""
        self._pads[pad].axes[axis] = value
        if axis in _ARROWS:
            arrow = _ARROWS[axis][value > 0].key if abs(value) >= PUSHED else None
            self._receiver.set_down((pad, axis), arrow)

    def unplug(self, pad: Hashable) -> None:
        if state := self._pads.pop(pad, None):
            for part in (*state.down, *_ARROWS):
                self._receiver.set_down((pad, part), None)
            if self._repeating in state.steerings:
                self._receiver.held_button.stop()

    def release_all(self) -> None:
        for pad in list(self._pads):
            self.unplug(pad)

    def advance(self, now: float) -> None:
        for pad in [each for each in self._pads.values() if not each.is_at_rest]:
            diagonals = self._receiver.takes_diagonals
            for steering, direction in pad.directions(diagonals).items():
                self._steer(steering, direction, now, diagonals)

    def _steer(
        self, steering: Steering, direction: Direction | None, now: float, diagonals: bool
    ) -> None:
        held = self._receiver.held_button
        if steering is self._repeating and direction != steering.direction:
            held.stop()
        if step := steering.point(direction, now, diagonals):
            self._repeating = steering
            held.hold(step.key if direction else None, now)
            self._press(step.key, now)

    def _press(self, key: str, now: float) -> None:
        self.used_at = now
        self._receiver.button(key)
