"""A web server on loopback, to stand in for the host of the originals."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from retro.originals.file_names import PAGE_SIZES
from retro.originals.sources import ORIGINALS


def address(source, path):
    return f"/{source.repository}/{source.commit}/{path}"


class Mirror(ThreadingHTTPServer):
    """`files` has bytes by path. `mishaps` has, by path, what answers the next requests instead."""

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self.server_port}"
        self.files, self.mishaps, self.asked = {}, {}, []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def stock(self, shared):
        """The published files, and MAG's strings and stand-in pages laid out as its repository."""
        for path in (shared / "published").rglob("*"):
            if path.is_file():
                self.files["/" + path.relative_to(shared / "published").as_posix()] = (
                    path.read_bytes()
                )
        _, _, messages, pages = ORIGINALS
        mag = shared / "originals" / "mag"
        strings = [text for text in (mag / "strings.dat").read_bytes().split(b"\0") if text]
        for number, path in enumerate(messages.files):
            literals = [text.replace(b"\\", b"\\\\").replace(b'"', b'\\"') for text in strings]
            calls = [
                b'\tpline("%s");\r\n' % text for text in literals[number :: len(messages.files)]
            ]
            self.files[address(messages, path)] = b"/* it's a stand-in */\r\n" + b"".join(calls)
        for path in pages.files:
            page = (mag / path[5:].upper()).read_bytes()
            self.files[address(pages, path)] = page.ljust(PAGE_SIZES[path[10:]])


def status(code, **headers):
    def answer(request):
        request.send_response(code)
        for name, value in headers.items():
            request.send_header(name.replace("_", "-"), value)
        request.end_headers()

    return answer


def stall(request):
    request.server.closing.wait(30)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        with suppress(OSError):
            if server.mishaps.get(self.path):
                server.mishaps[self.path].pop(0)(self)
            elif self.path in server.files:
                status(200, Content_Length=len(server.files[self.path]))(self)
                self.wfile.write(server.files[self.path])
            else:
                status(404)(self)

    def log_message(self, *arguments):
        pass
