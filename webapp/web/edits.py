"""What the lab's form does to a workbench: first the controls of the open part, and then the button pressed.

Controls say what the part should be, not how it should change, so the same form can be sent twice.
"""

from collections.abc import Callable
from dataclasses import replace

from msgspec.structs import replace as changed
from werkzeug.datastructures import MultiDict

from webapp.chance import Chance
from webapp.content.draft import Draft, Entry
from webapp.content.script import MAX_LINE, MAX_LINK, MAX_PREDICTION, MAX_TITLE, read_words, too_long
from webapp.errors import Illegal, Reason
from webapp.packet import DECK, turn_selection
from webapp.tricks import stacking
from webapp.tricks.acts import MAX_ACTS, Fold
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS, words, write
from webapp.tricks.trick import act_field
from webapp.typed import read_within
from webapp.web.models.lab_parts import FLIP, NEW_ACTS, fingerprint
from webapp.web.models.lab_table import Table
from webapp.web.pages import Form
from webapp.web.workbench import CLAIM, NOTATION, PACKET, Workbench

Fields = MultiDict[str, str]


def word_boxes(bench: Workbench) -> dict[str, int]:
    """The names of the boxes for the maker's own words, and their limits."""
    return {"heading": MAX_TITLE, "prediction": MAX_PREDICTION, bench.patter_box: MAX_LINE}


def edited(bench: Workbench, fields: Fields, form: Form) -> Workbench:
    """Text that is refused gets its message in `form`, and then no button counts."""
    draft, index = bench.draft, bench.open_act
    if bench.open == PACKET:
        bench = _stacked(bench, fields)
    elif index is not None and bench.patter_box in fields:
        bench = bench.with_draft(draft.spliced(index, index + 1, _act(draft.entries[index], fields)))
    elif bench.open == CLAIM and "kind" in fields:
        apart = draft.naming([card for card in fields.getlist("named") if card in DECK], "yours" in fields)
        count = changed(draft, claim="up" + fields.get("count", ""))
        bench = bench.with_draft(apart if fields["kind"] == "apart" else count)
    elif bench.open == NOTATION and "acts" in fields:
        typed = changed(draft.retyped(fields["acts"]), cards=fields.get("cards", ""))
        bench = bench.with_draft(
            changed(typed, cards=write(typed.packet) or typed.cards, claim=fields.get("claim", ""))
        )
    bench = bench.with_draft(_worded(bench, fields, form))
    if not form.errors:
        verb, _dot, rest = fields.get("do", "").partition(".")
        bench = BUTTONS[verb](bench, rest) if verb in BUTTONS else bench
        bench = _played(bench, fields["move"]) if "move" in fields else bench
    if len(bench.draft.pack()) + len(bench.choices) > MAX_LINK:
        raise too_long()
    return bench


def _stacked(bench: Workbench, fields: Fields) -> Workbench:
    draft, packet = bench.draft, bench.draft.packet
    old, _dot, new = fields.get("exchange", "").partition(".")
    if packet and old == packet[bench.picked].upper() and new in DECK and new != old:
        if new not in map(str.upper, packet) and old in draft.named:
            draft = draft.naming([new if card == old else card for card in draft.named], draft.yours)
        draft, bench = draft.holding(stacking.exchanged(packet, old, new)), replace(bench, card=new)
    if "size" in fields and (size := read_within(fields["size"], MIN_CARDS, MAX_CARDS)) != len(packet):
        draft = draft.holding(stacking.resized(draft.packet, size))
    return bench.with_draft(draft)


def _act(entry: Entry, fields: Fields) -> Entry:
    act = entry.act
    if "step" in fields:
        steps = enumerate(fields.getlist("step"))
        moves = [move + "-".join(fields.getlist(f"places-{row}")) * (move == FLIP) for row, move in steps]
        act = write([entry.kind, *words(write(moves))])
    elif "number" in fields:
        act = entry.kind + fields["number"] + ".any" * ("ends" in fields)
    return changed(entry, act=act, secret="secret" in fields)


def _worded(bench: Workbench, fields: Fields, form: Form) -> Draft:
    """A box that still holds the default that it was drawn with goes on following the trick."""
    draft, index = bench.draft, bench.open_act
    for name, most in word_boxes(bench).items():
        if name not in fields or (text := form.read(name, read_words, most)) is None:
            continue
        own = "" if fingerprint(text) == fields.get(f"usual-{name}") else text
        if name != bench.patter_box:
            draft = changed(draft, title=own) if name == "heading" else changed(draft, prediction=own)
        elif index is not None:
            draft = draft.spliced(index, index + 1, changed(draft.entries[index], say=own))
    return draft


