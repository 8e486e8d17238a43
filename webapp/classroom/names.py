"""Class codes, pupils' names, and the tokens that prove who is who."""

import re
import secrets
from collections.abc import Collection

from webapp.typed import tidy

# No vowels, so no words, and none of 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "CDFHJKMNPRTWX3479"
CODE_LENGTH = 6

_ADJECTIVES = """Agile Bold Brave Breezy Bright Calm Cheery Clever Cosmic Curious Daring Eager Friendly Gentle
    Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Sunny Swift"""
_ANIMALS = """Badger Dolphin Eagle Falcon Finch Gecko Heron Koala Leopard Lion Llama Lynx Meerkat Narwhal Ocelot
    Orca Otter Owl Panda Penguin Puffin Robin Tiger Toucan Wombat Zebra"""
NAMES = [f"{adjective} {animal}" for adjective in _ADJECTIVES.split() for animal in _ANIMALS.split()]


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(text: str) -> str | None:
    """Read a code in any case and with stray spaces or dashes. None if it can't be one."""
    code = re.sub(r"[\W_]", "", tidy(text)).upper()
    return code if re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code) else None


def new_name(taken: Collection[str]) -> str:
    return secrets.choice([name for name in NAMES if name not in taken])


def new_token() -> str:
    return secrets.token_hex(16)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None
