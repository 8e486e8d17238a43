"""The screens that lead a reader to the answer. Every number comes from the rules and the solver."""

from functools import lru_cache

from webapp.cards import JOKER, SUIT_NAMES, card_name, in_words, listed
from webapp.packet import DECK, RANKS
from webapp.screens import Question, Screen, sum_question
from webapp.teaser.rules import CHILDREN, HAND, NOT_TENS, Rules, rank_value
from webapp.teaser.solver import Reached, Solution, solve
from webapp.typed import read_card, tidy

LAST = CHILDREN[-1]
SUIT_TOTAL = sum(range(1, len(RANKS) + 1))
NO_CARD = "No card"


@lru_cache(maxsize=64)
def walkthrough(rules: Rules) -> dict[str, Screen]:
    solution = solve(rules)
    screens = {
        "puzzle": Screen("Which card became the Joker?", picture="puzzle", facts={"rules": rules}),
        "scoring": _scoring(solution),
        "pack": _pack(rules),
        "swap": _swap(rules),
        "gaps": _gaps(rules),
        "sieve": _sieve(solution),
        "card": _card(solution),
    }
    return screens | ({"totals": _totals(solution), "deal": _deal(solution)} if solution.answers else {})


def _scoring(solution: Solution) -> Screen:
    rules, answers = solution.rules, {answer.card for answer in solution.answers}
    # The example must not be an answer, unless every card is one.
    card = min(("QD", "QS", *DECK), key=lambda card: card in answers)
    rank, suit, times = rank_value(card), SUIT_NAMES[card[-1]], rules.multiplier(card[-1])
    nudges = {
        rank * rules.multiplier(other): f"That is for {name}. This card is in {suit}."
        for other, name in SUIT_NAMES.items()
    }
    nudges |= {
        10 * times: NOT_TENS,
        rank + times: f"Multiply by {times}; don't add it.",
        rank: f"That is its rank. Now multiply by the number for {suit}.",
    }
    question = sum_question(
        f"What does the {card_name(card)} score?",
        rules.scores[card],
        f"{rank} × {times} = {rules.scores[card]}. The Joker is a flat {rules.joker}.",
        f"Its rank is {rank}. Find the number for {suit}.",
        nudges,
    )
    text = "Ace is 1, Jack 11, Queen 12, King 13. Multiply by the suit's number."
    return Screen("Score a card", text, "scores", {"rules": rules}, question)


def _pack(rules: Rules) -> Screen:
    times = [rules.multiplier(suit) for suit in SUIT_NAMES]
    nudges = {
        SUIT_TOTAL * len(times): "That counts every suit once. Each has its own multiplier.",
        SUIT_TOTAL: "That is one suit before multiplying. Now do all four.",
        rules.with_joker: "Leave the Joker out for now.",
    }
    question = sum_question(
        f"What do all {len(DECK)} cards score together?",
        rules.pack,
        f"1 + 2 + … + {len(RANKS)} = {SUIT_TOTAL}, and {' + '.join(map(str, times))} = {sum(times)}. "
        f"So the pack scores {SUIT_TOTAL} × {sum(times)} = {rules.pack}.",
        f"Add up 1 to {len(RANKS)} just once. Then ask how many times over the suits count it.",
        nudges,
    )
    facts = {"rules": rules, "suit_total": SUIT_TOTAL}
    return Screen("Score the pack", "There is a quicker way than card by card.", "pack", facts, question)


def _swap(rules: Rules) -> Screen:
    both = rules.with_joker
    nudges = {
        rules.pack - rules.joker: "The Joker goes in, so add it.",
        rules.pack: "Don't forget to add the Joker.",
    }
    question = sum_question(
        "The cards now score some number minus v. What number?",
        both,
        f"{rules.pack} + {rules.joker} − v = {both} − v.",
        "Put the Joker in first. Take the mystery card out afterwards.",
        nudges,
    )
    text = "One card comes out and the Joker goes in. Call the missing card's score v."
    return Screen("Make the swap", text, "swap", {"rules": rules}, question, f"The pack scores {rules.pack}.")


def _gaps(rules: Rules) -> Screen:
    lead = sum(rules.leads)
    nudges = {
        sum(rules.leads[0] - each for each in rules.leads): f"Measure up from {LAST}, not down from the winner.",
        sum(rules.gaps): f"That is only {CHILDREN[0]}'s lead over {LAST}. Add the other children's leads too.",
    }
    question = sum_question(
        "Together they score 4C plus how much?",
        lead,
        " + ".join(f"(C + {each})" if each else "C" for each in rules.leads[::-1]) + f" = 4C + {lead}.",
        f"Work out how far each child is ahead of {LAST}, then add those up.",
        nudges,
    )
    text = f"Call {LAST}'s total C. Everyone else has C and a bit more."
    return Screen("Line up the children", text, "bars", {"rules": rules, "totals": ()}, question)


