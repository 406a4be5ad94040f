"""A network between a browser and a server, which can lose what it carries without a word."""

import asyncio
import threading
from contextlib import suppress
from dataclasses import dataclass

from tests.browser.harness import IP


@dataclass(eq=False)
class _Link:
    to_server: asyncio.StreamWriter
    up: bool = True
    down: bool = True


class Relay:
    def __init__(self, port):
        self._port, self._links, self._loop = port, [], asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listening = asyncio.start_server(self._link, IP, 0)
        server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"http://{IP}:{server.sockets[0].getsockname()[1]}/"

    def lose(self, up=True):
        """The open connections carry no answer from now on, and with `up` no request either."""
        for link in self._links:
            link.up, link.down = link.up and not up, False

    def time_out(self):
        """The server's ends close, as they do after silence. The browser is not told."""
        self.lose()
        for link in self._links:
            self._loop.call_soon_threadsafe(link.to_server.transport.abort)

    async def _link(self, from_browser, to_browser):
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection(IP, self._port)
            self._links.append(link := _Link(to_server))
            await asyncio.gather(
                _carry(from_browser, to_server, lambda: link.up),
                _carry(from_server, to_browser, lambda: link.down),
            )
            self._links.remove(link)
        to_browser.close()


async def _carry(reader, writer, is_carried):
    with suppress(OSError):
        while data := await reader.read(65536):
            if is_carried():
                writer.write(data)
    if is_carried():
        writer.close()
