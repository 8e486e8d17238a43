"""Numbers and single cards, read as people type them."""

import re
import unicodedata

from webapp.cards import JOKER, NUMBER_WORDS, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS
from webapp.errors import Illegal, Malformed, quoted
from webapp.packet import Card

# Emoji selectors, zero-width and direction marks, soft hyphens and byte-order marks ride along in pastes.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_NUMBER = re.compile(r"([-+]?)([0-9]{1,3}(?:[, '’][0-9]{3}){1,4}|[0-9]{1,15})(?:[.,]0{1,2})?")
_RAISED = re.compile("[²³¹\u2070-\u2089]")  # Tidying would turn 10² into 102.
_AROUND_NUMBER = re.compile(r"^[=×x] ?| ?(?:points?|pts|cards?)?[.!]?$")

_RANK_WORDS = (
    {rank.lower(): rank for rank in RANK_NAMES}
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {"t": "10", "x": "10", "1": "A", "knave": "J"}
)
_SUIT_WORDS = SUIT_SIGNS | {word: suit for suit, name in SUIT_NAMES.items() for word in (name, name[:-1], name[0])}
_RANK, _SUIT = f"(?P<rank>{'|'.join(_RANK_WORDS)})", f"(?P<suit>{'|'.join(_SUIT_WORDS)})"
_CARD_FORMS = (re.compile(f"(?:the)?{_RANK}(?:of)?{_SUIT}"), re.compile(f"(?:the)?{_SUIT}{_RANK}"))


def tidy(text: str) -> str:
    """Fold look-alike characters to plain ones, drop invisible ones, and leave single spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).split())


def read_number(text: str) -> int:
    """Read a whole number: ``" 910 "``, ``"910.0"``, ``"1,050"``, ``"five"``."""
    if _RAISED.search(text):
        raise Malformed(f"{quoted(text.strip())} is not a whole number written out.")
    text = tidy(text)
    bare = _AROUND_NUMBER.sub("", text.lower().replace("−", "-"))
    if bare in NUMBER_WORDS:
        return NUMBER_WORDS.index(bare)
    if match := _NUMBER.fullmatch(bare):
        return int(match[1] + re.sub("[^0-9]", "", match[2]))
    if re.fullmatch(r"[0-9]{1,3}\.[0-9]{3}", bare):
        raise Malformed(f"{quoted(text)} could be a decimal or thousands. Write it without the dot.")
    raise Malformed(f"{quoted(text)} is not a whole number." if text else "Type a whole number.")


def read_within(text: str, low: int, high: int) -> int:
    return within(read_number(text), low, high)


def within(number: int, low: int, high: int, field: str = "") -> int:
    if not isinstance(number, int) or not low <= number <= high:
        raise Illegal(f"{number} is out of range. Use a whole number from {low:,} to {high:,}.", field)
    return number


def read_card(text: str) -> Card:
    """Read one card whose face doesn't matter: ``"jack of clubs"``, ``"J♣"``, ``"jc"``."""
    text = tidy(text)
    bare = re.sub(r"""[ .,!'"‘’“”-]""", "", text.lower())
    if bare in ("jk", "joker", "thejoker"):
        return JOKER
    for form in _CARD_FORMS:
        if match := form.fullmatch(bare):
            return _RANK_WORDS[match["rank"]] + _SUIT_WORDS[match["suit"]]
    problem = f"{quoted(text)} is not a card. " if text else ""
    raise Malformed(problem + "Give a rank and a suit, like “four of hearts” or 4H.")
