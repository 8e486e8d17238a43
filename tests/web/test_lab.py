from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.visitor import HTMX, Visitor, address
from webapp.chance import Chance
from webapp.content.draft import Draft, Entry
from webapp.content.repertoire import REPERTOIRE
from webapp.content.script import MAX_LINE, seal, unseal
from webapp.packet import DECK
from webapp.web import links

TRICK = {"cards": "ah.2h.3h.4h.5h.6h", "setup": "", "mix": "t2.cut", "finish": "even", "claim": "up3"}
ACES = "ah.2c.3c.4c.5c.ac.6c.7c.8c.9c.ad.10c.jc.qc.kc.as"


def lab(visitor, **changes):
    return visitor.get(address("/lab", **TRICK | changes))


def in_acts(visitor, cards, acts, claim):
    return visitor.get(links.address("/lab", [("cards", cards), *(("act", act) for act in acts), ("claim", claim)]))


def verdict(page):
    return page.one("#verdict")["data-verdict"]


def tap(page, name, **typed):
    return page.activate(page.one(f"#{name}"), **typed)


def draft(page):
    return Draft.unpack(page.one("[name=draft]")["value"])


def query(link):
    return {name: values[0] for name, values in parse_qs(urlsplit(link).query).items()}


def sent(page, **typed):
    return unseal(query(page.press("Perform this", **typed).url)["sealed"])


def emptied(visitor, size):
    """The usual trick with its acts taken out, and the packet open."""
    page = visitor.get("/lab")
    for _ in range(2):
        page = tap(page, "open-act1").press("Remove act")
    return tap(page, "open-cards").press("Update", size=str(size))


def placed(page, cards):
    for place, card in cards.items():
        page = page.activate(page.all(".stacking button")[place - 1])
        page = page.press("Update", exchange=page.one(f"#exchange [value$='.{card}']")["value"])
    return page


def added(page, kind, **typed):
    return tap(tap(page, "open-add"), f"add-{kind}").press("Update", **typed)


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        *((name, "fails") for name in ("Nine cards", "Turn three", "Turn two without swapping")),
        *((name, "holds") for name in ("Turn four", *(recipe.title for recipe in REPERTOIRE.values()))),
    ],
)
def test_one_click_starting_points(visitor, start, expected):
    page = visitor.get("/lab").press(start)
    assert verdict(page) == expected
    for part in page.all(".parts > li > button"):
        assert draft(tap(page.activate(part), part["id"])).notation == draft(page).notation


@pytest.mark.parametrize(("mix", "expected"), [("t2.cut", "holds"), ("t3.cut", "fails")])
def test_both_addresses_give_the_same_verdict(visitor, mix, expected):
    old = lab(visitor, setup="c2", mix=mix)
    new = in_acts(visitor, TRICK["cards"], ["do.c2", f"mix.{mix}", "do.even"], "up3")
    assert (verdict(old), str(old.one("#verdict"))) == (expected, str(new.one("#verdict")))


def test_a_failure_replays_with_its_claim_its_cards_and_its_culprit(visitor):
    page = lab(visitor, setup="c2", mix="f1.cut")
    fields = query(page.one("#verdict a[href^='/replay']")["href"])
    assert (fields["moves"], fields["claim"], fields["blame"], fields["marked"]) == ("c2.f1.even", "up3", "2", "3H")
    assert "“Turn card 1”, in act 2" in page.text("#fault")
    assert page.press("Replay it").status == 200


def test_the_longest_counterexample_link_still_opens(visitor):
    page = lab(visitor, cards="2h 3h 4h 5h 6h 7h 8h AH", setup="t2." * 998, mix="c1", finish="f1", claim="up2")
    assert page.press("Replay it").status == 200


def test_a_true_neighbouring_claim_is_suggested(visitor):
    assert verdict(lab(visitor, claim="up2").press("Exactly three cards are face up")) == "holds"
    assert not lab(visitor, mix="f1").all("#instead")


