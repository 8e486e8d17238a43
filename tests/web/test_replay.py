import pytest

from tests.visitor import HTMX, Visitor, address
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.packet import DECK, string_representation
from webapp.tricks.run import random_run

LINK = "/replay?cards=ah.3s.kc.4h.3d.10h.8d.5d.7c.qs&moves=t2.c4.t2.c5.t2.c3.even"
END = "** 4H 10H ** ** 5D ** 3S QS **"


@pytest.mark.parametrize(
    ("link", "packet"),
    [
        (LINK, END),
        (LINK + "&step=0", "** ** ** ** ** ** ** ** ** **"),
        (LINK + "&step=2&mats=1", "** ** ** ** ** ** 3S AH ** **"),
        ("/replay?cards=AH.10s.KD.2c&moves=f2-4.all.t3.c0.c4&step=5", "KD 10S AH **"),
        ("/replay?cards=AH.10s", "AH **"),
        ("/replay?cards=ah.2h.3h.4h&amp;moves=t2.c1.even", "AH 3H ** **"),
        ("/replay/embed?cards=AH.10s&moves=c1&step=1", "** AH"),
    ],
)
def test_links_of_format_1_open_for_good(visitor, link, packet):
    assert visitor.get(link).packet == packet


@pytest.mark.parametrize("tail", [".", ").", "!", "%22", "%E2%80%9D,", "&fbclid=x1&utm_source=chat", "&step=7)."])
def test_what_chat_adds_changes_nothing(visitor, tail):
    assert visitor.get(LINK + tail).packet == END


def test_stepping(visitor):
    page = visitor.get(LINK).press("First").press("Next").press("Next").press("Back")
    assert (page.url, page.packet[:8]) == (LINK + "&step=1", "3S AH **")
    assert page.press("Go", step="7").packet == page.press("Last").packet == END


def test_a_replay_leaves_the_table_alone_until_asked(visitor):
    own = visitor.move("t2").packet
    page = visitor.get(LINK + "&step=2")
    assert "Set-Cookie" not in page.headers
    assert "public" in page.headers["Cache-Control"]
    assert "HX-Request" in page.headers["Vary"]
    assert visitor.get("/").packet == own
    table = page.press("Continue from here")
    assert (table.url, table.packet) == ("/", page.packet)
    assert table.press("Undo").packet.startswith("3S AH")


@pytest.mark.parametrize(
    ("link", "cause", "valid"),
    [
        (LINK[:-2], "Move 7: “ev” is not a move", "10 cards, 6 moves"),
        (LINK + ".c11.t2", "Move 8: “c11” needs 11 cards", "10 cards, 7 moves"),
        (LINK + "&step=8", "from 0 to 7", "10 cards, 7 moves"),
        ("/replay?cards=ah.3s.k", "Card 3, “k”", "2 cards, 0 moves"),
        ("/replay?cards=ah.3s&moves=" + "t2." * 1001, "1,000 moves", "2 cards, 1,000 moves"),
    ],
)
def test_a_bad_link_names_the_fault_and_offers_the_rest(visitor, link, cause, valid):
    page = visitor.get(link)
    assert page.status == 400
    assert cause in page.text("#problem")
    assert page.press(f"Open the valid part: {valid}").status == 200


def test_only_the_embed_may_be_framed(visitor):
    embed = visitor.get(LINK.replace("/replay", "/replay/embed"))
    assert embed.headers["Content-Security-Policy"].endswith("frame-ancestors *")
    assert not embed.all("nav, form[method=post]")
    assert embed.press("Back").url.startswith("/replay/embed")
    for path in (LINK, "/", "/perform/hummer", "/nowhere"):
        assert visitor.get(path).headers["Content-Security-Policy"].endswith("frame-ancestors 'none'")


def test_htmx_gets_a_fragment_of_the_same_address(visitor):
    fragment = visitor.get(LINK, headers=HTMX)
    assert fragment.packet == END
    assert not fragment.all("html, nav")


def test_the_share_panel_says_when_only_this_computer_can_open_a_link(visitor, make_app):
    assert "turntwo --lan" in visitor.get(LINK).text("#share")
    page = Visitor(make_app(TURNTWO_PUBLIC_URL="https://cards.example.org")).get(LINK)
    assert page.one("#share-link")["value"] == "https://cards.example.org" + LINK
    assert not page.all("#share .warning")


def test_qr_codes_are_for_our_own_addresses(visitor):
    assert visitor.client.get(visitor.get(LINK).one(".qr")["src"]).mimetype == "image/svg+xml"
    assert visitor.get("/qr.svg?to=.elsewhere.test").status == 400
    assert "too long for a QR code" in visitor.get(LINK + ".t2" * 400).text("#share")


def sent_back(name, **fields):
    run = random_run(REPERTOIRE[name].trick(Chance(1)), Chance(2))
    return run, address("/replay", cards=run.game.start, moves=run.game.done, claim=run.claim, trick=name, **fields)


