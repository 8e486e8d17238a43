"""The prover's baseline, which the tests also check it against: visit every state."""

from webapp.tricks.moves import after


def brute_force(trick):
    """The length of a shortest counterexample, or None. States that look alike to the claim are visited once."""
    named, moves = trick.claim.named, trick.choices()

    def look(packet):
        return tuple([card.isupper() != (card.upper() in named) for card in packet])

    layer, depth = [after(trick.cards, trick.setup)], 0
    seen = {look(layer[0])}
    while layer:
        if not all(trick.claim.holds(after(packet, trick.finish)) for packet in layer):
            return depth
        reached = {look(packet): packet for packet in (after(each, [move]) for each in layer for move in moves)}
        layer, depth = [packet for key, packet in reached.items() if key not in seen], depth + 1
        seen.update(reached)
    return None
