"""A lesson's live cards, ready for `cards` in templates/macros/stage.html."""

from webapp.classroom.hands import Hand
from webapp.content.performance import ending, stars_of_the_show
from webapp.content.playing import GO, RESTART, UNDO, Playing
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import Screen
from webapp.content.script import default_line
from webapp.content.wording import prediction
from webapp.language import _
from webapp.tricks.acts import Look, Mix
from webapp.web.models.parts import Board, Control, stored_board
from webapp.web.models.runs import GameBoard, RunBoard


class RoutineBoard(Board):
    """A routine at one act: what to say, the `cloth` with its cards and choices, and any `extra` controls."""

    def __init__(self, playing: Playing, live: bool) -> None:
        super().__init__(playing.game)
        run, self.playing = playing.run, playing
        acts = run.trick.acts
        self.act = acts[playing.act] if playing.act < len(acts) else None
        self.looking = isinstance(self.act, Look)
        looked = any(isinstance(act, Look) for act in acts[: playing.act + 1])
        self.yours = run.remembered if looked else None
        self.squared = playing.is_held and playing.act > playing.last_free
        self.cloth: GameBoard
        if self.squared:
            self.cloth = GameBoard(playing.game, look="squared", quiet=True)
        elif self.act is None:
            self.cloth = GameBoard(ending(run, True), quiet=True, marked=stars_of_the_show(run))
        elif playing.waiting is not None:
            self.cloth = GameBoard(playing.game, quiet=True)
        else:
            # The log would name a secret set-up, so it shows only the player's own mixing.
            mixed = isinstance(self.act, Mix) and any(made.point.act == playing.act for made in run.made[-1:])
            self.cloth = RunBoard(run, quiet=not mixed, live=live)
            self.cloth.can_end &= not playing.is_held
        if live and isinstance(self.cloth, RunBoard):
            self.cloth.extra = self._controls()
        elif live:
            self.extra = self._controls()

    def _controls(self) -> list[Control]:
        playing, onward = self.playing, []
        if playing.waiting is not None and playing.cue and not self.squared:
            text = _(playing.cue.button) or (_("I'll remember") if self.looking else _("Go ahead"))
            onward = [Control("go-on", text, name="move", value=f"{GO}{playing.waiting}", look="primary")]
        return [
            *onward,
            Control("undo", _("Undo"), name="move", value=UNDO, look="quiet", off=not playing.presses, repeats=True),
            Control("restart", _("Start over"), name="move", value=RESTART, look="quiet", off=not playing.since_start),
        ]

    @property
    def is_ready(self) -> bool:
        """Whether to suggest that the player is done: the cards are held, after two rounds of any mixing."""
        mixing = [made for made in self.playing.run.made if made.point.act == self.playing.last_free]
        return self.squared or (self.playing.is_held and len(mixing) >= 4)

    @property
    def say(self) -> str:
        run, cue = self.playing.run, self.playing.cue
        if self.squared:
            return _("Keep the pile squared up. No peeking yet!")
        if cue and self.act:
            return _(cue.say) or default_line(self.act)
        if not run.works:
            return _("That spoiled the ending.")
        return _("{ending}.", ending=_(REPERTOIRE[self.playing.cards.trick].prediction) or prediction(run.trick.claim))


def board_of(screen: Screen, hand: Hand, answered: bool, live: bool = True) -> Board:
    """Cards that wait for a guess stay still until it is `answered`."""
    if isinstance(hand, Playing):
        return RoutineBoard(hand, live)
    free = answered or not screen.guess_first
    return stored_board(screen, hand, free) if live else Board.on(screen, hand, free, live=False)
