import pytest

from tests.visitor import address
from tests.web.test_perform import perform

TRICK = {"cards": "ah.2h.3h.4h.5h.6h", "setup": "", "mix": "t2.cut", "finish": "even", "claim": "up3"}


def lab(visitor, **changes):
    return visitor.get(address("/lab", **TRICK | changes))


def verdict(page):
    return page.one("#verdict")["data-verdict"]


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        *((name, "fails") for name in ("Nine cards", "Turn three", "Turn two without swapping")),
        *((name, "holds") for name in ("Turn four", "Baby Hummer", "Red and black", "The royal hand")),
    ],
)
def test_one_click_starting_points(visitor, start, expected):
    page = visitor.get("/lab").press(start)
    assert verdict(page) == expected
    assert verdict(page.press("Prove it")) == expected


def test_a_failure_replays_the_set_up_the_shortest_mixing_and_the_finish(visitor):
    page = lab(visitor, setup="c2", mix="f1.cut")
    assert page.one("#verdict a[href^='/replay']")["href"].endswith("&moves=c2.f1.even")
    assert page.press("Replay it").packet.count("**") == 2


def test_a_true_neighbouring_claim_is_suggested(visitor):
    assert verdict(lab(visitor, claim="up2").press("exactly three cards are face up")) == "holds"
    assert not lab(visitor, mix="f1").all("#instead")


def test_a_trick_is_built_without_the_notation(visitor):
    page = visitor.get("/lab").press("Prove it", size="8", count="four")
    assert (verdict(page), len(page.one("#cards").text.split())) == ("holds", 8)
    page = page.press("Add", **{"add-mix": "t3"})
    assert verdict(page) == "fails"
    page = page.press("Remove Turn top three")
    evens = page.one("#cards").text.upper().split()[1::2]
    page = page.press("Prove it", kind="apart", named=evens)
    assert verdict(page) == "holds"
    assert page.url.endswith("&mix=t2.cut&finish=even&claim=apart." + ".".join(evens))


def test_perform_this_hides_the_claim_and_comes_true(visitor):
    send = lab(visitor, setup="c1.f1.f1", claim="apart.AH.3H.5H").press("Perform this")
    link = send.one("#share-link")["value"]
    assert "apart" not in link
    assert perform(visitor.get(link), "Turn top two", "Cut 3").one("#outcome")["data-true"] == "true"
    assert perform(visitor.get(link).press("I have real cards")).text("h1") == "Now look at your cards."


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("claim", "apart.KS", "King of Spades (KS), which is not in the packet"),
        ("claim", "up7", "the packet has 6"),
        ("claim", "", "Say how many"),
        ("mix", "t7.cut", "“t7” needs 7 cards"),
        ("mix", "", "at least one move"),
        ("setup", "cut", "needs a number"),
        ("cards", "ah Ah", "mixes capital and small"),
    ],
)
def test_a_contradiction_is_named_beside_its_field_and_the_rest_is_kept(visitor, field, value, cause):
    page = lab(visitor, **{field: value})
    assert (page.status, page.all("#verdict")) == (400, [])
    assert cause in page.text(f"#{field}-error")
    assert page.one("#finish")["value"] == "even"
    assert page.press("Prove it").status == 400


def test_the_longest_counterexample_link_still_opens(visitor):
    cards = "2h 3h 4h 5h 6h 7h 8h AH"
    assert lab(visitor, cards=cards, setup="t2." * 998, mix="c1", finish="f1", claim="up2").press("Replay it").packet


def test_a_challenge_is_solved_by_hand_or_shown(visitor):
    page = visitor.get("/lab/challenge?target=AH.3h.4h.2H")
    assert "It can be done" in page.press("It's impossible").text("#outcome")
    assert "Reached, in 2 moves" in page.press("Turn top two").press("Cut 1").text("#outcome")
    assert page.press("Show me").press("Replay the solution").press("Last").packet == "AH ** ** 2H"


def test_an_impossible_challenge_is_explained_on_the_mats(visitor):
    page = visitor.get("/lab/challenge?target=AH.2h.3h.4h").press("It's impossible")
    assert "Right, it is impossible" in page.text("#outcome")
    assert "the Ace of Hearts has gained or lost" in page.text("#outcome")
    assert len(page.all(".mats")) == 2


def test_each_challenge_has_its_own_link(visitor):
    page = visitor.get("/lab").press("Take a challenge").press("10 cards")
    assert len(page.all("#target li")) == 10
    assert page.one("#share-link")["value"].endswith(page.url)
    assert "4, 6 or 10" in visitor.get("/lab/challenge?size=5").text("#problem")
