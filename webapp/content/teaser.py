"""The screens that lead a reader to the teaser's answer. Every number comes from the rules and the solver."""

from functools import lru_cache

from webapp.cards import JOKER
from webapp.content import pictures
from webapp.content.puzzles import algebra, not_tens, story
from webapp.content.questions import NO_CARD, WhichCard, sum_question
from webapp.content.screens import Notes, Screen, Setting, screen
from webapp.content.wording import in_words, suit_name, the_card
from webapp.language import _, capital, listed, ngettext, number
from webapp.packet import DECK, RANKS, SUITS
from webapp.teaser.rules import CHILDREN, HAND, Rules, rank_value
from webapp.teaser.solver import Candidate, Reached, solve

LAST = CHILDREN[-1]
SUIT_TOTAL = sum(range(1, len(RANKS) + 1))
CHAIN = [f"teaser/{slug}" for slug in ("pack", "swap", "gaps", "sieve", "card", "totals")]  # Each builds on the rest.

solved = lru_cache(maxsize=64)(solve)


def _has_answer(setting: Setting) -> bool:
    return bool(solved(setting.rules).answers)


@screen("teaser/puzzle")
def _puzzle(setting: Setting) -> Screen:
    notes = Notes(
        2,
        _("Read it aloud. What do we know, and what are we looking for?"),
        _("Thinking we need each child's cards. Only the totals matter, until the very end."),
    )
    return Screen(_("Which card became the Joker?"), picture=pictures.Puzzle(story(setting.rules)), notes=notes)


@screen("teaser/scoring")
def _scoring(setting: Setting) -> Screen:
    rules, answers = setting.rules, {answer.card for answer in solved(setting.rules).answers}
    # The example must not be an answer, unless every card is one.
    card = min(("QD", "QS", *DECK), key=lambda card: card in answers)
    rank, suit, times = rank_value(card), suit_name(card[-1]), rules.multiplier(card[-1])
    nudges = {
        rank * rules.multiplier(other): _(
            "That is for {other}. This card is in {suit}.", other=suit_name(other), suit=suit
        )
        for other in SUITS
    }
    nudges |= {
        10 * times: not_tens(),
        rank + times: _("Multiply by {times}; don't add it.", times=times),
        rank: _("That is its rank. Now multiply by the number for {suit}.", suit=suit),
    }
    score = rules.scores[card]
    question = sum_question(
        _("What does {card} score?", card=the_card(card)),
        score,
        _(
            "{rank} × {times} = {score}. The Joker is a flat {joker}.",
            rank=rank,
            times=times,
            score=score,
            joker=rules.joker,
        ),
        _("Its rank is {rank}. Find the number for {suit}.", rank=rank, suit=suit),
        nudges,
    )
    notes = Notes(
        3,
        _("Which card scores most? Can two cards score the same?"),
        _("Counting picture cards as ten, or adding the suit's number."),
    )
    text = _("Ace is 1, Jack 11, Queen 12, King 13. Multiply by the suit's number.")
    return Screen(_("Score a card"), text, pictures.Scores(rules), question, notes=notes)


@screen("teaser/pack")
def _pack(setting: Setting) -> Screen:
    rules = setting.rules
    times = [rules.multiplier(suit) for suit in SUITS]
    nudges = {
        SUIT_TOTAL * len(times): _("That counts every suit once. Each has its own multiplier."),
        SUIT_TOTAL: _("That is one suit before multiplying. Now do all four."),
        rules.with_joker: _("Leave the Joker out for now."),
    }
    question = sum_question(
        _("What do all {size} cards score together?", size=len(DECK)),
        rules.pack,
        _(
            "1 + 2 + … + 13 = {suit}, and {multipliers} = {times}. So the pack scores {suit} × {times} = {pack}.",
            suit=SUIT_TOTAL,
            multipliers=" + ".join(map(str, times)),
            times=sum(times),
            pack=rules.pack,
        ),
        _("Add up 1 to 13 just once. Then ask how many times over the suits count it."),
        nudges,
    )
    notes = Notes(
        3,
        _("What is a quick way to add 1 to 13? Try pairing the ends."),
        _("Multiplying by four because there are four suits, or adding the Joker too soon."),
    )
    text = _("There is a quicker way than card by card.")
    return Screen(_("Score the pack"), text, pictures.Pack(rules, SUIT_TOTAL), question, notes=notes)