def test_past_its_budget_the_lab_is_undecided(visitor):
    cards = ".".join(DECK).lower()
    page = in_acts(visitor, cards, [*["mix.f1-2.c2"] * 19, "do.even"], "up26")
    assert verdict(page) == "undecided"
    assert not page.all("#verdict :is(a, button), #fault")


def test_the_four_aces_are_entered_without_the_notation(visitor):
    page = placed(emptied(visitor, 16), {1: "AH", 6: "AC", 11: "AD", 16: "AS"})
    page = tap(added(page, "fold", number="4"), "open-claim")
    page = page.press("Update", kind="apart", named=["AH", "AC", "AD", "AS"])
    assert verdict(page) == "fails"
    page = page.press("Find the set-up for me")
    assert "Turn cards 3, 8, 9 and 14 over first" in page.text("#solution")
    page = page.press("Use this set-up")
    assert (verdict(page), draft(page).acts, sent(page).secret) == ("holds", ["do.f3-8-9-14", "fold4"], {0})


def test_the_twenty_are_entered_without_the_notation(visitor):
    flush = ["10S", "JS", "QS", "KS", "AS"]
    page = placed(emptied(visitor, 20), dict(enumerate(flush, 1))).press("Shuffle")
    page = added(added(added(page, "deal"), "deal", number="4"), "fold", number="5", ends="1")
    page = tap(page, "open-claim").press("Update", kind="apart", named=flush)
    page = page.press("Find the set-up for me").press("Use this set-up")
    assert (verdict(page), draft(page).acts[-3:]) == ("holds", ["deal2", "deal4", "fold5.any"])


def test_the_eighteen_are_entered_without_the_notation(visitor):
    page = added(added(emptied(visitor, 18).press("Alternate colours"), "mix"), "do", step="f")
    assert page.text("#act2-fault") == "Tick the cards to turn."
    assert page.text(".verdict") == "Act 2: Tick the cards to turn."
    page = added(added(added(page.press("Update", **{"places-0": "1"}), "look"), "mix"), "do", step="piles")
    page = tap(page, "open-claim").press("All the reds", kind="apart", yours="1")
    assert (verdict(page), draft(page).acts) == ("holds", ["mix.t2.cut", "do.f1", "look1", "mix.t2.cut", "do.piles"])
    assert "&act=do.f1&act=look1&" in page.url


def test_no_set_up_is_offered_where_no_turning_will_do(visitor):
    page = in_acts(visitor, ACES, ["mix.t3.cut", "fold4"], "apart.AH").press("Find the set-up for me")
    assert "No turning will do" in page.text("#solution")
    assert not page.all("#solve")


def test_a_set_up_replaces_a_wrong_one(visitor):
    page = in_acts(visitor, ACES, ["do.f2", "fold4"], "apart.AH.AC.AD.AS").press("Find the set-up for me")
    assert draft(page.press("Use this set-up")).acts == ["do.f3-8-9-14", "fold4"]


def test_cards_are_stacked_by_hand(visitor):
    page = tap(tap(lab(visitor, claim="apart.2H"), "open-cards"), "pick-2H").press("Turn it over")
    page = page.press("Move it towards the bottom").press("Move it towards the bottom")
    assert draft(page).cards == "ah.3h.4h.2H.5h.6h"
    page = page.press("Update", exchange="2H.KS")
    assert draft(page).notation[::2] == ("ah.3h.4h.KS.5h.6h", "apart.KS")
    page = tap(page.press("Update", exchange="KS.AH"), "pick-6H").press("Take it out")
    assert draft(page).cards == "ks.3h.4h.AH.5h"


def test_words_move_with_their_act(visitor):
    page = tap(lab(visitor), "open-act2").press("Move this act earlier", **{"say-act2": "Watch."}, secret="1")
    assert draft(page).entries == (Entry("do.even", "Watch.", True), Entry("mix.t2.cut"))
    page = tap(page, "open-notation").press("Update", acts="look2\r\nmix t2 cut, do even")
    assert draft(page).entries == (Entry("look2"), Entry("mix.t2.cut"), Entry("do.even", "Watch.", True))


