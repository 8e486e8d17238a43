"""A pasted session, split into *entries*: a statement, and what was printed after it.

It may come from Python's own prompt, IDLE (with or without prompts), Thonny or IPython.
"""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from webapp.exercise.arguments import literal, parsed, straightened

MAX_PASTE = 12_000  # Characters.

_NOISE = re.compile("\x1b\\[[0-9;]*m|[\x00\u200b-\u200f\ufeff]")  # Colours, and invisible marks.
_PROMPT = re.compile(r"(?:(?:>>> ?)+|In ?\[[\d ]*\]: ?)(.*)")
_MORE = re.compile(r"(?:\.\.\.|…):?(?: (.*)|$)")
_OUT = re.compile(r"^Out ?\[\d+\]: ?")
_UNPROMPTED = re.compile(r"(?!True$|False$|None$|\w*Error$)[^\W\d][\w.]*(?:\(| ?=|$)|from |import ")
_RAISED = re.compile(r"(\w*(?:Error|Exception))(?::(.*))?")


@dataclass(frozen=True)
class Raised:
    kind: str
    message: str = ""

    def __repr__(self) -> str:
        return f"{self.kind}: {self.message}" if self.message else self.kind


class Printed(str):
    """Output that is no Python value."""

    def __repr__(self) -> str:
        return str(self)


@dataclass
class Entry:
    line: int  # From 1.
    source: str
    output: list[str] = field(default_factory=list)
    output_line: int = 0

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", self.source))

    @cached_property
    def statements(self) -> list[ast.stmt] | None:
        try:
            return parsed(self.source)
        except ValueError:
            return None

    @cached_property
    def result(self) -> object:
        """What came out: an error, a value, other text or None. A solution's own prints may come before it."""
        for line in reversed(self.output):
            if raised := _RAISED.fullmatch(line):
                return Raised(raised[1], (raised[2] or "").strip())
        opening = [place for place, line in enumerate(self.output) if line.startswith("[")][-1:]
        for start in (*opening, -1):
            with suppress(ValueError):
                return literal(" ".join(self.output[start:]))
        return Printed(self.output[-1]) if self.output else None


def entries(text: str) -> list[Entry]:
    lines = [line.strip() for line in straightened(_NOISE.sub("", text)).replace("\xa0", " ").splitlines()]
    prompted, in_traceback = any(map(_PROMPT.match, lines)), False
    found: list[Entry] = []
    for number, line in enumerate(lines, 1):
        last = found[-1] if found else None
        if prompt := _PROMPT.match(line):
            found.append(Entry(number, prompt[1].strip()))
        elif last and not last.output and ((more := _MORE.match(line)) or _is_open(last.source)):
            last.source += "\n" + ((more[1] or "") if more else line)
        elif not (prompted or in_traceback) and _UNPROMPTED.match(line):
            found.append(Entry(number, line))
        elif last and (line := _OUT.sub("", line)) and not line.startswith(("=", "#")):
            in_traceback = ("Traceback" in line or in_traceback) and not _RAISED.fullmatch(line)
            last.output.append(line)
            last.output_line = last.output_line or number
    return [entry for entry in found if entry.source]


def _is_open(source: str) -> bool:
    """Whether a list goes on in the next line."""
    return source.endswith((",", "[", "("))
