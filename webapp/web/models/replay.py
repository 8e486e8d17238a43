"""A replay."""

from dataclasses import dataclass

from markupsafe import escape

from webapp.cards import count_up
from webapp.content.wording import label
from webapp.language import _, pgettext
from webapp.tricks.moves import Move, Piles
from webapp.tricks.notation import write
from webapp.web.links import absolute, url
from webapp.web.models.billing import Billing
from webapp.web.models.parts import Board, Control
from webapp.web.models.runs import GameBoard
from webapp.web.pages import View


@dataclass
class Replay(View):
    """``piles`` takes two presses of Next. The first only deals, and stays on the step before, with ``dealt=1``."""

    template = "replay/index.html"

    board: GameBoard
    moves: list[Move]  # All of them. The board's game has those up to this step.
    billing: Billing
    embedded: bool
    sharing: bool  # The visitor came to copy the link.

    def __post_init__(self) -> None:
        self.game, self.step = self.board.game, self.board.game.count
        self.endpoint = "replay.embed" if self.embedded else "replay.replay"
        self.switches = {"mats": 1 if self.board.mats else None, "peek": 1 if self.board.peek else None}
        self.dealt = 1 if self.board.coming else None
        self.ended = self.step == len(self.moves)
        self.holds = self.billing.holds(self.game.packet) if self.ended else None
        self.simple = self.billing.sent_back and not self.embedded

    @property
    def fields(self) -> dict[str, object]:
        """What every link to this replay holds. The sender's words go first, where chat can't trim them."""
        return {**self.billing.fields, "cards": self.game.start, "moves": self.moves}

    @property
    def hidden(self) -> dict[str, object]:
        """The same for a form, with the switches."""
        fields = self.fields | self.switches
        return {name: write(value) if isinstance(value, list) else value for name, value in fields.items()}

    def link(self, endpoint: str = "", /, **fields: object) -> str:
        return url(endpoint or self.endpoint, **self.fields, **fields)

    @property
    def shared(self) -> str:
        return self.link(step=0 if self.billing.sent_back else None)

    @property
    def deals(self) -> bool:
        """Whether the cards are ever dealt out."""
        return any(move.is_part or isinstance(move, Piles) for move in set(self.moves))

    @property
    def packet(self) -> Board | None:
        """The cards, if they lie on the mats."""
        board = self.board
        return Board(self.game, mats=True) if board.mats and board.layout.kind == "packet" else None

    @property
    def caption(self) -> str:
        if self.dealt:
            return _("The right pile will go over onto the left")
        if not self.game.last:
            return _("The starting packet")
        return _("Step {step} of {last}: {move}", step=self.step, last=len(self.moves), move=label(self.game.last))

    @property
    def showing(self) -> str:
        game = self.game
        return self.board.progress or _("{up} of {size} face up.", up=count_up(game.packet), size=game.size)

    @property
    def outcome(self) -> str:
        """The heading of the prediction, which at the last step says how it turned out."""
        if self.billing.faulted:
            return {None: _("The claim"), True: _("✓ The claim holds"), False: _("✗ The claim fails")}[self.holds]
        sealed = _("The sender's prediction") if self.billing.prediction else _("The prediction")
        return {None: sealed, True: _("✓ As predicted"), False: _("✗ It missed")}[self.holds]

    @property
    def culprit(self) -> Control | None:
        """The way to the step that is blamed, from any other."""
        if not (step := self.billing.blame) or step == self.step:
            return None
        text = _("See the choice that broke it: step {step}", step=step)
        return Control("culprit", text, self.link(step=step, **self.switches), look="primary", new=False)

    def _piles_at(self, step: int) -> int | None:
        return 1 if 0 <= step < len(self.moves) and isinstance(self.moves[step], Piles) else None

    @property
    def transport(self) -> list[Control]:
        """First, Back, Next and Last."""
        step, last, dealt = self.step, len(self.moves), self.dealt
        back = (step, None) if dealt else (max(step - 1, 0), self._piles_at(step - 1))
        onward = (step, 1) if self._piles_at(step) and not dealt else (min(step + 1, last), None)

        def control(name: str, text: str, key: str, to: tuple[int, int | None]) -> Control:
            href = self.link(step=to[0], dealt=to[1], **self.switches)
            return Control(name, text, href, keys=key, off=to == (step, dealt), repeats=True, new=False)

        return [
            control("first", pgettext("step", "First"), "Home", (0, None)),
            control("previous", _("Back"), "ArrowLeft", back),
            control("next", _("Next"), "ArrowRight", onward),
            control("last", pgettext("step", "Last"), "End", (last, None)),
        ]

    @property
    def toggles(self) -> list[tuple[Control, str]]:
        """Each switch, with its name for a screen reader."""

        def toggle(name: str, text: str) -> tuple[Control, str]:
            on = self.switches[name]
            href = self.link(step=self.step, dealt=self.dealt, **self.switches | {name: None if on else 1})
            spoken = _("{switch}: on", switch=text) if on else _("{switch}: off", switch=text)
            return Control(name, text, href, look="switch on" if on else "switch", new=False), spoken

        return [toggle("mats", _("Mats")), toggle("peek", _("Peek"))]

    def doctest(self, **fields: object) -> str:
        return url("exercise.doctest", cards=self.game.start, moves=self.moves, **fields)

    @property
    def iframe(self) -> str:
        source, title = absolute(self.link("replay.embed", step=0)), escape(_("Card trick replay"))
        return f'<iframe src="{source}" title="{title}" width="100%" height="520"></iframe>'
