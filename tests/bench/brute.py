"""The prover's baseline, which the tests also check it against: visit every state."""

from webapp.tricks.acts import END, FIXED, Look
from webapp.tricks.moves import after
from webapp.tricks.run import Point, following


def reached(trick):
    """Yield (moves chosen, point, packet, claim), fewest first. Packets that look alike to the claim come once."""
    layer, depth, seen = [(Point(0), trick.cards, trick.claim)], 0, set()
    while layer:
        deeper = []
        for point, packet, claim in layer:  # The layer grows by the steps that are no choice of move.
            if (key := (point, claim.state(packet))) in seen:
                continue
            seen.add(key)
            yield depth, point, packet, claim
            if point.act < len(trick.acts):
                act = trick.acts[point.act]
                if isinstance(act, Look):
                    claim = claim.resolved(packet[act.number - 1])
                for choice, step in act.steps(trick.size, point.stage).items():
                    onward = (following(point, step), after(packet, step.moves), claim)
                    (layer if choice in (END, FIXED) else deeper).append(onward)
        layer, depth = deeper, depth + 1


def brute_force(trick):
    """How many moves are chosen in a shortest counterexample, or None."""
    for depth, point, packet, claim in reached(trick):
        if point.act == len(trick.acts) and not claim.holds(packet):
            return depth
    return None
