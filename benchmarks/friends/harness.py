"""A server in a process of its own, and a link to it that can be slowed or cut."""

import asyncio
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from game.core.options import Rules
from game.match.record import Notes
from game.online.setup import TableSetup

SECONDS = 60
LONG_MATCH = Rules(target=1000)


async def next_second(phase: float) -> None:
    await asyncio.sleep((phase - time.monotonic()) % 1)


def setup_of(rules: Rules, *seats: str) -> TableSetup:
    return TableSetup.planned("classic", rules, Notes("Classic Yaniv"), seats)


def start(home: Path, *arguments: object, module: str = "game") -> subprocess.Popen[str]:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    environment = os.environ | {"YANIV_HOME": str(home)}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)


def address_of(server: subprocess.Popen[str]) -> str:
    assert server.stdout is not None
    return server.stdout.readline().strip()


def port_of(address: str) -> int:
    return int(address.rpartition(":")[2])


class Relay:
    """Passes bytes on to a port, each `delay` seconds late. It has a thread of its own."""

    def __init__(self, port: int, delay: float = 0) -> None:
        self._port, self._delay = port, delay
        self.sent_down = 0  # bytes, from the server
        self._loop = asyncio.new_event_loop()
        self._links: set[asyncio.StreamWriter] = set()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._link, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.address = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    def cut(self) -> None:
        for writer in list(self._links):
            self._loop.call_soon_threadsafe(writer.transport.abort)

    async def _link(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._links.add(writer)
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._pass(reader, far_writer), self._pass(far_reader, writer))
        writer.close()
        self._links.discard(writer)

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(65536):
                self.sent_down += len(data) * (writer in self._links)
                self._loop.call_later(self._delay, writer.write, data)
        await asyncio.sleep(self._delay)
        writer.close()
