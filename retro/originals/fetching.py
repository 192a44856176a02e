"""Fetches single files over HTTP, within limits. Nothing else in retro uses the network."""

import http.client
import math
import ssl
import threading
import time
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import IO, Any
from urllib.error import HTTPError, URLError

import truststore

from retro.errors import RetroError

ATTEMPTS = 3
FIRST_PAUSE = 0.5  # seconds, as are the next four; it doubles with each attempt
LONGEST_PAUSE = 60.0
SILENCE = 10.0
ATTEMPT_LIMIT = 40.0
TOTAL_LIMIT = 600.0
MAX_BYTES = 2 << 20
TOO_MANY_REQUESTS = 429
_PASSING = {408, 425, TOO_MANY_REQUESTS, 500, 502, 503, 504}
_GLANCE = 0.05  # between two looks for a cancel


class FetchError(RetroError):
    """This file cannot be had. The text is the cause alone."""


class HostError(FetchError):
    """The host is failing, so there is no use in asking for the next file."""


class BusyError(HostError):
    """The host wants to be left alone for a while."""


class CancelledError(Exception):
    """The player has given up."""


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, req: Any, fp: IO[bytes], *rest: Any, **named: Any) -> Any:
        fp.close()  # or urllib reads the redirect's body, however long it is
        return super().redirect_request(req, fp, *rest, **named)


class Fetcher:
    """Asks one host, and keeps to the pauses that it asks for."""

    def __init__(
        self, host: str, cancel: threading.Event, on_pause: Callable[[str], object] = lambda _: None
    ) -> None:
        """`on_pause` gets a line for the player before each wait for a busy host."""
        self._host, self._cancel, self._on_pause = host.rstrip("/"), cancel, on_pause
        self._status = 0  # of the last attempt, if the host turned it down
        self._deadline = time.monotonic() + TOTAL_LIMIT
        self._not_before = 0.0
        self._attempts = ATTEMPTS
        # The system's own certificates: Python's are missing on macOS and in a packaged program.
        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._opener = urllib.request.OpenerDirector()
        for handler in (
            urllib.request.ProxyHandler(),
            urllib.request.HTTPSHandler(context=context),
            # Without this one, a redirect cannot lead from HTTPS to HTTP.
            *([urllib.request.HTTPHandler()] if host.lower().startswith("http:") else []),
            _Redirects(),
            urllib.request.HTTPErrorProcessor(),
            urllib.request.HTTPDefaultErrorHandler(),
            urllib.request.UnknownHandler(),
        ):
            self._opener.add_handler(handler)

    def fetch(self, path: str) -> bytes:
        """The file at `path` under the host. A passing failure is tried again."""
        if self._status == TOO_MANY_REQUESTS:
            raise BusyError("not asked for, since the server asks for a pause")
        for attempt in range(self._attempts):
            self._wait_for_turn()
            pause, self._status = FIRST_PAUSE * 2**attempt, 0
            try:
                data = self._in_time(f"{self._host}/{path}")
            except HTTPError as error:
                error.close()
                cause = _describe(error)
                if error.code not in _PASSING:
                    raise FetchError(cause) from None
                pause = max(pause, _seconds(error.headers.get("Retry-After", "")))
                self._status = error.code
            except (OSError, http.client.HTTPException, ValueError) as error:
                reason = error.reason if isinstance(error, URLError) else error
                cause = _describe(reason)
                if isinstance(reason, ssl.SSLCertVerificationError):
                    raise HostError(cause) from None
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

    def _in_time(self, url: str) -> bytes:
        """A look-up or a trickle cannot be interrupted, so it is left behind in its thread."""
        result: Future[bytes] = Future()
        finished = threading.Event()

        def work() -> None:
            try:
                result.set_result(self._get(url))
            except Exception as error:
                result.set_exception(error)
            finished.set()

        threading.Thread(target=work, daemon=True).start()
        deadline = time.monotonic() + ATTEMPT_LIMIT
        while not finished.wait(_GLANCE):
            if self._cancel.is_set():
                raise CancelledError
            if time.monotonic() > deadline:
                raise TimeoutError
        return result.result()

    def _get(self, url: str) -> bytes:
        request = urllib.request.Request(url, headers={"User-Agent": "retro"})
        with self._opener.open(request, timeout=SILENCE) as response:
            too_large = (response.length or 0) > MAX_BYTES
            data = b"" if too_large else bytes(response.read(MAX_BYTES + 1))
            if too_large or len(data) > MAX_BYTES:
                raise FetchError(f"larger than {MAX_BYTES >> 20} MB")
            if response.length:
                raise http.client.IncompleteRead(data)
        return data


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


def _describe(reason: object) -> str:
    match reason:
        case HTTPError(code=code):
            return f"the server answered {code} {http.client.responses.get(code, '')}".rstrip()
        case ssl.SSLCertVerificationError():
            return "the server's certificate cannot be verified"
        case TimeoutError():
            return "the server did not answer in time"
        case http.client.IncompleteRead() | http.client.RemoteDisconnected():
            return "the connection broke off"
        case OSError(strerror=str(text)):
            return f"no connection ({text[:80].lower()})"
    return f"no connection ({str(reason)[:80]})"
