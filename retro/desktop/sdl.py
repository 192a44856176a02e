"""The few calls of SDL 2 that pygame does not offer, made on the SDL that pygame has loaded.

If that library cannot be reached, each function here does the nearest thing that pygame can.
"""

import contextlib
import ctypes
import math
import os
import sys
import threading
import time
from collections.abc import Iterable
from ctypes import POINTER, byref, c_int, c_uint8, c_uint16, c_uint32, c_void_p

import pygame
from pygame._sdl2 import AudioDevice, sdl2
from pygame.event import Event

# With any other driver, SDL's wait looks for events a thousand times a second.
BLOCKING_DRIVERS = ("cocoa", "wayland", "windows", "x11")
POLL_SECONDS = 1 / 120
GET_EVENT = 2
INIT_AUDIO, INIT_VIDEO = 0x10, 0x20
SIGNED_16_BIT = 0x8010 if sys.byteorder == "little" else 0x9010

_Rect = c_int * 4


class _DropEvent(ctypes.Structure):
    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("file", c_void_p),
        ("rest", c_uint8 * 56),  # SDL fills in the whole union of events
    )


class _AudioSpec(ctypes.Structure):
    _fields_ = (
        ("rate", c_int),
        ("format", c_uint16),
        ("channels", c_uint8),
        ("silence", c_uint8),
        ("samples", c_uint16),
        ("padding", c_uint16),
        ("size", c_uint32),
        ("callback", c_void_p),
        ("userdata", c_void_p),
    )


def _pygames_library() -> ctypes.CDLL:
    if sys.platform == "win32":
        # By its handle: a packaged program looks a name up in its own folders, and would load a
        # second SDL that knows no display.
        handle_of = ctypes.WinDLL("kernel32").GetModuleHandleW
        handle_of.restype = c_void_p
        return ctypes.CDLL("pygame's SDL", handle=handle_of("SDL2.dll") or 0)
    return ctypes.CDLL(pygame.event.__file__)  # a module leads to what it links


def _load() -> ctypes.CDLL | None:
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        found = _pygames_library()
        found.SDL_GetWindowFromID.restype = c_void_p
    except (OSError, AttributeError):
        return None
    found.SDL_UpdateWindowSurfaceRects.argtypes = (c_void_p, POINTER(_Rect), c_int)
    found.SDL_free.argtypes = (c_void_p,)
    return found


library = _load()


def start_video() -> None:
    """Like `pygame.display.init`, but other threads run while SDL reaches the display."""
    if library and not pygame.display.get_init():
        library.SDL_InitSubSystem(INIT_VIDEO)
    pygame.display.init()  # which raises if that has failed


def wait_for_event(seconds: float) -> bool:
    """Sleep for at most `seconds`, and say whether an event is known to be waiting.

    Controllers do not end the wait. A signal's handler runs when it is over.
    """
    if not library or pygame.display.get_driver() not in BLOCKING_DRIVERS:
        time.sleep(min(seconds, POLL_SECONDS))
        return False
    # While it has a controller to look after, SDL polls instead of blocking.
    library.SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"0")
    try:
        return bool(library.SDL_WaitEventTimeout(None, math.ceil(seconds * 1000)))
    finally:
        library.SDL_SetHint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"1")


def take_events() -> list[Event]:
    """Like `pygame.event.get`, which loses all its events over a file name that is not UTF-8."""
    pygame.event.pump()
    drops = []
    if library:
        drop, kind = _DropEvent(), pygame.DROPFILE
        while library.SDL_PeepEvents(byref(drop), 1, GET_EVENT, kind, kind) > 0:
            drops.append(Event(kind, file=os.fsdecode(ctypes.string_at(drop.file))))
            library.SDL_free(drop.file)
    else:
        with contextlib.suppress(SystemError):
            drops = pygame.event.get(pygame.DROPFILE, pump=False)
    return pygame.event.get(pump=False) + drops


def present(window: pygame.Window, areas: Iterable[tuple[int, int, int, int]]) -> None:
    """Like `window.flip`, but sends the display only these areas."""
    if library:
        rects = [_Rect(*area) for area in areas]
        handle, array = library.SDL_GetWindowFromID(window.id), (_Rect * len(rects))(*rects)
        if library.SDL_UpdateWindowSurfaceRects(handle, array, len(rects)) == 0:
            return
    window.flip()


