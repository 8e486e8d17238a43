"""Screens on which a class finds something out with the cards. Every answer is proved, or found by making the moves."""

from dataclasses import replace

from webapp.cards import count_up
from webapp.chance import Chance
from webapp.content.pictures import Link, Target
from webapp.content.playing import mixing, own_cards, trick_of
from webapp.content.questions import SAFE, SPOILS, Choice, OwnWords, Verdicts, sum_question
from webapp.content.screens import HUMMER, Cards, Notes, Screen, Setting, screen
from webapp.content.wording import in_words, label
from webapp.language import _, capital, listed
from webapp.packet import Packet
from webapp.tricks import parity
from webapp.tricks.game import Game, random_packet
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, after, choices, parse
from webapp.tricks.prover import decide

NEW_MOVES = tuple(map(parse, ("t3", "t4", "f1")))
TO_TARGET = (parse("f1-3"),)
THE_PROOF = ("class/wall", "why/mats", "why/turn", "why/even-cut", "why/odd-cut")


def _yes_or_no(prompt: str, yes: bool, working: str, hint: str) -> Choice:
    return Choice(prompt, ["yes" if yes else "no"], working, hint, choices={"yes": _("Yes"), "no": _("No")})


def _can_break(setting: Setting) -> bool:
    """There must be mixing to add the moves to, and they must be new to it."""
    return bool(offered := mixing(setting)) and offered.isdisjoint(NEW_MOVES)


@screen("class/break", _can_break, gives_away=["class/wall"])
def _break(setting: Setting) -> Screen:
    own = own_cards(setting)
    safe = {move: decide(trick_of(replace(own, offers=(*own.offers, move)))).holds for move in NEW_MOVES}
    kinds = {
        holds: listed([_("“{text}”", text=label(move)) for move in safe if safe[move] is holds])
        for holds in (True, False)
    }
    question = Verdicts(
        _("Which of the new moves spoil the ending?"),
        [".".join(f"{move}-{SAFE if holds else SPOILS}" for move, holds in safe.items())],
        _("Always safe: {safe}. Can spoil it: {spoils}.", safe=kinds[True], spoils=kinds[False]),
        _("Start over, make one new move once, and finish. Then try it after a cut."),
        moves={move: label(move) for move in NEW_MOVES},
    )
    offers = (*NEW_MOVES, FINISH) if own.trick else (TURN_TWO, *NEW_MOVES, ANY_CUT, FINISH)
    return Screen(
        _("Try to break it"),
        _("Try three new moves: turn three, turn four, and turn just one."),
        question=question,
        cards=replace(own, offers=offers, packet="spare", wait=False),
        notes=Notes(
            6,
            _("Turning four is safe. Turning three, or one, is not. What do the safe numbers have in common?"),
            _("Calling a move safe after one lucky run. One failure settles it; a hundred successes don't."),
        ),
    )


def _counts_within_reach(packet: Packet) -> list[int]:
    """Every number of face-up cards that cuts and turns of two can lead to. It visits each arrangement."""
    moves, seen, waiting = choices((TURN_TWO, ANY_CUT), len(packet)), {tuple(packet)}, [tuple(packet)]
    for each in waiting:
        found = {tuple(after(each, [move])) for move in moves} - seen
        seen |= found
        waiting += found
    return sorted(set(map(count_up, seen)))


@screen("class/two-up", lambda setting: setting.trick == "baby-hummer")
def _two_up(setting: Setting) -> Screen:
    cards = Cards(4, opening=(parse("f1"),), packet="odd", wait=False)
    reached = _counts_within_reach(after(random_packet(cards.size), cards.opening))
    question = _yes_or_no(
        _("Can you get exactly two face up?"),
        2 in reached,
        _("No. It is always {counts}. There is always an odd one out!", counts=listed(reached, either=True)),
        _("Count the face-up cards after each move."),
    )
    notes = Notes(
        4,
        _("Collect the counts on the board. Are they odd or even? What can turning two cards do to the count?"),
        _("Turning just one card. The two always go over together."),
    )
    return Screen(_("A challenge"), _("Turn two. Cut. Count."), question=question, cards=cards, notes=notes)


def _target(setting: Setting) -> Game:
    return Game.of(random_packet(setting.size, Chance(setting.size)), TO_TARGET)


def _is_hummer(setting: Setting) -> bool:
    return setting.trick == HUMMER


@screen("class/target", _is_hummer)
def _try_target(setting: Setting) -> Screen:
    question = _yes_or_no(
        _("Can you get only the first and third cards face up?"),
        parity.will_halve(_target(setting)),
        _("No. But failing to do it proves nothing. We need something that no move can change."),
        _("Get two cards face up, and count the cards between them. Which gaps can you make?"),
    )
    notes = Notes(
        5,
        _("Who got close? If nobody manages it all year, do we know that it can't be done?"),
        _("“Yes, because two is even.” An even count is needed, but it isn't enough."),
    )
    cards = Cards(setting.size, packet="target", wait=False)
    return Screen(_("Hit the target"), "", Target(_target(setting).packet), question, cards=cards, notes=notes)


@screen("class/out-of-reach", _is_hummer, gives_away=(*THE_PROOF, "class/target"))
def _out_of_reach(setting: Setting) -> Screen:
    stars, half = sum(parity.stars(_target(setting))), setting.size // 2
    question = sum_question(
        _("This is the target. How many of its cards are starred?"),
        stars,
        _(
            "{many}. We start with {half}, and no move changes that. So no moves can ever lead here.",
            many=capital(in_words(stars)),
            half=in_words(half),
        ),
        _("Count the face-up cards on plain mats, and the face-down cards on striped ones."),
        {half: _("That is the count for a packet that you can reach. Count this one.")},
    )
    notes = Notes(
        4,
        _("How does one count rule out every sequence of moves? Invent another target that is out of reach."),
        _("Counting only the face-up cards. Face-down cards on striped mats are starred too."),
    )
    return Screen(
        _("Out of reach"),
        _("A starred card would be face up if you finished now."),
        question=question,
        recap=_("Mixing keeps {half} starred.", half=in_words(half)),
        cards=Cards(setting.size, (), TO_TARGET, mats=True, starred_at_once=False, packet="goal"),
        notes=notes,
    )


@screen("class/invent")
def _invent(setting: Setting) -> Screen:
    notes = Notes(
        10,
        _("Work in pairs, and change one thing at a time. When the lab finds a failure, which move caused it?"),
        _("Changing the claim to fit one run. It must hold for every choice."),
    )
    return Screen(
        _("Invent a trick"),
        _("In the lab, change the cards, the moves or the claim. Find a new trick that always works."),
        Link("lab.index"),
        OwnWords(_("What is your trick, and what does its mixing never change?")),
        notes=notes,
    )
