"""Tables of four, each making a move a second, on a server that has one core. Linux only."""

import asyncio
import os
import random
import secrets
import statistics
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.friends.browsers import browser_table
from benchmarks.friends.harness import LONG_MATCH, SECONDS, address_of, next_second, setup_of, start
from game.bots.greedy import greedy
from game.online import messages as m
from game.online.connecting import connect_to, open_table
from game.online.seat_player import SeatPlayer
from game.online.session import Session
from game.online.wire import message_text

_EXPERT_TABLES = 4

Table = Callable[[str, AsyncExitStack, list[float]], Coroutine[None, None, None]]


class _Guest:
    def __init__(self, connection: ClientConnection, address: str) -> None:
        self.connection, self._player = connection, SeatPlayer(greedy)
        self.session: Session = Session(
            address, lambda ask: self.session.request(ask), time.monotonic
        )

    async def hear(self, kind: bytes) -> float:
        """Returns when a message of this kind arrived."""
        while True:
            data, arrived = await self.connection.recv(decode=False), time.perf_counter()
            self.session.receive(data)
            if data.startswith(b'{"type":"%b"' % kind):
                return arrived

    async def answer(self) -> None:
        assert self.session.situation.link is not None
        self._player.play(self.session.situation.link)
        while self.session.outbox:
            await self.connection.send(message_text(self.session.outbox.pop(0)))


async def _seated(address: str, cleanup: AsyncExitStack, *seats: str) -> list[_Guest]:
    code, guests = await open_table(address, setup_of(LONG_MATCH, *seats)), []
    for _ in range(seats.count("friend")):
        guests.append(_Guest(await cleanup.enter_async_context(await connect_to(address)), address))
        await guests[-1].connection.send(message_text(m.Join(code.secret, secrets.token_hex(), "")))
        await guests[-1].hear(b"welcome")
    await asyncio.gather(*(guest.hear(b"snapshot") for guest in guests))
    return guests


async def _game_table(address: str, cleanup: AsyncExitStack, delays: list[float]) -> None:
    guests, phase = await _seated(address, cleanup, *["friend"] * 4), random.random()
    for _ in range(SECONDS):
        await next_second(phase)
        sent, link = time.perf_counter(), guests[0].session.situation.link
        assert link is not None
        for guest in guests:
            await guest.answer()
        kind = b"moved" if link.position.view.result is None else b"dealt"
        delays.append(max(await asyncio.gather(*(guest.hear(kind) for guest in guests))) - sent)


async def _echo_table(address: str, cleanup: AsyncExitStack, delays: list[float]) -> None:
    path, phase = f"{address}/{secrets.token_hex()}", random.random()
    guests = [await cleanup.enter_async_context(await connect_to(path)) for _ in range(4)]
    for _ in range(SECONDS):
        await next_second(phase)
        sent = time.perf_counter()
        await guests[0].send(message_text(m.Act(m.PositionId(1, 1, 1), "QC QH > stock")))
        await asyncio.gather(*(guest.recv() for guest in guests))
        delays.append(time.perf_counter() - sent)


async def _expert_table(address: str, cleanup: AsyncExitStack) -> None:
    """Its bots move as fast as they can think."""
    [guest] = await _seated(address, cleanup, "friend", *["expert"] * 3)
    async for data in guest.connection:
        guest.session.receive(str(data).encode())
        await guest.answer()
        await asyncio.sleep(0.02)


async def _measure(
    address: str, server: psutil.Process, table: Table, count: int, experts: int
) -> str:
    delays: list[float] = []
    async with AsyncExitStack() as cleanup, asyncio.timeout(4 * SECONDS):
        memory, cpu = server.memory_info().rss, sum(server.cpu_times()[:2])
        thinking = [asyncio.create_task(_expert_table(address, cleanup)) for _ in range(experts)]
        await asyncio.gather(*(table(address, cleanup, delays) for _ in range(count)))
        memory, cpu = server.memory_info().rss - memory, sum(server.cpu_times()[:2]) - cpu
        for task in thinking:
            task.cancel()
    middle, slow = statistics.median(delays), statistics.quantiles(delays, n=100)[98]
    return (
        f"median {1000 * middle:.1f} ms, 99th percentile {1000 * slow:.1f} ms; for each table "
        f"{1000 * cpu / len(delays):.2f} ms of CPU a second, and {memory / count / 1000:.0f} KB"
    )


def run(scratch: Path) -> None:
    own, *others = sorted(os.sched_getaffinity(0))
    tables: dict[str, Table] = {"echo": _echo_table, "apps": _game_table, "browsers": browser_table}
    rows = [("echo", 100, 0), ("browsers", 100, 0), ("apps", 10, 0), ("apps", 100, 0)]
    rows.append(("apps", 100, _EXPERT_TABLES))
    for number, (kind, count, experts) in enumerate(rows):
        os.sched_setaffinity(0, {own})  # the server and its bots' processes inherit this
        home, echoes = scratch / str(number), kind == "echo"
        server = (
            start(home, module="benchmarks.friends.echo")
            if echoes
            else start(home, "serve", "--port", 0)
        )
        os.sched_setaffinity(0, others or {own})
        try:
            table = tables[kind]
            found = _measure(address_of(server), psutil.Process(server.pid), table, count, experts)
            print(f"{count} tables, {kind}, {experts} more of experts: {asyncio.run(found)}")
        finally:
            server.terminate()
            server.wait()
