"""The sentence for each reason that the mathematics gives."""

from collections.abc import Callable
from typing import Any

from webapp.content.wording import quoted, the_card
from webapp.errors import Reason
from webapp.language import N_, _, capital, listed, number

# How the facts with these names are written. Any other is written as it is.
WRITERS: dict[str, Callable[[Any], object]] = {
    "text": quoted,
    "card": the_card,
    "every": listed,
    "either": lambda items: listed(items, either=True),
    "lowest": number,
    "times": number,
}

SENTENCES = {
    # Typed numbers and cards
    "raised-number": N_("{text} is not a whole number written out."),
    "doubtful-number": N_("{text} could be a decimal or thousands. Write it without the “{mark}”."),
    "not-a-number": N_("{text} is not a whole number."),
    "no-number": N_("Type a whole number."),
    "out-of-range": N_("{number} is out of range. Use a whole number from {low} to {high}."),
    "not-a-card": N_("{text} is not a card. Give a rank and a suit, like “four of hearts” or 4H."),
    "no-card": N_("Give a rank and a suit, like “four of hearts” or 4H."),
    # Packets
    "no-cards": N_("A packet needs at least {least} cards, and this has none."),
    "one-card": N_("A packet needs at least {least} cards, and this has one."),
    "too-many-cards": N_("Card {number}, {text}, is too many: the limit is {most}."),
    "card-twice": N_("Card {number}, {text}, is {card} twice over."),
    "hidden-card": N_(
        "Card {number}, {text}, hides which card it is. Write a face-down card in small letters, like ah."
    ),
    "joker-in-packet": N_("Card {number}, {text}, is the Joker, which this trick doesn't use."),
    "bad-card": N_("Card {number}, {text}, is not a card. Give a rank (A, 2–10, J, Q, K) and a suit (H, C, D, S)."),
    "mixed-case": N_(
        "Card {number}, {text}, mixes capital and small letters. Write {up} for face up or {down} for face down."
    ),
    # Moves
    "in-move": N_("Move {number}: {reason}"),
    "not-a-move": N_("{text} is not a move. Moves look like t2, c4, f2-5-9, r5, even, all or piles."),
    "cut-needs-number": N_("“cut” needs a number here, such as c4."),
    "move-too-deep": N_("{text} needs {needed} cards, but the packet has {size}."),
    "position-zero": N_("{text} names position 0, but positions start at 1."),
    "position-twice": N_("{text} names a position twice."),
    "move-not-allowed": N_("{text} is not one of the moves allowed here."),
    "too-many-moves": N_("Move {number} is too many. A link holds up to {moves} moves, in {characters} characters."),
    "group-too-big": N_("{text} deals more cards than the {held} in hand."),
    "not-this-grid": N_("{text} doesn't fit a grid of {size} cards."),
    # Acts, and the spectator's choices
    "in-act": N_("Act {number}: {reason}"),
    "not-an-act": N_("{text} is not an act. Acts look like do.c1.f1, mix.t2.cut, one.t2.t4, look3, deal2 or fold4."),
    "no-act": N_("Say what happens here: do, mix, one, look, deal or fold."),
    "too-many-acts": N_("A trick has up to {most} acts, and this has {given}."),
    "part-in-act": N_("{text} is one step of a deal or a fold. Use an act such as deal2 or fold4."),
    "deal-nothing": N_("{text} deals no cards. Deal at least one at a time."),
    "rows-uneven": N_("{size} cards don't come out even in rows of {columns}."),
    "grid-too-many": N_("A grid holds up to {most} cards, but the packet has {size}."),
    "grid-too-long": N_("A grid is up to {most} cards a side, but this would be {rows} by {columns}."),
    "second-look": N_("The spectator can remember only one card in a trick."),
    "acts-too-long": N_(
        "The acts are too long together. A link holds up to {moves} moves, in {characters} characters."
    ),
    "acts-and-fields": N_("Give either acts, or a set-up, mixing and finish, but not both."),
    "in-choice": N_("Choice {number}: {reason}"),
    "choice-after-end": N_("{text} comes after the end of the trick."),
    # Tricks and claims
    "yours-unseen": N_("The claim is about the spectator's card, but no act has them remember one."),
    "setup-needs-apart": N_("A set-up can be worked out only when some cards should face the other way."),
    "no-mixing": N_("Give the spectator at least one move."),
    "trick-too-long": N_(
        "The set-up, mixing and finish are too long together. A link holds up to {moves} moves, in {characters} "
        "characters."
    ),
    "not-a-claim": N_("{text} is not a claim. Say how many cards end face up, or which face the other way."),
    "no-claim": N_("Say how many cards end face up, or which face the other way."),
    "nothing-apart": N_("Choose at least one card to face the other way."),
    "claim-too-many": N_("The claim is of {claimed} cards face up, but the packet has {size}."),
    "claim-not-in-packet": N_("The claim names {card} ({code}), which is not in the packet."),
    "challenge-size": N_("A challenge has {either} cards, not {size}."),
    "not-in-challenge": N_("{card} is not one of this challenge's cards."),
    # The teaser
    "three-gaps": N_("Give three gaps from the winner down, like 42, 35, 14. This has {given}."),
    "total-not-multiple": N_("Without {card} ({score}) the total is {total}, which is not a multiple of {multiple}."),
    "total-multiple": N_("Without {card} ({score}) the total is {total} = {multiple} × {times}. It stays in."),
    "lowest-negative": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest}, which is "
        "less than nothing."
    ),
    "lowest-not-multiple": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest}, which is "
        "not a whole multiple of {multiple}."
    ),
    "gaps-not-multiple": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest}, but with "
        "these gaps the others can't all be multiples of {multiple}."
    ),
    "no-deal": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest} = "
        "{multiple} × {times}. The totals fit, but no four hands of {hand} cards score {every}."
    ),
    "deal-undecided": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest} = "
        "{multiple} × {times}. The totals fit, but whether it can be dealt is undecided."
    ),
    "dealt": N_(
        "Without {card} ({score}) the total is {total}, so {child} has ({total} − {lead}) ÷ 4 = {lowest} = "
        "{multiple} × {times}. The totals fit, and it can be dealt."
    ),
    "none-undecided": N_(
        "Undecided: the search for a deal ran out of time, so there may be an answer or there may not."
    ),
    "none-gap": N_("Totals that are all multiples of {multiple} can't be {gap} apart."),
    "none-total": N_("No card leaves a total that is a multiple of {multiple}."),
    "none-lowest": N_("No card leaves {child} with a whole multiple of {multiple} that is zero or more."),
    "none-dealt": N_("The totals can be made to fit, but no deal of the cards gives them."),
}


def sentence(reason: Reason) -> str:
    facts = {name: WRITERS[name](fact) if name in WRITERS else fact for name, fact in reason.facts.items()}
    return capital(_(SENTENCES[reason.name], **facts))
