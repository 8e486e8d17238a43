"""A lesson on a projector, with no live class."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from webapp.classroom.hands import Hand
from webapp.classroom.wall import computer_games, wall
from webapp.content.lessons import Step
from webapp.content.playing import Playing, own_cards, predicted
from webapp.content.screens import Cards, Setting
from webapp.content.wording import in_words
from webapp.language import _, ngettext, number
from webapp.tricks.game import Game
from webapp.tricks.moves import FINISH
from webapp.tricks.notation import write
from webapp.web.models.hands import board_of
from webapp.web.models.parts import BACK_KEYS, ONWARD_KEYS, Control, Stage
from webapp.web.pages import Form, View
from webapp.web.plans import Linked

MAX_TILES = 64  # More would not fit a projector. The sentence under them covers everyone.


def outcomes(cards: Cards) -> dict[str, str]:
    """What a pupil with real cards can report, by the name of its field."""
    if cards.trick:
        return {"worked": _("It worked"), "failed": _("It didn't")}
    return {f"up{count}": number(count) for count in range(cards.size + 1)}


@dataclass
class HandsUp:
    """The room's own counts, for a wall of real cards."""

    setting: Setting
    form: Form
    counts: Mapping[str, int] = field(default_factory=dict)  # By outcome. Empty while they are being asked for.

    def __post_init__(self) -> None:
        self.cards = cards = own_cards(self.setting)
        self.outcomes = outcomes(cards)
        self.expected = "worked" if cards.trick else f"up{cards.size // 2}"
        self.total, self.met = sum(self.counts.values()), self.counts.get(self.expected, 0)

    @property
    def prompt(self) -> str:
        if self.cards.trick:
            return _("Hands up! Is this true of your cards? {ending}.", ending=predicted(self.setting))
        return _("Hands up! Type how many pupils have each number of cards face up.")

    @property
    def tiles(self) -> list[tuple[str, bool]]:
        """One for each pupil, the odd ones first: its text, and whether it is as expected."""
        texts = {"worked": "✓", "failed": "✗"} if self.cards.trick else self.outcomes
        names = sorted(self.counts, key=lambda name: name == self.expected)
        return [(texts[name], name == self.expected) for name in names for _each in range(self.counts[name])][
            :MAX_TILES
        ]

    @property
    def summary(self) -> str:
        met, total = self.met, self.total
        if self.cards.trick:
            return _("It worked for {count} of {total}.", count=met, total=total)
        many = in_words(self.cards.size // 2)
        return ngettext(
            "{count} of {total} shows {many} face up.",
            "{count} of {total} show {many} face up.",
            met,
            total=total,
            many=many,
        )


@dataclass
class Slide(View):
    template = "teach/present.html"

    linked: Linked
    step: Step
    revealed: bool
    hand: Hand | None
    hands_up: HandsUp | None = None

    def link(self, step: Step, revealed: bool = False, **fields: object) -> str:
        return self.linked.url("present.slide", slug=step.slug, show=1 if revealed else None, **fields)

    @property
    def fields(self) -> dict[str, object]:
        hand = self.hand
        moves = write(hand.presses if isinstance(hand, Playing) else hand.done if hand else [])
        return {**self.linked.link_fields, "moves": moves, "show": 1 if self.revealed else None}

    @property
    def stage(self) -> Stage:
        screen, hand, lesson = self.step.screen, self.hand, self.linked.lesson
        if screen.is_wall:
            screen = wall(screen, computer_games(own_cards(lesson.plan.setting)), self.revealed)
        board = board_of(screen, hand, self.revealed) if hand else None
        if board and isinstance(hand, Game) and FINISH in board.offers:  # The address holds the game.
            undo = self.link(self.step, self.revealed, moves=hand.done[:-1])
            board.extra = [
                Control("restart", _("Start over"), self.link(self.step, self.revealed), new=False),
                Control("undo", _("Undo"), undo, look="quiet", off=not hand.done, repeats=True, new=False),
            ]
        return Stage(screen, self.revealed, lesson.may_recap(self.step, self.step.number), board)

    @property
    def counting(self) -> Control | None:
        """The way to a wall of the room's own counts, and back to them to put one right."""
        if not self.step.screen.is_wall or (self.hands_up and not self.hands_up.counts):
            return None
        counts = self.hands_up.counts if self.hands_up else {}
        text = _("Change the counts") if counts else _("Use our own counts")
        return Control("own-counts", text, self.link(self.step, False, ours=1, **counts), look="quiet")

    @property
    def back(self) -> Control:
        stays = self.revealed or self.hands_up is not None
        before = None if stays else self.linked.lesson.beside(self.step, -1)
        href = self.link(before, before.screen.has_secret) if before else self.link(self.step)
        return Control("previous", _("Back"), href, look="quiet", keys=BACK_KEYS, off=not (before or stays))

    @property
    def onward(self) -> Control:
        if self.step.screen.has_secret and not self.revealed and not self.hands_up:
            return Control("next", _("Reveal"), self.link(self.step, True), look="primary", keys=ONWARD_KEYS)
        following = self.linked.lesson.beside(self.step, 1)
        href, asking = self.link(following or self.step), self.hands_up and not self.hands_up.counts
        return Control("next", _("Next"), href, look="" if asking else "primary", keys=ONWARD_KEYS, off=not following)
