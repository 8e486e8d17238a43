"""Checking a pasted session. Its statements are read, never run: only our own five functions are called.

The *likely mistake* is the one that, made throughout, would have printed the most of the session.
"""

import ast
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field

from webapp.exercise.arguments import literal
from webapp.exercise.calls import FUNCTIONS
from webapp.exercise.mistakes import MISTAKES, Function
from webapp.exercise.paste import Entry, Printed, Raised, entries
from webapp.packet import DECK, is_valid_card

MESSAGES = ("invalid packet", "invalid stack")  # The exercise's text has one, and its example the other.


class Unknown(Exception):
    """A statement that we can't follow, or a call whose result the exercise leaves open."""


@dataclass
class Line:
    """An entry that we followed: its last call and what that was given, and what should have come out."""

    entry: Entry
    expected: object
    function: str = ""
    given: object = None

    @property
    def agrees(self) -> bool:
        expected, got = self.expected, self.entry.result
        if isinstance(expected, Raised):
            return isinstance(got, Raised) and got.kind == expected.kind and (
                got.kind != "AssertionError" or got.message in MESSAGES
            )
        if isinstance(expected, Printed):
            return expected.strip() in (repr(got), *self.entry.output[-1:])
        return type(got) is type(expected) and got == expected


@dataclass
class Reading:
    """The session's variables, as a solution with these functions would leave them."""

    functions: Mapping[str, Function]
    names: dict[str, object] = field(default_factory=dict)
    call: tuple[str, object] = ("", None)
    skipped: list[Entry] = field(default_factory=list)

    def lines(self, session: list[Entry]) -> Iterator[Line]:
        for entry in session:
            self.call = ("", None)
            try:
                shown = self._follow(entry)
            except Unknown:
                self._skip(entry)
                continue
            except (AssertionError, IndexError, TypeError) as error:  # The last two come only from our mistakes.
                shown = Raised(type(error).__name__, str(error))
            if self.call[0] or shown is not None:
                yield Line(entry, copy(shown), *self.call)

    def _follow(self, entry: Entry) -> object:
        shown = None
        failed = isinstance(entry.result, Raised) and entry.result.kind in ("SyntaxError", "IndentationError")
        if entry.statements is None or failed:
            raise Unknown
        for statement in entry.statements:
            match statement:
                case ast.Assign([ast.Name(name)], value):
                    self.names[name] = self._value(value)
                case ast.Expr(ast.Call(ast.Name("print"), [value], [])):
                    shown = Printed(self._value(value))
                case ast.Expr(value):
                    shown = self._value(value)
                case _:
                    raise Unknown
        return None if entry.source.endswith(";") and not entry.output else shown

    def _skip(self, entry: Entry) -> None:
        """It may have changed any list that it names. A list that is then printed is known again."""
        if isinstance(entry.result, Raised) and entry.result.kind == "SyntaxError":
            return
        named = [value for name, value in self.names.items() if name in entry.words]
        self.names = {name: value for name, value in self.names.items() if not any(value is each for each in named)}
        if entry.source.isidentifier() and isinstance(entry.result, list):
            self.names[entry.source] = entry.result[:]
        elif entry.words & FUNCTIONS.keys() and not entry.words & {"import", "def"}:
            self.skipped.append(entry)

    def _value(self, node: ast.expr) -> object:
        match node:
            case ast.Name(name) if name in self.names:
                return self.names[name]
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), values, named) if name in FUNCTIONS:
                return self._call(name, [self._value(each) for each in (*values, *(each.value for each in named))])
            case ast.Compare(left, [ast.Is() | ast.Eq() as test], [right]):
                first, second = self._value(left), self._value(right)
                return first is second if isinstance(test, ast.Is) else first == second
            case ast.Subscript(ast.Name() as inner, ast.Slice(None, None, None)) | ast.Call(
                ast.Attribute(ast.Name() as inner, "copy"), []
            ):
                return copy(self._value(inner))
            case ast.Call(ast.Name("list" | "tuple" as kind), [inner]):
                if isinstance(items := self._value(inner), list | tuple | range):
                    return list(items) if kind == "list" else tuple(items)
            case ast.Call(ast.Name("range"), [_, *_] as values) if len(values) <= 3:
                ends = [end for end in map(self._value, values) if isinstance(end, int) and abs(end) < 100]
                if len(ends) == len(values) and ends[2:] != [0]:
                    return range(*ends)
        try:
            return literal(node)
        except ValueError:
            raise Unknown from None

    def _call(self, name: str, arguments: list[object]) -> object:
        if not _is_settled(name, arguments):
            raise Unknown
        self.call = name, copy(arguments[0])
        return self.functions[name](*arguments)


def _is_settled(name: str, arguments: list[object]) -> bool:
    """Whether the exercise says what this call does."""
    size = len(arguments[0]) if arguments and isinstance(arguments[0], list) else len(DECK)
    match name, arguments:
        case "is_valid_card", [_]:
            return True
        case "string_representation" | "turn_selection", [_]:
            return size > 0
        case "turn_selection", [_, list() | tuple() | range() as positions]:
            inside = all(type(place) is int and 1 <= place <= size for place in positions)
            return size > 0 and inside and len(set(positions)) == len(positions)
        case "turn_top" | "cut", [_, int(count)]:
            return size > 0 and 0 <= count <= size
    return False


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
    return _symptom(line), line.function


def _symptom(line: Line) -> str:
    """What can be said of a difference that none of our wrong versions makes."""
    expected, got, given = line.expected, line.entry.result, line.given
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
