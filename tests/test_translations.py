"""Every catalogue is whole and matches its messages, and each language reads and writes as its people do."""

import csv
import io
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tests import messages
from tests.visitor import HTMX, Visitor
from webapp import language
from webapp.classroom.names import pupil_names
from webapp.content.wording import card_name, the_card
from webapp.packet import DECK
from webapp.typed import read_card, read_number

# The contexts of messages whose commas part a list of a fixed length.
LISTS = (
    "the numbers from",
    "the ranks",
    "the suits",
    "every word or letter",
    "adjectives for",
    "animals for",
    "the months",
)


def names(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.fixture(scope="module")
def wanted():
    return {(each.context, each.id): each for each in messages.collect() if each.id}


@pytest.mark.parametrize("code", language.CATALOGUES)
def test_no_message_is_missing_left_over_or_mismatched(wanted, code):
    with language.CATALOGUES[code].open("rb") as file:
        given = {(each.context, each.id): each for each in read_po(file, code) if each.id}
    assert given.keys() == wanted.keys(), "Run: python -m tests.messages"
    faults = []
    for (context, english), each in given.items():
        if each.pluralizable:  # A form may leave its number unsaid.
            offered, numbers = names(english[0]) | names(english[1]), {"count", "many"}
            fits = all(form and offered - numbers <= names(form) <= offered | {"count"} for form in each.string)
        else:
            fits = each.string and names(each.string) == names(english)
        if context and context.startswith(LISTS):
            fits = fits and each.string.count(", ") == english.count(", ") == each.string.count(",")
        if each.fuzzy or not fits:
            faults.append(english)
    assert faults == []


@pytest.mark.parametrize("code", language.languages())
def test_every_card_can_be_typed_as_it_is_named_and_no_two_pupils_share_a_name(code):
    with language.speaking(code):
        for name in (card_name, the_card, str):
            assert [read_card(name(card)) for card in DECK] == list(DECK)
        assert [read_number(language.number(each)) for each in (1050, 46080, -3)] == [1050, 46080, -3]
        assert len(set(pupil_names().values())) == len(pupil_names())


@pytest.mark.parametrize(
    ("code", "card", "number", "written"),
    [
        ("nl", "klaverboer", "zesendertig", "46.080"),
        ("nl", "Klaveren Boer", "zesendertig", "46.080"),
        ("fr", "le valet de trefle", "trente-six", "46\u202f080"),
        ("fr", "V♣", "trente six", "46\u202f080"),
        ("es", "jota de treboles", "treinta y seis", "46.080"),
        ("es", "J de tréboles", "thirty-six", "46.080"),
    ],
)
def test_answers_and_numbers_in_each_language(visitor, code, card, number, written):
    for slug, typed in (("card", card), ("scoring", number)):
        assert visitor.get(f"/teaser/{slug}", {"lang": code, "answer": typed}).text("#working").startswith("✓")
    assert written in visitor.get("/why/mixed").html


def test_the_language_follows_the_browser_until_one_is_picked(visitor):
    def spoken(page):
        return page.one("html")["lang"]

    browser = {"Accept-Language": "de-CH, fr-CA;q=0.8, en;q=0.5"}
    replay = visitor.get("/replay?cards=ah.ks&moves=t2", headers=browser)
    assert (spoken(replay), "Accept-Language" in replay.headers["Vary"]) == ("fr", True)
    picked = replay.press("Nederlands")
    assert (spoken(picked), picked.packet, picked.headers["Cache-Control"]) == ("nl", "KS AH", "no-store")
    assert "lang=" not in picked.one("#share-link")["value"]
    assert spoken(visitor.get("/", headers=browser)) == "nl"
    assert spoken(visitor.get("/?lang=en")) == "en"


def test_a_class_speaks_its_teachers_language_and_a_pupil_may_switch(app):
    teacher, pupil = Visitor(app), Visitor(app)
    path = teacher.post("/class", headers={"Accept-Language": "es"}).url.removesuffix("/teach")
    teacher.post(path + "/teach", {"go": "predict"})
    seat = pupil.post(path + "/join", headers={"Accept-Language": "en"})
    assert seat.one("html")["lang"] == "es"
    assert pupil.get(path, headers=HTMX).text("h1") == seat.text("h1") != "Predict"
    assert seat.press("English").press("It depends").text("h1") == "Predict"
    (_, row) = csv.reader(io.StringIO(teacher.get(path + "/results.csv").html), delimiter=";")
    assert (row[0].lstrip("\ufeff"), "Depende" in row) == (seat.text("#name"), True)
