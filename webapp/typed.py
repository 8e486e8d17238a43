"""Numbers and single cards, read as people type them: in the reader's language, or else in English."""

import re
import unicodedata

from webapp import language
from webapp.cards import JOKER, SUIT_SIGNS
from webapp.errors import Illegal, Malformed, Reason
from webapp.language import pgettext
from webapp.packet import RANKS, SUITS, Card

MOST_IN_WORDS = 2000

# Emoji selectors, zero-width and direction marks, soft hyphens and byte-order marks ride along in pastes.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_RAISED = re.compile("[²³¹\u2070-\u2089]")  # Tidying would turn 10² into 102.
_NUMBER = re.compile(r"([-+]?)(\d{1,3}(?:([., '’])\d{3})(?:\3\d{3}){0,3}|\d{1,15})(?:[.,]0{1,2})?")


def tidy(text: str) -> str:
    """Fold look-alike characters to plain ones, drop invisible ones, and leave single spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).split())


def bare(text: str) -> str:
    """Only the letters, digits and signs, in small letters and without accents: what two spellings have in common."""
    return re.sub(r"""[\u0300-\u036f .,!'"‘’“”«»-]""", "", unicodedata.normalize("NFD", tidy(text).lower()))


def read_number(text: str) -> int:
    """Read a whole number: ``" 910 "``, ``"910.0"``, ``"1,050"``, ``"٩١٠"``, ``"thirty-six"``."""
    if _RAISED.search(text):
        raise Malformed(Reason("raised-number", text=text.strip()))
    text = tidy(text)
    units = pgettext("words that may be typed after a number", "points point pts cards card").replace(" ", "|")
    core = re.sub(rf"^[=×x] ?| ?(?:{units})?[.!]?$", "", text.lower().replace("−", "-"))
    if match := _NUMBER.fullmatch(core):
        if match[3] == language.decimal_mark():
            raise Malformed(Reason("doubtful-number", text=text, mark=match[3]))
        return int(match[1] + re.sub(r"\D", "", match[2]))
    if core[:1].isalpha():
        for code in dict.fromkeys([language.current.get(), language.ENGLISH]):
            with language.speaking(code):
                if (found := _spelled().get(_without_and(core))) is not None:
                    return found
    raise Malformed(Reason("not-a-number", text=text) if text else Reason("no-number"))


def is_and(word: str) -> bool:
    return word.lower() in ("&", "and", pgettext("typed within a list or a number", "and"))


def _without_and(words: str) -> str:
    return bare("".join(word for word in re.split("[ -]", words) if not is_and(word)))


@language.cached()
def _spelled() -> dict[str, int]:
    from num2words import CONVERTER_CLASSES, num2words  # Large, and few people spell a number out.

    code = language.current.get()
    numbers = range(MOST_IN_WORDS + 1) if code in CONVERTER_CLASSES else ()
    return {_without_and(num2words(each, lang=code)): each for each in numbers}


def read_within(text: str, low: int, high: int) -> int:
    return within(read_number(text), low, high)


def within(number: int, low: int, high: int, field: str = "") -> int:
    if not isinstance(number, int) or not low <= number <= high:
        raise Illegal(Reason("out-of-range", number=number, low=low, high=high), field)
    return number


@language.cached()
def _card_spellings() -> dict[str, Card]:
    """Every way to type each card in this language. In a message, commas part the ranks or suits."""
    ranks = pgettext(
        "every word or letter typed for each rank",
        "ace a 1, two, three, four, five, six, seven, eight, nine, ten t x, jack knave j 11, queen q 12, king k 13",
    )
    suits = pgettext(
        "every word or letter typed for each suit", "hearts heart h, clubs club c, diamonds diamond d, spades spade s"
    )
    articles = ["", *map(bare, pgettext("words typed before a card", "the").split())]
    joins = ["", *map(bare, pgettext("words typed between rank and suit", "of").split())]
    names = dict.fromkeys(map(bare, pgettext("every word typed for the Joker", "joker jk").split()), JOKER)
    for rank, rank_words in zip(RANKS, ranks.split(","), strict=True):
        for suit, suit_words in zip(SUITS, suits.split(","), strict=True):
            signs = [sign for sign, each in SUIT_SIGNS.items() if each == suit]
            for first in map(bare, [*rank_words.split(), *[rank] * rank.isdigit()]):
                for second in map(bare, [*suit_words.split(), *signs]):
                    names |= dict.fromkeys([second + first, *(first + join + second for join in joins)], rank + suit)
    return {article + name: card for article in reversed(articles) for name, card in names.items()}


def card_named(text: str) -> Card | None:
    """The notation comes first, because it means the same in every language."""
    if (code := bare(text).upper())[:-1] in RANKS and code[-1] in SUITS:
        return code
    if card := _card_spellings().get(code.lower()):
        return card
    with language.speaking(language.ENGLISH):
        return _card_spellings().get(code.lower())


def read_card(text: str) -> Card:
    """Read one card whose face doesn't matter: ``"jack of clubs"``, ``"J♣"``, ``"jc"``, ``"11C"``."""
    if card := card_named(text):
        return card
    raise Malformed(Reason("not-a-card", text=tidy(text)) if tidy(text) else Reason("no-card"))
