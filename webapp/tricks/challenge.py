"""Challenges: reach a target arrangement by cuts and turns of two, or call it impossible.

A challenge starts from the ace upwards, face down. A card's *parity* is its position, plus its starting
position, plus one if it is face up. Turning two changes no card's parity and a cut changes none or all, so a
target is out of reach unless all its parities agree. `solution` shows that this is also enough.
"""

from collections import deque

from webapp.chance import Chance
from webapp.errors import Illegal, Reason
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import ANY_CUT, TURN_TWO, Move, after, choices, parse
from webapp.tricks.notation import read_packet

SIZES = (4, 6, 10)
MIX = (TURN_TWO, ANY_CUT)
SEARCHED = 6  # Up to this many cards, every arrangement can be searched for a shortest solution.


def start(size: int) -> Packet:
    if size not in SIZES:
        raise Illegal(Reason("challenge-size", either=SIZES, size=size))
    return turn_selection(list(DECK[:size]))


def read_target(text: str) -> Packet:
    target = read_packet(text)
    first = start(len(target))
    for card in target:
        if card.lower() not in first:
            raise Illegal(Reason("not-in-challenge", card=card))
    return target


def parities(target: Packet) -> list[int]:
    first = start(len(target))
    return [(place + first.index(card.lower()) + card.isupper()) % 2 for place, card in enumerate(target)]


def reachable(target: Packet) -> bool:
    return len(set(parities(target))) == 1


def witnesses(target: Packet) -> list[Card]:
    """One card of each parity that the target has. Two of them prove that it is out of reach."""
    return list(dict(sorted(zip(parities(target), target, strict=True))).values())


def new_target(size: int, chance: Chance) -> Packet:
    """Two times in three the target can be reached. Otherwise a card or two faces the wrong way."""
    while (target := chance.shuffled(start(size))) == start(size):
        pass
    wanted = chance.pick((0, 1))
    turn_selection(target, [place for place, parity in enumerate(parities(target), 1) if parity != wanted])
    return turn_selection(target, chance.shuffled(range(1, size + 1))[: chance.pick((0, 0, 0, 0, 1, 2))])


def solution(target: Packet) -> list[Move] | None:
    if not reachable(target):
        return None
    return _shortest(target) if len(target) <= SEARCHED else _by_sorting(target)


def _shortest(target: Packet) -> list[Move]:
    size = len(target)
    routes: dict[tuple[str, ...], list[Move]] = {tuple(start(size)): []}
    queue, moves = deque(routes), choices(MIX, size)
    while tuple(target) not in routes:
        packet = queue.popleft()
        for move in moves:
            if (following := tuple(after(packet, [move]))) not in routes:
                routes[following] = [*routes[packet], move]
                queue.append(following)
    return routes[tuple(target)]


def _by_sorting(target: Packet) -> list[Move]:
    """Bubble sort: cut any two neighbours to the top and turn them, and they swap. The faces then come right
    by themselves, provided that a first cut gives the packet the target's parity."""
    size, rank = len(target), {card.lower(): place for place, card in enumerate(target)}
    first_cut = parities(target)[0]
    order = [rank[card] for card in after(start(size), [parse(f"c{first_cut}")])]
    moves, top = [], -first_cut  # `top` is the place in `order` that is now on top of the packet.
    for end in reversed(range(size)):
        for place in range(end):
            if order[place] > order[place + 1]:
                order[place], order[place + 1] = order[place + 1], order[place]
                moves += [f"c{(place - top) % size}", TURN_TWO]
                top = place
    return [parse(move) for move in [*moves, f"c{-top % size}"] if move != "c0"]
