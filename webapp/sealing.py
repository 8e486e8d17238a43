"""Text packed into a link: shorter, and not readable at a glance. This is manners, not secrecy."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode


def seal_text(text: str) -> str:
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unseal_text(sealed: str, longest: int) -> str:
    """The text, or "" if it is cut short, damaged or over `longest` bytes. No more than that is ever unpacked."""
    unpacker = zlib.decompressobj()
    try:
        packed = unpacker.decompress(urlsafe_b64decode(sealed + "=="), longest + 1)
        return packed.decode() if unpacker.eof and len(packed) <= longest else ""
    except (ValueError, zlib.error):
        return ""
