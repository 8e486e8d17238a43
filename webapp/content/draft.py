"""A draft: a script on the lab's workbench, held as text so that it may be unfinished or wrong for a while.

An *entry* is one act with its words. Empty words stand for the defaults. Entries are counted from 0.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Self

import msgspec
from msgspec.structs import replace

from webapp.content.script import MAX_LINE, MAX_PREDICTION, MAX_TITLE, Script, read_words
from webapp.errors import Illegal, Malformed, Reason, Refusal
from webapp.language import _
from webapp.packet import Card, Packet
from webapp.sealing import seal_text, unseal_text
from webapp.tricks.acts import KINDS, MAX_ACTS, Act, Do, read_act
from webapp.tricks.claims import YOURS
from webapp.tricks.moves import Flip
from webapp.tricks.notation import MAX_CARDS, read_packet, words, write
from webapp.tricks.trick import Trick
from webapp.typed import card_named

_LONGEST_TEXT = 40_000  # Bytes: more than the longest trick with the longest words.
_ACT_NAMES = "|".join(kind.name for kind in KINDS)
_BETWEEN_ACTS = re.compile(rf"\n|[ ,;|](?=(?:{_ACT_NAMES})(?![a-z]))", re.IGNORECASE)


class Entry(msgspec.Struct, frozen=True, array_like=True):
    act: str
    say: str = ""
    secret: bool = False

    @property
    def kind(self) -> str:
        """The name of the kind of act, or "" if the text starts with none."""
        found = re.match(f"(?:{_ACT_NAMES})(?![a-z])", write(words(self.act.lower())))
        return found[0] if found else ""

    @property
    def terms(self) -> list[str]:
        """What follows the name: moves, or a number."""
        return words(write(words(self.act.lower())).removeprefix(self.kind))

    def read(self, size: int) -> Act | None:
        with suppress(Refusal):
            return read_act(self.act, size)
        return None


class Draft(msgspec.Struct, frozen=True, array_like=True):
    cards: str
    entries: tuple[Entry, ...]
    claim: str
    title: str = ""
    prediction: str = ""

    def __post_init__(self) -> None:
        if len(self.entries) > MAX_ACTS:
            raise Illegal(Reason("too-many-acts", most=MAX_ACTS, given=len(self.entries)), "acts")

    @classmethod
    def of(cls, script: Script) -> Self:
        trick = script.trick
        lines = enumerate(zip(trick.acts, script.patter, strict=True))
        entries = [Entry(str(act), say, index in script.secret) for index, (act, say) in lines if str(act) != "do"]
        return cls(write(trick.cards), tuple(entries), str(trick.claim), script.title, script.prediction)

    @classmethod
    def of_fields(cls, texts: Mapping[str, str]) -> Self:
        """The five fields of link format 1."""
        acts = [
            write([kind, *words(texts[name])]) for kind, name in (("do", "setup"), ("mix", "mix"), ("do", "finish"))
        ]
        return cls(texts["cards"], tuple(Entry(act) for act in acts if act != "do"), texts["claim"])

    @classmethod
    def unpack(cls, packed: str) -> Self:
        try:
            draft = msgspec.json.decode(unseal_text(packed, _LONGEST_TEXT), type=cls)
        except msgspec.DecodeError:
            raise Malformed(
                _("The trick in this link is cut short or damaged. Ask for the whole link again.")
            ) from None
        read_words(draft.title, MAX_TITLE)
        read_words(draft.prediction, MAX_PREDICTION)
        for entry in draft.entries:
            read_words(entry.say, MAX_LINE)
        return draft

    def pack(self) -> str:
        return seal_text(msgspec.json.encode(self).decode())

    @property
    def acts(self) -> list[str]:
        return [entry.act for entry in self.entries]

    @property
    def notation(self) -> tuple[str, list[str], str]:
        """The trick alone, as `Trick.check_acts` takes it."""
        return self.cards, self.acts, self.claim

    @property
    def turns_first(self) -> bool:
        """Whether the first act does nothing but turn chosen cards where they lie."""
        act = self.entries[0].read(self.size) if self.entries else None
        return isinstance(act, Do) and all(isinstance(move, Flip) for move in act.moves)

    @property
    def has_words(self) -> bool:
        return any([self.title, self.prediction, *(entry.say or entry.secret for entry in self.entries)])

    def script(self, trick: Trick) -> Script:
        """The words, with the `trick` that the draft was read as."""
        secret = frozenset(index for index, entry in enumerate(self.entries) if entry.secret)
        return Script(trick, self.title, self.prediction, [entry.say for entry in self.entries], secret)

    @property
    def packet(self) -> Packet:
        """The cards, or none if they can't be read."""
        with suppress(Refusal):
            return read_packet(self.cards)
        return []

    @property
    def size(self) -> int:
        """A whole deck stands in for a packet that can't be read."""
        return len(self.packet) or MAX_CARDS

    @property
    def is_apart(self) -> bool:
        return words(self.claim.lower())[:1] == ["apart"]

    @property
    def named(self) -> list[Card]:
        """The cards that an ``apart`` claim names, whether or not the packet has them."""
        found = map(card_named, dict.fromkeys(words(self.claim)[1 : 2 * MAX_CARDS]) if self.is_apart else ())
        return list(dict.fromkeys(filter(None, found)))

    @property
    def yours(self) -> bool:
        return YOURS in words(self.claim.lower())

    def naming(self, cards: Sequence[Card], yours: bool) -> Self:
        if self.is_apart and (set(cards), yours) == (set(self.named), self.yours):
            return self
        return replace(self, claim=write(["apart", *cards, *[YOURS] * yours]))

    def holding(self, packet: Packet) -> Self:
        """With other cards. The claim lets go of those that have left, unless it would then be about nothing:
        one of them stays, in place of the bottom card."""
        if not (named := self.named):
            return replace(self, cards=write(packet))
        kept = [card for card in named if card in map(str.upper, packet)]
        if not kept and not self.yours:
            packet, kept = [*packet[:-1], named[0] if packet[-1].isupper() else named[0].lower()], named[:1]
        return replace(self.naming(kept, self.yours), cards=write(packet))

    def spliced(self, start: int, stop: int, *entries: Entry) -> Self:
        return replace(self, entries=(*self.entries[:start], *entries, *self.entries[stop:]))

    def retyped(self, text: str) -> Self:
        """With the acts typed in the notation. Words stay with their acts, wherever those now are."""
        acts: Sequence[str] = [write(found) for line in _BETWEEN_ACTS.split(text) if (found := words(line))]
        if len(acts) > MAX_ACTS:
            raise Illegal(Reason("too-many-acts", most=MAX_ACTS, given=len(acts)))
        old = self.entries
        sources = {
            new: was
            for _tag, start, stop, new_start, new_stop in SequenceMatcher(None, self.acts, acts).get_opcodes()
            for was, new in zip(range(start, stop), range(new_start, new_stop), strict=False)
        }
        dropped = {entry.act: entry for index, entry in enumerate(old) if entry.act not in acts[index : index + 1]}

        def entry(index: int, act: str) -> Entry:
            source = old[sources[index]] if index in sources else Entry(act)
            same = index in sources and source.act == act
            return replace(source if same else dropped.get(act, source), act=act)

        return replace(self, entries=tuple(entry(index, act) for index, act in enumerate(acts)))
