"""Fetches single files from one host: when to ask, when to ask again, and when to give up."""

import math
import threading
import time
from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import TypeAlias

from retro.errors import RetroError

ATTEMPTS = 3
FIRST_PAUSE = 0.5  # seconds, as are the next two; it doubles with each attempt
LONGEST_PAUSE = 60.0
TOTAL_LIMIT = 600.0
MAX_BYTES = 2 << 20
TOO_LARGE = f"larger than {MAX_BYTES >> 20} MB"
TOO_MANY_REQUESTS = 429
_PASSING = {408, 425, TOO_MANY_REQUESTS, 500, 502, 503, 504}

Transport: TypeAlias = Callable[[str, threading.Event], bytes]
"""Asks for an address once, and gives up when the event is set. It raises the errors below."""


class FetchError(RetroError):
    """This file cannot be had. The text is the cause alone."""


class HostError(FetchError):
    """The host is failing, so there is no use in asking for the next file."""


class BusyError(HostError):
    """The host wants to be left alone for a while."""


class CancelledError(Exception):
    """The player has given up."""


class NoAnswerError(Exception):
    """One request got no whole answer. The text is the cause."""


class StatusError(Exception):
    """The server turned one request down."""

    def __init__(self, status: int, retry_after: str = "") -> None:
        phrase = next((each.phrase for each in HTTPStatus if each == status), "")
        super().__init__(f"the server answered {status} {phrase}".rstrip())
        self.status = status
        self.pause = _seconds(retry_after)


class Fetcher:
    """Asks one host, and keeps to the pauses that it asks for."""

    def __init__(
        self,
        host: str,
        transport: Transport,
        cancel: threading.Event,
        on_pause: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`on_pause` gets a line for the player before each wait for a busy host."""
        self._host, self._transport = host.rstrip("/"), transport
        self._cancel, self._on_pause = cancel, on_pause
        self._status = 0  # of the last attempt, if the host turned it down
        self._deadline = time.monotonic() + TOTAL_LIMIT
        self._not_before = 0.0
        self._attempts = ATTEMPTS

    def fetch(self, path: str) -> bytes:
        """The file at `path` under the host. A passing failure is tried again."""
        if self._status == TOO_MANY_REQUESTS:
            raise BusyError("not asked for, since the server asks for a pause")
        for attempt in range(self._attempts):
            self._wait_for_turn()
            pause, self._status = FIRST_PAUSE * 2**attempt, 0
            try:
                data = self._transport(f"{self._host}/{path}", self._cancel)
            except StatusError as error:
                cause = str(error)
                if error.status not in _PASSING:
                    raise FetchError(cause) from None
                pause, self._status = max(pause, error.pause), error.status
            except NoAnswerError as error:
                cause = str(error)
            else:
                self._attempts = ATTEMPTS
                return data
            self._not_before = time.monotonic() + pause
        if not self._status:  # with no network, each further part is to fail after one try
            self._attempts, self._not_before = 1, 0.0
        raise (BusyError if self._status == TOO_MANY_REQUESTS else HostError)(cause)

    def _wait_for_turn(self) -> None:
        now = time.monotonic()
        pause = max(self._not_before - now, 0)
        if pause > LONGEST_PAUSE:
            raise BusyError(f"the server asks for a pause of {pause / 60:,.0f} min")
        if now + pause > self._deadline:
            raise HostError(f"the download took over {TOTAL_LIMIT / 60:g} minutes")
        if pause and self._status:
            self._on_pause(f"The server is busy; waiting {math.ceil(pause)} s")
        if self._cancel.wait(pause):
            raise CancelledError


def _seconds(retry_after: str) -> float:
    """The pause that a `Retry-After` header asks for, as a number or as a date.

    >>> _seconds("7"), _seconds("soon")
    (7.0, 0.0)
    """
    try:
        if retry_after.strip().isdecimal():
            return min(float(retry_after), 1e9)
        moment = parsedate_to_datetime(retry_after)
        return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    except (ValueError, OverflowError):
        return 0.0
