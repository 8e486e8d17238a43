"""A keep-alive HTTP client that costs far less than the server it measures, and the sums for its timings."""

import asyncio
import statistics
import time
from urllib.parse import urlencode


class Client:
    """One browser: a connection and its cookies."""

    def __init__(self, port, cookies=None):
        self.port, self.cookies, self.streams, self.busy = port, dict(cookies or {}), None, asyncio.Lock()

    async def send(self, path, form=None, keep_cookies=True, htmx=True):
        """Return the status, the headers, and the seconds taken, counting any wait for the connection."""
        started = time.perf_counter()
        body = urlencode(form or {})
        lines = [
            f"{'GET' if form is None else 'POST'} {path} HTTP/1.1",
            "Host: 127.0.0.1",
            "Accept-Encoding: gzip, deflate, br, zstd",
            "Cookie: " + "; ".join(map("=".join, self.cookies.items())),
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
            *["HX-Request: true"] * htmx,
        ]
        async with self.busy:
            self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
            reader, writer = self.streams
            writer.write("\r\n".join([*lines, "", body]).encode())
            first, *rest = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            pairs = [line.split(": ", 1) for line in rest]
            headers = dict(pairs)
            await reader.readexactly(int(headers.get("content-length", 0)))
        if keep_cookies:
            self.cookies.update(value.split(";")[0].split("=", 1) for name, value in pairs if name == "set-cookie")
        return int(first.split()[1]), headers, time.perf_counter() - started

    async def ok(self, path, form=None, **options):
        status, _, seconds = await self.send(path, form, **options)
        assert status < 400, (status, path[:80])
        return seconds

    def close(self):
        if self.streams:
            self.streams[1].close()


def timed(function, *arguments):
    started = time.perf_counter()
    result = function(*arguments)
    return time.perf_counter() - started, result


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def ms(seconds):
    return f"{seconds * 1000:,.{2 if seconds < 0.001 else 1 if seconds < 0.1 else 0}f} ms"


def report(what, figure, baseline=""):
    print(f"| {what} | {figure} | {baseline} |", flush=True)
