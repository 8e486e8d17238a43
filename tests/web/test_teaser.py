import re

import pytest

from tests.teaser.test_solver import check_answer
from tests.visitor import address
from webapp.teaser.rules import Rules

ANSWERS = ["36", " 910 ", "960.0", "154", "eight", "J♣", "196"]


def dealt_hands(answer):
    return [hand["data-hand"].split() for hand in answer.select("[data-hand]")]


def test_a_reader_works_through_it_and_never_sees_an_answer_early(visitor):
    page = visitor.get("/teaser").press("Solve it step by step")
    for typed, secret in zip(ANSWERS, ["= 36", "910", "960", "154", "Eight", "It is the", "196"], strict=True):
        assert secret not in page.text() + page.press("Hint").text()
        assert typed == "196" or "Jack of Clubs" not in page.text()
        page = page.press("Check", answer=typed)
        assert page.text("#working").startswith("✓")
        assert secret in page.text()
        page = page.press("Next")
    deals = [dealt_hands(each) for each in (page.soup, page.press("Another deal").soup)]
    assert deals[0] != deals[1]
    for hands in deals:
        check_answer(Rules(), "JC", hands)


def test_the_sieve_drops_cards_and_explains_each(visitor):
    page = visitor.get("/teaser/sieve").press("Show me")
    assert len(page.all(".cell:not(.out)")) == 8
    assert "958, which is not a multiple of 7" in page.press("Two of Hearts, 2, ruled out").text("#why-card")
    page = page.press("Next")
    assert "(959 − 154) ÷ 4 = 201.25" in page.press("Ace of Hearts, 1").text("#answer-error")
    page = page.press("Jack of Clubs, 22")
    assert [cell["value"] for cell in page.all(".cell:not(.out)")] == ["JC"]
    assert "22 or 50. No card scores 50." in page.text("#working")


@pytest.mark.parametrize(
    ("step", "typed", "nudge"),
    [
        ("scoring", "12", "That is its rank"),
        ("pack", "960", "Leave the Joker out"),
        ("pack", "1,050", "too high"),
        ("gaps", "91", "only Bert's lead"),
        ("card", "joker", "The Joker went in"),
        ("card", "banana", "not a card"),
    ],
)
def test_a_wrong_answer_gets_a_fitting_nudge(visitor, step, typed, nudge):
    page = visitor.get(f"/teaser/{step}").press("Check", answer=typed)
    assert nudge in page.text("#answer-error")
    assert page.one("#answer")["value"] == typed
    assert not page.all("#working")


@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 3, 5, 7, 60, 1, (0, 4, 8)),
        Rules(gaps=(490, 0, 0)),
        Rules(gaps=(1, 1, 1)),
        Rules(gaps=(2000,) * 3),
    ],
)
def test_the_walkthrough_explains_any_variant(visitor, rules):
    page = visitor.get(address("/teaser", **rules.fields())).press("Solve it step by step")
    seen = 0
    while page.control("Show me"):
        page, seen = page.press("Show me"), seen + 1
        assert page.text("#working")
        if page.control("Next"):
            page = page.press("Next")
    assert seen >= 6
    assert visitor.get(address("/teaser/deal", **rules.fields())).status == 200


def test_the_solver_lists_every_answer_with_a_deal(visitor):
    assert not visitor.get("/teaser/solve").all("[data-answer]")
    page = visitor.get("/teaser/solve?hearts=1&clubs=2&diamonds=3&spades=4&joker=50&multiple=7&gaps=42,35,14).")
    assert [answer["data-answer"] for answer in page.all("[data-answer]")] == ["JC"]
    answers = page.press("Solve", multiple="1", gaps="0 0 0").all("[data-answer]")
    assert len(answers) == 25  # The cards whose score is a multiple of 4, as 960 is.
    for answer in answers:
        check_answer(Rules(multiple=1, gaps=(0, 0, 0)), answer["data-answer"], dealt_hands(answer))


def test_the_solver_says_why_there_is_no_answer(visitor):
    assert "can't be 40 apart" in visitor.get("/teaser/solve?gaps=40,35,14").text("#why-none")
    assert "no four hands of 13" in visitor.get("/teaser/solve?gaps=490,0,0").text("[data-rejected]")


def test_a_field_out_of_range_is_named_and_the_rest_are_kept(visitor):
    page = visitor.get("/teaser/solve").press("Solve", clubs="21", joker="77", gaps="1,2")
    assert page.status == 400
    assert "1 to 20" in page.text("#clubs-error")
    assert "three gaps" in page.text("#gaps-error")
    assert (page.one("#clubs")["value"], page.one("#joker")["value"]) == ("21", "77")


def test_a_new_puzzle_is_its_link(visitor):
    page = visitor.get("/teaser").press("Fiendish")
    assert visitor.get(page.url).text(".statement") == page.text(".statement")
    assert len(visitor.get(page.url.replace("/teaser", "/teaser/solve")).all("[data-answer]")) == 1


def test_a_worksheet_has_a_separate_key(visitor):
    sheet = visitor.get("/teaser/worksheet").press("New sheet", count="40", level="1")
    assert len(sheet.all(".puzzle")) == len(sheet.press("Answer key").all(".puzzle")) == 40
    assert "of Hearts" not in sheet.text()
    assert "1 to 40" in sheet.press("New sheet", count="41").text("#count-error")


def test_worksheet_links_open_for_good(visitor):
    keys = [visitor.get(f"/teaser/key?level={level}&count=3&seed=486") for level in (1, 2, 3)]
    assert [key.all("h2")[-1].text for key in keys] == [
        "3. The Jack of Diamonds",
        "3. The Six of Clubs",
        "3. The Two of Clubs",
    ]


