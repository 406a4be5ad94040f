"""For `load`: a table of four that sends what four pages would, with no browser."""

import asyncio
import json
import random
import secrets
import time
from contextlib import AsyncExitStack
from typing import Any

from websockets.asyncio.client import ClientConnection

from benchmarks.friends.harness import LONG_MATCH, SECONDS, next_second, setup_of
from game.online.connecting import connect_to, open_table
from game.web.site import PageSite

_SITE = PageSite()
_LANGUAGES = ("en", "he", "ne", "en")
_ARRIVING_SECONDS = 10  # over which the tables fill, before any move is timed


class _Page:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection
        self.table: dict[str, Any] = {}

    async def send(self, kind: str, **fields: object) -> None:
        await self._connection.send(json.dumps({"type": kind, **fields}))

    async def hear_next_position(self) -> float:
        """Returns when it arrived."""
        before = self._position()
        while True:
            data, arrived = await self._connection.recv(decode=False), time.perf_counter()
            self.table |= json.loads(data).get("table", {})
            if self._position() != before:
                return arrived

    def _position(self) -> object:
        return self.table.get("at"), bool(self.table.get("result"))

    async def answer(self) -> None:
        table, at = self.table, self.table["at"]
        if table["result"]:
            await self.send("next_round", at=at)
        elif table["turn"]:
            highest = table["hand"]["cards"][-1]["card"]
            suggested = table["hand"]["suggested"]
            throw = " ".join(suggested[0]["cards"]) if suggested else highest
            move = f"{throw} > stock" if table["own"]["noCall"] else "call"
            await self.send("act", at=at, move=move)

    async def idle(self) -> None:
        """What a page sends between two moves."""
        await self.send("seen", at=self.table["at"])
        await asyncio.sleep(0.9)
        await self.send("ping")


async def browser_table(address: str, cleanup: AsyncExitStack, delays: list[float]) -> None:
    began = time.monotonic()
    await asyncio.sleep(random.uniform(0, _ARRIVING_SECONDS))
    code, pages = await open_table(address, setup_of(LONG_MATCH, *["friend"] * 4)), []
    for language in _LANGUAGES:
        connection = await cleanup.enter_async_context(await connect_to(f"{address}/socket/"))
        pages.append(page := _Page(connection))
        await page.send(
            "hello",
            version=_SITE.files.version,
            languages=[language],
            address=address,
            fragment=code.secret,
            token=secrets.token_hex(),
            name=language,
        )
    await asyncio.gather(*(page.hear_next_position() for page in pages))
    phase = random.random()
    await asyncio.sleep(began + _ARRIVING_SECONDS + 2 - time.monotonic())
    async with asyncio.TaskGroup() as idling:
        for _ in range(SECONDS):
            await next_second(phase)
            sent = time.perf_counter()
            for page in pages:
                await page.answer()
            arrivals = await asyncio.gather(*(page.hear_next_position() for page in pages))
            delays.append(max(arrivals) - sent)
            for page in pages:
                idling.create_task(page.idle())
