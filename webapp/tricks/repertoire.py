"""Routines: a trick together with its patter. The named ones are data, in repertoire.toml."""

import tomllib
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from webapp.chance import Chance
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import Move, flip, instruction
from webapp.tricks.notation import read_moves, words, write
from webapp.tricks.trick import Trick

BEATS = 6  # A longer set-up or finish is made in one go rather than a screen a move.


@dataclass(frozen=True)
class Beat:
    """One instruction, and the moves that carry it out."""

    say: str
    moves: list[Move] = field(default_factory=list)
    button: str = "Do it"
    real: str = ""  # Other words for someone who holds real cards.
    show: bool = False  # Show the cards that the claim names.


@dataclass(frozen=True)
class Routine:
    trick: Trick
    take: str  # How to get the packet from a real deck.
    setup: list[Beat]
    finish: list[Beat]
    prediction: str
    secret: str = ""


@dataclass(frozen=True)
class Recipe:
    """How to deal a routine afresh for each spectator."""

    title: str
    blurb: str
    size: int
    mix: str
    claim: str
    take: str
    secret: str
    finish: list[dict[str, Any]]
    setup: list[dict[str, Any]] = field(default_factory=list)
    pattern: list[str] = field(default_factory=lambda: ["*"])
    include: str = ""
    special: dict[str, Any] = field(default_factory=dict)
    prediction: str = ""

    def routine(self, chance: Chance) -> Routine:
        cards = self._deal(chance)
        special = self._special(cards)

        def beat(moves: str = "", **patter: Any) -> Beat:
            if moves == "sort":
                odd_ones = (place for place, card in enumerate(cards, 1) if (card in special) == place % 2)
                return Beat(moves=flip(odd_ones), **patter)
            return Beat(moves=read_moves(moves, self.size), **patter)

        setup, finish = ([beat(**each) for each in beats] for beats in (self.setup, self.finish))
        trick = Trick.read(
            {
                "cards": write(turn_selection(cards)),
                "setup": write([move for each in setup for move in each.moves]),
                "mix": self.mix,
                "finish": write([move for each in finish for move in each.moves]),
                "claim": write([self.claim, *special]),
            }
        )
        return Routine(trick, self.take, setup, finish, self.prediction or trick.claim.sentence, self.secret)

    def _deal(self, chance: Chance) -> Packet:
        included = words(self.include)
        pool = included + chance.shuffled(card for card in DECK if card not in included)
        cards: Packet = []
        for pattern in islice(cycle(self.pattern), self.size):
            cards.append(next(card for card in pool if card not in cards and fnmatchcase(card, pattern)))
        return chance.shuffled(cards) if included else cards

    def _special(self, cards: Packet) -> list[Card]:
        if "position" in self.special:
            return [cards[self.special["position"] - 1]]
        if "like" in self.special:
            return [card for card in DECK if card in cards and fnmatchcase(card, self.special["like"])]
        return words(self.include) if self.special.get("include") else []


def read_repertoire(text: str) -> dict[str, Recipe]:
    return {name: Recipe(**recipe) for name, recipe in tomllib.loads(text).items()}


REPERTOIRE = read_repertoire(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def plain_routine(trick: Trick) -> Routine:
    """Give any trick patter, by spelling out its moves."""

    def beats(moves: list[Move]) -> list[Beat]:
        if len(moves) <= BEATS:
            return [Beat(instruction(move), [move]) for move in moves]
        return [Beat("Leave the next few moves to me.", moves, "Go ahead", " ".join(map(instruction, moves)))]

    take = "Find these cards, and stack them in this order, each facing as shown."
    return Routine(trick, take, beats(trick.setup), beats(trick.finish), trick.claim.sentence)
