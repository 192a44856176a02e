"""SDL's game controllers."""

import contextlib
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from retro.ui.controller import Axis, Button, Controller

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller as Device

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Button.DPAD_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Button.DPAD_DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Button.DPAD_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Button.DPAD_RIGHT,
    pygame.CONTROLLER_BUTTON_A: Button.A,
    pygame.CONTROLLER_BUTTON_B: Button.B,
    pygame.CONTROLLER_BUTTON_X: Button.X,
    pygame.CONTROLLER_BUTTON_Y: Button.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Button.LEFT_SHOULDER,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Button.RIGHT_SHOULDER,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Button.LEFT_STICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Button.RIGHT_STICK,
    pygame.CONTROLLER_BUTTON_BACK: Button.BACK,
    pygame.CONTROLLER_BUTTON_START: Button.START,
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: Axis.LEFT_X,
    pygame.CONTROLLER_AXIS_LEFTY: Axis.LEFT_Y,
    pygame.CONTROLLER_AXIS_RIGHTX: Axis.RIGHT_X,
    pygame.CONTROLLER_AXIS_RIGHTY: Axis.RIGHT_Y,
}
FULL_TILT = 32767


class Gamepad:
    """Every controller that is plugged in, now or later."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._devices: list[Device] = []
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

    def handle(self, event: Event, now: float) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2.controller import Controller as Device

                with contextlib.suppress(pygame.error):
                    self._devices.append(Device(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._devices = [device for device in self._devices if device.attached()]
                self._controller.let_go()
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTONS:
                self._controller.press(BUTTONS[event.button], now)
            case pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                self._controller.release(BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                self._controller.move(AXES[event.axis], event.value / FULL_TILT, now)