def test_the_counting_game(visitor):
    page = visitor.get("/teaser/game").press("Deal against the clock")
    page = visitor.get(re.sub(r"deal=\d+", "deal=3", page.url))  # In some deals, two slips give the same total.
    assert len(page.all(".hand .card")) == 13
    shown = page.press("Show me")
    rows = [[cell.text for cell in row.select("td")] for row in shown.all("#card-by-card tr:has(td)")]
    total = sum(int(score.split()[-1]) for _, score, _ in rows)
    assert str(total) == rows[-1][-1]
    assert "Did you miss" in page.press("Check", answer=str(int(rows[-2][-1]))).text("#answer-error")
    done = page.press("Check", answer=str(total))
    assert done.text("#time").startswith("You took")
    assert done.text("#winner").endswith("won")


@pytest.mark.parametrize(
    ("step", "typed"),
    [("pack", "٩١٠"), ("scoring", "thirty-six"), ("card", "11C"), ("swap", "960 - v"), ("gaps", "4C + 154")],
)
def test_answers_as_pupils_write_them(visitor, step, typed):
    assert visitor.get(f"/teaser/{step}").press("Check", answer=typed).text("#working").startswith("✓")


def test_a_link_that_passed_through_html(visitor):
    link = "/teaser/solve?hearts=1&clubs=5&diamonds=2&spades=3&joker=33&multiple=7&gaps=35,35,21"
    assert visitor.get(link.replace("&", "&amp;")).one("[data-answer]")["data-answer"] == "KD"


@pytest.mark.parametrize(("field", "typed"), [("gaps", "1,050 35"), ("gaps", "1,050,35"), ("joker", "?")])
def test_doubtful_rules_get_a_message(visitor, field, typed):
    page = visitor.get("/teaser/solve", {field: typed})
    assert (page.status, len(page.all(f"#{field}-error"))) == (400, 1)


def test_an_answer_found_on_paper_is_checked_on_the_puzzle(visitor):
    page = visitor.get("/teaser")
    wrong = page.press("Check", answer="two of hearts")
    assert "958, which is not a multiple of 7" in wrong.text("#answer-error")
    assert "Jack of Clubs" not in page.text() + wrong.text()
    assert "There is a card" in wrong.press("Check", answer="none").text("#answer-error")
    assert wrong.press("Check", answer="J♣").text("#working").startswith("✓")
    new = page.press("Gentle")
    answer = visitor.get(new.url.replace("/teaser", "/teaser/solve")).one("[data-answer]")["data-answer"]
    assert new.press("Check", answer=answer).text("#working").startswith("✓")


@pytest.mark.parametrize("path", ["/teaser/pack", "/teaser/card", "/teaser/game?deal=3"])
def test_a_hint_stays_once_shown(visitor, path):
    page = visitor.get(path).press("Hint")
    hint = page.text("#hint")
    for typed in ("1", "banana", "2"):
        page = page.press("Check", answer=typed)
        assert (page.text("#hint"), len(page.all("#answer-error"))) == (hint, 1)
    if "card" in path:
        assert page.press("Ace of Hearts, 1").text("#hint") == hint


def test_back_keeps_answers_and_hints(visitor):
    page = visitor.get("/teaser/scoring").press("Check", answer="36").press("Next").press("Show me").press("Next")
    page = page.press("Hint").press("Check", answer="5").press("Back")
    assert page.text("#working").startswith("1 + 2")
    page = page.press("Back")
    assert page.text("#working").startswith("✓")
    page = page.press("Back").press("Solve it step by step").press("Next").press("Next")
    assert (page.one("#answer")["value"], len(page.all("#hint"))) == ("5", 1)


def test_of_several_answers_the_steps_go_on_with_the_readers(visitor):
    page = visitor.get("/teaser/card?joker=36").press("Check", answer="2S").press("Next")
    assert "Without the Two of Spades" in page.text()
    page = page.press("Show me").press("Next").press("Another deal")
    check_answer(Rules(joker=36), "2S", dealt_hands(page.soup))
    assert "Without the Two of Spades" in page.press("Back").text()


def test_the_counting_game_says_what_each_rank_is_worth(visitor):
    assert "Ace is 1, Jack 11, Queen 12, King 13" in visitor.get("/teaser/game").text("#values")


def headings(page):
    return [heading.text for heading in page.all(".puzzle h2")]


def test_a_new_sheet_is_found_by_its_number_alone(visitor):
    sheet = visitor.get("/teaser/worksheet").press("New sheet", level="1", count="9")
    sheet = visitor.get(sheet.url.replace("count=9", "count=11").replace("level=1", "level=3"))
    name, key = sheet.text(".paper small"), sheet.press("Answer key")
    number = name.split()[-1]
    for typed in (name, number, f" {number[:4]} {number[4:]}."):
        found = visitor.get("/teaser").press("Worksheet").press("Find a sheet's key").press("Find", sheet=typed)
        assert found.text(".paper") == key.text(".paper")
    assert len({heading.split(". ")[1] for heading in headings(key)}) == 11


def test_an_old_sheet_is_found_by_its_number_and_level(visitor):
    found = visitor.get("/teaser/key").press("Find", sheet="486").press("Classic sheet 486")
    assert headings(found)[:7] == headings(visitor.get("/teaser/key?level=2&count=7&seed=486"))


@pytest.mark.parametrize("typed", ["", "gentle", "9999999999", "1" * 5000, "12 of 40", "12O4"])
def test_what_is_no_sheets_number_gets_a_message(visitor, typed):
    page = visitor.get("/teaser/find").press("Find", sheet=typed)
    assert (page.status, len(page.all("#sheet-error")), page.one("#sheet")["value"]) == (400, 1, typed)