def _played(bench: Workbench, choice: str) -> Workbench:
    trick, _refusals = bench.check()
    return Table(trick, bench).after(choice) if trick else bench


def _go(bench: Workbench, act: str) -> Workbench:
    trick, _refusals = bench.check()
    return Table(trick, bench).at(read_within(act, 0, len(trick.acts))) if trick else bench


def _stack(bench: Workbench, how: str) -> Workbench:
    packet, place = bench.draft.packet, bench.picked
    if not packet:
        return bench
    ways: dict[str, Callable[[], list[str]]] = {
        "turn": lambda: turn_selection(packet, [place + 1]),
        "up": lambda: stacking.moved(packet, place, place - 1),
        "down": lambda: stacking.moved(packet, place, place + 1),
        "out": lambda: packet[:place] + packet[place + 1 :] if len(packet) > MIN_CARDS else packet,
        "shuffle": lambda: Chance().shuffled(packet),
        "alternate": lambda: stacking.alternated(packet),
    }
    held = replace(bench, card=packet[place].upper())
    return held.with_draft(bench.draft.holding(ways[how]())) if how in ways else bench


def _put(bench: Workbench, where: str) -> Workbench:
    """``AH.3`` puts that card at that place, from 0."""
    card, _dot, place = where.partition(".")
    held, packet = replace(bench, card=card), bench.draft.packet
    moved = stacking.moved(packet, held.picked, read_within(place, 0, MAX_CARDS)) if packet else []
    return held.with_draft(bench.draft.holding(moved)) if moved else bench


def _name(bench: Workbench, which: str) -> Workbench:
    cards = [card.upper() for card in bench.draft.packet if which == "reds" and stacking.is_red(card)]
    return bench.with_draft(bench.draft.naming(cards, bench.draft.yours))


def _inserted(bench: Workbench, start: int, stop: int, entry: Entry) -> Workbench:
    if (count := len(bench.draft.entries) + 1 + start - stop) > MAX_ACTS:
        raise Illegal(Reason("too-many-acts", most=MAX_ACTS, given=count))
    return bench.with_draft(bench.draft.spliced(start, stop, entry)).opening(act_field(start + 1))


def _add(bench: Workbench, kind: str) -> Workbench:
    """A new act goes last. A fold starts with rows that come out even, if any do."""
    options = [Entry(f"fold{width}") for width in (4, 5, 3, 6, 2)] if kind == Fold.name else []
    fitting = next((entry for entry in options if entry.read(bench.draft.size)), None)
    end = len(bench.draft.entries)
    return _inserted(bench, end, end, fitting or Entry(NEW_ACTS[kind].act)) if kind in NEW_ACTS else bench


def _set_up(bench: Workbench, moves: str) -> Workbench:
    """The set-up takes the place of a first act that only turns cards where they lie."""
    draft = bench.draft
    if not moves:
        return bench.with_draft(draft.spliced(0, draft.turns_first)).opening("")
    old = draft.entries[0] if draft.turns_first else Entry("", secret=True)
    return _inserted(bench, 0, draft.turns_first, changed(old, act=write(["do", *words(moves)])))


def _arrange(bench: Workbench, how: str) -> Workbench:
    """Move the open act, take it out, or take out one of its moves."""
    if (index := bench.open_act) is None:
        return bench
    entry = bench.draft.entries[index]
    rest = bench.draft.spliced(index, index + 1)
    if how == "out":
        return bench.with_draft(rest).opening("")
    if how in ("up", "down"):
        to = max(index - 1, 0) if how == "up" else min(index + 1, len(rest.entries))
        return bench.with_draft(rest.spliced(to, to, entry)).opening(act_field(to + 1))
    kept = [move for row, move in enumerate(entry.terms) if str(row) != how]
    return bench.with_draft(rest.spliced(index, index, changed(entry, act=write([entry.kind, *kept]))))


# What a button does, by the first word of its value. It is given the rest.
BUTTONS: dict[str, Callable[[Workbench, str], Workbench]] = {
    "open": Workbench.opening,
    "pick": lambda bench, card: replace(bench, card=card),
    "put": _put,
    "stack": _stack,
    "name": _name,
    "add": _add,
    "act": _arrange,
    "go": _go,
    "solve": lambda bench, _rest: replace(bench, solving=True),
    "setup": _set_up,
    "claim": lambda bench, claim: bench.with_draft(changed(bench.draft, claim=claim, prediction="")),
}
