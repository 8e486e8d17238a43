"""An address for every kind of page and state."""

from webapp.packet import DECK

GAME = "cards=ah.3s.kc.4h.3d.10h.8d.5d.7c.qs&moves=t2.c4.even"
FOUR = "cards=ah.2h.3h.4h&moves="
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
    /why/follow?moves=t2.c1.t2 /exercise?run=1 /exercise/example?step=8 /exercise/check /exercise/tests
    /teaser?answer=2H /teaser/find?sheet=486 /perform?trick=eighteen /perform/crib?trick=twenty
    /perform/four-aces?deal=1&real=1&at=3 /perform/four-aces/why?deal=1&step=1
    /perform/royal?deal=1&moves=t4.c3&at=4&spread=1 /perform/royal?deal=1&moves=t4.c3&at=5&share=1
    /lab?open=act1 /lab?open=add /lab?trick=four-aces&open=cards /lab?trick=eighteen&open=words
    /lab?trick=four-aces&open=claim /lab?trick=four-aces&at=1 /lab?trick=eighteen&open=notation
    /lab?cards=ah.2h.3h.4h&act=fold2&claim=apart.AH&solving=1
    /teach/build /teach/build?from=trick /teach/build?from=trick&add=1 /teach/build?new=choice /teach/baby/handout
    /teach?lesson=baby /teach/trick/wall?ours=1 /teach/trick/wall?ours=1&show=1&up5=27
    /replay?{FOUR}row1-2.row2-2.left1-11-11&trick=four-aces&step=3 /replay?{FOUR}d2-4t
    /replay?{FOUR}piles&step=0&dealt=1 /replay?{FOUR}c1.t1.even&claim=up2&marked=2H&blame=2
""".split()
