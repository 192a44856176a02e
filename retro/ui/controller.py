"""A game controller, as the keys that a game and the menus take."""

from enum import Enum, auto

from retro.ui.stack import MENU_BUTTON, Stack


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


DIRECTIONS = {Axis.LEFT_X: ("left", "right"), Axis.LEFT_Y: ("up", "down")}
# The right stick has the keypad's corners: up and down, each to the left and right.
DIAGONALS = (("home", "pageup"), ("end", "pagedown"))
REPEATING = ("up", "down", "left", "right", *DIAGONALS[0], *DIAGONALS[1])
# A stick must come well back before it counts again, so a trembling thumb is one push.
PUSHED, RELEASED = 0.61, 0.37


class Controller:
    """A host tells it what the buttons and sticks do, and it presses the stack's buttons."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._pushed: dict[Axis, str] = {}
        self._right_stick = {Axis.RIGHT_X: 0.0, Axis.RIGHT_Y: 0.0}
        self._diagonal: str | None = None

    def press(self, button: Button, now: float) -> None:
        self._stack.set_down(button, button.value)
        self._press(button.value, now)

    def release(self, button: Button) -> None:
        self._stack.set_down(button, None)
        self._release(button.value)

    def move(self, axis: Axis, value: float, now: float) -> None:
        if axis in DIRECTIONS:
            self._push(axis, value, now)
        else:
            self._right_stick[axis] = value
            self._lean(now)

    def let_go(self) -> None:
        """It has been unplugged, or the focus has gone."""
        self._pushed.clear()
        self._stack.release_all()

    def _push(self, axis: Axis, value: float, now: float) -> None:
        direction = DIRECTIONS[axis][value > 0]
        self._stack.set_down(axis, direction if abs(value) >= PUSHED else None)
        if axis in self._pushed and (abs(value) < RELEASED or direction != self._pushed[axis]):
            self._release(self._pushed.pop(axis))
        # One axis at a time: a push that is not quite straight must not also undo a peg.
        if not self._pushed and abs(value) >= PUSHED:
            self._pushed[axis] = direction
            self._press(direction, now)

    def _lean(self, now: float) -> None:
        x, y = self._right_stick.values()
        push = min(abs(x), abs(y)) * 1.5  # a stick moves within a circle
        if self._diagonal and push < RELEASED:
            self._release(self._diagonal)
            self._diagonal = None
        if not self._diagonal and push >= PUSHED:
            self._diagonal = DIAGONALS[y > 0][x > 0]
            self._press(self._diagonal, now)

    def _press(self, key: str, now: float) -> None:
        self._stack.held_button.hold(key if key in REPEATING else None, now)
        self._stack.button(key)

    def _release(self, key: str) -> None:
        if key == self._stack.held_button.key:
            self._stack.held_button.stop()
