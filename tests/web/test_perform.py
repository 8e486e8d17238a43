import re
import struct
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.visitor import address
from webapp.chance import Chance
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import Script, seal
from webapp.content.wording import card_name
from webapp.tricks.trick import Trick
from webapp.web.views import perform as views

PINNED = [line.split() for line in Path(__file__).with_name("perform_links.txt").read_text().splitlines()[1:]]
FLUSH = {card_name(rank + "S") for rank in ("10", "J", "Q", "K", "A")}


def walk(page, *mixing, seed=0):
    """Yield each screen up to the open envelope. The mixing is these moves, and any other choice is by chance."""
    chance = Chance(seed)
    while not page.all(".letter"):
        yield page
        if page.all("#mixing"):
            for move in mixing:
                page = page.press(move)
            while not page.all("#next"):
                page = page.activate(chance.pick(page.all("button[name=move]")))
        page = page.activate(page.one("#next") if page.all("#next") else chance.pick(page.all("button[name=move]")))
        assert page.status == 200
    yield page


def perform(page, *mixing, seed=0):
    return list(walk(page, *mixing, seed=seed))[-1]


def showing(page, selector="main"):
    return [card["aria-label"] for card in page.all(f"{selector} [data-face=up]")]


def own(cards, acts, claim, **words):
    return address("/perform/own", sealed=seal(Script(Trick.read_acts(cards, acts, claim), **words)))


@pytest.mark.parametrize("name", REPERTOIRE)
def test_a_friend_goes_through_it_and_sends_the_run_back(visitor, name):
    end = perform(visitor.get(f"/perform/{name}"))
    assert end.one("#outcome")["data-true"] == "true"
    link = end.press("Send my run back").one("#share-link")["value"]
    fields = parse_qs(urlsplit(link).query)
    assert (fields["step"], fields["trick"]) == (["0"], [name])
    assert "yours" not in fields["claim"][0]
    last = visitor.get(link.replace("&step=0", f"&step={len(fields['moves'][0].split('.'))}"))
    assert showing(last, ".packet") == showing(end, "#packet")
    assert end.press("Perform it for someone else").one("#share-link")["value"].endswith(f"/perform/{name}")
    assert visitor.client.get_cookie("turntwo") is None


@pytest.mark.parametrize("seed", range(6))
def test_the_flush_stays_hidden_until_the_cards_are_spread_and_the_envelope_is_open(visitor, seed):
    *earlier, spread, end = walk(visitor.get(f"/perform/royal?deal={seed + 1}"), "Cut 3", seed=seed)
    assert all(len(page.all("#packet svg")) <= 1 for page in earlier)
    assert not any(re.search(r"Move \d|\d+ face up|flush", page.text("main")) for page in [*earlier, spread])
    assert (len(showing(spread)), FLUSH & set(showing(spread))) == (15, set())
    assert set(showing(end)) == FLUSH


@pytest.mark.parametrize("name", ["baby-hummer", "eighteen"])
@pytest.mark.parametrize("through_the_lab", [False, True])
def test_the_card_that_was_shown_is_the_one_that_is_found(visitor, name, through_the_lab):
    sealed = address("/perform/own", sealed=seal(REPERTOIRE[name].script(Chance(5))))
    pages = list(walk(visitor.get(sealed if through_the_lab else f"/perform/{name}"), "Turn top two", "Cut 3"))
    [card] = [card for page in pages for card in showing(page, "#your-card")]
    assert showing(pages[-1], ".spread") == [card]
    reds = [("Hearts" in each or "Diamonds" in each, each) for each in showing(pages[-1], "#packet")]
    assert [each for red, each in reds if sum(other == red for other, _ in reds) == 1] == [card]


def test_a_secret_set_up_is_done_before_the_friend_looks(visitor):
    trick = REPERTOIRE["four-aces"].trick(Chance(1))
    hidden, seen = (address("/perform/own", sealed=seal(Script(trick, secret=frozenset(acts)))) for acts in ([0], []))
    assert len(showing(visitor.get(hidden).press("Begin"), "#cloth")) == 4
    assert visitor.get(seen).press("Begin").text("h1") == "Let me turn some of them over."


