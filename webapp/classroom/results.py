"""What a class has done: the tally of answers, the wall of packets, and the spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from webapp.cards import count_up
from webapp.chance import Chance
from webapp.classroom.lessons import Lesson, Step
from webapp.classroom.room import Pupil
from webapp.packet import Packet
from webapp.screens import Screen
from webapp.tricks.game import USUAL_SIZE, Game, deal, random_rounds
from webapp.tricks.moves import FINISH, after

WALL_ROWS = 48  # The most that can be told apart on a projector. The count under the wall covers everyone.
TALLY_ROWS = 6

_DATE_OR_TRUTH = re.compile(r"(?i)true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ ,0-9]+")
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[-+=@])')  # In some countries Excel starts a new cell there.


def tally(step: Step, pupils: Sequence[Pupil]) -> list[tuple[str, int]]:
    """Count the answers. Pupils' own words are never tallied, so they never reach the projector."""
    if step.written or not step.screen.question:
        return []
    counts = Counter(pupil.answers[step.slug] for pupil in pupils if step.slug in pupil.answers)
    if choices := step.screen.question.choices:
        return [(choice, counts[choice]) for choice in choices]
    common = counts.most_common(TALLY_ROWS if len(counts) <= TALLY_ROWS else TALLY_ROWS - 1)
    others = counts.total() - sum(count for _, count in common)
    return common + [("Others", others)] * (others > 0)


def wall(screen: Screen, packets: dict[str, Packet], revealed: bool) -> Screen:
    """Fill in the wall's picture."""
    if revealed:
        packets = {name: after(packet, [FINISH]) for name, packet in packets.items()}
    rows, counts = list(packets.items())[:WALL_ROWS], Counter(map(count_up, packets.values()))
    return replace(screen, facts={"rows": rows, "counts": counts})


def computer_games(count: int = 30) -> dict[str, Packet]:
    """Packets for the wall of a class that has no devices."""
    chance = Chance(count)
    return {
        f"Game {number}": after(deal(USUAL_SIZE, chance), random_rounds(USUAL_SIZE, USUAL_SIZE, chance))
        for number in range(1, count + 1)
    }


def spreadsheet(lesson: Lesson, pupils: Sequence[Pupil]) -> bytes:
    """CSV with a byte-order mark, without which Excel misreads accents."""
    questions = {step.slug: step.screen for step in lesson.steps if step.screen.question}
    keys = {slug: screen.question.right for slug, screen in questions.items() if screen.question}
    plays = any(step.is_wall for step in lesson.steps)
    out = io.StringIO()
    writer = csv.writer(out)
    marked = f"Right (of {sum(map(bool, keys.values()))})"
    writer.writerow(["Pupil", marked, *(screen.title for screen in questions.values()), *["Moves"] * plays])
    for pupil in pupils:
        right = sum(pupil.answers.get(slug) in key for slug, key in keys.items())
        answers = [_as_text(pupil.answers.get(slug, "")) for slug in questions]
        writer.writerow([pupil.name, right, *answers, *[Game.loads(pupil.own).count] * plays])
    return out.getvalue().encode("utf-8-sig")


def _as_text(answer: str) -> str:
    """A leading apostrophe stops a spreadsheet from taking an answer for a formula, a date or a rounded number."""
    answer = _FORMULA_AFTER_SEMICOLON.sub(";'", answer)
    is_words = answer[:1].isalpha() and not _DATE_OR_TRUTH.fullmatch(answer)
    return answer if is_words or re.fullmatch(r"|0|-?[1-9][0-9]{0,9}", answer) else f"'{answer}"