@pytest.mark.parametrize("name", REPERTOIRE)
def test_a_run_sent_back_steps_from_its_start_to_its_outcome(visitor, name):
    run, link = sent_back(name)
    page, kinds = visitor.get(link), set()
    assert (page.text("h1"), page.text(".hint")) == (REPERTOIRE[name].title, "The starting packet")
    assert [each.text for each in page.all(".primary")] == ["Watch"]
    assert all(each.find_parent(id="more") for each in page.all("main input"))
    while not page.one("#next").has_attr("aria-disabled"):
        assert not page.all("[data-true]")
        assert len(page.all("#cloth .card")) == run.game.size
        kinds.add(page.one("#cloth")["data-kind"])
        before, page = page, page.press("Next")
        assert page.press("Back").one("#cloth") == before.one("#cloth")
    assert page.packet == string_representation(run.game.packet)
    assert page.one("#outcome")["data-true"] == "true"
    assert REPERTOIRE[name].prediction in page.text("#outcome")
    dealt = {"four-aces": {"grid"}, "twenty": {"dealing", "grid"}, "eighteen": {"piles"}}
    assert kinds - {"packet"} == dealt.get(name, set())


def test_a_run_keeps_its_trick_when_it_is_scrubbed_shared_or_continued(visitor):
    run, link = sent_back("baby-hummer", share=1)
    page = visitor.get(link)
    assert not page.one("#share").find_parent("details")
    assert page.one("#share-link")["value"].endswith("step=0")
    end = page.press("Go", step=str(run.game.count))
    assert (end.text("h1"), end.one("#outcome")["data-true"]) == ("Baby Hummer", "true")
    assert end.one("form[method=post] [name=claim]")["value"] == str(run.claim)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        (LINK, "✓ As predicted Exactly five cards are face up"),
        (LINK + "&step=2", "The prediction Exactly five cards are face up"),
        ("/replay?cards=ah.2h.3h.4h&moves=t1.even", "✗ It missed Exactly two cards are face up"),
        ("/replay?cards=ah.2h.3h&moves=even", "✗ It missed Half face up"),
        ("/replay?cards=ah.2h&moves=all&claim=apart", "✓ As predicted All the cards face the same way"),
        (LINK + "&step=7&prediction=%3Cb%3EFive!", "The sender's prediction “<b>Five!”"),
    ],
)
def test_a_finished_game_shows_its_prediction(visitor, link, said):
    assert visitor.get(link).text("#outcome") == said


def test_an_unfinished_game_predicts_nothing(visitor):
    assert not visitor.get(LINK.removesuffix(".even")).all("#outcome")


def test_cards_that_end_apart_and_face_down_are_named(visitor):
    page = visitor.get("/replay?cards=ah.2h.3h.4h&moves=f2-3-4&claim=apart.AH")
    assert page.text("#note") == "The face-down card is the Ace of Hearts."


def test_a_failure_names_the_claim_the_cards_and_the_choice(visitor):
    page = visitor.get("/replay?cards=ah.2h.3h.4h&moves=c1.t1.even&claim=up2&marked=2H&blame=2")
    assert page.text("#outcome") == "✗ The claim fails Exactly two cards are face up"
    assert page.text("#note") == "The Two of Hearts is marked."
    assert page.one(".piece:has(.ringed) .card")["aria-label"] == "Two of Hearts"
    page = page.press("See the choice that broke it: step 2")
    assert (page.text(".hint"), page.text("#blamed")) == (
        "Step 2 of 3: Turn top one",
        "This is the choice that broke it.",
    )


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("claim=up11", "“claim” is wrong"),
        ("claim=apart.yours", "which card was remembered"),
        ("trick=nothing", "no trick called “nothing”"),
        ("title=" + "x" * 61, "the limit is 60"),
        ("prediction=" + "x" * 141, "the limit is 140"),
        ("marked=AS", "doesn't hold the Ace of Spades"),
        ("blame=8", "from 1 to 7"),
    ],
)
def test_a_bad_field_is_named(visitor, field, cause):
    page = visitor.get(f"{LINK}&{field}")
    assert page.status == 400
    assert cause in page.text("#problem")


@pytest.mark.parametrize(("size", "move"), [(52, "row1-4"), (36, "row1-6"), (24, "left1-66-11")])
def test_a_grid_past_the_limits_is_refused(visitor, size, move):
    assert visitor.get(address("/replay", cards=DECK[:size], moves=move)).status == 400


def test_a_replay_as_a_doctest(visitor):
    page = visitor.get(LINK)
    assert END in page.press("Show as a doctest").html
    assert page.press("Download the doctest").headers["Content-Disposition"].startswith("attachment")


def test_a_run_of_another_trick_is_not_judged_by_the_tables_prediction(visitor):
    assert "missed" not in visitor.get("/replay?cards=as.2h.3h.4h.5h.6h&moves=f1-2-4-6.t2.c3.even").text()
