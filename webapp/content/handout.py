"""A lesson's handout: what a pupil with real cards needs, and no answers, on at most two sheets.

Browsers don't say how tall text will print, so heights are estimated here, in millimetres and on the safe side.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from webapp.chance import Chance
from webapp.content.lessons import Lesson, Step
from webapp.content.playing import own_cards
from webapp.content.puzzles import story
from webapp.content.questions import Choice, OwnWords, Verdicts
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import HUMMER
from webapp.content.wording import act_words, in_words, instruction
from webapp.language import _
from webapp.packet import DECK, turn_selection
from webapp.tricks.acts import Do, Look, Mix
from webapp.tricks.moves import ANY_CUT, FINISH, TURN_TWO, Move, after, parse

WIDTH, HEIGHT = 180, 245  # What A4 and Letter both have inside their margins.
HEADING, RECORD, PACK, LEAST_MATS = 16, 36, 52, 70
Row = Sequence[tuple[int, bool]]  # Of cards: the place that each began at, and whether it is face up.


class Density(NamedTuple):
    name: str
    columns: int
    letter: float  # The width of an average one,
    line: float  # and the height of a line.

    def height(self, text: str, columns: int = 1) -> float:
        letters = sum(
            2 if east_asian_width(each) in "WF" or each in "MWmw@" else 1.4 if each.isupper() else 1 for each in text
        )
        return self.line * ceil(letters * self.letter / (WIDTH / columns - 8))


DENSITIES = (Density("roomy", 2, 1.95, 4.6), Density("tight", 3, 1.55, 3.7))


@dataclass
class Instruction:
    text: str
    rows: Sequence[Row] = ()  # The cards before, and perhaps after.
    pointed: int = 0  # A place to look at.


def instructions(name: str, size: int) -> Iterator[Instruction]:
    """How to do a trick. The pictures follow one packet through it."""
    recipe = REPERTOIRE[name]
    packet = dealt = turn_selection(list(DECK[:size]))

    def row() -> Row:
        return [(dealt.index(card.lower()) + 1, card.isupper()) for card in packet]

    def making(text: str, moves: Sequence[Move]) -> Instruction:
        nonlocal packet
        before, packet = row(), after(packet, moves)
        return Instruction(text, [before, row()])

    take = _("Take any {many} cards and hold them face down.", many=in_words(size))
    yield Instruction(take if name == HUMMER else _(recipe.take), [row()])
    for cue, act in zip(recipe.acts, recipe.trick(Chance(0)).acts, strict=True):
        text = _(cue.real or (cue.say if cue.button else "")) or act_words(act).instruction
        if isinstance(act, Mix) and act.moves == (TURN_TWO, ANY_CUT):
            yield making(instruction(TURN_TWO), [TURN_TWO])
            yield making(
                _("Cut: move some cards from the top to the bottom. Turn and cut as often as you like."), [parse("c3")]
            )
        elif isinstance(act, Look):
            yield Instruction(text, [row()], act.number)
        else:  # Which cards a sorting turns depends on the shuffle, so it has no one picture.
            yield making(text, act.moves) if isinstance(act, Do) and cue.act == str(act) else Instruction(text)


@dataclass
class Task:
    """A step that a pupil answers, or reads, on paper."""

    step: Step
    title: str

    def __post_init__(self) -> None:
        screen = self.step.screen
        question, cards = screen.question, screen.cards
        self.text, self.prompt = screen.text, question.prompt if question else ""
        self.ticks = list(question.choices.values()) if isinstance(question, Choice) else []
        if isinstance(question, Verdicts):
            self.ticks = list(question.moves.values())
        self.lines = 3 if isinstance(question, OwnWords) else int(bool(question) and not self.ticks)
        self.row: Row = ()
        if cards and cards.opening and not (cards.mats and cards.offers):
            packet = after(turn_selection(list(DECK[: cards.size])), cards.opening)
            self.row = [(place, card.isupper()) for place, card in enumerate(packet, 1)]

    def height(self, density: Density) -> float:
        texts = (f"00. {self.title}", f"{self.text} {self.prompt}", "WW ".join(["", *self.ticks]))
        words = sum(density.height(text, density.columns) for text in texts)
        return words + density.line * (1.5 * self.lines + (len(self.ticks) > 3)) + 11 * bool(self.row) + 4


@dataclass
class Handout:
    lesson: Lesson
    density: Density = DENSITIES[0]
    sheets: list[list[Task]] = field(default_factory=list)
    left_off: list[Task] = field(default_factory=list)

    def __post_init__(self) -> None:
        lesson, plan = self.lesson, self.lesson.plan
        self.size = own_cards(plan.setting).size
        acts = REPERTOIRE[plan.trick].trick(Chance(0)).acts
        self.striped = acts[-1] == Do((FINISH,))
        self.counts, self.remembers = plan.trick == HUMMER, any(isinstance(act, Look) for act in acts)
        self.instructions = list(instructions(plan.trick, self.size)) if lesson.has_packet else []
        self.across, self.picture = (2, 18) if self.size > 10 else (4, 18) if self.size > 4 else (3, 29)  # Millimetres.
        self.story = story(plan.rules) if any(step.screen.startswith("teaser/") for step in plan.shown) else []
        # A target's screen is answered by the very title of the one that rules it out.
        targets = {step.slug for step in plan.shown if step.screen == "class/target"}
        tasks = [
            Task(step, "" if targets.intersection(step.gives_away) else step.screen.title)
            for step, planned in zip(lesson.steps, plan.shown, strict=True)
            if step.screen.question or planned.own
        ]
        for self.density in DENSITIES:  # Smaller type, sooner than mats that are too short for a card.
            self._share_out(tasks)
            if not self.left_off and (len(self.sheets[1]) <= 2 or not (self.instructions or self.story)):
                break

    def _share_out(self, tasks: list[Task]) -> None:
        density = self.density
        first = HEIGHT - HEADING - sum(density.height(text) + 3 for text in self.story)
        for start in range(0, len(self.instructions), self.across):
            tiles = self.instructions[start : start + self.across]
            words = max(density.height(f"A {each.text}", self.across) for each in tiles)
            first -= words + self.picture * any(each.rows for each in tiles) + 2
        mats = bool(self.instructions or self.story)
        second = HEIGHT - RECORD * bool(self.instructions) - PACK * bool(self.story) - LEAST_MATS * mats
        self.sheets = []
        for room in (first - 12 * bool(self.instructions), second):
            taken = 0
            while row := tasks[taken : taken + density.columns]:
                if (room := room - max(task.height(density) for task in row)) < 0:
                    break
                taken += len(row)
            self.sheets.append(tasks[:taken])
            tasks = tasks[taken:]
        self.left_off = tasks
