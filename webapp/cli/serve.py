"""Serving: check the settings and the port, then run the app on Granian."""

import multiprocessing
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import suppress
from ipaddress import ip_address
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

import click
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from webapp.cli import network
from webapp.web.settings import WORKERS, Settings, SetupError

WORKER = "webapp.cli.serve:worker"
CONNECTIONS = 4096  # Every pupil's browser keeps one open.
THREADS = 64  # Started as needed. A stalled upload or a hung database holds some, and leaves the rest.


def serve(host: str | None, port: int, workers: int, lan: bool, browse: bool) -> None:
    public_url = Settings.load().public_url
    others: list[str] = []
    with network.claim(host or ("0.0.0.0" if lan else "127.0.0.1"), port) as lock:
        host = str(lock.getsockname()[0])
        everywhere = ip_address(host).is_unspecified
        local = ("::1" if ":" in host else "127.0.0.1") if everywhere else host
        if lan and ip_address(host).is_loopback:
            raise SetupError(f"Phones can't reach {host}. Use --lan without --host.")
        if lan and not public_url:
            chosen, *others = network.lan_addresses() if everywhere else [host]
            public_url = os.environ["TURNTWO_PUBLIC_URL"] = network.url(chosen, port)
        os.environ[WORKERS] = str(workers)
        allow_many_connections()
        greeting = (local, port, f"{public_url or network.url(local, port)}/", others, browse and _has_a_screen())
        threading.Thread(target=_announce, args=greeting, daemon=True).start()
        Server(
            WORKER,
            factory=True,
            interface=Interfaces.WSGI,
            http=HTTPModes.http1,
            address=host,
            port=port,
            workers=workers,
            blocking_threads=THREADS,
            backlog=CONNECTIONS,
            backpressure=CONNECTIONS,
            workers_kill_timeout=1,
            respawn_failed_workers=True,
            log_level=LogLevels.error,
        ).serve()


def worker() -> WSGIApplication:
    """Make the app in one of Granian's processes. Only those load Flask."""
    from webapp.web.app import create_app

    def follow(parent: BaseProcess) -> None:
        parent.join()
        os._exit(1)  # The command was killed outright. A worker left behind would hold the port.

    if parent := multiprocessing.parent_process():
        threading.Thread(target=follow, args=(parent,), daemon=True).start()
    return create_app()


def allow_many_connections() -> None:
    """Raise the open-file limit: macOS starts at 256, too few for a large class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _has_a_screen() -> bool:
    """Whether a person started us at a desktop. Over SSH, a text browser would take over the terminal."""
    desktop = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return desktop and sys.stdout.isatty()


def _announce(host: str, port: int, url: str, others: list[str], browse: bool) -> None:
    """Print the address once it answers, so that nobody opens it too early."""
    while True:
        with suppress(OSError), socket.create_connection((host, port), timeout=5) as connection:
            connection.sendall(b"HEAD /join HTTP/1.0\r\n\r\n")
            if connection.recv(1):
                break
        time.sleep(0.02)
    click.echo(f"Turn Two is ready at {url}  (Ctrl+C stops it)")
    if others:
        click.echo("If phones can't open that, this computer has other addresses. Try:")
        for address in others:
            click.echo(f"  turntwo --lan --host {address}")
    if browse:
        webbrowser.open(url)