def test_the_cards_are_played_from_any_act_and_the_pattern_is_drawn_on_them(visitor):
    page = in_acts(visitor, ACES, ["do.f3-8-9-14", "fold4"], "apart.AH.AC.AD.AS")
    page = tap(page, "open-act2").press("Play from here").press("Fold the left two columns")
    assert "8 piles left" in page.text("#status")
    assert "chessboard" in page.text("#pattern")
    assert "16 piles left" in tap(page, "table-back").text("#status")
    assert page.press("Choose for me").text("#reached") == "The end. This run met the claim."


def test_a_run_that_breaks_the_claim_says_so(visitor):
    page = (
        lab(visitor, mix="t3")
        .press("Play the cards")
        .press("Turn top three")
        .press("Stop mixing")
        .press("Play this act")
    )
    assert page.text("#reached") == "The end. This run broke the claim."


def test_equations_stand_in_where_no_pattern_can_be_drawn(visitor):
    page = in_acts(visitor, "AH.2h.3H.4h", ["mix.f1-2.f3-4"], "up2")
    assert [each.text for each in page.all(".equations code")] == ["x₁ + x₂ = 0", "x₃ + x₄ = 0"]


def test_perform_sends_the_trick_as_the_controls_show_it(visitor):
    page = tap(lab(visitor), "open-act1")
    assert str(sent(page, step=["t4", "cut"]).trick.acts[0]) == "mix.t4.cut"
    assert verdict(page.press("Perform this", step=["t3", "cut"])) == "fails"


def test_typed_cards_survive_a_new_size(visitor):
    page = tap(tap(lab(visitor), "open-notation"), "open-cards", cards="KS qd, jack of clubs")
    assert not page.all("textarea#cards")
    packet = draft(page.press("Update", size="8")).packet
    assert (packet[:3], len(packet)) == (["KS", "qd", "JC"], 8)


@pytest.mark.parametrize("name", REPERTOIRE)
@pytest.mark.parametrize("size", [2, 3, 12, 52])
def test_a_new_size_breaks_no_apart_claim_and_faults_are_in_words(visitor, name, size):
    page = tap(visitor.get(f"/lab?trick={name}"), "open-cards").press("Update", size=str(size))
    assert len(draft(page).packet) == size
    assert not (draft(page).is_apart and page.all("#claim-fault"))
    assert not any(f"“{code}" in error.text for error in page.all(".error") for code in ("t", "f", "c", "look", "deal"))


def test_a_mixing_move_even_is_not_called_finish(visitor):
    page = in_acts(visitor, "AH.2h.3h.4H", ["mix.even"], "up2")
    friend = visitor.get(page.press("Perform this").one("#share-link")["value"]).press("Begin")
    for each in (page.press("Play the cards"), friend):
        assert each.control("Turn even cards")
        assert not each.control("Finish")


@pytest.mark.parametrize("name", REPERTOIRE)
def test_a_routine_opens_with_its_patter_and_goes_out_intact(visitor, name):
    script = REPERTOIRE[name].script(Chance(1))
    for link in (f"/lab?trick={name}", address("/lab", sealed=seal(script))):
        page = visitor.get(link)
        for part in page.all(".parts > li > button"):
            page = tap(page, part["id"])
        assert sent(page).worded() == script.worded()


def test_own_words_are_sent_and_defaults_follow_the_trick(visitor):
    page = tap(lab(visitor), "open-act2")
    assert page.one("textarea").text == "Deal the cards in a row and turn over every second one."
    page = page.press("Update", step=["even", "all"])
    assert page.one("textarea").text.endswith("Turn every card over where it lies.")
    page = tap(page, "open-words").press("Update", heading="<b>Mine</b> {0}", prediction="Three!")
    assert (sent(page).title, sent(page).prediction, sent(page).patter) == ("<b>Mine</b> {0}", "Three!", ("", ""))
    assert "Three!" in page.press("Crib sheet").text()


def test_words_that_are_too_long_are_kept_with_a_message(visitor):
    page = tap(lab(visitor), "open-act1").press("Perform this", **{"say-act1": "x" * (MAX_LINE + 1)})
    assert (page.status, page.one("textarea").text) == (400, "x" * (MAX_LINE + 1))
    assert f"the limit is {MAX_LINE}" in page.text(".field .error")


