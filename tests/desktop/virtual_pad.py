"""A controller that SDL itself makes up, so that events come the way a real one's do."""

import ctypes

import pygame
import pytest

from retro.desktop import sdl

GAME_CONTROLLER, AXES, BUTTONS = 1, 6, 15


class VirtualPad:
    def __init__(self, rig):
        if not sdl.library:
            pytest.skip("needs SDL's own functions")
        self._rig, self._sdl = rig, sdl.library
        # The dummy display's window never has the focus.
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        rig.app.gamepad.open()
        self._index = self._sdl.SDL_JoystickAttachVirtual(GAME_CONTROLLER, AXES, BUTTONS, 0)
        assert self._index >= 0, pygame.get_error()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        rig.wait(2 / 60)

    def set(self, name, is_down, frames=1):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        assert self._sdl.SDL_JoystickSetVirtualButton(self._handle, button, is_down) == 0
        self._rig.wait(frames / 60)

    def press(self, *names):
        for name in names:
            self.set(name, True)
            self.set(name, False)

    def tilt(self, x, y, frames=1, stick="LEFT"):
        for letter, value in ("X", x), ("Y", y):
            axis = getattr(pygame, f"CONTROLLER_AXIS_{stick}{letter}")
            tilt = ctypes.c_int16(round(value * 32767))
            assert self._sdl.SDL_JoystickSetVirtualAxis(self._handle, axis, tilt) == 0
        self._rig.wait(frames / 60)

    def unplug(self):
        assert self._sdl.SDL_JoystickDetachVirtual(self._index) == 0
        self._rig.wait()
