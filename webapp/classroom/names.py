"""Class codes, pupils' names, and the tokens that prove who is who."""

import re
import secrets
from collections.abc import Collection
from hashlib import sha256
from itertools import product

from webapp.errors import Illegal
from webapp.language import ENGLISH, _, cached, pgettext, speaking
from webapp.typed import tidy

# No vowels, so no words, and none of 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_LETTERS = "CDFHJKMNPRTWX3479"
CODE_LENGTH = 6
MAX_CLASS_NAME = 60


# A name is stored as its English words, which are its id. Each language lists its own words in the same order.
def _words() -> tuple[list[str], list[str]]:
    adjectives = pgettext(
        "adjectives for pupils' names",
        "Agile, Bold, Brave, Breezy, Bright, Calm, Cheery, Clever, Cosmic, Curious, Daring, Eager, Friendly, Gentle, "
        "Happy, Jolly, Keen, Kind, Lively, Lucky, Merry, Mighty, Nimble, Noble, Sunny, Swift",
    )
    animals = pgettext(
        "animals for pupils' names",
        "Badger, Dolphin, Eagle, Falcon, Finch, Gecko, Heron, Koala, Leopard, Lion, Llama, Lynx, Meerkat, Narwhal, "
        "Ocelot, Orca, Otter, Owl, Panda, Penguin, Puffin, Robin, Tiger, Toucan, Wombat, Zebra",
    )
    return adjectives.split(", "), animals.split(", ")


with speaking(ENGLISH):
    NAMES = [" ".join(pair) for pair in product(*_words())]


@cached()
def pupil_names() -> dict[str, str]:
    """Each name in the reader's language, by its id."""
    return {
        name: pgettext("a pupil's name", "{adjective} {animal}", adjective=adjective, animal=animal)
        for name, (adjective, animal) in zip(NAMES, product(*_words()), strict=True)
    }


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _place in range(CODE_LENGTH))


def read_code(text: str) -> str | None:
    """Read a code in any case, with stray spaces or dashes, or within a class's link. None if it can't be one."""
    in_link = re.search(r"(?:/class/|/join/|code=)([^/?&#]+)", text, re.IGNORECASE)
    code = re.sub(r"[\W_]", "", tidy(in_link[1] if in_link else text)).upper()
    return code if re.fullmatch(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}", code) else None


def read_class_name(text: str) -> str:
    name = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", text).split())
    if len(name) > MAX_CLASS_NAME:
        raise Illegal(_("That is {length} characters. Please keep to {most}.", length=len(name), most=MAX_CLASS_NAME))
    return name


def new_name(taken: Collection[str]) -> str:
    return secrets.choice([name for name in NAMES if name not in taken])


def new_token() -> str:
    return secrets.token_hex(16)


def class_key(key: str, code: str) -> str:
    """A key to just one of a teacher's classes. The teacher's own key can't be worked out from it."""
    return sha256(f"class key {code} {key}".encode()).hexdigest()[:32]


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{32}", text) is not None
