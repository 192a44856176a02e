import ctypes
import os
import sys

import pygame
import pytest

from retro.desktop import sdl
from retro.desktop.displays import display_at
from retro.fonts.writing import WRITERS
from retro.video.builtin import builtin_charset

LATIN_1_NAME = b"GR\x9aN.psf"
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="names are Unicode elsewhere")


def drop_as_sdl_does(library, name):
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", library))
    event = sdl._DropEvent(type=pygame.DROPFILE, file=copy(name))
    assert library.SDL_PushEvent(ctypes.byref(event)) == 1


def test_the_library_is_reached():
    assert sdl.library is not None


@only_linux
def test_a_dropped_file_whose_name_is_not_utf8_opens_and_no_key_is_lost(window, tmp_path):
    path = os.fsencode(tmp_path) + b"/" + LATIN_1_NAME
    with open(path, "wb") as file:  # noqa: PTH123 (the name is bytes)
        file.write(WRITERS["psf"](builtin_charset("vga")))
    rig = window("mag")
    rig.down("a", "a")
    drop_as_sdl_does(sdl.library, path)
    rig.tap("b", "b")
    assert (rig.fed, rig.errors(), rig.screen.charset.height) == (["a", "b"], [], 16)
    rig.close()
    assert window("mag").screen.charset.height == 16


@only_linux
def test_without_the_library_the_window_still_works(board, monkeypatch):
    library = sdl.library
    monkeypatch.setattr(sdl, "library", None)
    board.down("down")
    drop_as_sdl_does(library, LATIN_1_NAME)
    board.tap("b", "b")
    assert board.fed == ["down", "b"]
    assert not sdl.wait_for_event(0.001)
    assert display_at().room.width > 0


def test_it_is_the_library_that_pygame_has_started(window):
    assert sdl.library.SDL_GetNumVideoDisplays() == pygame.display.get_num_displays() > 0
