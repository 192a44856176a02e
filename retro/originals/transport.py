"""One HTTP request, within limits. Nothing else on the desktop uses the network.

It is made with urllib rather than urllib3, which ignores the system's proxy settings, follows a
redirect out of HTTPS, and reads a redirect's body however long it is.
"""

import http.client
import ssl
import threading
import time
import urllib.request
from concurrent.futures import Future
from typing import IO, Any
from urllib.error import HTTPError, URLError

import truststore

from retro.originals.fetching import (
    MAX_BYTES,
    TOO_LARGE,
    CancelledError,
    FetchError,
    HostError,
    NoAnswerError,
    StatusError,
)

SILENCE = 10.0  # seconds, as are the next two
ATTEMPT_LIMIT = 40.0
_GLANCE = 0.05  # between two looks for a cancel


def get(url: str, cancel: threading.Event) -> bytes:
    """The desktop's `fetching.Transport`."""
    try:
        return _in_time(url, cancel)
    except HTTPError as error:
        error.close()
        raise StatusError(error.code, error.headers.get("Retry-After", "")) from None
    except (OSError, http.client.HTTPException, ValueError) as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise HostError("the server's certificate cannot be verified") from None
        raise NoAnswerError(_describe(reason)) from None


def _in_time(url: str, cancel: threading.Event) -> bytes:
    """A look-up or a trickle cannot be interrupted, so it is left behind in its thread."""
    result: Future[bytes] = Future()
    finished = threading.Event()

    def work() -> None:
        try:
            result.set_result(_read(url))
        except Exception as error:
            result.set_exception(error)
        finished.set()

    threading.Thread(target=work, daemon=True).start()
    deadline = time.monotonic() + ATTEMPT_LIMIT
    while not finished.wait(_GLANCE):
        if cancel.is_set():
            raise CancelledError
        if time.monotonic() > deadline:
            raise TimeoutError
    return result.result()


def _read(url: str) -> bytes:
    request = urllib.request.Request(url, headers={"User-Agent": "retro"})
    with _opener(request.type == "http").open(request, timeout=SILENCE) as response:
        too_large = (response.length or 0) > MAX_BYTES
        data = b"" if too_large else bytes(response.read(MAX_BYTES + 1))
        if too_large or len(data) > MAX_BYTES:
            raise FetchError(TOO_LARGE)
        if response.length:
            raise http.client.IncompleteRead(data)
    return data


def _opener(plain_http: bool) -> urllib.request.OpenerDirector:
    # The system's own certificates: Python's are missing on macOS and in a packaged program.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    opener = urllib.request.OpenerDirector()
    for handler in (
        urllib.request.ProxyHandler(),
        urllib.request.HTTPSHandler(context=context),
        # Without this one, a redirect cannot lead from HTTPS to HTTP.
        *([urllib.request.HTTPHandler()] if plain_http else []),
        _Redirects(),
        urllib.request.HTTPErrorProcessor(),
        urllib.request.HTTPDefaultErrorHandler(),
        urllib.request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, req: Any, fp: IO[bytes], *rest: Any, **named: Any) -> Any:
        fp.close()  # or urllib reads the redirect's body, however long it is
        return super().redirect_request(req, fp, *rest, **named)


def _describe(reason: object) -> str:
    match reason:
        case TimeoutError():
            return "the server did not answer in time"
        case http.client.IncompleteRead() | http.client.RemoteDisconnected():
            return "the connection broke off"
        case OSError(strerror=str(text)):
            return f"no connection ({text[:80].lower()})"
    return f"no connection ({str(reason)[:80]})"