def test_a_mixing_move_is_never_called_finish_and_the_mixing_goes_on(visitor):
    page = visitor.get(own("ah.ks.qd.2c", ["mix.even.cut"], "up2")).press("Begin").press("Turn even cards")
    assert page.control("Finish") is None
    assert not page.all("[aria-disabled]")
    assert page.press("Cut 1").press("Turn even cards").one("[name=moves]")["value"] == "even.c1.even"


@pytest.mark.parametrize(
    "acts",
    [[], ["do"], ["look1"], ["one.t2.cut"] * 2, ["mix.cut", "mix.t2"], ["fold1"], ["deal1", "fold2.any", "look2"]],
)
@pytest.mark.parametrize("secret", [(), (0,)])
def test_any_acts_can_be_performed_explained_and_printed(visitor, acts, secret):
    cover = visitor.get(link := own("ah.ks.qd.2c", acts, "up1", secret=frozenset(secret)))
    end = perform(cover)
    assert (end.one("#outcome")["data-true"] == "true") == (len(showing(end, "#packet")) == 1)
    assert "doesn't always work" in end.press("See it on your own run").text("#secret")
    assert perform(cover.press("I have real cards")).press("See it on an example").status == 200
    assert len(visitor.get(link.replace("/own", "/crib")).all("#stack li")) == 4


def test_a_fold_can_be_undone_but_not_skipped(visitor):
    grid = visitor.get("/perform/four-aces?deal=1&at=4")
    assert grid.one("#undo")["aria-disabled"] == "true"
    folded = grid.press("Fold the left column")
    assert folded.one("#cloth") != grid.one("#cloth") == folded.press("Undo").one("#cloth")


def test_the_senders_words_stay_text_and_are_shown_as_theirs(visitor):
    words = {"title": "<b>Mine</b> {x}", "prediction": "Two & <i>only</i> two", "patter": ["Stir <u>well</u>", "Ta-da"]}
    link = own("ah.ks.qd.2c", ["mix.t2.cut", "do.even"], "up2", **words)
    *earlier, end = walk(visitor.get(link))
    assert not re.search("Mine|only|Stir|up2", link)
    assert [page.text("h1 q") for page in earlier[:3]] == [words["title"], *words["patter"]]
    assert all("The sender" in page.text("main") for page in [*earlier[:3], end])
    assert not any("only" in page.html for page in earlier)
    assert end.text(".letter q") == words["prediction"]
    assert parse_qs(urlsplit(end.one("#replay-link")["href"]).query)["prediction"] == [words["prediction"]]
    crib = visitor.get(link.replace("/own", "/crib"))
    assert [each.text for each in crib.all("q")] == [words["title"], words["prediction"], *words["patter"]]


@pytest.mark.parametrize("name", REPERTOIRE)
def test_each_trick_explains_itself_on_the_friends_own_run(visitor, name):
    end = perform(visitor.get(f"/perform/{name}"), seed=3)
    pages = [end.press("See it on your own run")]
    while not pages[-1].one("#next").has_attr("aria-disabled"):
        pages.append(pages[-1].press("Next"))
    assert pages[0].text("#secret") == REPERTOIRE[name].secret
    assert all(page.all(".mat") and page.all(".star") for page in pages)
    last, shown = set(showing(pages[-1])), set(showing(end, "#packet"))
    assert last == shown or (not last & shown and len(last | shown) == REPERTOIRE[name].size)
    assert ("chessboard" in pages[0].text("#pattern")) == (name == "four-aces")
    assert pages[-1].press("Back to the ending").all("#packet svg") == end.all("#packet svg")


