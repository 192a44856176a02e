"""SDL's game controllers."""

import contextlib
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from retro.ui.input.controller import Axis, Button, Controllers

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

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
IN_USE_SECONDS = 600  # after the last press


class Gamepad:
    """Every controller that is plugged in, now or later."""

    def __init__(self, controllers: Controllers) -> None:
        self._controllers = controllers
        self._devices: list[Controller] = []
        self._opened = self._in_use = False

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

    def close(self) -> None:
        """Left to `pygame.quit`, controllers would be missed by a later window of this process."""
        if self._opened:
            from pygame._sdl2 import controller

            for device in self._devices:
                device.quit()
            controller.quit()

    def handle(self, event: Event, now: float) -> None:
        controllers = self._controllers
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                from pygame._sdl2.controller import Controller

                with contextlib.suppress(pygame.error):
                    self._devices.append(Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._devices = [device for device in self._devices if device.attached()]
                controllers.unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in BUTTONS:
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                controllers.set_button(event.instance_id, BUTTONS[event.button], is_down, now)
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                controllers.set_axis(event.instance_id, AXES[event.axis], event.value / FULL_TILT)

    def hold_off_screen_saver(self, now: float) -> None:
        """The desktop hears nothing of a controller, and would take its player for absent."""
        if (in_use := now - self._controllers.used_at < IN_USE_SECONDS) != self._in_use:
            self._in_use = in_use
            pygame.display.set_allow_screensaver(not in_use)
