"""As much of the library `greenlet` as the runner uses, on the browser's own switch of stacks."""

from collections.abc import Callable
from typing import cast

from retro.browser.bridge import Gate, Page

page = cast(Page, None)  # `start` sets it


class GreenletExit(BaseException):
    """Unwinds a greenlet."""


class greenlet:  # noqa: N801 (the library's name)
    def __init__(self, run: Callable[[], object]) -> None:
        self.parent: greenlet | None = None  # it goes on when this one ends
        self.dead = False
        self._run = run
        self._gate: Gate | None = None  # None until it has first given way
        self._error: BaseException | None = None  # to raise when it goes on

    def __bool__(self) -> bool:
        return self._gate is not None and not self.dead

    def switch(self) -> None:
        caller = _current
        caller._gate = gate = Gate()
        self._go_on()
        gate.wait()
        error, caller._error = caller._error, None
        if error is not None:
            raise error

    def throw(self) -> None:
        self._error = GreenletExit()
        self.switch()

    def _go_on(self) -> None:
        global _current
        _current = self
        if self._gate is None:
            page.spawn(self._live)
        else:
            self._gate.open()

    def _live(self) -> None:
        error = None
        try:
            self._run()
        except GreenletExit:
            pass
        except BaseException as raised:
            error = raised
        self.dead = True
        assert self.parent is not None
        self.parent._error = error
        self.parent._go_on()


_current = greenlet(lambda: None)


def getcurrent() -> greenlet:
    return _current
