"""Whole classes playing on one worker, each page polling at the pace that the server names. Times are p95."""

import asyncio
import random
import re
import time

from flask_compress.compat import compression

from tests.bench.client import Client, ms, p95, report
from tests.bench.pages import dearest_lab
from tests.servers import Postgres, Server
from webapp.content.lessons import lessons

SECONDS = 20
BETWEEN_STEPS = 4
SETTLING = 3  # Seconds in which every page loads, before anything is timed.

_SEEN = re.compile(r"\?seen=([0-9.]+)")


class Reader(asyncio.StreamReader):
    async def readexactly(self, count):
        self.body = await super().readexactly(count)
        return self.body


class Browser(Client):
    """A client that can also read what its last page has seen."""

    async def connect(self):
        reader = Reader()
        protocol = asyncio.StreamReaderProtocol(reader)
        loop = asyncio.get_running_loop()
        transport, _ = await loop.create_connection(lambda: protocol, "127.0.0.1", self.port)
        self.streams = reader, asyncio.StreamWriter(transport, protocol, reader, loop)
        return self

    def seen(self, headers):
        body = self.streams[0].body
        return _SEEN.search((compression.zstd.decompress(body) if "content-encoding" in headers else body).decode())[1]


async def lesson(port, size, between_moves, seen):
    """Seat a class, and return the coroutines of its teacher, its projector and its pupils."""
    teacher = Client(port)
    _, headers, _ = await teacher.send("/class", {})
    path = headers["location"].removesuffix("/teach")
    await teacher.ok(path + "/teach", {"go": "play"})
    pupils = [await Browser(port).connect() for _ in range(size)]
    controls, projector = [await Browser(port, teacher.cookies).connect() for _ in range(2)]
    await asyncio.gather(*(pupil.ok(path + "/join", {}) for pupil in pupils))
    sent = {1: None}  # When each version of the class was asked for.

    async def every(seconds, action, end, jitter=0, after=0):
        due = time.perf_counter() + after + random.uniform(0, seconds)
        while due < end:
            await asyncio.sleep(due - time.perf_counter())
            await action()
            due += seconds + random.uniform(-jitter, jitter)  # Or each step would meet the polls at the same phase.

    async def step():
        sent[len(sent) + 1] = time.perf_counter()
        await teacher.ok(path + "/teach", {"go": "play"})  # Redraws every seat, and lets the playing go on.

    async def watch(client, page, delays, end):
        """Poll as static/js/line.js does, and note how late each of the teacher's changes arrives."""
        await asyncio.sleep(random.uniform(0, SETTLING - 1))
        mark, version = "0", 1
        while (began := time.perf_counter()) < end:
            status, headers, _ = await client.send(f"{page}?seen={mark}")
            seen["errors"] += status not in (200, 204)
            if status == 200:
                mark = client.seen(headers)
                if (shown := int(mark.partition(".")[0])) > version:
                    version = shown
                    delays.append(time.perf_counter() - sent[version])
            await asyncio.sleep(began + int(headers.get("poll-after", 1000)) / 1000 - time.perf_counter())

    def pupil_life(pupil, end):
        async def move():
            status, _, took = await pupil.send(path, {"step": "play", "move": random.choice(["t2", "c3"])})
            seen["errors"] += status != 200
            seen["move"].append(took)

        return watch(pupil, path, seen["step"], end), every(between_moves, move, end, after=SETTLING)

    def live(end):
        return [
            every(BETWEEN_STEPS, step, end - 2, jitter=1, after=SETTLING),
            watch(controls, path + "/teach", [], end),
            watch(projector, path + "/projector", seen["projector"], end),
            *(part for pupil in pupils for part in pupil_life(pupil, end)),
        ]

    return live


async def school(server, pupils, classes=1, between_moves=4, nuisance=0, seconds=SECONDS):
    seen = {"step": [], "projector": [], "move": [], "errors": 0}
    lives = [
        await lesson(server.port, len(range(number, pupils, classes)), between_moves, seen) for number in range(classes)
    ]
    end = time.perf_counter() + SETTLING + seconds

    async def hammer():
        visitor, link = Client(server.port), dearest_lab()
        await asyncio.sleep(SETTLING)
        while time.perf_counter() < end:
            await visitor.send(link)

    await asyncio.gather(*(hammer() for _ in range(nuisance)), *(part for live in lives for part in live(end)))
    return seen


async def grid(server, size):
    """Homework with many different mistakes, some of them put right."""
    teacher = Client(server.port)
    _, headers, _ = await teacher.send("/class", {"lesson": "teaser", "mode": "homework"})
    path = headers["location"].removesuffix("/teach")
    for _ in range(size):
        await (pupil := Client(server.port)).ok(path + "/join", {})
        for step in lessons()["teaser"].steps:
            await pupil.send(path, {"go": step.slug})
            if question := step.screen.question:
                wrong = random.choice(["AH", "2S", "KD"]) if step.slug == "card" else str(random.randrange(20))
                for answer in [wrong, question.right[0]][: random.choice([1, 2])]:
                    await pupil.send(path, {"step": step.slug, "answer": answer})
        pupil.close()
    return p95([await teacher.ok(path + "/results", htmx=False) for _ in range(60)])


def run(data):
    for name, load in {
        "40 pupils": {"pupils": 40, "seconds": 60},
        "300 pupils in one class": {"pupils": 300},
        "300 pupils, each moving every second": {"pupils": 300, "between_moves": 1},
        "1,000 pupils in 30 classes": {"pupils": 1000, "classes": 30},
        "1,000 pupils, each moving every 3 s": {"pupils": 1000, "classes": 30, "between_moves": 3},
        "1,000 pupils, each moving every 2 s": {"pupils": 1000, "classes": 30, "between_moves": 2},
        "300 pupils, and a visitor repeating the dearest lab request": {"pupils": 300, "nuisance": 1},
        "The same, on 20 connections at once": {"pupils": 300, "nuisance": 20},
    }.items():
        measure(name, Server(data), load)
    measure("40 pupils on two workers", Server(data, "--workers", "2"), {"pupils": 40, "seconds": 60})
    for pupils in (30, 300):
        with Server(data) as server:
            report(f"The grid of {pupils} pupils who have answered everything", ms(asyncio.run(grid(server, pupils))))
    if Postgres.programs():
        with Postgres() as postgres:
            measure("300 pupils on PostgreSQL", Server(data, TURNTWO_DATABASE_URL=postgres.url), {"pupils": 300})


def measure(name, server, load):
    with server:
        seen = asyncio.run(school(server, **load))
        figures = ", ".join(f"{each} {ms(p95(seen[each]))}" for each in ("step", "projector", "move"))
        report(name, f"{figures}; {seen['errors']} errors; {server.memory():.0f} MB")
