"""Cards in any layout, and the choices open in a run. `board` in templates/macros/runs.html draws both.

The *cloth* is the part of the table that holds cards which are dealt out.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.content.wording import choice_label
from webapp.errors import Illegal, Reason
from webapp.language import ngettext
from webapp.packet import Card
from webapp.tricks.acts import END, Deal, Fold, Mix, One
from webapp.tricks.game import Game
from webapp.tricks.layout import SIDES, Layout, Pile, dealing, rows_dealt
from webapp.tricks.moves import ANY_CUT, TURN_TWO, DealGroup, DealRow, FoldOver, Move, Turn, layout_after
from webapp.tricks.notation import LINK_LIMITS, fits_link
from webapp.tricks.patterns import Pattern
from webapp.tricks.run import Run
from webapp.tricks.trick import Trick
from webapp.web.drawing import Look
from webapp.web.links import link_field
from webapp.web.models.marks import Marks, marks_of
from webapp.web.models.parts import Board, Control


def link_run(trick: Trick, field: str = "moves") -> Run:
    """Read a run that is kept in the address: the choices so far, then the `move` just pressed."""
    run = Run.read(trick, link_field(field))
    if pressed := link_field("move"):
        run = run.pressed(pressed.lower())
    if not fits_link(run.game.done):
        raise Illegal(Reason("too-many-moves", number=run.game.count, **LINK_LIMITS))
    return run


class Piece(NamedTuple):
    """A card as it is drawn."""

    place: int
    card: Card
    key: int  # Follows the card from move to move without naming it.
    striped: bool
    starred: bool
    marked: bool


@dataclass
class GameBoard:
    """A game as it lies after its last move, with nothing to press."""

    game: Game
    look: Look = "row"
    quiet: bool = False
    peek: bool = False
    pattern: Pattern | None = None
    marked: Collection[Card] = ()
    named: Collection[Card] = ()  # The claim's cards, which go against a pattern's classes.
    coming: Move | None = None  # Given ``piles``, the cards lie in its two piles.
    mats: bool = False

    cuts = False
    compact = False
    group = 0  # How many cards in the hand are about to be dealt.

    @property
    def buttons(self) -> Sequence[Control]:
        return ()

    @property
    def folds(self) -> dict[str, list[Control]]:
        return {}

    @property
    def seen(self) -> Sequence[Move]:
        """The moves that even a quiet board may name."""
        return ()

    @cached_property
    def layout(self) -> Layout:
        return layout_after(self.game.size, self.game.done, self.coming)

    @cached_property
    def marks(self) -> Marks:
        return marks_of(self.pattern, self.game.packet, self.layout, self.named)

    def pieces(self, pile: Pile) -> list[Piece]:
        return [self._pieces[place - 1] for place in pile]

    @cached_property
    def _pieces(self) -> list[Piece]:
        keys = {card.upper(): key for key, card in enumerate(self.game.dealt)}
        striped, starred, marked = self.marks.striped, self.marks.starred, set(map(str.upper, self.marked))
        return [
            Piece(place, card, keys[card.upper()], place in striped, place in starred, card.upper() in marked)
            for place, card in enumerate(self.game.packet, 1)
        ]

    @property
    def extent(self) -> tuple[int, int]:
        """The columns and rows of a grid as it was dealt. The cloth keeps that size, so nothing below it moves."""
        if isinstance(last := self.game.last, FoldOver) and not last.result.gathered:
            return sum(last.before.columns), sum(last.before.rows)
        return self.layout.columns, self.layout.rows

    @property
    def last_fold(self) -> str:
        """The id of the control for the fold that was just made, which tells the script what to play."""
        return _fold_id(last) if isinstance(last := self.game.last, FoldOver) else ""

    @property
    def progress(self) -> str:
        """How far a deal or a fold has got."""
        layout = self.layout
        if layout.hand and layout.kind != "packet":
            return ngettext("{count} card left to deal.", "{count} cards left to deal.", len(layout.hand))
        if layout.kind == "grid":
            return ngettext("{count} pile left.", "{count} piles left.", layout.rows * layout.columns)
        return ""

    @property
    def status(self) -> str:
        progress = self.progress
        return f"{Board(self.game, self.seen, quiet=self.quiet or bool(progress)).status} {progress}"


class RunBoard(GameBoard):
    """A run as it lies, and if it is `live`, a button named ``move`` for each choice that is open."""

    def __init__(
        self,
        run: Run,
        look: Look = "row",
        quiet: bool = False,
        peek: bool = False,
        pattern: Pattern | None = None,
        marked: Collection[Card] = (),
        live: bool = True,
    ) -> None:
        super().__init__(run.game, look, quiet, peek, pattern, marked, run.claim.named)
        self.run, act = run, run.act
        self.options = run.options if live else []
        self.can_end = live and run.can_end
        self.cuts = live and isinstance(act, Mix | One) and ANY_CUT in act.moves
        self.offers = [move for move in act.moves if move != ANY_CUT] if live and isinstance(act, Mix | One) else []
        self.compact = len(self.offers) > 5 and all(isinstance(move, Turn) for move in self.offers)
        self.group = act.number if isinstance(act, Deal) else 0
        self.extra: Sequence[Control] = ()  # The caller's own controls, drawn after the choices.

    @cached_property
    def layout(self) -> Layout:
        """A deal that is about to begin already has its place on the cloth."""
        run, size = self.run, self.game.size
        if run.layout.kind == "packet" and isinstance(run.act, Deal):
            return dealing(size, size)
        if run.layout.kind == "packet" and isinstance(run.act, Fold):
            return rows_dealt(size, run.act.number, 0)
        return run.layout

    @property
    def seen(self) -> Sequence[Move]:
        return [choice for choice in self.run.choices[-1:] if isinstance(choice, Move)]

    @property
    def buttons(self) -> list[Control]:
        """Every choice but the folds, and the cuts that the cards themselves offer."""
        again = isinstance(self.run.act, Mix)
        made = [_choice(f"move-{move}", move, again, keys="t" * (move == TURN_TWO)) for move in self.offers]
        for move in self.options:
            if isinstance(move, DealGroup):
                made.append(_choice("deal-turned" if move.turned else "deal-kept", move, True))
            elif isinstance(move, DealRow):
                made.append(_choice("row-right" if move.from_right else "row-left", move, True))
        return [*made, *[_choice("move-end", END, False, keys="f")] * self.can_end, *self.extra]

    @property
    def folds(self) -> dict[str, list[Control]]:
        """For each side that can go over, its folds in the order of their lines across or down the cloth."""
        moves = [move for move in self.options if isinstance(move, FoldOver)]
        made = {
            side: [_choice(_fold_id(move), move, False) for move in moves if move.terms[0] == side] for side in SIDES
        }
        return {side: each[:: 1 if side in SIDES[::2] else -1] for side, each in made.items() if each}


def _fold_id(move: FoldOver) -> str:
    return "fold-{}-{}".format(*move.terms)


def _choice(name: str, choice: str, repeats: bool, keys: str = "") -> Control:
    return Control(name, choice_label(choice), name="move", value=choice, keys=keys, repeats=repeats)
