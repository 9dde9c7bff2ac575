"""A loopback server that gzips, as a static host would, and serves a site under a sub-path."""

import gzip
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

SUB_PATH = "/tables/rollbook/"
TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}


@cache
def zipped(path):
    return gzip.compress(path.read_bytes(), 6)


class SiteServer(ThreadingHTTPServer):
    """`sent` lists each answer as (address, bytes on the wire), and `headers` go out with every one.

    Addresses that end in `broken` fail, and those that end in `cut` stop half way. While `is_down`, none
    is answered at all.
    """

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.sent, self.headers = folder, [], {}
        self.broken, self.cut, self.is_down = (), (), False
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()

    def wait(self):
        """Runs before each answer, for a server that stands for a slower link."""

    def transmit(self, stream, body):
        stream.write(body)

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            return
        self.server.wait()
        address = unquote(urlsplit(self.path).path)
        path = self.server.folder / address.removeprefix(SUB_PATH).lstrip("/")
        path = path / "index.html" if path.is_dir() else path
        is_there = address.startswith(SUB_PATH) and ".." not in address and path.is_file()
        status = 503 if address.endswith(self.server.broken) else 200 if is_there else 404
        path = path if status == 200 else self.server.folder / "404.html"
        body = zipped(path)
        self.server.sent.append((address, len(body)))
        self.send_response(status)
        self.send_header(
            "Content-Type",
            TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream",
        )
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600" if status == 200 else "no-store")
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        is_cut = address.endswith(self.server.cut)
        self.server.transmit(self.wfile, body[: len(body) // 2] if is_cut else body)

    def log_message(self, *arguments):
        pass
