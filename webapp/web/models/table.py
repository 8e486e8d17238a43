"""The table."""

from dataclasses import dataclass

from webapp.cards import count_up
from webapp.content.wording import in_words, recent
from webapp.language import _, capital
from webapp.tricks import parity
from webapp.tricks.game import Game
from webapp.tricks.moves import Cut
from webapp.tricks.notation import MAX_CARDS, MIN_CARDS
from webapp.web.links import url
from webapp.web.models.parts import Board
from webapp.web.pages import Form, View


def screen_of(game: Game) -> str:
    """The table has two screens, and a press counts only for the one that it was made on."""
    return "finished" if game.finished else "mixing"


@dataclass
class Felt(View):
    """What a move changes."""

    template = "table/felt.html"

    board: Board
    form: Form
    note: str = ""  # What the press did, where the last move doesn't say.

    def __post_init__(self) -> None:
        self.game = game = self.board.game
        self.screen = screen_of(game)
        self.on_course = parity.will_halve(game)
        self.primary = "finish" if game.finished or game.well_mixed else "turn"

    @property
    def prediction(self) -> str:
        size = self.game.size
        return _("Half face up") if size % 2 else capital(_("{many} face up", many=in_words(size // 2)))

    @property
    def tally(self) -> str:
        mark = "✓" if self.on_course else "✗"
        return _("{up} of {size}", up=count_up(self.game.packet), size=self.game.size) + " " + mark

    @property
    def hint(self) -> tuple[str, str]:
        """What to do next, and the words of a link to the explanation."""
        game = self.game
        if game.finished:
            return (_("As predicted."), _("But why?")) if self.on_course else (_("It missed."), _("See why."))
        if not game.count:
            return _("Turn the top two cards over."), ""
        if not isinstance(game.last, Cut):
            return _("Tap any card to cut there."), ""
        return _("Keep going, or finish.") if game.well_mixed else _("Again, as often as you like."), ""

    @property
    def warning(self) -> str:
        """The cards are judged as they lie, however they came to be so."""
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
        return text, url("replay.replay", cards=self.game.start, moves=self.game.done, share=1)

    @property
    def recent(self) -> str:
        return recent(self.game.done) or _("No moves yet.")


class Table(Felt):
    """The felt and its drawers."""

    template = "table/index.html"
    sizes = (MIN_CARDS, MAX_CARDS)

    def refused(self, *names: str) -> list[str]:
        return [name for name in names if name in self.form.errors]