def test_the_page_warns_as_the_link_fills_and_then_keeps_what_will_not_fit(visitor):
    page, chance, warnings = in_acts(visitor, "ah.2h", ["do.c1"] * 20, "up0"), Chance(1), []
    for number in range(1, 21):
        line = "".join(chr(chance.pick(range(0x4E00, 0x9FFF))) for _ in range(MAX_LINE))
        page = tap(page, f"open-act{number}").press("Update", **{f"say-act{number}": line})
        if page.status == 400:
            break
        warnings.append(bool(page.all("#link-limit")))
    assert (warnings[0], warnings[-1], page.one("textarea").text) == (False, True, line)
    assert "Use fewer words" in page.text(".field .error")


@pytest.mark.parametrize(
    ("field", "value", "part", "cause"),
    [
        ("claim", "apart.KS", "claim", "King of Spades (KS), which is not in the packet"),
        ("claim", "up7", "claim", "the packet has 6"),
        ("claim", "", "claim", "Say how many"),
        ("mix", "t7.cut", "act1", "“Turn top seven” needs 7 cards"),
        ("mix", "", "act1", "at least one move"),
        ("setup", "cut", "act1", "needs a number"),
        ("cards", "ah Ah", "cards", "mixes capital and small"),
    ],
)
def test_a_contradiction_is_named_beside_its_part_and_the_rest_is_kept(visitor, field, value, part, cause):
    page = lab(visitor, **{field: value})
    assert (page.status, page.all("#verdict")) == (400, [])
    assert cause in page.text(f"#{part}-fault")
    assert draft(tap(page, f"open-{part}")).acts[-1] == "do.even"


def test_too_many_acts_are_refused_and_what_was_typed_is_kept(visitor):
    assert "up to 20 acts" in in_acts(visitor, "ah.2h", ["do.c1"] * 21, "up0").text("#problem")
    assert not in_acts(visitor, "ah.2h", ["do.c1"] * 20, "up0").all("#open-add")
    page = tap(lab(visitor), "open-notation").press("Update", acts="deal2\n" * 21)
    assert ("up to 20 acts" in page.text("#acts-error"), page.one("#acts").text.count("deal2")) == (True, 21)
    assert not page.all("#verdict")


ODD = st.one_of(
    st.text(max_size=8),
    st.sampled_from(["", "0", "3", "99", "²", "f", "f0", "f9-9", "t2", "cut", "end", "AH", "AH.KS", "apart", "d2-6"]),
    st.sampled_from(["look999999999", "fold0", "deal", "mix", "do.f", "fold3.any", "ah.2h.3h", "up٣", "9" * 5000]),
)
NAMES = """size exchange step places-0 number ends say-act1 kind count named yours cards acts claim
    move moves at card solving"""
VERBS = "open. pick. put.AH. stack.out stack.up name. add. add.fold act. act.up act.out go. solve setup. claim. perform"


@settings(max_examples=400)
@given(
    acts=st.lists(st.one_of(st.sampled_from(["mix.t2.cut", "look2", "fold3", "deal2", "do.f1"]), ODD), max_size=3),
    cards=st.sampled_from([TRICK["cards"], TRICK["cards"], "ah.2h", "x"]),
    claim=st.sampled_from(["up3", "apart.AH", "apart.yours", "apart.KS.JK", "x"]),
    part=st.sampled_from(["", "cards", "act1", "act2", "add", "claim", "words", "notation"]),
    fields=st.dictionaries(st.sampled_from(NAMES.split()), ODD, max_size=5),
    do=st.tuples(st.sampled_from(VERBS.split()), st.one_of(st.just(""), ODD)).map("".join),
)
def test_no_edit_of_any_draft_fails(app, acts, cards, claim, part, fields, do):
    packed = Draft(cards, tuple(map(Entry, acts)), claim).pack()
    page = Visitor(app).get(
        "/lab/edit", {"draft": packed, "open": part, "do": do, "say-act1": "", **fields}, headers=HTMX
    )
    assert page.status < 500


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
