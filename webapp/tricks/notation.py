"""Packets and lists of moves as text: link format 1, and the looser ways that people type the same things."""

import re
from collections.abc import Iterator, Sequence

from webapp.cards import JOKER, SUIT_SIGNS, card_name
from webapp.errors import Illegal, Malformed, Refusal, quoted
from webapp.packet import DECK, Card, Packet, is_valid_card
from webapp.tricks.moves import ANY_CUT, Move, read_move
from webapp.typed import tidy

MIN_CARDS, MAX_CARDS = 2, len(DECK)
MAX_MOVES, MAX_MOVE_TEXT = 1000, 4000
TOO_LONG = f"A link holds up to {MAX_MOVES:,} moves, in {MAX_MOVE_TEXT:,} characters."

_SIGNS = "".join(SUIT_SIGNS)
_SEPARATORS = re.compile(r"""[\s,;.、。|/•·\[\](){}'"`‘’‚“”„«»]+""")
_ASSIGNMENT = re.compile(r"^(?:>>> )?(?:\w{1,40} ?= ?(?=[\[(]))?")
_CARD = re.compile(f"(10|[2-9AJQKTXajqktx])([HCDShcds{_SIGNS}])")
_RUN_OF_CARDS = re.compile(f"(?:{_CARD.pattern})+")


def write(items: Sequence[str]) -> str:
    return ".".join(items)


def words(text: str) -> list[str]:
    """Split a list at whatever separates its items."""
    plain = text.split(".")
    if text.isascii() and "".join(plain).replace("-", "").isalnum() and "" not in plain:
        return plain  # A link's list needs no tidying, and can be long.
    return [word for word in _SEPARATORS.split(tidy(text)) if word]


def each_card(text: str) -> Iterator[Card]:
    """Yield cards up to the first bad one, so that a caller can keep the part that is valid."""
    seen: set[Card] = set()
    for word in words(re.sub(f" (?=[{_SIGNS}])", "", _ASSIGNMENT.sub("", tidy(text)))):
        for card in [word] if is_valid_card(word) else _cards_in(word, len(seen) + 1):
            if len(seen) == MAX_CARDS:
                raise Illegal(f"Card {MAX_CARDS + 1}, {quoted(card)}, is too many: the limit is {MAX_CARDS}.")
            if card.upper() in seen:
                raise Illegal(f"Card {len(seen) + 1}, {quoted(card)}, is the {card_name(card)} twice over.")
            seen.add(card.upper())
            yield card


def _cards_in(word: str, position: int) -> Iterator[Card]:
    if not _RUN_OF_CARDS.fullmatch(word):
        reason = {
            "**": "hides which card it is. Write a face-down card in small letters, like ah.",
            JOKER: "is the Joker, which this trick doesn't use.",
        }.get(word.upper(), "is not a card. Give a rank (A, 2–10, J, Q, K) and a suit (H, C, D, S).")
        raise Malformed(f"Card {position}, {quoted(word)}, {reason}")
    for number, (rank, suit) in enumerate(_CARD.findall(word), position):
        card = ("10" if rank in "TXtx" else rank.upper()) + SUIT_SIGNS.get(suit, suit.upper())
        letters = "".join(filter(str.isalpha, rank + suit))
        if letters not in (letters.upper(), letters.lower()):
            raise Malformed(
                f"Card {number}, {quoted(rank + suit)}, mixes capital and small letters. "
                f"Write {card} for face up or {card.lower()} for face down."
            )
        yield card.lower() if letters.islower() else card


def read_packet(text: str) -> Packet:
    """Read a packet from a link, a typed list or a pasted Python list."""
    packet = list(each_card(text))
    if len(packet) < MIN_CARDS:
        raise Illegal(f"A packet needs at least {MIN_CARDS} cards, and this has {len(packet) or 'none'}.")
    return packet


def each_move(text: str, size: int, *, mixing: bool = False) -> Iterator[Move]:
    """Yield moves up to the first bad one. Only a list of `mixing` moves may say ``cut``."""
    length = -1
    for number, word in enumerate(words(text.lower()), 1):
        length += len(word) + 1
        if number > MAX_MOVES or length > MAX_MOVE_TEXT:
            raise Illegal(f"Move {number:,} is too many. {TOO_LONG}")
        try:
            yield word if mixing and word == ANY_CUT else read_move(word, size)
        except Refusal as refusal:
            raise type(refusal)(f"Move {number:,}: {refusal}") from None


def read_moves(text: str, size: int, *, mixing: bool = False) -> list[Move]:
    return list(each_move(text, size, mixing=mixing))


def read_one_move(text: str, size: int) -> Move:
    found = words(text.lower())
    return read_move(found[0] if len(found) == 1 else tidy(text), size)


def fits_link(moves: Sequence[Move]) -> bool:
    return len(moves) <= MAX_MOVES and len(write(moves)) <= MAX_MOVE_TEXT
