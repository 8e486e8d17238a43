"""A bad line: a loopback proxy in front of a test's server, for any browser.

A *poll* is a GET with `seen=` in its query, and a *file* is a script, style or picture. Every other request
is a *press*. The *record* lists each poll and press, with what the server said and what the browser got.
"""

import http.client
import socket
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

DELAYS = (0, 0.4, 1.2)
FOREIGN = "This page comes from the school's filter"

_SCRIPT = "/static/from-the-line.js"
# Replies travel whole and uncompressed, so that a script can be added to them.
_NOT_PASSED = {"accept-encoding", "connection", "content-length", "keep-alive", "transfer-encoding"}
_RESENT_WITHIN = 0.3


def is_poll(method, address):
    return method == "GET" and "seen" in parse_qs(urlsplit(address).query, keep_blank_values=True)


@dataclass
class Exchange:
    method: str
    address: str
    body: str
    fate: str  # "delivered", "dropped", "foreign" or "offline"
    status: int | None = None  # The server's own, or None if the request has not reached it.

    @property
    def is_press(self):
        return not is_poll(self.method, self.address)

    @property
    def accepted(self):
        return self.status is not None and self.status < 400

    @property
    def fields(self):
        return parse_qs(self.body or urlsplit(self.address).query)

    def carries(self, text):
        return any(value.strip() == text for values in self.fields.values() for value in values)

    def __str__(self):
        return f"{self.method} {self.address} {self.body} -> {self.status}, {self.fate}"


class Line:
    """Open `url` in place of the server's. Set `delay` (seconds, there and back) or `offline` at any time.

    `script` runs first on every page, for browsers whose drivers have no init scripts.
    """

    def __init__(self, server, delay=0, script=""):
        self.server, self.delay, self.script = server, delay, script
        self.offline, self.record = False, []
        self._fault, self._lost, self._connections, self._lock = None, (None, 0), set(), threading.Lock()

    def drop_next_reply(self, resend=False):
        """Let the server act on the next press, then hang up.

        A browser silently sends a request again when a reused connection dies. With `resend` that copy
        reaches the server too. Without, it is lost, and the page learns of the failure.
        """
        self._fault = ("dropped", resend)

    def answer_next_press(self, status):
        """Keep the next press from the server, and answer it with someone else's page."""
        self._fault = ("foreign", status)

    def mend(self):
        self.offline, self._fault = False, None

    @property
    def presses(self):
        return [each for each in self.record if each.is_press]

    def __enter__(self):
        self._proxy = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._proxy.line, self._proxy.request_queue_size = self, 64
        self._proxy.server_bind()
        self._proxy.server_activate()
        self.url = f"http://127.0.0.1:{self._proxy.server_port}"
        threading.Thread(target=self._proxy.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._proxy.shutdown()
        self._proxy.server_close()
        for connection in self._connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _carry(self, method, address, headers, body):
        """The status, headers and content for the browser, or None to hang up on it."""
        if address == _SCRIPT:
            return 200, [("Content-Type", "text/javascript")], self.script.encode()
        request, detail = (method, address, body), None
        exchange = Exchange(method, address, body.decode(errors="replace"), "delivered")
        is_file = address.startswith("/static/") or urlsplit(address).path.endswith((".svg", ".ico", ".png"))
        with self._lock:
            lost, when = self._lost
            if self.offline or (request == lost and time.monotonic() - when < _RESENT_WITHIN):
                exchange.fate = "offline"
            elif self._fault and exchange.is_press and not is_file:
                (exchange.fate, detail), self._fault = self._fault, None
            if not is_file:
                self.record.append(exchange)
        if exchange.fate == "offline":
            return None
        if exchange.fate == "foreign":
            time.sleep(self.delay)
            page = f"<!doctype html><title>Filter</title><h1>{FOREIGN}</h1>"
            return detail, [("Content-Type", "text/html"), ("Cache-Control", "no-store")], page.encode()
        time.sleep(self.delay / 2)
        reply = self._forward(method, address, headers, body)
        exchange.status = reply[0]
        time.sleep(self.delay / 2)
        if exchange.fate == "delivered":
            return reply
        if not detail:
            self._lost = (request, time.monotonic())
        return None

    def _forward(self, method, address, headers, body):
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=30)) as upstream:
            upstream.request(method, address, body or None, dict(_passed(headers)))
            reply = upstream.getresponse()
            content = reply.read()
        if self.script:
            content = content.replace(b"<head>", f'<head><script src="{_SCRIPT}"></script>'.encode(), 1)
        return reply.status, _passed(reply.getheaders()), content


def _passed(headers):
    return [(name, value) for name, value in headers if name.lower() not in _NOT_PASSED]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.line._connections.add(self.connection)
        with suppress(ConnectionError):  # A browser hangs up when it leaves a page.
            super().handle()
        self.server.line._connections.discard(self.connection)

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.server.line._carry(self.command, self.path, self.headers.items(), body)
        if reply is None:
            self.close_connection = True
            return
        status, headers, content = reply
        self.send_response_only(status)
        for header in [*headers, ("Content-Length", len(content))]:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET
