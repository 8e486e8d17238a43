"""Addresses and ports: which of this computer's to use, and keeping one to ourselves."""

import errno
import socket
from contextlib import suppress

import ifaddr

from webapp.web.settings import SetupError

ELSEWHERE = ("192.0.2.1", 9)  # Reserved for examples, so only the default route leads there.


def lan_addresses() -> list[str]:
    """This computer's addresses, with the default route's first. An adapter's name says too little."""
    found = [
        ip.ip
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    if not found:
        raise SetupError("This computer is on no network. Join the Wi-Fi, or leave out --lan.")
    routed = _routed()
    return sorted(found, key=lambda address: address != routed)


def _routed() -> str | None:
    """Connecting a datagram socket only looks up the route. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(ELSEWHERE)
        return str(probe.getsockname()[0])
    return None


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def claim(host: str, port: int) -> socket.socket:
    """Check that the port is free, since Granian would share a busy one.

    The socket returned holds the UDP port of the same number. It is a lock: a second command that starts before
    Granian is listening is refused too, and the system lets go of it however this one ends.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        lock = socket.socket(family, socket.SOCK_DGRAM)
        lock.bind((host, port))
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(f"Port {port} is in use. Try: turntwo --port {port % 65535 + 1}") from error
        raise SetupError(
            f"Can't listen on {host} port {port}: {error.strerror}. Try another --host or --port."
        ) from error
    return lock
