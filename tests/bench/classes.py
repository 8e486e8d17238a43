"""Whole classes polling each second while they play, on one worker."""

import asyncio
import random
import time
from contextlib import nullcontext

from tests.bench.client import Client, ms, p95, report
from tests.bench.pages import dearest_lab
from tests.servers import Postgres, Server

SECONDS = 20
BETWEEN_MOVES = 4  # Seconds, on average, for each pupil.
BETWEEN_STEPS = 4


async def lesson(port, size, seen):
    """Seat a class, and return the coroutines of its teacher, its projector and its pupils."""
    teacher = Client(port)
    _, headers, _ = await teacher.send("/class", {})
    path = headers["location"].removesuffix("/teach")
    await teacher.ok(path + "/teach", {"go": "play"})
    pupils = [Client(port) for _ in range(size)]
    await asyncio.gather(*(pupil.ok(path + "/join", {}) for pupil in pupils))
    sent = {1: None}  # When each version of the class was asked for.

    async def every(seconds, action, end):
        due = time.perf_counter() + random.uniform(0, seconds)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            await action()
            due += seconds

    async def step():
        sent[len(sent) + 1] = time.perf_counter()
        await teacher.ok(path + "/teach", {"go": "play"})  # Redraws every seat, and lets the playing go on.

    def pupil_life(pupil, end):
        version = 1

        async def poll():
            nonlocal version
            latest = len(sent)
            status, _, _ = await pupil.send(f"{path}?seen={version}")
            seen["errors"] += status not in (200, 204)
            if status == 200 and latest > version:
                version = latest
                seen["steps"].append(time.perf_counter() - sent[version])

        async def move():
            status, _, took = await pupil.send(path, {"step": "play", "move": random.choice(["t2", "c3"])})
            seen["errors"] += status != 200
            seen["moves"].append(took)

        return every(1, poll, end), every(BETWEEN_MOVES, move, end)

    def live(end):
        views = (every(1, lambda view=view: teacher.ok(f"{path}/{view}"), end) for view in ("teach", "projector"))
        return [
            every(BETWEEN_STEPS, step, end - 2),
            *views,
            *(part for pupil in pupils for part in pupil_life(pupil, end)),
        ]

    return live


async def school(server, classes, pupils, nuisance):
    seen = {"steps": [], "moves": [], "errors": 0}
    lessons = [await lesson(server.port, len(range(number, pupils, classes)), seen) for number in range(classes)]
    end = time.perf_counter() + SECONDS

    async def hammer():
        visitor, link = Client(server.port), dearest_lab()
        while time.perf_counter() < end:
            await visitor.send(link)

    await asyncio.gather(*(hammer() for _ in range(nuisance)), *(part for live in lessons for part in live(end)))
    return seen


def run(data):
    for name, classes, pupils, nuisance, shared in [
        ("30 pupils", 1, 30, 0, False),
        ("300 pupils in one class", 1, 300, 0, False),
        ("1,000 pupils in 30 classes", 30, 1000, 0, False),
        ("300 pupils, while a visitor repeats the dearest lab request", 1, 300, 1, False),
        ("The same, on 20 connections at once", 1, 300, 20, False),
        ("300 pupils on PostgreSQL", 1, 300, 0, True),
    ]:
        if shared and not Postgres.programs():
            continue
        with Postgres() if shared else nullcontext() as postgres:
            settings = {"TURNTWO_DATABASE_URL": postgres.url} if shared else {}
            with Server(data, **settings) as server:
                seen = asyncio.run(school(server, classes, pupils, nuisance))
                figures = f"step {ms(p95(seen['steps']))}, move {ms(p95(seen['moves']))} (p95)"
                report(name, f"{figures}; {seen['errors']} errors; {server.memory():.0f} MB")
