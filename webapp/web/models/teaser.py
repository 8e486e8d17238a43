"""The teaser's pages."""

from dataclasses import dataclass

from webapp.cards import JOKER
from webapp.content.pictures import Deal, Sieve
from webapp.content.puzzles import algebra, level_names, sheet_name, story
from webapp.content.questions import Question
from webapp.content.wording import card_name, suit_name
from webapp.language import _, capital, listed, ngettext, number
from webapp.packet import Card
from webapp.teaser.counting import READER, Round
from webapp.teaser.generator import LEVELS, MAX_PUZZLES
from webapp.teaser.rules import CHILDREN, LIMITS, SUIT_FIELDS, Rules, rank_value
from webapp.teaser.solver import Candidate, Solution
from webapp.web.links import url
from webapp.web.models.parts import Attempt, Control
from webapp.web.pages import Form, View
from webapp.web.walks import Place, hinted, kept


def variant(rules: Rules) -> dict[str, str]:
    """What keeps the rules in an address: nothing, for the published ones."""
    return {} if rules == Rules() else rules.fields()


@dataclass
class TeaserStep(View):
    template = "teaser/step.html"

    place: Place
    rules: Rules
    tried: Attempt
    tapped: Card | None
    seed: int

    def __post_init__(self) -> None:
        self.variant, self.levels = variant(self.rules), level_names()
        self.fields = {**self.variant, **self.place.fields, **hinted(self.tried)}
        picture = self.place.screen.picture
        self.sieve = picture if isinstance(picture, Sieve) else None
        self.question_first = bool(picture and picture.tall)
        self.at_an_end = not (self.place.previous and self.place.following)

    @property
    def eyebrow(self) -> str:
        if self.place.number:
            return _("Step {number} of {count}", number=self.place.number, count=self.place.count - 1)
        return _("A new puzzle") if self.variant else _("Brain-Teaser 486")

    @property
    def onward(self) -> list[Control]:
        place, controls = self.place, []

        def to(slug: str) -> str:
            return url("teaser.step", **self.variant, **place.to(slug, kept(self.tried)))

        if place.previous:
            controls.append(Control("previous", _("Back"), to(place.previous)))
        if isinstance(place.screen.picture, Deal):
            href = url("teaser.step", slug=place.slug, deal=self.seed + 1, **self.fields)
            controls.append(Control("again", _("Another deal"), href, look="primary", new=False))
        if place.following and (self.tried.revealed or not place.number):
            text = _("Next") if place.number else _("Solve it step by step")
            controls.append(Control("next", text, to(place.following), look="primary"))
        return controls

    @property
    def tap_field(self) -> str:
        """At the last clue a tap is a guess. Otherwise it asks what becomes of the card."""
        return "answer" if self.sieve and self.sieve.is_last_clue and not self.tried.revealed else "card"

    @property
    def about_tapped(self) -> str:
        if self.sieve and self.tapped and self.tapped != JOKER:
            return str(self.sieve.solution.why(self.tapped, not (self.sieve.is_last_clue and self.tried.revealed)))
        return _("Tap any card to see why.") if self.tried.revealed else _("Tap any card to try it.")


@dataclass
class Solver(View):
    template = "teaser/solve.html"
    drawn = 3  # How many answers have their hands drawn.

    form: Form
    solution: Solution | None = None

    @property
    def fields(self) -> list[tuple[str, str, str]]:
        labels = {name: f"{capital(suit_name(suit))} ×" for suit, name in SUIT_FIELDS.items()}
        labels |= {"joker": _("Joker"), "multiple": _("Multiple of")}
        return [(name, labels[name], _("{low} to {high}", low=low, high=high)) for name, (low, high) in LIMITS.items()]

    @property
    def result(self) -> str:
        assert self.solution
        count = len(self.solution.answers)
        if not count:
            return _("Undecided") if self.solution.undecided else _("No answer")
        if self.solution.undecided:
            return ngettext("At least {count} answer", "At least {count} answers", count)
        return ngettext("{count} answer", "{count} answers", count)

    @property
    def rejected(self) -> list[tuple[str, list[Candidate]]]:
        assert self.solution
        groups = [
            (_("Not answers, though the totals fit"), self.solution.undealable),
            (_("Undecided"), self.solution.undecided),
        ]
        return [group for group in groups if group[1]]


@dataclass
class Worksheet(View):
    template = "teaser/worksheet.html"
    most = MAX_PUZZLES
    story = staticmethod(story)

    form: Form
    level: int
    seed: int | None
    puzzles: list[Solution]

    def __post_init__(self) -> None:
        self.levels = level_names()
        self.which = {"level": self.level, "count": len(self.puzzles), "seed": self.seed}
        self.name = sheet_name(self.level, self.seed)


class Key(Worksheet):
    template = "teaser/key.html"

    def working(self, puzzle: Solution) -> str:
        rules = puzzle.rules
        return _(
            "The pack scores {pack}, and the Joker {joker}. Call the missing card's score v, and {last}'s total C. "
            "{algebra} So v = {score}.",
            pack=rules.pack,
            joker=rules.joker,
            last=CHILDREN[-1],
            algebra=algebra(rules),
            score=rules.scores[puzzle.answers[0].card],
        )


@dataclass
class FindSheet(View):
    template = "teaser/find.html"
    most = MAX_PUZZLES

    form: Form
    seed: int | None  # One that doesn't spell its level.

    @property
    def sheets(self) -> list[tuple[str, str]]:
        return [
            (sheet_name(level, self.seed), url("teaser.key", level=level, count=self.most, seed=self.seed))
            for level in LEVELS
            if self.seed is not None
        ]


@dataclass
class CountingGame(View):
    template = "teaser/game.html"

    played: Round
    question: Question
    tried: Attempt
    fields: dict[str, object]
    running: int | None  # Seconds on the clock,
    seconds: int | None  # or the time that it stopped at.

    def __post_init__(self) -> None:
        self.variant = variant(self.played.rules)

    @property
    def winner(self) -> str:
        others = [child for child in self.played.winners if child != READER]
        if READER not in self.played.winners:
            return ngettext("{children} won", "{children} won", len(others), children=listed(others))
        return _("You and {children} won", children=listed(others)) if others else _("You won")

    @property
    def totals(self) -> list[tuple[str, int]]:
        ranked = sorted(self.played.totals.items(), key=lambda pair: -pair[1])
        return [(_("You") if child == READER else child, total) for child, total in ranked]

    @property
    def card_by_card(self) -> list[tuple[str, str, str]]:
        rules, own = self.played.rules, self.played.own

        def working(card: Card) -> str:
            product = "" if card == JOKER else f"{rank_value(card)}\xa0×\xa0{rules.multiplier(card[-1])}\xa0=\xa0"
            return f"{product}{rules.scores[card]}"

        return [(card_name(card), working(card), number(rules.score(own[:upto]))) for upto, card in enumerate(own, 1)]
