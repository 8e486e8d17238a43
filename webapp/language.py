"""The reader's language, and sentences in it.

A *message* is a whole English sentence or label, with ``{names}`` for its values. A language is one catalogue of
messages, ``translations/CODE.po``. Whole numbers among the values are written as the language writes them.
"""

import gettext
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from io import BytesIO
from pathlib import Path
from typing import ParamSpec, TypeVar

import polib
from markupsafe import Markup, escape

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"
FOLDER = Path(__file__).with_name("translations")
CATALOGUES = {path.stem: path for path in sorted(FOLDER.glob("*.po"))}

current: ContextVar[str] = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    return [ENGLISH, *CATALOGUES]


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code not in CATALOGUES:
        return gettext.NullTranslations()
    return gettext.GNUTranslations(BytesIO(polib.pofile(CATALOGUES[code]).to_binary()))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = current.set(code)
    try:
        yield
    finally:
        current.reset(token)


def cached(size: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for anything that holds words: the language is part of the key."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        keyed: Callable[..., T] = lru_cache(size)(lambda code, *args, **options: function(*args, **options))
        return wraps(function)(lambda *args, **options: keyed(current.get(), *args, **options))

    return decorate


def _(message: str, /, **values: object) -> str:
    text = _catalogue(current.get()).gettext(message) if message else ""
    return _filled(text, values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which is also a value."""
    return _filled(_catalogue(current.get()).ngettext(one, many, count), {"count": count} | values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a message too short to translate without knowing what it is for."""
    text = _catalogue(current.get()).pgettext(context, message)
    return _filled(text, values) if values else text


def N_(message: str) -> str:
    """Mark a message that `_` will translate later."""
    return message


def _filled(text: str, values: dict[str, object]) -> str:
    for name, value in values.items():
        if type(value) is int:
            values[name] = number(value)
        elif isinstance(value, Markup):
            text = escape(text)  # Markup's `format` escapes the other values.
    return text.format(**values)


def thousands_mark() -> str:
    return pgettext("between thousands", ",")


def decimal_mark() -> str:
    return pgettext("before decimals", ".")


def number(value: float) -> str:
    if type(value) is int and 0 <= value < 1000:
        return str(value)
    grouped = abs(value) >= int(pgettext("the least number that is written with a thousands mark", "1000"))
    marks = {ord(","): thousands_mark() * grouped, ord("."): decimal_mark(), ord("-"): "−"}
    return f"{int(value) if value == int(value) else value:,}".translate(marks)


def listed(items: Sequence[object], either: bool = False) -> str:
    """Write ``2, 5 and 9``."""
    words = [number(item) if type(item) is int else str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return _(N_("{some} or {last}") if either else N_("{some} and {last}"), some=", ".join(words[:-1]), last=words[-1])


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
