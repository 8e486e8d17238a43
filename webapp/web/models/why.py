"""A screen of "Why it works", for a reader alone. Their cards are always live."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from webapp.cards import count_up
from webapp.content.openers import OPENERS, demonstration
from webapp.content.screens import Cards, Screen
from webapp.content.why import TESTED
from webapp.content.wording import in_words
from webapp.language import _, capital, ngettext
from webapp.packet import Packet
from webapp.tricks import parity
from webapp.tricks.game import Game
from webapp.tricks.moves import FINISH, TURN_TWO, after
from webapp.tricks.notation import write
from webapp.web.links import url
from webapp.web.models.parts import Attempt, Board, Control
from webapp.web.pages import View
from webapp.web.walks import Place, kept


class LiveBoard(Board):
    """Finished cards stay live: the next move, or Finish again, first takes the finish back."""

    @property
    def cuts(self) -> bool:
        return True

    @property
    def buttons(self) -> list[Control]:
        undo = self.game.finished
        return [
            replace(each, off=False, text=_("Undo the finish") if undo and each.value == FINISH else each.text)
            for each in super().buttons
        ]


@dataclass
class WhyStep(View):
    template = "why/step.html"

    place: Place
    tried: Attempt
    cards: Cards
    game: Game
    following: Screen | None

    def __post_init__(self) -> None:
        self.path = url("why.step", slug=self.place.slug)
        self.fields = {"moves": write(self.game.done), **self.place.fields}
        self.board_fields = self.fields | (kept(self.tried) if self.place.screen.question else {})

    @property
    def guess_fields(self) -> dict[str, object]:
        """A guess also makes the moves that answer it."""
        mixing = self.game.done[: -1 if self.game.finished else None]
        moves = demonstration(self.place.slug, after(self.game.start, mixing))
        return {**self.fields, "moves": write(mixing), "move": write(moves)} if moves else {**self.fields}

    def _packets(self) -> Iterator[Packet]:
        """The cards at the start, and after each move."""
        yield (packet := self.game.start)
        for move in self.game.done:
            yield (packet := after(packet, [move]))

    @cached_property
    def board(self) -> Board:
        cards, game, slug = self.cards, self.game, self.place.slug
        board = LiveBoard(game, cards.offers, mats=cards.mats, stars=self.tried.revealed or cards.starred_at_once)
        if slug == "puzzle":
            board.primary = None if game.finished else FINISH if game.well_mixed else TURN_TWO
        elif slug == "follow":
            board.marked, board.mats, board.stars = game.start[:1], bool(self.finding), False
            board.primary = None if self.finding else TURN_TWO
        elif self._stars_before is not None:
            board.marked = self._stars_before
        return board

    @cached_property
    def _stars_before(self) -> set[str] | None:
        """The cards that were starred before the last move, on a screen that asks what a move does to them."""
        if self.place.slug in TESTED and self.tried.revealed and self.game.done:
            return parity.starred(after(self.game.start, self.game.done[:-1]))
        return None

    @property
    def note(self) -> str:
        """What to see in the cards as they lie now, or else how to cut them."""
        game, slug = self.game, self.place.slug
        if (before := self._stars_before) is not None:
            kept_theirs = len(before & parity.starred(game.packet))
            return _(
                "The marked cards had the stars before this move. Kept: {kept}. Lost: {lost}.",
                kept=kept_theirs,
                lost=len(before) - kept_theirs,
            )
        if slug == "nine" and self.tried.revealed and game.done and not game.finished:
            return _("Starred before this move: {count}.", count=len(parity.starred(after(game.start, game.done[:-1]))))
        if slug == "mixed" and game.done:
            count = len(set(map(tuple, self._packets())))
            return ngettext("You have reached {count} arrangement.", "You have reached {count} arrangements.", count)
        return "" if slug in OPENERS else _("Tap a card to cut there.")

    @property
    def finding(self) -> str:
        """What an opening screen has shown, once it has."""
        if self.place.slug == "puzzle" and self.game.finished:
            up = capital(in_words(count_up(self.game.packet)))
            return _("{many} face up. Mix some more and finish again. Can you get any other number?", many=up)
        if self.place.slug == "follow" and len(self.boxes) == 4:
            return _("Only its face and an odd or even place matter. Stripes now mark the even ones.")
        return ""

    @cached_property
    def boxes(self) -> dict[tuple[bool, bool], str]:
        """Where the followed card has been, as (face up, even place), with how it would end from there.

        The box that it is in now comes last.
        """
        found: dict[tuple[bool, bool], str] = {}
        for packet in self._packets():
            index = [card.upper() for card in packet].index(self.game.start[0].upper())
            box = (packet[index].isupper(), index % 2 == 1)
            found.pop(box, None)
            found[box] = _("Ends face up") if after(packet, [FINISH])[index].isupper() else _("Ends face down")
        return found

    @property
    def onward(self) -> list[Control]:
        place, done = self.place, self.game.done
        state = kept(self.tried) | {"moves": None if done == list(self.cards.opening) else done}
        back = (
            [Control("previous", _("Back"), url("why.step", **place.to(place.previous, state)))]
            if place.previous
            else []
        )
        if not (self.tried.revealed and place.following):
            return back
        # The reader's own mixing goes on to the next screen, if that one opens on the same cards, mixed.
        mixing, cards = [move for move in done if move != FINISH], self.following and self.following.cards
        carried = {"moves": mixing} if mixing and cards and cards.opening and cards.size == self.game.size else {}
        look = "primary" if place.screen.question or self.finding else ""
        return [
            *back,
            Control("next", _("Next"), url("why.step", **carried | place.to(place.following, state)), look=look),
        ]
