"""Puts the browser in the place of what Pyodide lacks, and then runs the page."""

import sys
import threading
from functools import partial
from pathlib import Path

import numpy as np

from retro.browser import greenlets, threads
from retro.browser.bridge import Page, wait_for
from retro.files import lock, picture

app: object = None  # for the tests and the developer's console


def start(page: Page) -> None:
    global app
    greenlets.page = page
    sys.modules["greenlet"] = greenlets
    threading.Thread, threading.Event = threads.Thread, threads.Event  # type: ignore[assignment, misc]
    lock.Lock = partial(TabLock, page)  # type: ignore[assignment, misc]
    picture.decode_pixels = partial(_decode_pixels, page)

    from retro.browser.app import App  # only now, since it imports the users of those

    app = App(page)
    app.run()


class TabLock:
    """A `Lock` between tabs. Taking it also brings in what the other tabs have stored."""

    def __init__(self, page: Page, path: Path) -> None:
        self._page, self._name = page, str(path)
        self._is_held = False

    def acquire(self) -> bool:
        self._is_held = self._is_held or wait_for(self._page.lock(self._name))
        return self._is_held

    def release(self) -> None:
        if self._is_held:
            self._page.unlock(self._name)
        self._is_held = False


def _decode_pixels(page: Page, data: bytes) -> picture.Pixels:
    image = wait_for(page.decodePicture(data))
    pixels = np.empty((image.height, image.width, 4), np.uint8)
    image.data.assign_to(pixels.reshape(-1))
    return pixels
