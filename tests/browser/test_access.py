"""Every kind of page and state, on the narrowest phone and on a laptop."""

import pytest

from tests.browser.actions import PHONE, faults, press
from webapp.packet import DECK

GAME = "cards=ah.3s.kc.4h.3d.10h.8d.5d.7c.qs&moves=t2.c4.even"
PATHS = f"""
    / /nowhere /join /teach /teach/trick /teach/trick/break /teach/trick/wall?show=1 /teach/teaser/deal
    /teach/teaser/card?show=1 /teach/trick/home
    /replay?{GAME}&share=1&mats=1&peek=1 /replay/embed?{GAME} /replay?{GAME}.c /replay?cards={".".join(DECK)}
    /perform /perform?trick=royal /perform/hummer?note={"w" * 280} /perform/royal?deal=1&at=2&moves=t4
    /perform/royal?deal=1&at=5 /perform/baby-hummer?deal=1&at=1 /perform/red-black?deal=1&real=1&at=2
    /perform/royal?deal=1&real=1&at=5
    /why /why/odd-cut?answer=0 /why/any-size?answer=7 /why/mixed /why/mixed?answer=12 /why/chart /why/chart?answer=0
    /lab /lab?cards=ah.2h.3h&mix=t4&claim=apart.KS /lab?cards=ah.2h&mix=t2&claim=up1
    /lab/challenge?size=10 /lab/challenge?size=6 /lab/challenge?target=AH.2h.3h.4h&show=1
    /teaser /teaser/scoring?hint=1 /teaser/pack?show=1 /teaser/swap?answer=1 /teaser/gaps?show=1
    /teaser/sieve?show=1&card=2H /teaser/card /teaser/totals?show=1 /teaser/deal
    /teaser/solve?multiple=1&gaps=0,0,0 /teaser/solve?clubs=99 /teaser/solve?gaps=490,0,0
    /teaser/worksheet /teaser/key?seed=1 /teaser/game?clock=1 /teaser/game?deal=1&show=1
""".split()


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path[:50])
def test_axe_finds_nothing_and_it_fits_a_thumb(device, path):
    page = device(path, size=PHONE, reduced_motion="reduce")
    assert faults(page) == []
    page.set_viewport_size({"width": 1366, "height": 768})
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_table_in_every_state(device):
    page = device(size=PHONE, reduced_motion="reduce")
    for summary in page.locator("summary").all():
        summary.click()
    page.fill("#size", "52")
    for name in ("Deal", "Peek", "Mats", "Turn block", "Finish"):
        press(page, name)
    assert faults(page) == []
