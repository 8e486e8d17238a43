from random import Random

import pytest

from tests.browser.actions import PHONE
from tests.browser.walk import SEEDS, Walker, walk

# Where a walk may start, and the paths that it keeps to.
FAMILIES = {
    "table": (["/"], "/|/table/.*"),
    "performance": (["/perform/baby-hummer", "/perform/hummer", "/perform/four-aces"], "/perform/.+"),
    "replay": (["/replay?cards=ah.3s.kc.4h.9d.qs&moves=t2.c1.t2.c3.t2.even&step=2"], "/replay"),
    "why": (["/why", "/why/turn", "/why/odd-cut"], "/why(/.*)?"),
    "teaser": (["/teaser/pack", "/teaser/gaps", "/teaser/sieve"], "/teaser(/(?!worksheet|key|game|new).*)?"),
    "lab": (["/lab?open=act1", "/lab?trick=four-aces&open=cards", "/lab?trick=eighteen&open=words"], "/lab(/edit)?"),
    "challenge": (["/lab/challenge?target=3h.4h.ah.2h"], "/lab/challenge"),
    "exercise": (["/exercise", "/exercise/check"], "/exercise(/(example|check))?"),
    "projector": (["/teach/trick/watch", "/teach/trick/turn", "/teach/teaser/pack"], "/teach/.+/.+"),
}
HANDS = [{}, {"size": PHONE, "has_touch": True}]

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_walk_keeps_the_rules(person, make_line, family, seed):
    chance, line = Random(f"{family} {seed}"), make_line()
    starts, paths = FAMILIES[family]
    walk([Walker(person(chance.choice(starts), line, **chance.choice(HANDS)), line, paths)], chance, seed)


@pytest.mark.parametrize(
    ("lesson", "step"), [("trick", "play"), ("trick", "exit"), ("teaser", "pack"), ("teaser", "card")]
)
def test_a_walk_through_a_live_class_keeps_the_rules(person, make_line, live_class, lesson, step, seed):
    chance, room, lines = Random(f"{lesson} {step} {seed}"), live_class(lesson), (make_line(), make_line())
    room.go(step)
    teacher = person(room.private_link(), lines[0])
    teacher.press("Take the controls")
    pupil = person(room.path, lines[1], **HANDS[1])
    pupil.press("Take a seat")
    walkers = [
        Walker(teacher, lines[0], f"{room.path}/teach", "teacher"),
        Walker(pupil, lines[1], f"{room.path}(/join)?", "pupil"),
    ]
    walk(walkers, chance, seed)
