import pytest
from bs4 import BeautifulSoup

from webapp.chance import Chance
from webapp.errors import Refusal
from webapp.packet import DECK
from webapp.tricks.acts import END
from webapp.tricks.patterns import pattern_at
from webapp.tricks.prover import decide
from webapp.tricks.run import Run, random_run
from webapp.tricks.trick import Trick
from webapp.web.models.runs import RunBoard, link_run


def trick(size, *acts, claim="up0"):
    return Trick.read_acts(".".join(DECK[:size]).lower(), acts, claim)


ACES = trick(16, "do.f3-8-9-14", "fold4", claim="apart." + ".".join(DECK[:16:5]))


@pytest.fixture
def draw(app):
    def drawn(run, **options):
        with app.test_request_context():
            html = app.jinja_env.get_template("macros/runs.html").module.board(RunBoard(run, **options))
        return BeautifulSoup(html, "html.parser")

    return drawn


def steps_of(whole):
    return [Run(whole.trick, whole.choices[:count]) for count in range(len(whole.choices) + 1)]


@pytest.mark.parametrize("look", ["row", "held"])
@pytest.mark.parametrize("seed", range(3))
def test_every_open_choice_has_one_button(draw, seed, look):
    acts = (
        "mix.even.t2.cut",
        "one.piles.cut",
        "look2",
        "deal3",
        "fold4.any",
        "do.even",
        "mix.t1.t2.t3.t4.t5.t6",
        "fold6",
    )
    for run in steps_of(random_run(trick(12, *acts), Chance(seed))):
        page = draw(run, look=look)
        offered = [each["value"] for each in page.select("button[name=move]") if each["value"] != "c12"]
        assert sorted(offered) == sorted([*run.options, *[END] * run.can_end])
        assert not page.select("[aria-disabled]")
        assert len(page.select(".card")) == 12
        assert "Finish" not in page.text
        assert not draw(run, live=False).select("button")


def test_a_grid_shows_each_piles_top_card_and_height(draw):
    page = draw(Run(trick(6, "fold3"), ["left1-11-111"]))
    tops = [each["aria-label"] for each in page.select(".pile > .piece .card")]
    assert [each == "face down" for each in tops] == [False, True, False, True]
    assert [each.text for each in page.select(".pile > b [aria-hidden]")] == ["2", "2"]
    assert "4 piles left" in page.select_one("#status").text


def test_the_chessboard_stays_under_any_folds(draw):
    verdict = decide(ACES)
    for run in steps_of(random_run(ACES, Chance(1)))[:-1]:
        page = draw(run, pattern=pattern_at(verdict, run.point))
        assert "chessboard" in page.select_one("#pattern").text
        assert len(page.select(".star")) == 4
        for square in page.select(".sheet li"):
            top = square.select_one(".pile > .piece")
            up, starred = top.svg["data-face"] == "up", bool(top.select(".star"))
            assert (up != starred) == ("striped" not in square["class"])


def test_stars_and_equations(draw):
    hummer = trick(10, "mix.t2.cut", "do.even", claim="up5")
    run = Run(hummer, ["t2", "c3", "t2"])
    page = draw(run, pattern=pattern_at(decide(hummer), run.point))
    assert (len(page.select(".star")), len(page.select(".striped"))) == (5, 5)
    pairs = trick(4, "do.f1-3", "mix.f1-2", claim="up2")
    run = Run(pairs)
    lines = draw(run, pattern=pattern_at(decide(pairs), run.point)).select(".equations code")
    assert [each.text for each in lines] == ["x₁ + x₂ = 0", "x₃ + x₄ = 0"]


@pytest.mark.parametrize(
    ("query", "choices"),
    [
        ("moves=d2-4&move=d2-2t", "d2-4 d2-2t"),
        ("moves=d2-4&move=d2-4t", "d2-4 d2-2t"),
        ("moves=d2-4.d2-2&move=d2-2", "d2-4 d2-2"),
        ("moves=d2-4.d2-2.row1-2&move=row1-2r", "d2-4 d2-2 row1-2 row2-2r"),
        ("moves=d2-4.d2-2.row1-2.row2-2&move=row2-2", "d2-4 d2-2 row1-2 row2-2"),
    ],
)
def test_a_quick_press_deals_the_next_group_or_row(app, query, choices):
    with app.test_request_context("/?" + query):
        assert link_run(trick(4, "deal2", "fold2.any")).choices == choices.split()


def test_a_choice_that_is_not_open_is_refused(app):
    with app.test_request_context("/?move=t2"), pytest.raises(Refusal):
        link_run(trick(4, "deal2"))
