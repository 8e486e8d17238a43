import re

import pytest

from tests.visitor import HTMX, Visitor
from webapp.packet import DECK
from webapp.tricks.moves import after, parse
from webapp.web.session import COOKIE

EXAMPLE = "ah 3s kc 4h 3d 10h 8d 5d 7c qs"


@pytest.fixture
def table(visitor):
    return visitor.post("/table/new", {"cards": EXAMPLE})


def test_it_opens_on_ten_hidden_cards_and_a_sealed_prediction(visitor):
    page = visitor.get("/")
    assert page.packet == " ".join(["**"] * 10)
    assert [card["aria-label"] for card in page.all("#packet svg")] == ["face down"] * 10
    assert {use["href"].partition("#")[2] for use in page.all("#packet use")} == {"back"}
    assert [button.text for button in page.all(".primary")] == ["Turn top two"]
    assert "five" not in page.text().lower()


def test_the_whole_trick_without_javascript(table):
    page = table
    for cut in (4, 5, 3):
        page = page.press("Turn top two").press(f"Cut {cut}")
    page = page.press("Finish")
    assert page.packet == "** 4H 10H ** ** 5D ** 3S QS **"
    assert page.text("#prediction") == "The prediction Five face up On the table 5 of 10 ✓"
    assert page.press("Play again").packet == " ".join(["**"] * 10)


@pytest.mark.parametrize("size", [2, 4, 26, 52])
def test_mix_for_me_keeps_the_trick_true(visitor, size):
    page = visitor.get("/").press("Deal", size=f" {size} ").press("Mix for me").press("Finish")
    assert page.packet.split().count("**") == size // 2
    assert not page.all(".warning")


def test_a_post_answers_with_a_fragment_or_a_redirect(visitor):
    for path, fields in (("/table/new", {"size": 4}), ("/table/move", {"move": "t2"})):
        fragment = visitor.post(path, fields, headers=HTMX)
        assert len(fragment.packet.split()) == 4
        assert "<html" not in fragment.html
        plain = visitor.post(path, fields, follow=False)
        assert (plain.status, plain.headers["Location"]) == (303, "/")


def test_other_moves(table):
    assert table.press("Turn block", count="3").packet.startswith("KC 3S AH **")
    assert table.press("Turn chosen", position=["1", "4"]).packet.startswith("** 3S AH 4H **")
    assert table.press("Turn all").packet == "KC ** ** ** 3D 10H 8D 5D 7C QS"
    assert "at least one card" in table.press("Turn chosen").text("#position-error")


def test_undo_redo_and_start_over(table):
    page = table.press("Turn top two").press("Cut 1")
    assert page.text("#recent") == "Turn top two · Cut 1"
    assert page.press("Undo").packet.startswith("3S AH")
    assert page.press("Redo").packet == page.packet
    assert "Nothing to redo" in page.visitor.post("/table/redo", headers=HTMX).text("#status")
    assert page.press("Start over").one("#replay-link")["href"] == table.one("#replay-link")["href"]


def test_peeking_names_the_cards_until_it_is_switched_off(table):
    page = table.press("Peek").press("Cut 1")
    assert page.one("#packet svg")["aria-label"] == "Three of Spades, face down"
    assert "Spades" not in page.press("Peek").html


@pytest.mark.parametrize(
    ("cards", "moves", "warning", "tally"),
    [
        (EXAMPLE, ["f1"], "can't take a face-down packet here", "6 of 10 ✗"),
        (EXAMPLE, ["even"], "can't take a face-down packet here", "0 of 10 ✗"),
        ("ah ks qd", [], "even number", "1 of 3 ✗"),
        ("AH ks", [], "can't take a face-down packet here", "2 of 2 ✗"),
    ],
)
def test_outside_the_rules_the_page_says_what_really_happened(visitor, cards, moves, warning, tally):
    visitor.post("/table/new", {"cards": cards})
    page = visitor.move(*moves, "even")
    assert warning in page.text(".warning")
    assert tally in page.text(".tally")


@pytest.mark.parametrize(
    ("cards", "moves"), [(EXAMPLE.upper(), "all.t2.c4"), (EXAMPLE, "t4.c3"), (EXAMPLE, "t2.c3." * 450 + "t2")]
)
def test_the_cards_are_judged_and_not_their_history(visitor, cards, moves):
    page = visitor.get("/replay", {"cards": cards, "moves": moves}).press("Continue from here")
    assert not page.all(".warning")
    assert "5 of 10 ✓" in page.press("Finish").text(".tally")


