"""Whole classes polling each second while they play, on one worker. Times are p95."""

import asyncio
import random
import time

from tests.bench.client import Client, ms, p95, report
from tests.bench.pages import dearest_lab
from tests.servers import Postgres, Server

SECONDS = 20
BETWEEN_STEPS = 4


async def lesson(port, size, between_moves, seen):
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

        return every(1, poll, end), every(between_moves, move, end)

    def live(end):
        views = (every(1, lambda view=view: teacher.ok(f"{path}/{view}"), end) for view in ("teach", "projector"))
        return [
            every(BETWEEN_STEPS, step, end - 2),
            *views,
            *(part for pupil in pupils for part in pupil_life(pupil, end)),
        ]

    return live


async def school(server, pupils, classes=1, between_moves=4, nuisance=0):
    seen = {"steps": [], "moves": [], "errors": 0}
    lessons = [
        await lesson(server.port, len(range(number, pupils, classes)), between_moves, seen) for number in range(classes)
    ]
    end = time.perf_counter() + SECONDS

    async def hammer():
        visitor, link = Client(server.port), dearest_lab()
        while time.perf_counter() < end:
            await visitor.send(link)

    await asyncio.gather(*(hammer() for _ in range(nuisance)), *(part for live in lessons for part in live(end)))
    return seen


def run(data):
    for name, load in {
        "30 pupils": {"pupils": 30},
        "300 pupils in one class": {"pupils": 300},
        "300 pupils, each moving every second": {"pupils": 300, "between_moves": 1},
        "1,000 pupils in 30 classes": {"pupils": 1000, "classes": 30},
        "1,000 pupils, each moving every 2 s": {"pupils": 1000, "classes": 30, "between_moves": 2},
        "300 pupils, and a visitor repeating the dearest lab request": {"pupils": 300, "nuisance": 1},
        "The same, on 20 connections at once": {"pupils": 300, "nuisance": 20},
    }.items():
        measure(name, Server(data), load)
    if Postgres.programs():
        with Postgres() as postgres:
            measure("300 pupils on PostgreSQL", Server(data, TURNTWO_DATABASE_URL=postgres.url), {"pupils": 300})


def measure(name, server, load):
    with server:
        seen = asyncio.run(school(server, **load))
        figures = f"step {ms(p95(seen['steps']))}, move {ms(p95(seen['moves']))}"
        report(name, f"{figures}; {seen['errors']} errors; {server.memory():.0f} MB")
