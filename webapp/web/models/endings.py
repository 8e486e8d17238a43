"""How a performance ends: the spread, the envelope, the run to send back, and why it worked."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from webapp.cards import count_up
from webapp.content.performance import ending, scenes, stars_of_the_show
from webapp.content.wording import in_words, label
from webapp.language import _, capital, ngettext
from webapp.packet import DECK, Card
from webapp.tricks.acts import Fold, Look
from webapp.tricks.claims import Apart
from webapp.tricks.game import Game
from webapp.tricks.patterns import pattern_at
from webapp.tricks.prover import Verdict, decide
from webapp.tricks.run import Point, Run
from webapp.web.links import url
from webapp.web.models.parts import BACK_KEYS, ONWARD_KEYS, Control
from webapp.web.models.routines import Show
from webapp.web.models.runs import GameBoard
from webapp.web.models.scenes import SceneView
from webapp.web.pages import View

HAND = 5  # More cards than this are not worth holding up one by one.


@dataclass
class Spread(SceneView):
    """The packet is squared, and then `spread` with the cards that matter face down. The envelope is still sealed."""

    template = "perform/spread.html"

    spread: bool

    @cached_property
    def game(self) -> Game:
        return ending(self.run, showing=False) if self.spread else self.run.game

    @property
    def words(self) -> str:
        if self.show.real and self.show.needs_a_performer:
            return _("Remind your friend that they made every choice. Hand them the cards, and then this envelope.")
        if self.show.real or not self.spread:
            return _("You made every choice. I couldn't have known.")
        down = self.game.size - count_up(self.game.packet)
        if self.run.works and self.run.claim.named and 0 < down <= HAND:
            many = in_words(down)
            return capital(ngettext("Just one card is hiding…", "{many} cards are hiding…", down, many=many))
        return _("This envelope was sealed before you began.")

    @property
    def how(self) -> str:
        if self.spread:
            return _("Tear the envelope open.")
        if ending(self.run, showing=False).count > self.run.game.count:
            return _("Swipe to turn them over and spread them.")
        return _("Swipe across the cards to spread them.")

    @property
    def button(self) -> Control:
        if self.spread:
            return self.onward(_("Open the prediction"))
        return Control("next", _("Spread the cards"), self.link(self.at, spread=1), look="primary")


class Reveal(SceneView):
    template = "perform/reveal.html"

    @cached_property
    def game(self) -> Game:
        return ending(self.run, showing=True)

    @property
    def outcome(self) -> str:
        if not self.run.works:
            return _("This time the prediction missed.")
        if isinstance(self.run.claim, Apart):
            return _("Turn them over… and there it is.") if stars_of_the_show(self.run) else _("And there it is.")
        return _("Count them: {many}.", many=in_words(count_up(self.game.packet)))

    @property
    def held_up(self) -> list[Card]:
        """The cards that the ending points to. A sender's prediction may speak of them only as the chosen cards."""
        stars = stars_of_the_show(self.run)
        if self.show.real:
            stars = self.show.script.trick.claim.named if self.show.sealed else frozenset()
        elif len(stars) > HAND and not self.show.sealed:
            return []
        # The ace goes last, as in a royal flush.
        return sorted(stars, key=lambda card: (card[0] == "A", DECK.index(card)))

    @property
    def marked(self) -> list[Card]:
        return self.held_up if self.run.trick.claim.yours else []

    @property
    def replay(self) -> str:
        script, game, claim = self.show.script, self.game, self.run.claim
        if claim == Apart(()):
            claim = Apart(tuple(map(str.upper, game.start)))
        own = {"title": script.title or None, "prediction": script.prediction or None}
        words = own if self.show.sealed else {"trick": self.show.name}
        return url("replay.replay", cards=game.start, moves=game.done, **words, claim=claim, step=0)

    @property
    def send_back(self) -> Control:
        return Control("send-back", _("Send my run back"), self.link(self.at, share=1), look="primary")

    @property
    def why(self) -> Control:
        text = _("See it on an example") if self.show.real else _("See it on your own run")
        return Control("why", text, self.show.link("perform.why", moves=self.choices))


class SendBack(Reveal):
    template = "perform/back.html"

    @property
    def back(self) -> Control:
        return Control("ending", _("Back to the ending"), self.link(self.at), look="quiet")


class Moment(NamedTuple):
    moves: int  # How many had been made.
    point: Point


@dataclass
class Explanation(View):
    """A run that is over, a step at a time, on the mats of the pattern that the prover found."""

    template = "perform/why.html"

    show: Show
    run: Run
    step: int = 0

    @cached_property
    def moments(self) -> list[Moment]:
        """Each choice and each act, from when the friend first sees the cards. A grid is seen only once dealt."""
        run, acts = self.run, self.run.trick.acts
        first = min(set(range(len(acts) + 1)) - self.show.script.secret)
        every = [Moment(made.moves, made.point) for made in run.made]
        for index, act in enumerate([*acts, None]):
            if index >= first and not isinstance(act, Fold):
                every.append(Moment(run.starts[index], Point(index)))
        every.sort(key=lambda moment: (moment.moves, moment.point.act))
        return list({moment.moves: moment for moment in every}.values())

    @cached_property
    def verdict(self) -> Verdict:
        return decide(self.run.trick)

    @property
    def secret(self) -> str:
        if self.verdict.holds:
            return self.show.routine.secret or _("No choice could change the ending. Every move keeps this pattern.")
        if self.verdict.holds is None:
            return _("This trick is too big to prove here, so it may not always work.")
        return _("This trick doesn't always work. The lab shows choices that break it.")

    @property
    def board(self) -> GameBoard:
        run, (moves, point) = self.run, self.moments[self.step]
        looked = any(isinstance(act, Look) for act in run.trick.acts[: point.act])
        return GameBoard(
            Game.of(run.trick.cards, run.game.done[:moves]),
            peek=True,
            pattern=pattern_at(self.verdict, point) if self.verdict.holds else None,
            named=(run.claim if looked else run.trick.claim).named,
        )

    @property
    def caption(self) -> str:
        if not self.step:
            return _("The cards as you found them")
        moves = self.run.game.done[self.moments[self.step - 1].moves : self.moments[self.step].moves]
        what = " · ".join(map(label, moves[-3:]))
        return _("Step {step} of {last}: {move}", step=self.step, last=len(self.moments) - 1, move=what)

    @property
    def _choices(self) -> list[str] | None:
        return None if self.show.real else self.run.choices or None

    @property
    def controls(self) -> list[Control]:
        def to(name: str, text: str, step: int, keys: str, look: str = "") -> Control:
            there = 0 <= step < len(self.moments)
            href = self.show.link("perform.why", moves=self._choices, step=step if there else self.step)
            return Control(name, text, href, look=look * there, keys=keys, off=not there, repeats=True, new=False)

        return [
            to("previous", _("Back"), self.step - 1, BACK_KEYS),
            to("next", _("Next"), self.step + 1, ONWARD_KEYS, "primary"),
        ]

    @property
    def back(self) -> Control:
        at = len(scenes(self.show.script, self.show.real))
        return Control("ending", _("Back to the ending"), self.show.link(moves=self._choices, at=at))