@pytest.mark.parametrize("moves", [[], ["t2", "t2"], ["c3", "c4"], ["t2", "c10"]])
def test_finish_waits_for_a_turn_and_a_cut_but_a_script_need_not(visitor, table, moves):
    page = table
    for move in moves:
        page = visitor.post("/table/move", {"move": move})
    assert page.one("#finish")["aria-disabled"] == "true"
    refused = page.press("Finish")
    assert "Mix the cards before you finish." in refused.text("#status")
    assert (refused.packet, bool(refused.all(".envelope"))) == (page.packet, True)
    assert "5 of 10 ✓" in visitor.move("even").text(".tally")


def test_the_numbered_row_is_one_press_away_and_mats_use_it(table):
    def look(page):
        return page.one("#packet")["data-look"], page.one("#row")["aria-pressed"], bool(page.all(".mats"))

    held, row = ("held", "false", False), ("row", "true", False)
    assert look(table) == held
    assert look(table.press("Row").press("Cut 3")) == row
    assert look(table.press("Row")) == held
    assert look(table.press("Mats")) == ("row", "true", True)
    assert look(table.press("Row")) == held
    assert look(table.press("Turn top two").press("Finish")) == ("row", "false", False)


BABY = {"cards": "ah ks qd 10c", "moves": "c3.f1.t2.c1"}


def test_a_continued_run_is_judged_by_its_own_claim(visitor):
    page = visitor.post("/table/new", BABY | {"claim": "apart.KS"})
    assert not page.all(".warning")
    page = page.press("Mix for me").press("Finish")
    assert "The King of Spades faces one way" in page.text(".letter")
    assert page.text("#hint").startswith("As predicted.")
    assert "claim=apart.KS" in page.one("#replay-link")["href"]
    spoilt = page.press("Undo").press("Turn chosen", position=["1"])
    assert "this trick's prediction" in spoilt.text(".warning")
    assert spoilt.press("Finish").text("#hint").startswith("It missed.")
    assert page.press("Play again").press("Mix for me").press("Finish").text(".letter b") == "Two face up"


def test_a_run_that_arrives_after_its_own_finish_is_not_finished_again(visitor):
    page = visitor.post("/table/new", {"cards": BABY["cards"], "moves": "c3.f1.f2-4", "claim": "apart.KS"})
    assert page.text("#hint").startswith("As predicted.")
    assert page.press("Play again").packet == "** ** ** **"


def test_a_claim_that_sets_no_card_apart_can_be_continued(visitor):
    page = visitor.post("/table/new", {"cards": "ah KS qd 10C", "moves": "t2.c1", "claim": "apart"}).press("Finish")
    assert (page.text(".letter b"), page.text(".tally b")[-1]) == ("All the cards face the same way", "✓")


def test_another_tricks_run_with_no_claim_never_misses(visitor):
    page = visitor.post("/table/new", BABY).press("Mix for me")
    assert not page.all(".warning, .envelope")
    page = page.press("Finish")
    assert re.fullmatch("On the table [13] of 4", page.text("#prediction"))
    assert "missed" not in page.text()


@pytest.mark.parametrize(("claim", "cause"), [("apart.yours", "which card"), ("up9", "9"), ("<b>", "<b>")])
def test_a_bad_claim_is_refused_and_the_game_stays(visitor, table, claim, cause):
    page = visitor.post("/table/new", BABY | {"claim": claim})
    assert (page.status, page.packet) == (400, table.packet)
    assert cause in page.text("#claim-error")


def test_the_game_as_a_doctest_and_the_exercise(table):
    page = table.press("Turn top two").press("Cut 4")
    assert re.search(r"turn_top\(.*2\).*cut\(.*4\)", page.press("This game as a doctest").html, re.DOTALL)
    assert page.press("This site began as a programming exercise.").url == "/exercise"


def test_a_press_from_a_screen_that_has_gone_does_nothing_more(table):
    mixed = table.press("Mix for me")
    finished = mixed.press("Finish")
    assert mixed.press("Finish").packet == finished.packet
    dealt = finished.press("Play again")
    assert finished.press("Play again").one("#replay-link") == dealt.one("#replay-link")