def display_areas(number: int) -> tuple[pygame.Rect, pygame.Rect]:
    """A display, and the part of it that task bars leave free, in the desktop's points."""
    whole, usable = _Rect(), _Rect()
    if (
        library
        and library.SDL_GetDisplayBounds(number, whole) == 0
        and library.SDL_GetDisplayUsableBounds(number, usable) == 0
    ):
        return pygame.Rect(*whole), pygame.Rect(*usable)
    area = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[number])
    return area, area.copy()


def frame_corner(window: pygame.Window) -> tuple[int, int]:
    """How far the window's frame reaches to the left of its picture, and above it."""
    top, left = c_int(), c_int()
    if library:
        handle = c_void_p(library.SDL_GetWindowFromID(window.id))
        library.SDL_GetWindowBordersSize(handle, byref(top), byref(left), None, None)
    return left.value, top.value


def key_at(scancode: int) -> int:
    """The key code that the present layout gives to a place on the keyboard; 0 if unknown."""
    return int(library.SDL_GetKeyFromScancode(scancode)) if library else 0


class AudioQueue:
    """The default sound device, playing 16-bit mono samples in the order they are given."""

    def __init__(self, rate: int, buffer: int) -> None:
        """Raises `OSError` if there is no device."""
        if not library or library.SDL_InitSubSystem(INIT_AUDIO):
            raise OSError("no sound driver")
        self._sdl = library
        wanted = _AudioSpec(rate=rate, format=SIGNED_16_BIT, channels=1, samples=buffer)
        # On Windows, SDL waits eight seconds for a device if there is none.
        is_hopeless = sys.platform == "win32" and library.SDL_GetNumAudioDevices(0) == 0
        self._device = (
            0 if is_hopeless else library.SDL_OpenAudioDevice(None, 0, byref(wanted), None, 0)
        )
        if not self._device:
            library.SDL_QuitSubSystem(INIT_AUDIO)
            raise OSError("no sound device")
        library.SDL_PauseAudioDevice(self._device, 0)

    def __enter__(self) -> None:
        """Keep the device from taking samples, so that the queue can be rewritten."""
        self._sdl.SDL_LockAudioDevice(self._device)

    def __exit__(self, *_: object) -> None:
        self._sdl.SDL_UnlockAudioDevice(self._device)

    @property
    def waiting(self) -> int:
        """The number of samples still to be played."""
        return int(self._sdl.SDL_GetQueuedAudioSize(self._device)) // 2

    def replace(self, samples: bytes) -> None:
        """Play these in place of those that are waiting."""
        self._sdl.SDL_ClearQueuedAudio(self._device)
        self._sdl.SDL_QueueAudio(self._device, samples, len(samples))

    def close(self) -> None:
        self._sdl.SDL_CloseAudioDevice(self._device)
        self._sdl.SDL_QuitSubSystem(INIT_AUDIO)


class PygameAudio:
    """An `AudioQueue` without the library. SDL's thread runs Python, so it may stutter."""

    def __init__(self, rate: int, buffer: int) -> None:
        self._lock, self._samples = threading.Lock(), b""
        self._closing = self._paused = False
        try:
            sdl2.init_subsystem(INIT_AUDIO)
            self._device = AudioDevice(None, False, rate, SIGNED_16_BIT, 1, buffer, 0, self._fill)
        except sdl2.error as error:
            raise OSError("no sound device") from error
        pygame.register_quit(self.close)
        self._device.pause(0)

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()

    @property
    def waiting(self) -> int:
        return len(self._samples) // 2

    def replace(self, samples: bytes) -> None:
        self._samples = samples

    def close(self) -> None:
        # pygame waits for SDL's thread with Python's lock held, so that thread must first be done.
        self._closing, deadline = True, time.monotonic() + 1
        while not self._paused and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS)
        self._device.close()

    def _fill(self, device: AudioDevice, buffer: memoryview) -> None:
        with self._lock:
            taken, self._samples = self._samples[: len(buffer)], self._samples[len(buffer) :]
        memoryview(buffer)[:] = taken.ljust(len(buffer), b"\0")
        if self._closing:
            device.pause(1)
            self._paused = True
