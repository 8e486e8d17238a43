"""The screens that explain the trick. Every answer is worked out by making the moves or by the prover."""

from functools import cache

from webapp.cards import in_words
from webapp.chance import Chance
from webapp.screens import Cards, Question, Screen
from webapp.tricks import parity
from webapp.tricks.game import USUAL_SIZE, deal
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Move, after
from webapp.tricks.prover import true_count
from webapp.tricks.trick import Trick, Up

DEPENDS = "It depends"
GAMES = 500
OPENING = ("t2", "c4", "t2", "c3")


def ending(size: int) -> str:
    """How many of so many cards always end face up."""
    always = true_count(Trick(deal(size), [], [TURN_TWO, ANY_CUT], [FINISH], Up(0)))
    return str(always.count) if always else DEPENDS


@cache
def walkthrough() -> dict[str, Screen]:
    size = USUAL_SIZE
    fresh = deal(size, Chance(size))
    stars = len(parity.marked(fresh))

    def change(title: str, text: str, move: Move, prompt: str, working: str) -> Screen:
        changed = parity.marks_changed(after(fresh, OPENING), move)
        prompt += " How many cards gain or lose a star?"
        question = Question(prompt, [str(changed)], working, ["0", "2", str(stars), str(size)])
        return Screen(title, text, question=question, cards=Cards(size, opening=OPENING, mats=True))

    def other_size(title: str, text: str, size: int, working: str) -> Screen:
        choices = [*map(str, sorted({stars, size // 2, size // 2 + 1})), DEPENDS]
        question = Question("Mix them and finish. How many end face up?", [ending(size)], working, choices)
        return Screen(title, text, question=question, cards=Cards(size, mats=True, starred_at_once=False))

    return {
        "mats": Screen(
            "Lay the cards on mats",
            "The finish turns over every card on a striped mat.",
            question=Question(
                "If you finished now, how many would be face up?",
                [str(stars)],
                f"{in_words(stars).capitalize()}. A star marks each card that would be face up if you finished now. "
                "Can any move change how many there are?",
                ["0", str(stars), str(size)],
            ),
            cards=Cards(size, mats=True, starred_at_once=False),
        ),
        "turn": change(
            "Turn two",
            "A starred card would be face up if you finished now.",
            TURN_TWO,
            "Turn the top two.",
            "None. Each card turns over and also changes mat, and the two changes cancel. Try it.",
        ),
        "even-cut": change(
            "Cut an even number",
            "Watch which kind of mat each card lands on.",
            "c4",
            "Cut four.",
            "None. Every card lands on the same kind of mat, the same way up. Tap an even card to try it.",
        ),
        "odd-cut": change(
            "Cut an odd number",
            "This is the last kind of move there is.",
            "c3",
            "Cut three.",
            f"All of them: every card changes mat. But {size} − {stars} = {size - stars}, so the count holds. "
            "No move can change it, and that is the proof.",
        ),
        "any-size": other_size(
            "Try more cards",
            "Did anything in the proof need ten?",
            14,
            "Half. With 2n cards, n start starred, and an odd cut leaves 2n − n = n.",
        ),
        "nine": other_size(
            "Try nine",
            "Look at the first mat and the last.",
            9,
            "It depends. The first and last mats match, so a cut moves only some cards to the other kind. Cut, "
            "and watch the count.",
        ),
        "mixed": _how_mixed(),
        "chart": _chart(size),
    }


def _how_mixed(size: int = 6) -> Screen:
    every, reached = parity.arrangements(size), parity.reachable_arrangements(size)
    rows = [
        (
            each,
            parity.arrangements(each),
            parity.reachable_arrangements(each),
            parity.reachable_patterns(each),
        )
        for each in (4, 6, 8, 10)
    ]
    question = Question(
        "How many can cuts and turns of two reach?",
        [f"{reached:,}"],
        f"Only 1 in {every // reached}. Any order can come up, but each with just two ways to face. So 2n cards "
        "reach 2·(2n)! arrangements, and C(2n, n) patterns of up and down.",
        [f"{count:,}" for count in (2 * size, reached, every // 2, every)],
    )
    text = f"{in_words(size).capitalize()} cards, in any order and either way up, have {every:,} arrangements."
    return Screen("How mixed is it really?", text, "counts", {"rows": rows, "size": size}, question)


def _chart(size: int) -> Screen:
    before, finished = parity.face_up_counts(size, GAMES)
    question = Question(
        "Just before the finish, how many cards are face up?",
        [DEPENDS if len(before) > 1 else str(min(before))],
        f"Anything from {min(before)} to {max(before)} here. That is why it feels random: the order is hidden "
        "until the finish.",
        ["0", str(size // 2), DEPENDS],
    )
    facts = {"size": size, "games": GAMES, "before": before, "finished": finished}
    return Screen("Order, hidden in a mess", f"The computer played {GAMES} random games.", "chart", facts, question)