@pytest.mark.parametrize("name", ["Start over", "Deal", "Play again"])
def test_starting_over_and_a_new_deal_can_be_undone(table, name):
    played = table.press("Turn top two").press("Cut 3").press("Finish")
    back = played.press(name).press("Cut 1").press("Undo").press("Undo")
    assert back.one("#replay-link") == played.one("#replay-link")


def test_the_longest_game_survives_a_new_deal(visitor):
    played = visitor.post("/table/new", {"cards": " ".join(DECK), "moves": "c17." * 900})
    fresh = visitor.post("/table/new", {"size": 52}, headers=HTMX)
    assert sum(len(name) + len(value) + 4 for name, value in fresh.headers) < 4000
    assert visitor.get("/").press("Undo").packet == played.packet


@pytest.mark.parametrize(("path", "name"), [("/", "Turn top two"), ("/teach", "Open a live class"), ("/join", "Join")])
def test_blocked_cookies_are_named(app, path, name):
    visitor = Visitor(app)
    visitor.client = app.test_client(use_cookies=False)
    assert visitor.get(path).press(name).text("h1") == "This needs cookies"


@pytest.mark.parametrize("headers", [{}, HTMX])
@pytest.mark.parametrize(
    ("path", "field", "typed", "cause"),
    [
        ("/table/new", "cards", "KS Ah <b>", "“Ah”"),
        ("/table/new", "cards", "", "at least 2"),
        ("/table/new", "size", "53", "2 to 52"),
        ("/table/new", "size", "lots", "“lots”"),
        ("/table/turn", "count", "11", "1 to 10"),
        ("/table/move", "move", "c11", "“c11” needs 11 cards"),
        ("/table/move", "move", "t2.c3", "not a move"),
    ],
)
def test_a_refusal_names_the_cause_and_loses_nothing(visitor, table, headers, path, field, typed, cause):
    before = visitor.move("t2").packet
    page = visitor.post(path, {field: typed}, headers=headers)
    assert page.status == 400
    assert cause in page.text(f"#{field}-error")
    assert page.packet == visitor.get("/").packet == before
    if field != "move":
        kept = page.one(f"details[open] #{field}[autofocus]")
        assert kept.get("value", kept.text) == typed


def test_a_misspelt_field_does_not_deal_the_game_away(visitor, table):
    assert visitor.post("/table/new", {"crads": "AH KS"}).status == 400
    assert visitor.get("/").one("#replay-link") == table.one("#replay-link")


def test_the_cookie_never_overflows(visitor):
    visitor.post("/table/new", {"cards": " ".join(DECK), "claim": "apart." + ".".join(DECK)})
    for switch in ("peek", "row"):
        visitor.post(f"/table/{switch}")
    moves = ["f" + "-".join(map(str, range(1, 52))), "c17", "t2"] * 40
    page = visitor.move(*moves)
    assert sum(len(name) + len(value) + 4 for name, value in page.headers) < 4000
    expected = " ".join(card if card.isupper() else "**" for card in after(DECK, map(parse, moves)))
    assert visitor.get("/").packet == page.press("Share recent moves").packet == expected
    assert "Move 120:" in page.text("#status")


def test_looking_never_writes_the_cookie_again(visitor):
    first, second = visitor.get("/"), visitor.get("/")
    assert re.search("HttpOnly; SameSite=Lax$", first.headers["Set-Cookie"])
    assert "Set-Cookie" not in second.headers
    assert first.one("#replay-link") == second.one("#replay-link")
    assert second.headers["Cache-Control"] == "no-store"


def test_a_cookie_of_format_1_opens_whole(make_app):
    visitor = Visitor(make_app(TURNTWO_SECRET_KEY="a key that this test alone uses, for good"))
    game = "game:1|ah.ks.qd.10c|ah.ks.qd.10c|AH.qd.10c.KS|t2.c1|c1|0|"
    visitor.client.set_cookie(COOKIE, game + "&show:peek.4WiOA3K_l42ze4IN2_6iJH0VBDn7OY3GX--KuvVamlU")
    page = visitor.get("/")
    assert (page.packet, page.one("#peek")["aria-pressed"]) == ("AH ** ** KS", "true")
    assert page.press("Redo").packet == "** ** KS AH"
    assert page.press("Start over").one("#replay-link")["href"] == "/replay?cards=ah.ks.qd.10c&moves=&share=1"
