"""The screens that explain the trick. Every answer is worked out by making the moves or by the prover."""

from webapp.chance import Chance
from webapp.content.pictures import Chart, Counts
from webapp.content.questions import DEPENDS, Choice, counts
from webapp.content.screens import Cards, Notes, Screen, Setting, screen
from webapp.content.wording import in_words
from webapp.language import _, capital, listed
from webapp.packet import DECK, turn_selection
from webapp.tricks import parity
from webapp.tricks.claims import Up
from webapp.tricks.game import random_packet
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Move, after, parse
from webapp.tricks.prover import true_count
from webapp.tricks.trick import Trick

GAMES = 500
OPENING = tuple(map(parse, ("t2", "c4", "t2", "c3")))
TESTED = {"turn": TURN_TWO, "even-cut": parse("c4"), "odd-cut": parse("c3")}  # The move that each screen is about.
THE_COUNT = ("class/wall", "why/mats")


def _ending(size: int) -> str:
    """How many of so many cards always end face up."""
    always = true_count(Trick.of_three(random_packet(size), [], [TURN_TWO, ANY_CUT], [FINISH], Up(0)))
    return str(always.count) if always else DEPENDS


def _change(setting: Setting, title: str, text: str, move: Move, prompt: str, working: str, notes: Notes) -> Screen:
    size = setting.size
    changed = parity.stars_changed(after(random_packet(size, Chance(size)), OPENING), move)
    hint = _("Make the move, and follow one card. Does it turn over? Does it change mat?")
    question = Choice(prompt, [str(changed)], working, hint, choices=counts(0, 2, size // 2, size))
    return Screen(title, text, question=question, cards=Cards(size, opening=OPENING, mats=True), notes=notes)


def _other_size(setting: Setting, title: str, text: str, cards: Cards, working: str, notes: Notes) -> Screen:
    choices = counts(setting.size // 2, cards.size // 2, cards.size // 2 + 1, depends=True)
    question = Choice(
        _("After any mixing and the finish, how many are face up?"),
        [_ending(cards.size)],
        working,
        _("Make a few cuts, and watch the number of stars."),
        choices=choices,
    )
    return Screen(title, text, question=question, cards=cards, notes=notes)


@screen("why/mats", gives_away=["class/wall"])
def _mats(setting: Setting) -> Screen:
    size = setting.size
    stars = len(parity.starred(random_packet(size)))
    working = _(
        "{many}. A star marks each card that would be face up if you finished now. Can any move change how many "
        "there are?",
        many=capital(in_words(stars)),
    )
    prompt = _("If you finished now, how many would be face up?")
    return Screen(
        _("Lay the cards on mats"),
        _("The finish turns over every card on a striped mat."),
        question=Choice(prompt, [str(stars)], working, _("Count the striped mats."), choices=counts(0, stars, size)),
        cards=Cards(size, mats=True, starred_at_once=False),
        notes=Notes(
            3,
            _("Which two kinds of card get a star? Face up on a plain mat, and face down on a striped one."),
            _("Reading a star as “face up now”. It means “face up if we finished now”."),
        ),
    )


@screen("why/turn", gives_away=THE_COUNT)
def _turn(setting: Setting) -> Screen:
    return _change(
        setting,
        _("Turn two"),
        _("A starred card would be face up if you finished now."),
        TESTED["turn"],
        _("If you turn the top two, how many cards gain or lose a star?"),
        _("None. Each card turns over and also changes mat, and the two changes cancel. Try it after any cut."),
        Notes(
            4,
            _("Follow the top card alone. What two things happen to it?"),
            _("Answering two, because two cards turn. They also swap mats."),
        ),
    )


@screen("why/even-cut", gives_away=THE_COUNT)
def _even_cut(setting: Setting) -> Screen:
    return _change(
        setting,
        _("Cut an even number"),
        _("Watch which kind of mat each card lands on."),
        TESTED["even-cut"],
        _("If you cut four, how many cards gain or lose a star?"),
        _("None. Every card lands on the same kind of mat, the same way up. Tap any even place to cut there."),
        Notes(
            2,
            _("Where does the card at place {place} go? And the card at place 2?", place=min(7, setting.size - 1)),
            _("Watching the stars move along the row, instead of which cards have them."),
        ),
    )


@screen("why/odd-cut", gives_away=THE_COUNT)
def _odd_cut(setting: Setting) -> Screen:
    return _change(
        setting,
        _("Cut an odd number"),
        _("This is the last kind of move there is."),
        TESTED["odd-cut"],
        _("If you cut three, how many cards gain or lose a star?"),
        _(
            "All of them: every card changes mat. But {size} − {half} = {half}, so the count holds. No move can "
            "change it, and that is the proof.",
            size=setting.size,
            half=setting.size // 2,
        ),
        Notes(
            4,
            _("Every star changes, so why doesn't the count? Have we now covered every possible game?"),
            _("Thinking that nothing changes. Which cards are starred changes; only how many does not."),
        ),
    )


@screen("why/any-size", needs=lambda setting: setting.size + 4 <= len(DECK), gives_away=THE_COUNT)
def _any_size(setting: Setting) -> Screen:
    return _other_size(
        setting,
        _("Try more cards"),
        _("Did anything in the proof need {many}?", many=in_words(setting.size)),
        Cards(setting.size + 4, mats=True, starred_at_once=False),
        _("Half. With 2n cards, n start starred, and an odd cut leaves 2n − n = n."),
        Notes(
            3,
            _("Which step of the proof used the number of cards? What did it need of that number?"),
            _("Expecting the same count as before, whatever the size."),
        ),
    )


@screen("why/nine")
def _nine(setting: Setting) -> Screen:
    # No cut changes the count of nine fresh cards. After this opening, every cut does.
    opening = (TURN_TWO, parse("c1"))
    return _other_size(
        setting,
        _("Try nine"),
        _("Look at the first mat and the last."),
        Cards(9, opening=opening, mats=True, starred_at_once=False),
        _(
            "It depends. The first and last mats match, so a cut moves only some cards to the other kind. Cut, and "
            "watch the count."
        ),
        Notes(
            4,
            _("Cut one card. Which cards change mat, and which one doesn't?"),
            _("Answering four or five, because half of nine lies between them."),
        ),
    )


@screen("why/mixed")
def _mixed(setting: Setting, size: int = 6) -> Screen:
    every, reached = parity.arrangements(size), parity.reachable_arrangements(size)
    rows = [
        (each, parity.arrangements(each), parity.reachable_arrangements(each), parity.reachable_patterns(each))
        for each in (4, 6, 8, 10)
    ]
    question = Choice(
        _("How many can cuts and turns of two reach?"),
        [str(reached)],
        _(
            "Only 1 in {ratio}. Any order can come up, but each with just two ways to face. So 2n cards reach "
            "2·(2n)! arrangements, and C(2n, n) patterns of up and down.",
            ratio=every // reached,
        ),
        _("Any order can come up. Once it is chosen, can each card still face either way?"),
        choices=counts(2 * size, reached, every // 2, every),
    )
    text = _(
        "{many} cards, in any order and either way up, have {every} arrangements.",
        many=capital(in_words(size)),
        every=every,
    )
    notes = Notes(
        5,
        _("Once the order is chosen, how many ways are left for the cards to face?"),
        _("Halving the total. Each order allows two patterns, not half of them."),
    )
    hand = turn_selection(list(DECK[:size]), range(3, size + 1, 3))
    return Screen(_("How mixed is it really?"), text, Counts(hand, rows), question, notes=notes)


@screen("why/chart", gives_away=THE_COUNT)
def _chart(setting: Setting) -> Screen:
    before, finished = parity.face_up_counts(setting.size, GAMES)
    question = Choice(
        _("Just before the finish, how many cards are face up?"),
        [DEPENDS if len(before) > 1 else str(min(before))],
        _(
            "These games had {counts}: always an even number, but no more can be said. That is why it feels random: "
            "the order is hidden until the finish.",
            counts=listed(sorted(before), either=True),
        ),
        _("How many are face up at the start? And after turning two?"),
        choices=counts(0, setting.size // 2, depends=True),
    )
    notes = Notes(
        3,
        _("Why is the count before the finish never odd?"),
        _("Thinking that half are face up all along. It is the stars that stay at half."),
    )
    text = _("The computer played {games} random games.", games=GAMES)
    chart = Chart(setting.size, GAMES, before, finished)
    return Screen(_("Order, hidden in a mess"), text, chart, question, notes=notes)
