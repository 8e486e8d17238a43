"""Addresses: writing them, reading their fields, and making them whole for sharing."""

from collections.abc import Sequence
from urllib.parse import quote, urlsplit

from flask import current_app, request

from webapp.chance import MAX_SEED
from webapp.errors import Illegal, Refusal
from webapp.packet import Packet
from webapp.tricks.moves import Move, check_allowed
from webapp.tricks.notation import TOO_LONG, fits_link, read_moves, write
from webapp.typed import read_within
from webapp.web.settings import Settings

PUNCTUATION = ".,;:!?)]}>'\"*’”»…。 "  # What a sentence leaves stuck to the end of a link.
MAX_QR = 700  # Characters. A denser code is too fine for a phone to scan from a screen.


def settings() -> Settings:
    loaded: Settings = current_app.config["SETTINGS"]
    return loaded


def address(path: str, **fields: object) -> str:
    """Write an address. Lists are joined as the notation says, and fields that are None are left out."""
    pairs = [
        f"{name}={write(value) if isinstance(value, list | tuple) else quote(str(value), safe=',')}"
        for name, value in fields.items()
        if value is not None
    ]
    return path + ("&" if "?" in path else "?") + "&".join(pairs) if pairs else path


def replay_address(cards: Packet, moves: list[Move], path: str = "/replay") -> str:
    return address(path, cards=cards, moves=moves)


def link_field(name: str) -> str:
    """Read a field of the address, less any punctuation stuck to it."""
    return request.args.get(name, "").rstrip(PUNCTUATION).strip()


def link_number(name: str, low: int = 0, high: int = MAX_SEED) -> int | None:
    """Read a number from the address, or None if it isn't there."""
    try:
        return read_within(text, low, high) if (text := link_field(name)) else None
    except Refusal as refusal:
        raise type(refusal)(f"The link's “{name}” is wrong. {refusal}", name) from None


def link_switch(name: str) -> bool:
    return link_field(name) == "1"


def link_moves(size: int, mix: Sequence[Move], reserved: Sequence[Move] = ()) -> list[Move]:
    """Read a game that is kept in the address: the `moves` so far, then the `move` just pressed."""
    moves = read_moves(link_field("moves"), size) + read_moves(link_field("move"), size)
    check_allowed(moves, mix)
    if not fits_link([*reserved, *moves]):
        raise Illegal(f"That is as much mixing as will fit. {TOO_LONG}")
    return moves


def absolute(path: str) -> str:
    return (settings().public_url or request.host_url.rstrip("/")) + path


def only_this_computer() -> bool:
    """Whether the links we hand out point back at whoever opens them."""
    host = urlsplit(absolute("/")).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.endswith(".localhost") or host.startswith("127.")
