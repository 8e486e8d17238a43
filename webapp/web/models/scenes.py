"""The scenes of a performance up to the end of its last act, on screen and with real cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.content.performance import Scene, onward, patter, real_words
from webapp.content.wording import instruction
from webapp.language import _
from webapp.packet import Card
from webapp.tricks.acts import Deal, Fold, Look, Mix, One
from webapp.tricks.game import Game
from webapp.tricks.moves import ANY_CUT, Cut, FoldOver, Move
from webapp.tricks.notation import write
from webapp.tricks.run import Run
from webapp.web.links import url
from webapp.web.models.parts import Control
from webapp.web.models.routines import Show, Words
from webapp.web.models.runs import GameBoard, RunBoard
from webapp.web.pages import View


@dataclass
class SceneView(View):
    show: Show
    run: Run
    scenes: list[Scene]
    at: int

    @property
    def scene(self) -> Scene:
        return self.scenes[self.at - 1]

    @cached_property
    def game(self) -> Game:
        return self.scene.game(self.run)

    @property
    def choices(self) -> Sequence[str] | None:
        """For a link. With real cards, the run is only an example."""
        return None if self.show.real else self.run.choices or None

    def link(self, at: int, **fields: object) -> str:
        return self.show.link(moves=self.choices, at=at, **fields)

    def onward(self, text: str, look: str = "primary") -> Control:
        at = self.at + 1 if self.show.real else onward(self.scenes, self.at)
        return Control("next", text, self.link(at), look=look)


class FriendsBoard(RunBoard):
    """Until there has been some mixing, its first move is the obvious thing to press."""

    @property
    def buttons(self) -> list[Control]:
        buttons = super().buttons
        if self.offers and not self.extra and isinstance(self.run.act, Mix):
            buttons[0].look = "primary"
        return buttons


class OnScreen(SceneView):
    template = "perform/scene.html"

    @property
    def patter(self) -> Words:
        if self.scene.kind == "secret":
            return Words(_("One moment, while I get the cards ready."))
        return self.show.words(self.show.script.patter[self.scene.act], patter(self.show.script, self.scene))

    @property
    def card(self) -> Card | None:
        """The card to remember."""
        return self.run.remembered if self.scene.kind == "look" else None

    @property
    def card_on_top(self) -> bool:
        """Whether the packet would only show the same face again."""
        return self.card == self.game.packet[0]

    @property
    def button(self) -> Control:
        usual = _("I'll remember") if self.card else _("Go ahead") if self.scene.moves else _("Go on")
        return self.onward(_(self.show.routine.cues[self.scene.act].button) or usual)

    @property
    def _made(self) -> list[str]:
        """The choices made so far in this act."""
        run = self.run
        return [choice for choice, made in zip(run.choices, run.made, strict=True) if made.point.act == self.scene.act]

    @property
    def board(self) -> RunBoard | None:
        if self.scene.kind != "choose":
            return None
        board, made = FriendsBoard(self.run, look="squared", quiet=True), self._made
        board.can_end = False  # A link does that, so that the history keeps this scene.
        if made and isinstance(self.run.act, Mix):
            board.extra = [self.onward(_("I've mixed enough"), "primary" * (len(made) > 1))]
        elif isinstance(self.run.act, Deal | Fold):
            back = self.show.link(moves=self.run.choices[: -1 if made else None] or None, at=self.at)
            board.extra = [Control("undo", _("Undo"), back, look="quiet", off=not made, new=False)]
        return board

    @property
    def form(self) -> tuple[str, str, dict[str, object]]:
        """The id, action and hidden fields of the form for the friend's choices."""
        name = "mixing" if isinstance(self.run.act, Mix) else f"act-{self.scene.act}"
        fields = self.show.fields | {"moves": write(self.run.choices), "at": self.at}
        return name, url("perform.perform", name=self.show.name), fields

    @property
    def how(self) -> str:
        """Lead the friend through each kind of move once, and then leave them to it."""
        act, made = self.run.act, self._made
        if isinstance(act, Fold):
            folding = isinstance(self.run.options[0], FoldOver)
            return _("Drag a side over, or tap an arrow.") if folding else _("Choose an end for each row.")
        if not isinstance(act, Mix | One):
            return ""
        turns, cut = [move for move in act.moves if move != ANY_CUT], _("Tap the packet to cut: lower is deeper.")
        if isinstance(act, One):
            return _("Choose one move.") + (" " + cut) * (ANY_CUT in act.moves)
        if turns and not any(move in turns for move in made):
            return instruction(turns[0]) if len(turns) == 1 else _("Choose any of these moves.")
        if ANY_CUT in act.moves and all(move in turns for move in made):
            return cut
        return _("Again, as often as you like.")


class Picture(NamedTuple):
    name: str
    caption: str
    board: GameBoard


class WithRealCards(SceneView):
    template = "perform/real.html"

    @property
    def role(self) -> str:
        """Whom the words are for, when a performer reads them."""
        if not self.show.needs_a_performer:
            return ""
        if self.scene.kind == "take":
            return _("You are the performer. In secret")
        return _("In secret") if self.scene.kind == "secret" else _("Your friend, across the table, does this")

    @property
    def words(self) -> str:
        return real_words(self.show.routine, self.scene)

    @property
    def patter(self) -> Words | None:
        """What a sender wrote for the act, or what a performer can say."""
        line = self.show.script.patter[self.scene.act] if self.scene.kind not in ("take", "try") else ""
        return self.show.words(line, "") if line and (self.show.sealed or self.show.needs_a_performer) else None

    @property
    def button(self) -> Control:
        return self.onward(_("Done"))

    @property
    def pictures(self) -> list[Picture]:
        """Face-down cards show their names, and those that matter are marked, so that any change can be seen."""
        game, scene, named = self.game, self.scene, self.show.script.trick.claim.named
        if scene.kind == "take":
            caption = _("Number 1 is the top.") if self.show.sealed else _("For example. Number 1 is the top.")
            return [Picture("before", caption, _drawn(game, named if self.show.needs_a_performer else ()))]
        act = self.show.script.trick.acts[scene.act]
        if isinstance(act, Look):
            marked = [game.packet[act.number - 1]]
            return [Picture("before", _("In our example, it is the marked card."), _drawn(game, marked))]
        if isinstance(act, Mix) and scene.kind == "choose":
            return []
        moves = self.run.game.done[game.count : self.run.starts[scene.act + 1]]
        if isinstance(act, Fold):
            rows = game.size // act.number
            game, moves = game.then(moves[:rows]), moves[rows : rows + 1]
        elif not isinstance(act, Deal | One):
            moves = moves[: len(scene.moves)]
        if not moves:
            return []
        changed, after = _changed(game, moves), game.then(moves)
        result = instruction(moves[0]) if isinstance(act, Fold | One) else _("and after")
        return [
            Picture("before", _("For example, before"), _drawn(game, changed)),
            Picture("after", result, _drawn(after, changed)),
        ]


def _drawn(game: Game, marked: Sequence[Card] | frozenset[Card]) -> GameBoard:
    return GameBoard(game, peek=True, marked={card.upper() for card in marked})


def _changed(game: Game, moves: Sequence[Move]) -> Sequence[Card]:
    """The cards that the moves turn, or else the block that they cut, or else all that they move."""
    after = game.then(moves).packet
    if turned := [card for card in game.packet if card not in after]:
        return turned
    if len(moves) == 1 and isinstance(moves[0], Cut):
        return game.packet[: moves[0].numbers[0]]
    return [card for card, other in zip(game.packet, after, strict=True) if card != other]
