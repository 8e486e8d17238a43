import re
import struct

import pytest

from webapp.content.three_acts import REPERTOIRE


def perform(page, *mixing):
    """Go through a performance, making these moves when it is time to mix."""
    while not page.all(".letter"):
        if page.all("#mixing"):
            for move in mixing:
                page = page.press(move)
        page = page.visitor.get(page.one("#next")["href"])
        assert page.status == 200
    return page


@pytest.mark.parametrize("name", REPERTOIRE)
def test_a_friend_goes_through_it_and_sends_the_run_back(visitor, name):
    turn = "Turn top 6" if name == "royal" else "Turn top two"
    end = perform(visitor.get(f"/perform/{name}"), turn, "Cut 3", turn, "Cut 1")
    assert end.one("#outcome")["data-true"] == "true"
    assert end.press("Send my run back").all("#packet svg") == end.all("#packet svg")
    assert end.press("Perform it for someone else").one("#share-link")["value"].endswith(f"/perform/{name}")
    assert visitor.client.get_cookie("turntwo") is None


@pytest.mark.parametrize("name", REPERTOIRE)
def test_real_cards_get_instructions_with_pictures(visitor, name):
    page = visitor.get(f"/perform/{name}").press("I have real cards")
    assert page.text("h1") == REPERTOIRE[name].take
    assert len(page.all(".example .card")) == REPERTOIRE[name].size
    assert perform(page).text("h1") == "Now look at your cards."


@pytest.mark.parametrize("name", REPERTOIRE)
def test_the_cover_and_its_preview_give_nothing_away(visitor, name):
    page = visitor.get(f"/perform/{name}")
    words = page.text() + " ".join(tag["content"] for tag in page.all("meta[property]"))
    assert not re.search(r"\b(five|face up|flush|royal|reds?|other way)\b", words, re.IGNORECASE)
    picture = visitor.client.get(page.one("[property='og:image']")["content"]).data
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


@pytest.mark.parametrize("tail", ["", ".", ")!", "&fbclid=1"])
@pytest.mark.parametrize("note", ["Try <b>this</b> & see... 🎩.", ""])
def test_the_note_arrives_as_typed_whatever_sticks_to_the_link(visitor, note, tail):
    link = visitor.get("/perform").press("Make the link", trick="royal", note=note).one("#share-link")["value"]
    page = visitor.get(link + (tail if note else tail.replace("&", "?")))
    assert page.status == 200
    assert [each.text for each in page.all("#note")] == ([note] if note else [])


def test_a_long_note_is_refused_and_kept(visitor):
    page = visitor.get("/perform").press("Make the link", note="x" * 281)
    assert (page.status, page.one("#note").text) == (400, "x" * 281)
    assert "280" in visitor.get("/perform/hummer", {"note": "x" * 281}).text("#problem")


def test_only_legal_moves_are_taken(visitor):
    page = visitor.get("/perform/hummer?deal=1&at=1&moves=t2&move=t3")
    assert (page.status, page.text("#problem")) == (400, "“t3” is not one of the moves allowed here.")
    assert page.press("Start the trick from the beginning").status == 200


def test_a_cut_off_name_offers_the_trick(visitor):
    assert visitor.get("/perform/baby-hu").press("Open the trick it begins").url == "/perform/baby-hummer"


@pytest.mark.parametrize(
    ("link", "run"),
    [
        (
            "/perform/baby-hummer?deal=42&moves=t2.c3&at=9",
            "cards=7c.2h.kh.10h&moves=c1.f1.t2.c3.f1.c1.c1.f1.all",
        ),
        (
            "/perform/royal?deal=42&moves=t4.c3&at=5",
            "cards=8h.4s.as.4h.7c.10s.qs.ks.ad.jc.10h.js.9s.kh.ac.7s.4c.jh.2h.2d",
        ),
        (
            "/perform/own?sealed=eJxLzNDLLtYrTNEzSq6pKTHSSy4tqUktS82rKS0wAgCRlwpx&moves=t2.c1&at=4",
            "cards=ah.ks.qd.2c&moves=t2.c1.even",
        ),
    ],
)
def test_links_of_format_1_open_for_good(visitor, link, run):
    assert run + "&" in visitor.get(link).one("#replay-link")["href"]
