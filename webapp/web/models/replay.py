"""A replay."""

from dataclasses import dataclass

from markupsafe import escape

from webapp.content.wording import label
from webapp.language import _, pgettext
from webapp.tricks.moves import Move
from webapp.web.links import absolute, url
from webapp.web.models.parts import Board, Control
from webapp.web.pages import View


@dataclass
class Replay(View):
    template = "replay/index.html"

    board: Board
    moves: list[Move]  # All of them. The board's game has those up to this step.
    embedded: bool
    sharing: bool  # The visitor came to copy the link.

    def __post_init__(self) -> None:
        self.game, self.step = self.board.game, self.board.game.count
        self.endpoint = "replay.embed" if self.embedded else "replay.replay"
        self.switches = {"mats": 1 if self.board.mats else None, "peek": 1 if self.board.peek else None}

    def link(self, endpoint: str = "", /, **fields: object) -> str:
        return url(endpoint or self.endpoint, cards=self.game.start, moves=self.moves, **fields)

    @property
    def caption(self) -> str:
        if not self.game.last:
            return _("The starting packet")
        return _("Step {step} of {last}: {move}", step=self.step, last=len(self.moves), move=label(self.game.last))

    @property
    def transport(self) -> list[Control]:
        step, last = self.step, len(self.moves)
        return [
            Control(name, text, self.link(step=to, **self.switches), keys=key, off=to == step, repeats=True, new=False)
            for name, to, text, key in [
                ("first", 0, pgettext("step", "First"), "Home"),
                ("previous", max(step - 1, 0), _("Back"), "ArrowLeft"),
                ("next", min(step + 1, last), _("Next"), "ArrowRight"),
                ("last", last, pgettext("step", "Last"), "End"),
            ]
        ]

    @property
    def toggles(self) -> list[tuple[Control, str]]:
        """Each switch, with its name for a screen reader."""

        def toggle(name: str, text: str) -> tuple[Control, str]:
            on = self.switches[name]
            href = self.link(step=self.step, **self.switches | {name: None if on else 1})
            spoken = _("{switch}: on", switch=text) if on else _("{switch}: off", switch=text)
            return Control(name, text, href, look="switch on" if on else "switch", new=False), spoken

        return [toggle("mats", _("Mats")), toggle("peek", _("Peek"))]

    @property
    def iframe(self) -> str:
        source, title = absolute(self.link("replay.embed", step=0)), escape(_("Card trick replay"))
        return f'<iframe src="{source}" title="{title}" width="100%" height="520"></iframe>'
