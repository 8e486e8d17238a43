"""Addresses: writing them, reading their fields, and making them whole for sharing."""

import html
from collections.abc import Iterable, Sequence
from functools import lru_cache
from urllib.parse import quote, urlsplit

from flask import current_app, request, url_for

from webapp.chance import MAX_SEED
from webapp.errors import Illegal, Refusal
from webapp.language import _
from webapp.tricks.moves import Move, check_allowed
from webapp.tricks.notation import LINK_LIMITS, fits_link, read_moves, write
from webapp.typed import read_within
from webapp.web.settings import Settings

PUNCTUATION = ".,;:!?)]}>'\"*’”»…。 "  # What a sentence leaves stuck to the end of a link.
MAX_QR = 700  # Characters. A denser code is too fine for a phone to scan from a screen.


def settings() -> Settings:
    loaded: Settings = current_app.config["SETTINGS"]
    return loaded


def url(endpoint: str, /, **values: object) -> str:
    """The address of a page. Values that its path doesn't take become fields: see `address`."""
    parts = tuple([(name, values.pop(name)) for name in _path_names(endpoint) if name in values]) if values else ()
    path = _path(request.environ["SCRIPT_NAME"], endpoint, parts)
    return address(path, values.items()) if values else path


@lru_cache(maxsize=256)
def _path_names(endpoint: str) -> set[str]:
    return {name for rule in current_app.url_map.iter_rules(endpoint) for name in rule.arguments}


@lru_cache(maxsize=4096)
def _path(prefix: str, endpoint: str, parts: tuple[tuple[str, object], ...]) -> str:
    """`url_for` costs several microseconds a call, and a move needs a dozen."""
    return url_for(endpoint, **dict(parts))  # type: ignore[arg-type]


def address(path: str, fields: Iterable[tuple[str, object]]) -> str:
    """Add fields to a path, so that the link survives chat and Markdown.

    Lists are joined as the notation says, and fields that are None are left out. Link detectors read ``&note`` as
    ``¬e``, so such a field goes first. Markdown eats underscores, and detectors drop a closing dash.
    """
    pairs = [
        f"{name}={write(value) if isinstance(value, list | tuple) else _quoted(str(value))}"
        for name, value in sorted(fields, key=lambda field: _is_safe_after_ampersand(field[0]))
        if value is not None
    ]
    if pairs and pairs[-1].endswith("-"):
        pairs.append("v=1")
    return f"{path}?{'&'.join(pairs)}" if pairs else path


def _quoted(text: str) -> str:
    return quote(text, safe=",").replace("_", "%5F").replace("~", "%7E")


@lru_cache(maxsize=256)
def _is_safe_after_ampersand(name: str) -> bool:
    return html.unescape(f"&{name}=") == f"&{name}="


def link_field(name: str) -> str:
    """Read a field of the address, less any punctuation stuck to it."""
    return request.args.get(name, "").rstrip(PUNCTUATION).strip()


def link_value(name: str) -> str:
    """The same for a field that has a default: ``joker=?`` must be refused, not taken for blank."""
    return link_field(name) or request.args.get(name, "").strip()


def link_number(name: str, low: int = 0, high: int = MAX_SEED) -> int | None:
    """Read a number from the address, or None if it isn't there."""
    try:
        return read_within(text, low, high) if (text := link_value(name)) else None
    except Refusal as refusal:
        raise type(refusal)(_("The link's “{name}” is wrong. {why}", name=name, why=str(refusal)), name) from None


def link_switch(name: str) -> bool:
    return link_field(name) == "1"


def link_moves(size: int, offers: Sequence[Move], reserved: Sequence[Move] = ()) -> list[Move]:
    """Read a game that is kept in the address: the `moves` so far, then the `move` just pressed."""
    moves = read_moves(link_field("moves"), size) + read_moves(link_field("move"), size)
    check_allowed(moves, offers)
    if not fits_link([*reserved, *moves]):
        raise Illegal(
            _(
                "That is as much mixing as will fit. A link holds up to {moves} moves, in {characters} characters.",
                **LINK_LIMITS,
            )
        )
    return moves


def absolute(path: str) -> str:
    """Make one of our addresses whole. It has the prefix already."""
    return (settings().origin or request.host_url.rstrip("/")) + path


def only_this_computer() -> bool:
    """Whether the links we hand out point back at whoever opens them."""
    host = urlsplit(absolute("")).hostname or ""
    return host in ("localhost", "::1", "0.0.0.0") or host.endswith(".localhost") or host.startswith("127.")
