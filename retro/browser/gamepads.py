"""Passes on the state of the browser's controllers."""

from collections.abc import Mapping, Sequence
from typing import Any

from retro.ui.input.controller import Axis, Button, Controllers

# By their numbers in the standard layout, in which 6 and 7 are the triggers.
BUTTONS = {
    **dict(enumerate([Button.A, Button.B, Button.X, Button.Y])),
    4: Button.LEFT_SHOULDER,
    5: Button.RIGHT_SHOULDER,
    8: Button.BACK,
    9: Button.START,
    10: Button.LEFT_STICK,
    11: Button.RIGHT_STICK,
    12: Button.DPAD_UP,
    13: Button.DPAD_DOWN,
    14: Button.DPAD_LEFT,
    15: Button.DPAD_RIGHT,
}


class Gamepads:
    def __init__(self, controllers: Controllers) -> None:
        self._controllers = controllers
        self._plugged_in: set[int] = set()

    def update(self, states: Sequence[Mapping[str, Any]], now: float) -> None:
        before, self._plugged_in = self._plugged_in, {state["index"] for state in states}
        for pad in before - self._plugged_in:
            self._controllers.unplug(pad)
        for state in states:
            for number, is_down in enumerate(state["buttons"]):
                if number in BUTTONS:
                    self._controllers.set_button(state["index"], BUTTONS[number], is_down, now)
            for axis, value in zip(Axis, state["axes"], strict=False):
                self._controllers.set_axis(state["index"], axis, value)
