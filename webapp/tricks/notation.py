"""Packets and lists of moves as text: link format 1, and the looser ways that people type the same things."""

import re
from collections.abc import Iterator, Sequence

from webapp.cards import JOKER, SUIT_SIGNS
from webapp.errors import Illegal, Malformed, Reason, Refusal
from webapp.packet import DECK, Card, Packet, is_valid_card
from webapp.tricks.moves import ANY_CUT, Move, read_move
from webapp.typed import card_named, is_and, tidy

MIN_CARDS, MAX_CARDS = 2, len(DECK)
MAX_MOVES, MAX_MOVE_TEXT = 1000, 4000
LINK_LIMITS = {"moves": MAX_MOVES, "characters": MAX_MOVE_TEXT}

_SIGNS = "".join(SUIT_SIGNS)
_SEPARATORS = re.compile(r"""[\s,;.、。|/•·\[\](){}'"`‘’‚“”„«»]+""")
_ASSIGNMENT = re.compile(r"^(?:>>> )?(?:\w{1,40} ?= ?(?=[\[(]))?")
_CARD = re.compile(f"(10|[2-9AJQKTXajqktx])([HCDShcds{_SIGNS}])")
_RUN_OF_CARDS = re.compile(f"(?:{_CARD.pattern})+")
_SIGN_FIRST = re.compile(f"([{_SIGNS}]) ?(10|[2-9AJQKTXajqktx])")
_LONGEST_NAME = 4  # Words: "the ace of hearts".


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
    for word in _card_words(text):
        for card in [word] if is_valid_card(word) else _cards_in(word, len(seen) + 1):
            if len(seen) == MAX_CARDS:
                raise Illegal(Reason("too-many-cards", number=MAX_CARDS + 1, text=card, most=MAX_CARDS))
            if card.upper() in seen:
                raise Illegal(Reason("card-twice", number=len(seen) + 1, text=card, card=card))
            seen.add(card.upper())
            yield card


def _card_words(text: str) -> Iterator[str]:
    """Split a packet, writing each card that is spelled out, as in "ace of hearts", face up in the notation."""
    text = _ASSIGNMENT.sub("", tidy(text))
    if re.match(rf"\W*?[{_SIGNS}]", text):
        text = _SIGN_FIRST.sub(r"\2\1", text)
    found, place = words(re.sub(f" (?=[{_SIGNS}])", "", text)), 0
    while place < len(found):
        word, length = found[place], 1
        if not _RUN_OF_CARDS.fullmatch(word):
            for count in range(_LONGEST_NAME, 0, -1):
                # Letters alone, as in "A h", would leave the face in doubt.
                name = "".join(found[place : place + count])
                if len(name) > 4 and (card := card_named(name)):
                    word, length = card, count
                    break
        place += length
        if not is_and(word):
            yield word


def _cards_in(word: str, position: int) -> Iterator[Card]:
    if not _RUN_OF_CARDS.fullmatch(word):
        name = {"**": "hidden-card", JOKER: "joker-in-packet"}.get(word.upper(), "bad-card")
        raise Malformed(Reason(name, number=position, text=word))
    for number, (rank, suit) in enumerate(_CARD.findall(word), position):
        card = ("10" if rank in "TXtx" else rank.upper()) + SUIT_SIGNS.get(suit, suit.upper())
        letters = "".join(filter(str.isalpha, rank + suit))
        if letters not in (letters.upper(), letters.lower()):
            raise Malformed(Reason("mixed-case", number=number, text=rank + suit, up=card, down=card.lower()))
        yield card.lower() if letters.islower() else card


def read_packet(text: str) -> Packet:
    """Read a packet from a link, a typed list or a pasted Python list."""
    packet = list(each_card(text))
    if len(packet) < MIN_CARDS:
        raise Illegal(Reason("one-card" if packet else "no-cards", least=MIN_CARDS))
    return packet


def each_move(text: str, size: int, *, mixing: bool = False) -> Iterator[Move]:
    """Yield moves up to the first bad one. Only a list of `mixing` moves may say ``cut``."""
    length = -1
    for number, word in enumerate(words(text.lower()), 1):
        length += len(word) + 1
        if number > MAX_MOVES or length > MAX_MOVE_TEXT:
            raise Illegal(Reason("too-many-moves", number=number, **LINK_LIMITS))
        try:
            yield ANY_CUT if mixing and word == ANY_CUT else read_move(word, size)
        except Refusal as refusal:
            raise type(refusal)(Reason("in-move", number=number, reason=refusal.why)) from None


def read_moves(text: str, size: int, *, mixing: bool = False) -> list[Move]:
    return list(each_move(text, size, mixing=mixing))


def read_one_move(text: str, size: int) -> Move:
    found = words(text.lower())
    return read_move(found[0] if len(found) == 1 else tidy(text), size)


def fits_link(moves: Sequence[Move]) -> bool:
    return len(moves) <= MAX_MOVES and len(write(moves)) <= MAX_MOVE_TEXT
