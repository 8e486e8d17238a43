from itertools import permutations, product

import pytest
from hypothesis import given

from tests.strategies import packets
from webapp.chance import Chance
from webapp.tricks import challenge, parity
from webapp.tricks.game import random_packet
from webapp.tricks.moves import after, parse


def search(start, moves):
    """The fewest moves to every arrangement within reach."""
    distance, layer = {tuple(start): 0}, [tuple(start)]
    for packet in layer:
        for following in (tuple(after(packet, [parse(move)])) for move in moves):
            if following not in distance:
                distance[following] = distance[packet] + 1
                layer.append(following)
    return distance


@pytest.mark.parametrize(("size", "count"), [(4, 48), (6, 1440), (8, 80_640)])
def test_search_confirms_the_counts(size, count):
    found = search(random_packet(size), ["t2", "c1"])
    assert len(found) == count == parity.reachable_arrangements(size)
    assert len({tuple(map(str.isupper, packet)) for packet in found}) == parity.reachable_patterns(size)


@given(packets(even=True))
def test_only_an_odd_cut_changes_marks_and_it_changes_all(packet):
    assert parity.stars_changed(packet, parse("t2")) == 0
    for count in range(len(packet)):
        assert parity.stars_changed(packet, parse(f"c{count}")) == len(packet) * (count % 2)


def test_the_parity_rule_picks_out_exactly_the_reachable_targets():
    found = search(challenge.start(4), ["t2", "c1"])
    for order in permutations(challenge.start(4)):
        for target in product(*[(card, card.upper()) for card in order]):
            assert challenge.reachable(list(target)) == (target in found)


@pytest.mark.parametrize("size", challenge.SIZES)
def test_solutions_reach_their_targets(size):
    start, solved = challenge.start(size), 0
    fewest = search(start, ["t2", *(f"c{count}" for count in range(1, size))]) if size <= 6 else None
    for seed in range(60):
        target = challenge.new_target(size, Chance(seed))
        if (moves := challenge.solution(target)) is None:
            kept, changed = (card.upper() for card in challenge.witnesses(target))
            assert (parity.starred(start) ^ parity.starred(target)) & {kept, changed} == {changed}
        else:
            solved += 1
            assert after(start, moves) == target
            assert fewest is None or len(moves) == fewest[tuple(target)]
    assert 25 < solved < 55