@screen("teaser/swap", gives_away=CHAIN[:1])
def _swap(setting: Setting) -> Screen:
    rules = setting.rules
    nudges = {
        rules.pack - rules.joker: _("The Joker goes in, so add it."),
        rules.pack: _("Don't forget to add the Joker."),
    }
    question = sum_question(
        _("The cards now score some number minus v. What number?"),
        rules.with_joker,
        f"{number(rules.pack)} + {rules.joker} − v = {number(rules.with_joker)} − v.",
        _("Put the Joker in first. Take the mystery card out afterwards."),
        nudges,
        frame=r"[-−–]\s*v\b",
    )
    notes = Notes(
        2,
        _("What are the largest and smallest totals that the swap could leave?"),
        _("Taking the Joker's points away instead of adding them."),
    )
    text = _("One card comes out and the Joker goes in. Call the missing card's score v.")
    recap = _("The pack scores {pack}.", pack=rules.pack)
    return Screen(_("Make the swap"), text, pictures.Swap(rules), question, recap, notes=notes)


@screen("teaser/gaps")
def _gaps(setting: Setting) -> Screen:
    rules, lead = setting.rules, sum(setting.rules.leads)
    from_the_top = sum(rules.leads[0] - each for each in rules.leads)
    nudges = {
        from_the_top: _("Measure up from {last}, not down from the winner.", last=LAST),
        sum(rules.gaps): _(
            "That is only {first}'s lead over {last}. Add the other children's leads too.", first=CHILDREN[0], last=LAST
        ),
    }
    question = sum_question(
        _("Together they score 4C plus how much?"),
        lead,
        " + ".join(f"(C + {number(each)})" if each else "C" for each in rules.leads[::-1]) + f" = 4C + {number(lead)}.",
        _("Work out how far each child is ahead of {last}, then add those up.", last=LAST),
        nudges,
        frame=r"\b4\s?[×x*]?\s?c\s*\+|\+\s*4\s?[×x*]?\s?c\b",
    )
    notes = Notes(
        4,
        _("Why start from the lowest total? Draw the bars together."),
        _("Adding each gap once. The lowest gap is in three of the bars."),
    )
    text = _("Call {last}'s total C. Everyone else has C and a bit more.", last=LAST)
    return Screen(_("Line up the children"), text, pictures.Bars(rules), question, notes=notes)


@screen("teaser/sieve", gives_away=CHAIN[:2])
def _sieve(setting: Setting) -> Screen:
    rules, solution = setting.rules, solved(setting.rules)
    multiple, both, left = rules.multiple, rules.with_joker, solution.reaching(Reached.TOTAL)
    by_own_score = sum(rules.scores[card] % multiple == 0 for card in DECK)
    scores = {rules.scores[each.card] for each in left}
    nudges = {
        by_own_score: _("Test the total that is left, not the card's own score."),
        len(DECK) - len(left): _("Those are the cards that drop out. How many stay?"),
        len(scores): _("That many scores work, but two cards can share a score. Count the cards."),
    }
    question = sum_question(
        _("How many cards leave a total that is a multiple of {multiple}?", multiple=multiple),
        len(left),
        ngettext(
            "{both} ÷ {multiple} leaves {rest}, so v must leave {rest} too. {count} card does.",
            "{both} ÷ {multiple} leaves {rest}, so v must leave {rest} too. {many} cards do.",
            len(left),
            both=both,
            multiple=multiple,
            rest=both % multiple,
            many=capital(in_words(len(left))),
        ),
        _("Divide the total's first number, and look at the remainder. What remainder must v have to cancel it?"),
        nudges,
    )
    notes = Notes(
        4,
        _("Find one score that works. How far away is the next? Give each table a suit."),
        _("Testing the card's score, not the total left. Forgetting that cards can share a score."),
    )
    text = _("Four multiples of {multiple} add up to a multiple of {multiple}.", multiple=multiple)
    sieve = pictures.Sieve(solution, Reached.NOTHING, Reached.TOTAL)
    return Screen(_("Sieve the pack"), text, sieve, question, _("The total is {both} − v.", both=both), notes=notes)