def _sieve(solution: Solution) -> Screen:
    rules, left = solution.rules, solution.reaching(Reached.TOTAL)
    multiple, both = rules.multiple, rules.with_joker
    scores = sorted({rules.scores[each.card] for each in left})
    by_own_score = sum(rules.scores[card] % multiple == 0 for card in DECK)
    nudges = {
        by_own_score: "Test the total that is left, not the card's own score.",
        len(DECK) - len(left): "Those are the cards that drop out. How many stay?",
        len(scores): "That many scores work, but two cards can share a score. Count the cards.",
    }
    question = sum_question(
        f"How many cards leave a total that is a multiple of {multiple}?",
        len(left),
        f"{both} ÷ {multiple} leaves {both % multiple}, so v must leave {both % multiple} too. "
        f"{in_words(len(left)).capitalize()} card{' does' if len(left) == 1 else 's do'}.",
        "Divide the total's first number, and look at the remainder. What remainder must v have to cancel it?",
        nudges,
    )
    text = f"Four multiples of {multiple} add up to a multiple of {multiple}."
    facts = {"solution": solution, "before": Reached.NOTHING, "after": Reached.TOTAL}
    return Screen("Sieve the pack", text, "sieve", facts, question, f"The total is {both} − v.")


def algebra(rules: Rules) -> str:
    """The same sieve as an equation."""
    both, lead, step = rules.with_joker, sum(rules.leads), len(CHILDREN) * rules.multiple
    scores = [rules.scores[card] for card in DECK]
    fits = [v for v in range(1, min(max(scores), both - lead) + 1) if (both - lead - v) % step == 0]
    missing = [v for v in fits if v not in scores]
    start = (
        f"4C + {lead} = {both} − v, and C is a multiple of {rules.multiple}. "
        f"So v is {both - lead} minus a multiple of {step}".replace("-", "−")
    )
    if not fits:
        return f"{start}, and no score from 1 to {max(scores)} is."
    if len(fits) > 6:
        return f"{start}: {fits[0]}, {fits[1]}, … up to {fits[-1]}."
    return f"{start}: {listed(fits, 'or')}." + (f" No card scores {listed(missing, 'or')}." if missing else "")


def _as_card(text: str) -> str:
    return NO_CARD if tidy(text).lower().rstrip(".") in ("none", "no card") else card_name(read_card(text))


def _card(solution: Solution) -> Screen:
    rules, names = solution.rules, [card_name(answer.card) for answer in solution.answers]
    if len(names) > 4:
        verdict = f"That leaves {len(names)} answers."
    else:
        verdict = f"It is {listed([f'the {name}' for name in names], 'or')}." if names else solution.why_none
    if names and (failing := len(solution.undealable)):
        verdict += f" {failing} more would fit the totals, but can't be dealt."
    nudges = {card_name(card): solution.why(card) for card in DECK}
    question = Question(
        "Which card was swapped?",
        names or [NO_CARD],
        f"{algebra(rules)} {verdict}",
        hint=f"For each card left, take the leads off the total and divide by 4. If none works, answer “{NO_CARD}”.",
        nudges=nudges | {card_name(JOKER): "The Joker went in. Which card came out?"},
        parse=_as_card,
    )
    text = f"{LAST}'s own total, C, must be a whole multiple of {rules.multiple}."
    recap = f"4C + {sum(rules.leads)} = {rules.with_joker} − v."
    facts = {"solution": solution, "before": Reached.TOTAL, "after": Reached.UNDECIDED}
    return Screen("Find the card", text, "sieve", facts, question, recap)


def _totals(solution: Solution) -> Screen:
    rules, answer = solution.rules, solution.answers[0]
    lead, lowest = sum(rules.leads), answer.totals[-1]
    nudges = {total: f"That is {child}'s total." for child, total in zip(CHILDREN, answer.totals, strict=True)}
    nudges |= {
        answer.total // 4: "Take off the leads before you divide.",
        4 * lowest: "That is 4C. Now divide.",
    }
    question = sum_question(
        f"What did {LAST} score?",
        lowest,
        f"C = ({answer.total} − {lead}) ÷ 4 = {lowest}. So "
        + listed([f"{child} has {total}" for child, total in zip(CHILDREN, answer.totals, strict=True)])
        + ".",
        "Take the leads off the total, then share what is left by 4.",
        nudges,
    )
    recap = f"Without the {card_name(answer.card)}, 4C + {lead} = {answer.total}."
    return Screen("Work out the totals", "", "bars", {"rules": rules, "totals": answer.totals}, question, recap)


def _deal(solution: Solution) -> Screen:
    text = f"Totals that fit are not enough: four hands of {HAND} cards must score them."
    return Screen("It can really be dealt", text, "deal", {"rules": solution.rules, "answer": solution.answers[0]})
