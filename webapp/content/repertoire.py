"""Routines: a script, with what it takes to do it live. The named ones are data, in repertoire.toml."""

from fnmatch import fnmatchcase
from itertools import cycle, islice
from pathlib import Path

import msgspec

from webapp.chance import Chance
from webapp.content.script import Script
from webapp.language import _, languages, speaking
from webapp.packet import DECK, Card, Packet, turn_selection
from webapp.tricks.moves import flip
from webapp.tricks.notation import words, write
from webapp.tricks.trick import Trick

SORT = "sort"  # The act that turns each special card at an odd place, and each other card at an even one.


class Cue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An act of a recipe, and its words. They are in English until they are shown."""

    act: str = ""
    say: str = ""
    button: str = ""
    real: str = ""  # The handling with real cards, where the act's usual words won't do.
    unseen: bool = False


class Routine(msgspec.Struct, frozen=True):
    script: Script
    cues: list[Cue]  # One for each act.
    take: str  # How to get the packet from a real deck.
    secret: str = ""  # Why it works.
    name: str = ""  # In the repertoire. Without one, the script's words are the sender's.

    @classmethod
    def of(cls, script: Script) -> "Routine":
        take = _("Find these cards, and stack them in this order, each facing as shown.")
        return cls(script, [Cue()] * len(script.trick.acts), take)

    @property
    def trick(self) -> Trick:
        return self.script.trick


class Special(msgspec.Struct, forbid_unknown_fields=True):
    """The cards that an ``apart`` claim names."""

    like: str = ""
    include: bool = False


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    """How to deal a routine afresh for each spectator. Its words are in English until they are shown."""

    title: str
    blurb: str
    size: int
    acts: list[Cue]
    claim: str
    take: str
    secret: str
    pattern: list[str] = msgspec.field(default_factory=lambda: ["*"])
    include: str = ""
    special: Special = msgspec.field(default_factory=Special)
    prediction: str = ""
    name: str = ""

    def __post_init__(self) -> None:
        self.trick(Chance(0))  # Whatever is wrong with the notation shows as the recipe loads.

    def trick(self, chance: Chance) -> Trick:
        cards = self._packet(chance)
        special = self._special(cards)
        sort = write(["do", *flip(place for place, card in enumerate(cards, 1) if (card in special) == place % 2)])
        acts = [sort if cue.act == SORT else cue.act for cue in self.acts]
        return Trick.read_acts(write(turn_selection(cards)), acts, write([self.claim, *special]))

    def script(self, chance: Chance) -> Script:
        """A deal of the trick, with its words in the reader's language."""
        secret = frozenset(index for index, cue in enumerate(self.acts) if cue.unseen)
        return Script(self.trick(chance), _(self.title), _(self.prediction), [_(cue.say) for cue in self.acts], secret)

    def routine(self, chance: Chance) -> Routine:
        return Routine(self.script(chance), self.acts, _(self.take), _(self.secret), self.name)

    def _packet(self, chance: Chance) -> Packet:
        included = words(self.include)
        pool = included + chance.shuffled(card for card in DECK if card not in included)
        cards: Packet = []
        for pattern in islice(cycle(self.pattern), self.size):
            cards.append(next(card for card in pool if card not in cards and fnmatchcase(card, pattern)))
        return chance.shuffled(cards) if included else cards

    def _special(self, cards: Packet) -> list[Card]:
        if self.special.like:
            return [card for card in DECK if card in cards and fnmatchcase(card, self.special.like)]
        return words(self.include) if self.special.include else []


def read_repertoire(text: str) -> dict[str, Recipe]:
    recipes = msgspec.toml.decode(text, type=dict[str, Recipe])
    for name, recipe in recipes.items():
        recipe.name = name
    return recipes


REPERTOIRE = read_repertoire(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def is_a_title(text: str) -> bool:
    """Whether this is the title of a routine of the repertoire, in any language."""
    for code in languages():
        with speaking(code):
            if any(text == _(recipe.title) for recipe in REPERTOIRE.values()):
                return True
    return False
