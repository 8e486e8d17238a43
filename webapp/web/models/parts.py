"""The parts that many pages share: controls, a board of cards, a try at a question, and a screen on a stage."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from webapp.cards import count_up
from webapp.classroom.results import Bar
from webapp.content.questions import Question
from webapp.content.screens import Screen
from webapp.content.wording import label, quoted
from webapp.language import _
from webapp.packet import Card
from webapp.tricks import parity
from webapp.tricks.game import Game
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Cut, Move, Turn
from webapp.web.drawing import Look
from webapp.web.pages import Form

ONWARD_KEYS, BACK_KEYS = "ArrowRight PageDown", "ArrowLeft PageUp"  # What a clicker sends.


@dataclass
class Control:
    """A link if it has an `href`, and otherwise a button that sends `name` and `value` with its form."""

    id: str
    text: str
    href: str = ""
    name: str = ""
    value: object = ""
    look: str = ""  # CSS classes.
    keys: str = ""
    off: bool = False
    repeats: bool = False  # A second press is meant, as with a turn or a cut.
    new: bool = True  # Whether a link leads to a new screen, with its own entry in the history.


def status(game: Game) -> str:
    """What the last move did. It has the move's number, so that a repeated move is read out again."""
    showing = _("{up} of {size} face up.", up=count_up(game.packet), size=game.size)
    if not game.last:
        return showing
    return _("Move {number}: {move}.", number=game.count, move=label(game.last)) + " " + showing


@dataclass
class Board:
    """A game and the moves on offer. An offer of any cut makes the cards themselves the buttons."""

    game: Game
    offers: Sequence[Move] = ()
    peek: bool = False
    mats: bool = False
    stars: bool = True
    primary: Move | None = None
    extra: Sequence[Control] = ()
    look: Look = "row"  # A page that shows either of the others names hand.js, for the gestures.
    quiet: bool = False  # No log or count shows, as in a performance.
    marked: Collection[Card] = ()

    @classmethod
    def on(cls, screen: Screen, game: Game, revealed: bool, live: bool = True) -> "Board":
        """A screen's cards. They wait for the guess, so that nobody finds the answer by trying first."""
        cards, open_now = screen.cards, revealed or not screen.question
        assert cards
        offers = cards.offers if open_now and live else ()
        return cls(game, offers, mats=cards.mats, stars=open_now or cards.starred_at_once)

    @property
    def cuts(self) -> bool:
        return ANY_CUT in self.offers and not self.game.finished

    @property
    def compact(self) -> bool:
        """Many turns, and nothing else, show as a row of numbers."""
        moves = [move for move in self.offers if move != ANY_CUT]
        return len(moves) > 5 and all(isinstance(move, Turn) for move in moves)

    @property
    def buttons(self) -> list[Control]:
        return [
            Control(
                f"move-{move}",
                _("Finish") if move == FINISH else label(move),
                name="move",
                value=move,
                look="primary" * (move == self.primary),
                keys={TURN_TWO: "t", FINISH: "f"}.get(move, ""),
                off=self.game.finished,
                repeats=move != FINISH,
            )
            for move in self.offers
            if move != ANY_CUT
        ]

    @property
    def status(self) -> str:
        if not self.quiet:
            return status(self.game)
        last = self.game.last
        if not last or not (last in self.offers or (isinstance(last, Cut) and ANY_CUT in self.offers)):
            return ""
        # A screen reader speaks only when the text changes, and the same move may be made twice.
        return _("Done: {move}.", move=label(last)) + "\N{NO-BREAK SPACE}" * (self.game.count % 2)

    @property
    def starred(self) -> int | None:
        return sum(parity.stars(self.game)) if self.mats and self.stars and not self.quiet else None


def stored_board(screen: Screen, game: Game, revealed: bool) -> Board:
    """The cards of a class. Those that can be finished can also be started over, and that can be undone."""
    board = Board.on(screen, game, revealed)
    if FINISH in board.offers:
        board.extra = [
            Control("restart", _("Start over"), name="move", value="restart", look="primary" * game.finished),
            Control("undo", _("Undo"), name="move", value="undo", look="quiet", off=not game.can_undo, repeats=True),
        ]
    return board


def verdict(question: Question, answer: str | None) -> str:
    """What to say of an answer, once the right one is out."""
    if answer is None or not question.right:
        return ""
    return _("✓ Yes.") if answer in question.right else _("✗ You said {answer}.", answer=quoted(question.show(answer)))


@dataclass
class Attempt:
    """A reader's try at a question. Any guess among choices shows the answer; a typed answer must be right."""

    form: Form = field(default_factory=Form)
    given: str | None = None
    right: bool = False
    revealed: bool = False
    hint: bool = False
    status: int = 200
    verdict: str = ""

    @property
    def fields(self) -> dict[str, object]:
        """What keeps this attempt in the address."""
        if not self.revealed:
            return {}
        return {"show": 1} if self.given is None else {"answer": self.given}


@dataclass
class Stage:
    """A screen as a whole room sees it."""

    screen: Screen
    revealed: bool
    recap: bool = True
    board: Board | None = None
    tally: Sequence[Bar] = ()

    @property
    def answered(self) -> bool:
        return self.revealed and bool(self.screen.question and self.screen.question.right)
