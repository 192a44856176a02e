"""Asks for one address through the browser, for a download that the player has agreed to."""

import threading

from retro.browser.bridge import Page, wait_for
from retro.originals import fetching


def get(page: Page, url: str, cancel: threading.Event) -> bytes:
    try:
        answer = wait_for(page.request(url, fetching.MAX_BYTES, cancel.is_set))
    except OSError:
        if cancel.is_set():
            raise fetching.CancelledError from None
        raise fetching.NoAnswerError("no connection") from None
    if answer.status != 200:
        raise fetching.StatusError(answer.status, answer.retryAfter)
    if len(data := bytes(answer.body.to_bytes())) > fetching.MAX_BYTES:
        raise fetching.FetchError(fetching.TOO_LARGE)
    return data
