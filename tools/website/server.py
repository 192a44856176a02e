"""A plain file server on this machine's loopback address."""

import contextlib
import threading
import time
from collections.abc import Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NoReturn


class Handler(SimpleHTTPRequestHandler):
    # Python takes the types from the system, and Windows may call scripts plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed during a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        return


@contextlib.contextmanager
def serving(folder: Path, port: int = 0) -> Iterator[str]:
    """Gives the folder's address. Port 0 is any free one."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def wait_for_ever() -> NoReturn:
    while True:
        time.sleep(3600)
