"""Moves and replays over HTTP, and what it costs to start the command."""

import asyncio
import random
import sys
import time
from statistics import median

from tests.bench.client import Client, ms, report, timed
from tests.servers import ROOT, Server
from webapp.packet import DECK

CONNECTIONS, ROUNDS, SECONDS = 4, 21, 0.5


def half_up(size):
    cards = random.sample(DECK, size)
    return ".".join(random.sample([*cards[: size // 2], *map(str.lower, cards[size // 2 :])], size))


def usual_moves(size, count):
    return [f"c{random.randrange(1, size)}" if number % 2 else "t2" for number in range(count)]


async def game(server, cards, moves):
    client = Client(server.port)
    await client.ok("/table/new", {"cards": cards})
    for move in moves:
        await client.ok("/table/move", {"move": move})
    return client


async def moves_a_second(player, size):
    """Each request is the next move of the same game, so that the history stays the same length."""
    deadline, clients = (
        time.perf_counter() + SECONDS,
        [Client(player.port, player.cookies) for _ in range(CONNECTIONS)],
    )

    async def play(client):
        moves, count = usual_moves(size, 100), 0
        while time.perf_counter() < deadline:
            await client.ok("/table/move", {"move": moves[count % 100]}, keep_cookies=False)
            count += 1
        client.close()
        return count

    return sum(await asyncio.gather(*map(play, clients))) / SECONDS


async def one_move(client):
    moves = usual_moves(52, 1000)
    return median([await client.ok("/table/move", {"move": move}, keep_cookies=False) for move in moves])


async def measure(ours, obvious):
    for size in (10, 52):
        rounds = []
        for _ in range(ROUNDS):  # New cards each time, since the baseline's cost depends on their pips.
            cards, moves = half_up(size), usual_moves(size, 20)
            rounds.append([await moves_a_second(await game(server, cards, moves), size) for server in (ours, obvious)])
        fast, slow = map(median, zip(*rounds, strict=True))
        report(
            f"Moves a second, {size} cards",
            f"{fast:,.0f} ({fast / slow:.1f}×)",
            f"obvious Flask: {slow:,.0f}",
        )

    first = await one_move(await game(ours, half_up(52), []))
    client = await game(ours, half_up(52), usual_moves(52, 10_000))
    late = await one_move(client)
    report("Move 10,001, full history, 52 cards", f"{ms(late)} ({late / first:.1f}×)", f"move 1: {ms(first)}")

    for name, size, make in [
        ("10 cards, 20 moves", 10, lambda: usual_moves(10, 20)),
        ("52 cards, 1,000 turns and cuts", 52, lambda: usual_moves(52, 1000)),
        ("52 cards, 1,000 of the dearest moves", 52, lambda: random.choices(["all", "t52", "t51"], k=1000)),
    ]:
        links = [f"/replay?cards={half_up(size)}&moves={'.'.join(make())}" for _ in range(100)]
        took = median([await client.ok(link, htmx=False) for link in links])
        report(f"Replay, last step: {name}", f"{ms(took)} ({took / first:.0f}×)", f"a table move: {ms(first)}")


async def first_page(server):
    await Client(server.port).ok("/", htmx=False)


def run(data):
    starts = []
    for _ in range(5):
        took, server = timed(Server(data).start)
        starts.append(took + timed(asyncio.run, first_page(server))[0])
        memory = server.memory()
        server.stop()
    report("Command to first page", ms(median(starts)))
    report("Idle memory, all processes", f"{memory:.0f} MB")
    baseline = Server(data, command=[sys.executable, "-m", "tests.bench.obvious"], PYTHONPATH=str(ROOT))
    with Server(data) as ours, baseline as obvious:
        asyncio.run(measure(ours, obvious))
