"""What Python may ask of the page. `page/main.js` is the other side."""

# ruff: noqa: N802, N815 (the names are JavaScript's)

import asyncio
from collections.abc import Callable
from typing import Any, Protocol


class Pending(Protocol):
    def tell(self, hear: Callable[[object, str | None], None]) -> None:
        """`hear` gets the result, or else why there is none."""


class Picture(Protocol):
    width: int  # in the display's own pixels
    height: int

    def paint(self, pixels: Any, x: int, y: int, width: int, height: int) -> None: ...


class AudioQueue(Protocol):
    def waiting(self) -> int: ...
    def replace(self, samples: bytes) -> None: ...
    def close(self) -> None: ...


class Page(Protocol):
    home: str  # the folder that the browser stores
    address: str  # as the page was opened
    canFillScreen: bool
    picture: Picture

    # The loop
    def listen(self, name_of: Callable[[str], str | None]) -> None: ...
    def begin(self) -> None: ...
    def takeEvents(self) -> str: ...
    def rest(self, seconds: float) -> Pending: ...

    # What is shown and heard
    def setScene(self, title: str, address: str) -> None: ...
    def setText(self, text: str) -> None: ...
    def say(self, sentence: str) -> None: ...
    def setButtons(self, group: str, buttons: str) -> None: ...
    def setFullscreen(self, on: bool) -> None: ...
    def openSound(self, rate: int) -> AudioQueue: ...

    # What comes from the player, and goes to them
    def pickFiles(self) -> None: ...
    def readGiven(self, number: int) -> Pending: ...
    def download(self, name: str, contents: bytes) -> None: ...
    def copy(self, text: str) -> Pending: ...

    # What the libraries and the system do on a desktop
    def spawn(self, work: Callable[[], None]) -> None: ...
    def sleep(self, seconds: float) -> Pending: ...
    def request(self, url: str, limit: int, is_cancelled: Callable[[], bool]) -> Pending: ...
    def lock(self, name: str) -> Pending: ...
    def unlock(self, name: str) -> None: ...
    def decodePicture(self, file: bytes) -> Pending: ...
    def encodePicture(self, pixels: bytes, width: int, height: int) -> Pending: ...


class Gate(asyncio.Future[Any]):
    """Where a stack waits, by the browser's JSPI, until `open` is called.

    A plain future would go through the event loop. That is slow, lets events in between a key and
    its answer, and never happens in a page that is closing. This takes only a microtask.
    """

    _resume: Callable[["Gate"], object] | None = None

    def wait(self) -> Any:
        from pyodide.ffi import run_sync

        run_sync(self)
        value, fault = self._outcome
        if fault is not None:
            raise OSError(fault)
        return value

    def open(self, value: object = None, fault: str | None = None) -> None:
        self._outcome = value, fault
        self.set_result(None)
        if self._resume:
            self._resume(self)

    def add_done_callback(self, fn: Any, /, *, context: object = None) -> None:
        if self.done():
            fn(self)
        else:
            self._resume = fn


def wait_for(pending: Pending) -> Any:
    """Suspend this stack until the page has the result. Raises `OSError` if it fails."""
    pending.tell((gate := Gate()).open)
    return gate.wait()
