"""An act as a graph for the prover to walk: a *node* for each stage, and an *edge* for each step."""

from collections import deque
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from webapp.tricks.acts import DONE, START, Act, Choice, Stage
from webapp.tricks.signs import Map, map_of


class Edge(NamedTuple):
    choice: Choice
    carry: Map
    node: int  # Where it leads.
    detour: int  # How many steps it adds to the shortest way to the exit.


@dataclass(frozen=True)
class Chart:
    stages: list[Stage]  # By node.
    edges: list[list[Edge]]  # By node.
    entry: int
    exit: int


@lru_cache(maxsize=32)
def chart(act: Act, size: int, backwards: bool) -> Chart:
    stages: list[Stage] = [DONE, START]
    nodes = {stage: node for node, stage in enumerate(stages)}
    links: list[tuple[int, int, Choice, Map]] = []
    for node, stage in enumerate(stages):  # The list grows as stages are found.
        for choice, step in act.steps(size, stage).items() if stage != DONE else ():
            if (target := nodes.setdefault(step.stage, len(stages))) == len(stages):
                stages.append(step.stage)
            ends = (target, node) if backwards else (node, target)
            links.append((*ends, choice, map_of(step.moves, size, backwards)))

    entry, exit = (nodes[DONE], nodes[START]) if backwards else (nodes[START], nodes[DONE])
    sources: list[list[int]] = [[] for _ in stages]
    for source, target, _, _ in links:
        sources[target].append(source)
    distance = _distances(sources, exit)
    edges: list[list[Edge]] = [[] for _ in stages]
    for source, target, choice, carry in links:
        edges[source].append(Edge(choice, carry, target, 1 + distance[target] - distance[source]))
    return Chart(stages, edges, entry, exit)


def _distances(sources: list[list[int]], goal: int) -> dict[int, int]:
    distance, queue = {goal: 0}, deque([goal])
    while queue:
        node = queue.popleft()
        for source in sources[node]:
            if source not in distance:
                distance[source] = distance[node] + 1
                queue.append(source)
    return distance
