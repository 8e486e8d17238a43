import pytest

from tests.visitor import address
from webapp.chance import Chance
from webapp.tricks.game import random_rounds

GUESSES = ["5", "0", "0", "10", "7", "It depends", "1,440", "It depends"]


def guessing(page, answer):
    """A choice and a card's place may show the same number."""
    return page.activate(page.control(answer, "#question button"))


def faces(page):
    return [card["aria-label"] for card in page.all("#packet svg")]


def having(page, mark):
    return {place for place, slot in enumerate(page.all("#packet li")) if slot.select(mark)}


def test_it_opens_with_the_puzzle_and_finished_cards_stay_live(visitor):
    page = visitor.get("/why")
    assert page.text("h1") == "Why always five?"
    assert not page.all(".mats, .star, #finding")
    mixed = page.press("Turn top two").press("Cut 3")
    finished = mixed.press("Finish")
    assert finished.text("#finding").startswith("Five face up.")
    assert faces(finished.press("Undo the finish")) == faces(mixed)
    assert faces(finished.press("Cut 5")) == faces(mixed.press("Cut 5"))


def test_following_one_card_leads_to_the_mats(visitor):
    page = visitor.get("/why").press("Next")
    for move in ("Turn top two", "Cut 1", "Turn top two"):
        assert "?" in page.text("#boxes")
        assert not page.all(".mats")
        page = page.press(move)
    cells = page.all("#boxes tbody td")
    assert [cell.text.split()[-1] for cell in cells] == ["down", "up", "up", "down"]
    assert (having(page, ".ringed"), cells[1].get("aria-current")) == ({1}, "true")
    assert page.all(".mats")
    assert not page.all(".star")


def test_a_guess_comes_before_every_answer_and_the_cards_never_lock(visitor):
    page = visitor.get("/why").press("Next").press("Next")
    for guess in GUESSES:
        assert not page.all("#working, #next")
        assert "Tap a card to cut" in page.text()
        page = guessing(page.press("Turn top two").press("Cut 1"), guess)
        assert page.text("#working").startswith("✓")
        assert faces(page.press("Turn top two")) != faces(page)
        page = page.press("Next") if page.control("Next") else page
    assert len(page.all(".chart svg")[0].select("rect")) > 3
    assert page.all(".chart svg")[1]["aria-label"].strip() == "500 games with 5 face up."


@pytest.mark.parametrize(
    ("slug", "move", "kept"), [("turn", "Turn top two", 5), ("even-cut", "Cut 4", 5), ("odd-cut", "Cut 3", 0)]
)
def test_a_guess_plays_the_move_on_the_readers_cards(visitor, slug, move, kept):
    page = visitor.get(f"/why/{slug}").press("Cut 7")
    guessed = guessing(page, "2")
    assert faces(guessed) == faces(page.press(move)) == faces(visitor.get(guessed.url))
    assert len(having(guessed, ".ringed") & having(guessed, ".star")) == kept
    assert f"Kept: {kept}. Lost: {5 - kept}." in guessed.text("#note")


@pytest.mark.parametrize("slug", ["mats", "any-size", "nine", "chart"])
def test_a_question_about_the_finish_has_a_finish(visitor, slug):
    assert visitor.get(f"/why/{slug}").press("Finish").all("#packet.dealt")


def test_the_counter_holds_through_the_readers_own_moves(visitor):
    page = guessing(visitor.get("/why/mats"), "10")
    assert page.text("#working").startswith("✗")
    for move in ("Turn top two", "Cut 3", "Turn top two", "Cut 6"):
        page = page.press(move)
        assert (page.text(".counter"), len(page.all("#packet .star"))) == ("5 starred", 5)
    assert faces(page.press("Next")) == faces(page)


def test_back_and_next_find_every_screen_as_it_was_left(visitor):
    page, left = visitor.get("/why"), []
    for guess in [None, None, "10", "2", *GUESSES[2:-1]]:
        page = page.press("Turn top two").press("Cut 3")
        page = guessing(page, guess) if guess else page
        left.append((page.text("main"), faces(page)))
        page = page.press("Next")
    for way, screens in (("Back", left[::-1]), ("Next", left[1:])):
        for screen in screens:
            page = page.press(way)
            assert (page.text("main"), faces(page)) == screen


def test_the_longest_mixing_still_fits_an_address(visitor):
    page = visitor.get(address("/why/mats", moves=random_rounds(10, 490, Chance(1))))
    for guess in GUESSES[:5]:
        page = guessing(page, guess).press("Next")
        assert (page.status, len(page.url) < 7000) == (200, True)
    assert page.press("Back").text("#working").startswith("✓")


@pytest.mark.parametrize("past", ["x", "mats,,,,", "mats,5,1,zz", "mats,banana", "nowhere,5", ",,.,-"])
def test_a_damaged_past_never_breaks_a_page(visitor, past):
    assert visitor.get("/why/turn", {"past": past}).press("Back").status in (200, 400)


def test_the_chart_names_only_counts_that_occur(visitor):
    assert "0, 2, 4, 6, 8 or 10" in visitor.get("/why/chart?answer=It depends").text("#working")


@pytest.mark.parametrize("seed", range(8))
def test_with_nine_cards_the_guess_moves_the_counter(visitor, seed):
    page = guessing(visitor.get(address("/why/nine", moves=random_rounds(9, seed, Chance(seed)))), "4")
    assert page.text("#note").strip(".").split()[-1] != page.text(".counter").split()[0]


def test_the_overlay_is_one_switch_on_the_table_and_on_a_replay(visitor):
    table = visitor.get("/").press("Mix for me")
    replay = table.press("Share this game").press("Mats: off")
    stars = [[bool(slot.select(".star")) for slot in page.all(".mats li")] for page in (table.press("Mats"), replay)]
    assert stars[0] == stars[1] == [card != "**" for card in table.press("Finish").packet.split()]
