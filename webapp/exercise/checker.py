"""Checking a pasted session: the first line that differs, and why.

The *likely mistake* is the one that, made throughout, would have printed the most of the session.
"""

from collections.abc import Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass

from webapp.exercise.calls import FUNCTIONS
from webapp.exercise.mistakes import MISTAKES, Function
from webapp.exercise.paste import Entry, Printed, Raised, entries
from webapp.exercise.reading import Line, Reading
from webapp.packet import is_valid_card


@dataclass
class Report:
    agreed: int  # How many results were right, up to the first that differs.
    skipped: list[Entry]
    differs: Line | None = None
    mistake: str = ""  # Its name, if one fits,
    culprit: str = ""  # and the function that has it.


def check(text: str) -> Report:
    session, reading, agreed = entries(text), Reading(FUNCTIONS), 0
    for line in reading.lines(session):
        if not line.agrees:
            return Report(agreed, reading.skipped, line, *_likely(session, line))
        agreed += bool(line.entry.output)
    return Report(agreed, reading.skipped)


def _likely(session: list[Entry], line: Line) -> tuple[str, str]:
    def reach(functions: Mapping[str, Function]) -> int:
        """The last line that a solution prints as the session does, with all before it."""
        last = 0
        for each in Reading(functions).lines(session):
            if not each.agrees:
                break
            last = each.entry.line
        return last

    used = {word for entry in session if entry.line <= line.entry.line for word in entry.words}
    reached = {each: reach(FUNCTIONS | {each.function: each.version}) for each in MISTAKES if each.function in used}
    best = max(reached, key=reached.__getitem__, default=None)
    if best and reached[best] >= line.entry.line:
        return best.name, best.function
    for each in MISTAKES:  # The solution may have been edited part way, so try this call alone.
        with suppress(AssertionError, LookupError, TypeError):
            if each.function == line.function and Line(line.entry, each.version(*map(copy, line.given))).agrees:
                return each.name, each.function
    return _symptom(line), line.function


def _symptom(line: Line) -> str:
    """What can be said of a difference that none of our wrong versions makes."""
    expected, got, given = line.expected, line.entry.result, next(iter(line.given), None)
    if isinstance(got, Raised) and got.kind == "NameError":
        return "undefined"
    if isinstance(expected, Raised):
        if isinstance(got, Raised):
            return "message" if got.kind == expected.kind else "other-error"
        return "duplicates" if isinstance(given, list) and all(map(is_valid_card, given)) else "unchecked"
    if isinstance(got, Raised):
        return "too-strict" if got.kind == "AssertionError" else "crash"
    if got is None:
        return "no-result"
    return "prints" if isinstance(got, Printed) and got == expected else ""