@pytest.mark.parametrize("name", REPERTOIRE)
def test_real_cards_get_instructions_with_pictures_that_show_the_change(visitor, name):
    take, *pages = walk(visitor.get(f"/perform/{name}").press("I have real cards"))
    assert take.text("h1") == REPERTOIRE[name].take
    assert len(take.all(".example .card")) == REPERTOIRE[name].size
    assert ("You are the performer" in take.text()) == (name in ("royal", "twenty", "four-aces"))
    pairs = [page.all(".example") for page in pages if len(page.all(".example")) == 2]
    assert len(pairs) >= 2
    for before, after in pairs:
        assert before.select(".card") != after.select(".card")
        assert after.select(".ringed, .marked")
    assert pages[-1].text("h1") == "Now look at your cards."


@pytest.mark.parametrize("name", REPERTOIRE)
def test_the_cover_and_its_preview_give_nothing_away(visitor, name):
    for link in (f"/perform/{name}", address("/perform/own", sealed=seal(REPERTOIRE[name].script(Chance(1))))):
        page = visitor.get(link)
        words = page.text() + " ".join(tag["content"] for tag in page.all("meta[property]"))
        assert not re.search(r"\b(five|face up|flush|royal|reds?|aces?|other way)\b", words, re.IGNORECASE)
    picture = visitor.client.get(page.one("[property='og:image']")["content"]).data
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


def test_the_crib_sheet_gives_the_stack_the_handling_and_the_patter(visitor):
    page = visitor.get("/perform?trick=four-aces").press("Print a crib sheet")
    assert [place for place, card in enumerate(showing(page, "#stack"), 1) if "Ace" in card] == [1, 6, 11, 16]
    assert [place for place, card in enumerate(page.all("#prepared li"), 1) if card.b] == [3, 8, 9, 14]
    assert "In secret Turn cards 3, 8, 9 and 14" in page.text("#handling")
    assert page.text("#handling q") == REPERTOIRE["four-aces"].acts[1].say
    assert [visitor.get(f"/perform/crib?{query}").status for query in ("trick=x", "sealed=x")] == [404, 400]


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


def test_a_long_seal_leaves_less_room_for_a_note_and_for_mixing(visitor):
    chance, script = Chance(1), Script(Trick.read_acts("ah.ks", ["mix.c1", *["do"] * 19], "up0"))
    noise = ["".join(chr(chance.pick(range(0x4E00, 0x9FFF))) for _ in range(82)) for _ in range(20)]
    sealed = seal(replace(script, patter=noise))
    page = visitor.get("/perform", {"sealed": sealed})
    assert 4600 < len(page.one("#share-link")["value"]) <= 6000
    assert "6,000" in page.press("Update the link", note="🎩" * 200).text("#note-error")
    mixed = visitor.get("/perform/own", {"sealed": sealed, "at": 1, "moves": ".".join(["c1"] * 990)})
    assert "as much mixing" in mixed.text("#problem")


def test_only_legal_moves_are_taken(visitor):
    page = visitor.get("/perform/hummer?deal=1&at=1&moves=t2&move=t3")
    assert (page.status, page.text("#problem")) == (400, "Choice 2: “t3” is not one of the moves allowed here.")
    assert page.press("Start the trick from the beginning").status == 200


def test_a_cut_off_link_offers_a_way_on(visitor):
    assert visitor.get("/perform/baby-hu").press("Open the trick it begins").url == "/perform/baby-hummer"
    assert visitor.get(own("ah.ks", ["deal1"], "up0")[:-9]).press("Try another trick").status == 200


def test_links_of_format_1_open_on_the_same_cards(visitor, monkeypatch):
    drawn, render = [], views.render
    monkeypatch.setattr(views, "render", lambda view: drawn.append(view) or render(view))
    for link, kind, cards in PINNED:
        page, packet = visitor.get(link), cards.split(".")
        assert bool(page.all(".letter")) == (kind == "reveal"), link
        assert bool(page.all("#mixing")) == (kind == "mix" and "real=1" not in link), link
        if page.all(".packet"):
            view = drawn[-1]
            assert (view.run.game if page.all("#mixing") else view.game).packet == packet, link
            visible = packet[: len(page.one(".packet").select("svg"))]
            faces = [card["aria-label"] for card in page.one(".packet").select("[data-face=up]")]
            assert faces == [card_name(card) for card in visible if card.isupper()], link
        else:
            assert "real=1" in link, link
