"""Words for any puzzle of the teaser's kind: its story, its algebra, its levels and the counting game's question."""

import re

from webapp.cards import JOKER
from webapp.chance import MAX_SEED
from webapp.content.questions import Number, sum_question
from webapp.content.wording import the_card
from webapp.errors import Illegal, Malformed
from webapp.language import _, listed
from webapp.packet import DECK
from webapp.teaser.counting import Round
from webapp.teaser.generator import LEVELS, MAX_SHEET, spelled_by
from webapp.teaser.rules import CHILDREN, Rules, rank_value
from webapp.typed import tidy


def level_names() -> dict[int, str]:
    return dict(zip(LEVELS, (_("Gentle"), _("Classic"), _("Fiendish")), strict=True))


def sheet_name(level: int, seed: int | None) -> str:
    return _("{level} sheet {seed}", level=level_names()[level], seed=str(seed))


def read_sheet_number(text: str) -> int:
    """Read the number from a sheet's name, typed whole or not, and with its digits in groups or not."""
    numbers = re.findall(r"\d+", re.sub(r"(?<=\d)[ ,.'’-](?=\d)", "", tidy(text)))
    if len(numbers) != 1 or re.search(r"\d[^\W\d]", text):
        raise Malformed(_("Type the one number that is printed on the sheet, in digits."))
    if len(numbers[0]) > len(str(MAX_SHEET)) or ((seed := int(numbers[0])) > MAX_SEED and not spelled_by(seed)):
        raise Illegal(_("No sheet has that number. Check each digit."))
    return seed


def not_tens() -> str:
    return _("Picture cards aren't 10 here: Jack is 11, Queen 12, King 13.")


def story(rules: Rules) -> list[str]:
    places = [
        _("{child} beats {other} by {gap}", child=child, other=other, gap=gap)
        if gap
        else _("{child} ties with {other}", child=child, other=other)
        for child, other, gap in zip(CHILDREN, CHILDREN[1:], rules.gaps, strict=False)
    ]
    return [
        _(
            "Four children play a counting game. Ace is 1, Jack 11, Queen 12 and King 13. Multiply hearts by "
            "{hearts}, clubs by {clubs}, diamonds by {diamonds} and spades by {spades}.",
            **rules.fields(),
        ),
        _(
            "One card is swapped for a Joker worth {joker}, and the whole pack is dealt. Every child's total turns "
            "out to be a multiple of {multiple}.",
            **rules.fields(),
        ),
        _("{first}, {second}, and {third}.", first=places[0], second=places[1], third=places[2]),
    ]


def algebra(rules: Rules) -> str:
    """The sieve as an equation."""
    both, lead, step = rules.with_joker, sum(rules.leads), len(CHILDREN) * rules.multiple
    scores = [rules.scores[card] for card in DECK]
    fits = [v for v in range(1, min(max(scores), both - lead) + 1) if (both - lead - v) % step == 0]
    sentences = [
        _("4C + {lead} = {both} − v, and C is a multiple of {multiple}.", lead=lead, both=both, multiple=rules.multiple)
    ]
    facts = {"rest": both - lead, "step": step}
    if not fits:
        sentences.append(
            _("So v is {rest} minus a multiple of {step}, and no score from 1 to {most} is.", most=max(scores), **facts)
        )
    else:
        long = len(fits) > 6
        values = listed([*fits[:2], "…", fits[-1]] if long else fits, either=True)
        sentences.append(_("So v is {rest} minus a multiple of {step}: {values}.", values=values, **facts))
        if not long and (missing := [v for v in fits if v not in scores]):
            sentences.append(_("No card scores {values}.", values=listed(missing, either=True)))
    return " ".join(sentences)


def hand_question(played: Round) -> Number:
    rules, own = played.rules, played.own
    scores, total = rules.scores, rules.score(own)
    suited = [card for card in own if card != JOKER]
    joker = total - rules.score(suited)
    nudges = {total + slip: _("Close: check what you carried.") for slip in (-100, -10, 10, 100)}
    for card in own:
        nudges[total + scores[card]] = _("Did you count {card} twice?", card=the_card(card))
        nudges[total - scores[card]] = _("Did you miss {card}?", card=the_card(card))
    nudges[sum(min(rank_value(card), 10) * rules.multiplier(card[-1]) for card in suited) + joker] = not_tens()
    nudges[sum(map(rank_value, suited)) + joker] = _("Multiply each rank by its suit's number.")
    hint = _("Add the ranks in each suit first, and multiply once for each suit.")
    working = _("Your hand scores {total}.", total=total)
    return sum_question(_("What does your hand score?"), total, working, hint, nudges)
