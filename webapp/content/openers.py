"""What "Why it works" adds for a reader alone: two screens before the mats, and the moves that answer a guess."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from webapp.content.pictures import Counts
from webapp.content.screens import Cards, Maker, Screen, Setting
from webapp.content.why import TESTED
from webapp.content.wording import in_words
from webapp.language import _
from webapp.packet import Card
from webapp.tricks import parity
from webapp.tricks.game import USUAL_SIZE
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Move, after

WHOLE_TRICK = (TURN_TWO, ANY_CUT, FINISH)


def _puzzle(setting: Setting) -> Screen:
    title = _("Why always {half}?", half=in_words(setting.size // 2))
    text = _("Turn the top two, and tap a card to cut there. Mix as you like. Finish turns over every second card.")
    return Screen(title, text, cards=Cards(setting.size, WHOLE_TRICK))


def _follow(setting: Setting) -> Screen:
    text = _("Turn two, and tap a card to cut. Get the marked card into all four boxes.")
    return Screen(_("Follow one card"), text, cards=Cards(setting.size))


OPENERS: dict[str, Maker] = {"puzzle": _puzzle, "follow": _follow}


def live_cards(screen: Screen) -> Cards:
    """Every screen has cards to handle, and Finish wherever its question is about the finish."""
    if screen.cards is None:
        if isinstance(screen.picture, Counts):
            return Cards(len(screen.picture.hand))
        return Cards(USUAL_SIZE, WHOLE_TRICK)
    return screen.cards if screen.cards.starred_at_once else replace(screen.cards, offers=WHOLE_TRICK)


def demonstration(slug: str, packet: Sequence[Card]) -> list[Move]:
    """The moves that answer a screen's question on these cards."""
    if slug in TESTED:
        return [TESTED[slug]]
    if len(packet) % 2 == 0:
        return [FINISH] if slug in ("mats", "any-size") else []
    cuts, stars = ANY_CUT.options(len(packet)), len(parity.starred(packet))
    tries = ([*first, cut] for first, cut in product([(), (TURN_TWO,), (cuts[0], TURN_TWO)], cuts))
    return next((moves for moves in tries if len(parity.starred(after(packet, moves))) != stars), cuts[:1])
