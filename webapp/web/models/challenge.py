"""The lab's challenge."""

from dataclasses import dataclass

from webapp.content.wording import the_card
from webapp.language import _, ngettext
from webapp.tricks import challenge
from webapp.tricks.game import Game
from webapp.tricks.moves import TURN_TWO
from webapp.web.links import url
from webapp.web.models.parts import Board, Control
from webapp.web.pages import View


@dataclass
class Challenge(View):
    template = "lab/challenge.html"
    sizes = challenge.SIZES

    target: Game
    game: Game
    called: bool  # The reader says that it is impossible,
    shown: bool  # or has asked to be shown.

    def __post_init__(self) -> None:
        target = self.target.packet
        self.start = Game.of(self.game.start)
        self.solved = self.game.packet == target
        self.explained = (self.called or self.shown) and not challenge.reachable(target)
        self.solution = challenge.solution(target) if self.shown and not self.solved else None
        self.board = Board(self.game, challenge.MIX, peek=True, primary=None if self.solved or self.shown else TURN_TWO)

    def link(self, **fields: object) -> str:
        return url("challenge.index", target=self.target.packet, **fields)

    @property
    def outcome(self) -> str:
        if self.explained:
            kept, changed = map(the_card, challenge.witnesses(self.target.packet))
            why = _(
                "A star marks each card that would be face up after the finish. Every move changes no card's star, or "
                "all of them. But {changed} has gained or lost its star, and {kept} has not.",
                changed=changed,
                kept=kept,
            )
            return (_("✓ Right, it is impossible.") if self.called else _("It is impossible.")) + " " + why
        if self.solved:
            return ngettext("✓ Reached, in {count} move.", "✓ Reached, in {count} moves.", self.game.count)
        if self.solution is None:
            return _("✗ It can be done. Keep trying.") if self.called else ""
        count = len(self.solution)
        if self.game.size > challenge.SEARCHED:
            return ngettext("It can be done in {count} move.", "It can be done in {count} moves.", count)
        return ngettext(
            "It can be done in {count} move, and no fewer.", "It can be done in {count} moves, and no fewer.", count
        )

    @property
    def tools(self) -> list[Control]:
        done = self.game.done
        undo = Control("undo", _("Undo"), self.link(moves=done[:-1]), off=not done, repeats=True, new=False)
        give_up = [
            Control("impossible", _("It's impossible"), self.link(moves=done, impossible=1), new=False),
            Control("show", _("Show me"), self.link(moves=done, show=1), new=False),
        ]
        return [undo] if self.solved else [undo, *give_up]
