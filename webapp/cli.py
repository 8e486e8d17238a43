"""The `turntwo` command: check the settings and the port, then serve the app on Granian."""

import errno
import multiprocessing
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from ipaddress import ip_address
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

import click
import ifaddr
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server import Server

from webapp.web.settings import Settings, SetupError

WORKER = "webapp.cli:worker"
CONNECTIONS = 4096  # Every pupil's browser keeps one open.
THREADS = 64  # Started as needed. A stalled upload or a hung database holds some, and leaves the rest.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v", "virtualbox")


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), help="The port.")
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64), help="Server processes.")
@click.option("--lan", is_flag=True, help="Let phones on this network in, and use an address they can reach.")
def main(host: str | None, port: int, workers: int, lan: bool) -> None:
    """Serve Turn Two."""
    try:
        public_url = Settings.load().public_url
        host = _claim(host or ("0.0.0.0" if lan else "127.0.0.1"), port)
        everywhere = ip_address(host).is_unspecified
        local = ("::1" if ":" in host else "127.0.0.1") if everywhere else host
        if lan and ip_address(host).is_loopback:
            raise SetupError(f"Phones can't reach {host}. Use --lan without --host.")
        if lan and not public_url:
            public_url = os.environ["TURNTWO_PUBLIC_URL"] = _url(lan_address() if everywhere else host, port)
    except SetupError as error:
        raise click.ClickException(str(error)) from error

    allow_many_connections()
    threading.Thread(target=_announce, args=(local, port, public_url or _url(local, port)), daemon=True).start()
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


def lan_address() -> str:
    """This computer's address on the local network: a real adapter's first, and a home-style one first."""
    found = sorted(
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    )
    if not found:
        raise SetupError("This computer is on no network. Join the Wi-Fi, or leave out --lan.")
    return found[0][-1]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _claim(host: str, port: int) -> str:
    """Return the host's numeric address if the port is free there. Granian would share a busy port."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use. Try: turntwo --port {port % 65535 + 1}") from error
        raise SetupError(
            f"Can't listen on {host} port {port}: {error.strerror}. Try another --host or --port."
        ) from error


def allow_many_connections() -> None:
    """Raise the open-file limit: macOS starts at 256, too few for a large class."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * CONNECTIONS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _announce(host: str, port: int, url: str) -> None:
    """Print the address once it answers, so that nobody opens it too early."""
    while True:
        with suppress(OSError), socket.create_connection((host, port), timeout=5) as connection:
            connection.sendall(b"HEAD /join HTTP/1.0\r\n\r\n")
            if connection.recv(1):
                break
        time.sleep(0.02)
    click.echo(f"Turn Two is ready at {url}/  (Ctrl+C stops it)")