def which_card(rules: Rules) -> WhichCard:
    """The puzzle's own question, with a reason for each wrong answer."""
    solution = solved(rules)
    cards, working = [answer.card for answer in solution.answers], [algebra(rules)]
    if len(cards) > 4:
        working.append(_("That leaves {answers} answers.", answers=len(cards)))
    elif cards:
        working.append(_("It is {cards}.", cards=listed([the_card(card) for card in cards], either=True)))
    else:
        working.append(solution.why_none)
    if cards and (failing := len(solution.undealable)):
        working.append(
            ngettext(
                "{count} more would fit the totals, but can't be dealt.",
                "{count} more would fit the totals, but can't be dealt.",
                failing,
            )
        )
    nudges = {JOKER: _("The Joker went in. Which card came out?"), NO_CARD: _("There is a card that fits every clue.")}
    return WhichCard(
        _("Which card was swapped?"),
        cards or [NO_CARD],
        " ".join(working),
        _("For each card left, take the leads off the total and divide by 4. If none works, answer “No card”."),
        {card: str(solution.why(card)) for card in DECK} | nudges,
    )


@screen("teaser/card", gives_away=CHAIN[:4])
def _card(setting: Setting) -> Screen:
    rules, solution = setting.rules, solved(setting.rules)
    notes = Notes(
        3,
        _("Give each table one of the cards still in. Does it give {last} a whole multiple?", last=LAST),
        _("Stopping when C is a whole number, without checking that it is a multiple too."),
    )
    text = _("{last}'s own total, C, must be a whole multiple of {multiple}.", last=LAST, multiple=rules.multiple)
    recap = f"4C + {number(sum(rules.leads))} = {number(rules.with_joker)} − v."
    sieve = pictures.Sieve(solution, Reached.TOTAL, Reached.UNDECIDED)
    return Screen(_("Find the card"), text, sieve, which_card(rules), recap, notes=notes)


@screen("teaser/totals", _has_answer, gives_away=CHAIN[:5])
def _totals(setting: Setting) -> Screen:
    return totals_for(setting.rules, solved(setting.rules).answers[0])


def totals_for(rules: Rules, answer: Candidate) -> Screen:
    lead, lowest, totals = sum(rules.leads), answer.totals[-1], dict(zip(CHILDREN, answer.totals, strict=True))
    nudges = {total: _("That is {child}'s total.", child=child) for child, total in totals.items()}
    nudges |= {
        answer.total // 4: _("Take off the leads before you divide."),
        4 * lowest: _("That is 4C. Now divide."),
    }
    shares = listed([_("{child} has {total}", child=child, total=total) for child, total in totals.items()])
    question = sum_question(
        _("What did {last} score?", last=LAST),
        lowest,
        _(
            "C = ({total} − {lead}) ÷ 4 = {lowest}. So {shares}.",
            total=answer.total,
            lead=lead,
            lowest=lowest,
            shares=shares,
        ),
        _("Take the leads off the total, then share what is left by 4."),
        nudges,
        frame=r"^\s*c\s*=",
    )
    notes = Notes(
        2,
        _("Check all four totals against every clue in the story."),
        _("Dividing by four before taking off the leads."),
    )
    recap = _("Without {card}, 4C + {lead} = {total}.", card=the_card(answer.card), lead=lead, total=answer.total)
    if len(solved(rules).answers) > 1:
        recap = _("Several cards fit, so take one.") + " " + recap
    return Screen(_("Work out the totals"), "", pictures.Bars(rules, answer.totals), question, recap, notes=notes)


@screen("teaser/deal", _has_answer, gives_away=CHAIN)
def _deal(setting: Setting) -> Screen:
    return deal_for(setting.rules, solved(setting.rules).answers[0])


def deal_for(rules: Rules, answer: Candidate) -> Screen:
    notes = Notes(
        1,
        _("Could totals fit every clue and still be impossible to deal? What if one were 5?"),
        _("Thinking that this is the only deal. There are a great many."),
    )
    text = _("Totals that fit are not enough: four hands of {hand} cards must score them.", hand=HAND)
    return Screen(_("It can really be dealt"), text, pictures.Deal(rules, answer), notes=notes)
