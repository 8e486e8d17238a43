"""A lesson's routines, in CPU time: a pupil's press, and the projector's wall."""

import statistics
import time

from tests.bench.client import ms, report
from tests.visitor import HTMX
from webapp.chance import Chance
from webapp.content.lessons import Plan, StepPlan
from webapp.content.playing import own_cards, trick_of
from webapp.sealing import seal_text
from webapp.tricks.acts import END
from webapp.tricks.run import random_run
from webapp.web.app import create_app
from webapp.web.settings import Settings


def cpu(request, *arguments, **options):
    began = time.process_time()
    assert request(*arguments, **options).status_code == 200
    return time.process_time() - began


def run(data):
    app = create_app(Settings.load({"TURNTWO_DATA": data}))
    for trick in ("hummer", "baby-hummer", "twenty"):
        plan = Plan("Bench", (StepPlan("play", "class/play"), StepPlan("wall", "class/wall")), trick=trick, own=True)
        dealt = trick_of(own_cards(plan.setting))
        for count in (30, 300):
            teacher, presses = app.test_client(), []
            path = teacher.post("/class", data={"plan": seal_text(plan.dumps())}).location.removesuffix("/teach")
            for seed in range(count):
                (pupil := app.test_client()).post(path + "/join")
                moves = [each for each in random_run(dealt, Chance(seed)).choices if each != END]
                presses += [cpu(pupil.post, path, data={"step": "play", "move": each}, headers=HTMX) for each in moves]
            teacher.post(path + "/teach", data={"go": "wall", "reveal": "wall"})
            first, again = (cpu(teacher.get, path + "/projector", headers=HTMX) for _ in range(2))
            report(f"{trick}, {count} pupils: median press", ms(statistics.median(presses)))
            report(f"{trick}, {count} pupils: the wall, first and again", f"{ms(first)}, {ms(again)}")
