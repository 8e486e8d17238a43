"""Following a pasted session. Its statements are read, never run: only our own five functions are called."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field

from webapp.exercise.arguments import literal
from webapp.exercise.calls import FUNCTIONS
from webapp.exercise.mistakes import Function
from webapp.exercise.paste import Entry, Printed, Raised
from webapp.packet import DECK

MESSAGES = ("invalid packet", "invalid stack")  # The exercise's text has one, and its example the other.


class Unknown(Exception):
    """A statement that we can't follow, or a call whose result the exercise leaves open."""


@dataclass
class Line:
    """An entry that we followed: its last call and what that was given, and what should have come out."""

    entry: Entry
    expected: object
    function: str = ""
    given: Sequence[object] = ()

    @property
    def agrees(self) -> bool:
        expected, got = self.expected, self.entry.result
        if isinstance(expected, Raised):
            return (
                isinstance(got, Raised)
                and got.kind == expected.kind
                and (got.kind != "AssertionError" or got.message in MESSAGES)
            )
        if isinstance(expected, Printed):
            return expected.strip() in (repr(got), *self.entry.output[-1:])
        return type(got) is type(expected) and got == expected


@dataclass
class Reading:
    """The session's variables, as a solution with these functions would leave them."""

    functions: Mapping[str, Function]
    names: dict[str, object] = field(default_factory=dict)
    call: tuple[str, Sequence[object]] = ("", ())
    skipped: list[Entry] = field(default_factory=list)

    def lines(self, session: list[Entry]) -> Iterator[Line]:
        for entry in session:
            self.call = ("", ())
            try:
                shown = self._follow(entry)
            except Unknown:
                self._skip(entry)
                continue
            except (AssertionError, LookupError, TypeError) as error:  # The last two come only from our mistakes.
                shown = Raised(type(error).__name__, str(error))
            if self.call[0] or shown is not None:
                yield Line(entry, copy(shown), *self.call)

    def _follow(self, entry: Entry) -> object:
        shown: object = None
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
        self.call = name, list(map(copy, arguments))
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
