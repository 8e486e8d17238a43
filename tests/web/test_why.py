def test_a_guess_comes_before_every_answer(visitor):
    page = visitor.get("/why")
    for guess in ["5", "0", "0", "10", "7", "It depends", "1,440", "It depends"]:
        assert not page.all("#working, #next, #packet button")
        page = page.press(guess)
        assert page.text("#working").startswith("✓")
        page = page.press("Next") if page.control("Next") else page
    assert len(page.all(".chart svg")[0].select("rect")) > 3
    assert page.all(".chart svg")[1]["aria-label"].strip() == "500 games with 5 face up."


def test_the_counter_holds_through_the_readers_own_moves(visitor):
    page = visitor.get("/why").press("10")
    assert page.text("#working").startswith("✗")
    for move in ("Turn top two", "Cut 3", "Turn top two", "Cut 6"):
        page = page.press(move)
        assert (page.text(".counter"), len(page.all("#packet .star"))) == ("5 starred", 5)
    assert page.press("Next").all("#packet svg") == page.all("#packet svg")


def test_the_chart_names_only_counts_that_occur(visitor):
    assert "0, 2, 4, 6, 8 or 10" in visitor.get("/why/chart?answer=It depends").text("#working")


def test_with_nine_cards_the_counter_moves(visitor):
    page = visitor.get("/why/any-size").press("7").press("Cut 13").press("Next").press("4")
    assert all(page.text(".counter") != page.press(f"Cut {count}").text(".counter") for count in range(1, 9))
    page = visitor.get("/why/nine").press("4")
    assert page.text(".counter") != page.press("Turn top two").press("Cut 1").text(".counter")


def test_the_overlay_is_one_switch_on_the_table_and_on_a_replay(visitor):
    table = visitor.get("/").press("Mix for me")
    replay = table.press("Share this game").press("Mats: off")
    stars = [[bool(slot.select(".star")) for slot in page.all(".mats li")] for page in (table.press("Mats"), replay)]
    assert stars[0] == stars[1] == [card != "**" for card in table.press("Finish").packet.split()]
