"""Arguments as a student types them. Text is only ever read as a literal, never run."""

import ast
import re
import warnings

from webapp.tricks.moves import flip
from webapp.tricks.notation import words
from webapp.typed import read_within, tidy

_STRAIGHT = str.maketrans("‘’‚′´“”„″", "'''''\"\"\"\"")
# Python warns on stderr of odd escapes and numbers in the text that it parses.
warnings.filterwarnings("ignore", module="<pasted>")


def straightened(text: str) -> str:
    """Undo a word processor's quotes."""
    return text.translate(_STRAIGHT)


def parsed(source: str) -> list[ast.stmt]:
    """The statements of some Python, or a ValueError."""
    try:
        return ast.parse(source.strip(), "<pasted>").body
    except (SyntaxError, RecursionError, MemoryError) as error:
        raise ValueError(source) from error


def literal(source: str | ast.expr) -> object:
    """The value that a literal spells, or a ValueError."""
    if isinstance(source, str):
        match parsed(source):
            case [ast.Expr(node)]:
                return literal(node)
        raise ValueError(source)
    try:
        value = ast.literal_eval(source)
        written = repr(value)  # Python refuses to write a very long number.
    except (TypeError, RecursionError, MemoryError, OverflowError) as error:
        raise ValueError from error
    if re.search(r"\\ud[89a-f]", written):
        raise ValueError("half of a surrogate pair can't be sent back")
    return value


def read_value(text: str) -> object:
    """A literal, or else the text itself: AS is taken for 'AS'."""
    text = straightened(text).strip()
    try:
        return literal(text)
    except ValueError:
        return text


def read_positions(text: str, size: int) -> tuple[object, ...]:
    """What follows the packet in a call of turn_selection. Blank text is no argument, which differs from []."""
    if not tidy(text):
        return ()
    positions = [read_within(word, 1, size) for word in words(text)]
    for move in flip(positions[:52]):
        move.check(size)
    return (positions,)
