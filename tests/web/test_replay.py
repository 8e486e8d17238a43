import pytest

from tests.visitor import HTMX, Visitor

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
