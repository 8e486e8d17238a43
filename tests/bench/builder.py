"""The lesson builder over HTTP: the trick lesson, and one whose link is nearly full. Each request is a new plan."""

import asyncio
import random
from statistics import median
from string import ascii_lowercase

from msgspec.structs import replace

from tests.bench.client import Client, ms, report
from tests.servers import Server
from webapp.content.lessons import MAX_STEPS, StepPlan, lessons
from webapp.content.own import Own
from webapp.sealing import seal_text

ROUNDS = 30


def sealed(full):
    def words():
        return " ".join("".join(random.choices(ascii_lowercase, k=5)) for _ in range(50))

    plan = lessons()["trick"].plan.copied()
    more = [StepPlan(f"s{each}", own=Own("words", text=words())) for each in range(len(plan.steps), MAX_STEPS)]
    return seal_text(replace(plan, title=words()[:20], steps=(*plan.steps, *more * full)).dumps())


PAGES = {
    "outline": lambda plan: (f"/teach/build?plan={plan}",),
    "a drop": lambda plan: ("/teach/build", {"plan": plan, "drop": "wall"}),
    "gallery": lambda plan: (f"/teach/build?add=1&plan={plan}",),
    "handout": lambda plan: (f"/teach/own/handout?plan={plan}",),
}


async def measure(server):
    client = Client(server.port)
    for name, request in PAGES.items():
        for full in (False, True):
            times = [await client.ok(*request(sealed(full))) for _ in range(ROUNDS)]
            report(f"Builder, {name}, {'30 steps' if full else 'trick lesson'}", ms(median(times)))


def run(data):
    with Server(data) as server:
        asyncio.run(measure(server))
