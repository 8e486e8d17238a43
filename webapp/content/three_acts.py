"""Routines: a trick together with its patter. The named ones are data, in repertoire.toml."""

from fnmatch import fnmatchcase
from itertools import cycle, islice
from pathlib import Path

import msgspec

from webapp.chance import Chance
from webapp.content.wording import instruction, prediction
from webapp.language import _
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import Move, flip
from webapp.tricks.notation import read_moves, words, write
from webapp.tricks.trick import Trick

BEATS = 6  # A longer set-up or finish is made in one go rather than a screen a move.


class Beat(msgspec.Struct, frozen=True):
    """One instruction, and the moves that carry it out."""

    say: str
    moves: list[Move] = []
    button: str = ""
    real: str = ""  # Other words for someone who holds real cards.
    show: bool = False  # Show the cards that the claim names.


class Routine(msgspec.Struct, frozen=True):
    trick: Trick
    take: str  # How to get the packet from a real deck.
    setup: list[Beat]
    finish: list[Beat]
    prediction: str
    secret: str = ""


class BeatRecipe(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    moves: str = ""
    button: str = ""
    real: str = ""
    show: bool = False


class Special(msgspec.Struct, forbid_unknown_fields=True):
    """The cards that an ``apart`` claim names."""

    position: int = 0
    like: str = ""
    include: bool = False


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    """How to deal a routine afresh for each spectator."""

    title: str
    blurb: str
    size: int
    mix: str
    claim: str
    take: str
    secret: str
    finish: list[BeatRecipe]
    setup: list[BeatRecipe] = []
    pattern: list[str] = msgspec.field(default_factory=lambda: ["*"])
    include: str = ""
    special: Special = msgspec.field(default_factory=Special)
    prediction: str = ""

    def __post_init__(self) -> None:
        self.routine(Chance(0))  # Whatever is wrong with the notation shows as the recipe loads.

    def routine(self, chance: Chance) -> Routine:
        cards = self._packet(chance)
        special = self._special(cards)

        def beat(given: BeatRecipe) -> Beat:
            if given.moves == "sort":
                odd_ones = (place for place, card in enumerate(cards, 1) if (card in special) == place % 2)
                moves = flip(odd_ones)
            else:
                moves = read_moves(given.moves, self.size)
            return Beat(_(given.say), moves, _(given.button), _(given.real), given.show)

        setup, finish = ([beat(each) for each in beats] for beats in (self.setup, self.finish))
        trick = Trick.read(
            {
                "cards": write(turn_selection(cards)),
                "setup": write([move for each in setup for move in each.moves]),
                "mix": self.mix,
                "finish": write([move for each in finish for move in each.moves]),
                "claim": write([self.claim, *special]),
            }
        )
        return Routine(
            trick, _(self.take), setup, finish, _(self.prediction) or prediction(trick.claim), _(self.secret)
        )

    def _packet(self, chance: Chance) -> Packet:
        included = words(self.include)
        pool = included + chance.shuffled(card for card in DECK if card not in included)
        cards: Packet = []
        for pattern in islice(cycle(self.pattern), self.size):
            cards.append(next(card for card in pool if card not in cards and fnmatchcase(card, pattern)))
        return chance.shuffled(cards) if included else cards

    def _special(self, cards: Packet) -> list[Card]:
        if self.special.position:
            return [cards[self.special.position - 1]]
        if self.special.like:
            return [card for card in DECK if card in cards and fnmatchcase(card, self.special.like)]
        return words(self.include) if self.special.include else []


def read_repertoire(text: str) -> dict[str, Recipe]:
    return msgspec.toml.decode(text, type=dict[str, Recipe])


REPERTOIRE = read_repertoire(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def plain_routine(trick: Trick) -> Routine:
    """Give any trick patter, by spelling out its moves."""

    def beats(moves: list[Move]) -> list[Beat]:
        if len(moves) <= BEATS:
            return [Beat(instruction(move), [move]) for move in moves]
        return [Beat(_("Leave the next few moves to me."), moves, _("Go ahead"), " ".join(map(instruction, moves)))]

    take = _("Find these cards, and stack them in this order, each facing as shown.")
    return Routine(trick, take, beats(trick.setup), beats(trick.finish), prediction(trick.claim))
