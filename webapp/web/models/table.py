"""The table."""

from dataclasses import dataclass

from webapp.cards import count_up
from webapp.content import wording
from webapp.errors import Malformed
from webapp.language import _, capital
from webapp.packet import Packet
from webapp.tricks import parity
from webapp.tricks.claims import Apart, Claim, read_claim
from webapp.tricks.game import NO_CLAIM
from webapp.tricks.moves import FINISH, Cut, after
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS
from webapp.web.links import url
from webapp.web.models.parts import Board
from webapp.web.pages import Form, View


def read_resolved(text: str, cards: Packet) -> Claim:
    """Read a claim that no longer says ``yours``. Resolving that can leave ``apart`` with no cards at all."""
    claim = Apart(()) if text == "apart" else read_claim(text, cards)
    if claim.yours:
        raise Malformed(_("A replay doesn't know which card was remembered. Name that card in place of “yours”."))
    return claim


@dataclass
class Felt(View):
    """What a move changes."""

    template = "table/felt.html"

    board: Board
    form: Form
    note: str = ""  # What the press did, where the last move doesn't say.

    def __post_init__(self) -> None:
        self.game = game = self.board.game
        self.predicts = game.claim != NO_CLAIM
        self.over, self.claim = game.finished, None
        if game.claim and self.predicts:
            self.claim = read_resolved(game.claim, game.packet)
            self.on_course = self.claim.holds(game.packet if self.over else after(game.packet, [FINISH]))
            # A trick with a finish of its own may arrive with that finish made.
            if not self.on_course and game.count and self.claim.holds(game.packet):
                self.over = self.on_course = True
        else:
            self.on_course = not self.predicts or parity.will_halve(game)
        # The table has two screens, and a press counts only for the one that it was made on.
        self.screen = "finished" if self.over else "mixing"
        self.waiting = not (self.over or (game.has_turned and game.has_cut))
        self.primary = "finish" if self.over or (game.well_mixed and not self.waiting) else "turn"
        self.in_row = self.board.look == "row"
        self.look = "row" if self.over else self.board.look
        self.cuts = self.in_row or not self.over

    @property
    def prediction(self) -> str:
        if self.claim:
            return wording.prediction(self.claim)
        size = self.game.size
        return _("Half face up") if size % 2 else capital(_("{many} face up", many=wording.in_words(size // 2)))

    @property
    def tally(self) -> str:
        mark = "" if not self.predicts else " ✓" if self.on_course else " ✗"
        return _("{up} of {size}", up=count_up(self.game.packet), size=self.game.size) + mark

    @property
    def ending(self) -> tuple[str, str] | None:
        return (self.prediction, self.tally) if self.over else None

    @property
    def hint(self) -> tuple[str, str]:
        """What to do next, and the words of a link to the explanation."""
        game = self.game
        if self.over:
            if not self.predicts:
                return _("That is how they end."), ""
            return (_("As predicted."), _("But why?")) if self.on_course else (_("It missed."), _("See why."))
        if not game.has_turned:
            return _("Turn the top two cards over."), ""
        if self.waiting or (not game.well_mixed and not isinstance(game.last, Cut)):
            return _("Tap any card to cut there."), ""
        return _("Keep going, or finish.") if game.well_mixed else _("Again, as often as you like."), ""

    @property
    def warning(self) -> str:
        """The cards are judged as they lie, however they came to be so."""
        if self.game.claim:
            if self.on_course:
                return ""
            return _("Finish turns every second card. From here, that doesn't meet this trick's prediction.")
        if self.game.size % 2:
            return _("Outside the trick's rules: it needs an even number of cards.")
        if self.on_course:
            return ""
        if self.game.finished:
            return _("Outside the trick's rules: turning two and cutting can't take a face-down packet here.")
        return _(
            "Outside the trick's rules: turning two and cutting can't take a face-down packet here. The prediction "
            "may miss."
        )

    @property
    def share(self) -> tuple[str, str]:
        text = _("Share recent moves") if self.game.forgotten else _("Share this game")
        return text, url("replay.replay", cards=self.game.start, moves=self.game.done, claim=self.claim, share=1)

    @property
    def doctest(self) -> str:
        return url("exercise.doctest", cards=self.game.start, moves=self.game.done)

    @property
    def recent(self) -> str:
        return wording.recent(self.game.done) or _("No moves yet.")


class Table(Felt):
    """The felt and its drawers."""

    template = "table/index.html"
    sizes = (MIN_CARDS, MAX_CARDS)

    def refused(self, *names: str) -> list[str]:
        return [name for name in names if name in self.form.errors]
