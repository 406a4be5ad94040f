"""Puts a registry of tables on the network. `yaniv serve` and a player's own game both run this."""

import asyncio
import logging
import socket
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    ExitStack,
    asynccontextmanager,
    suppress,
)
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.protocol import State

from game.match.secret_deal import secret_seed
from game.online import limits
from game.online.addresses import origin_of, plain_address
from game.online.bot_pool import BotPool
from game.online.errors import BadLink, Denial, OnlineError
from game.online.gate import PAGE_SOCKET, PERMIT_PATH, Permits, asks_for, header, response
from game.online.journal import Journal
from game.online.registry import TableRegistry
from game.online.services import Services
from game.online.site import Browser, Site, Tables
from game.storage.disk.files import writing
from game.storage.disk.lock import locked
from game.storage.errors import BadFile, disk_error

_TICK_SECONDS = 0.1
_SYNC_SECONDS = 1.0
_CLOSING_SECONDS = 1.0
_HEADER_BYTES = 16 * 1024  # room for a response's headers
_UNFINISHED_BYTES = 64 * 1024  # with no whole message among them

# The library would log a traceback for everybody who knocks and runs away.
_quiet = logging.Logger(__name__, logging.CRITICAL)


def new_event_loop() -> asyncio.AbstractEventLoop:
    """The loop to serve on.

    Windows' default loop stops listening for good when a connection is reset before it is
    accepted (https://github.com/python/cpython/issues/93821).
    """
    return asyncio.SelectorEventLoop()


def listener(bind: str, port: int) -> socket.socket:
    """Port 0 is any free one. Raises OnlineError."""
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    try:
        return socket.create_server((bind, port), family=family, backlog=limits.UNSEATED)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        address = plain_address(bind, port)
        raise OnlineError(BadLink.CANNOT_LISTEN, address=address, cause=cause) from None


@asynccontextmanager
async def serving(
    sock: socket.socket,
    folder: Path,
    key: str = "",
    at_home: bool = False,
    site: Site | None = None,
    also: Sequence[socket.socket] = (),
) -> AsyncIterator[TableRegistry]:
    """Holds the folder's tables for as long as the block lasts. They stay in it afterwards.

    With a `site`, browsers can sit down too. `also` are more sockets for the same tables.
    Raises OnlineError at the end if the disk still refuses one of them.
    """
    with ExitStack() as cleanup:
        sockets = [cleanup.enter_context(each) for each in (sock, *also)]
        with writing(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not cleanup.enter_context(locked(folder)):
                raise OnlineError(BadLink.IN_USE)
        journal, pool = Journal(folder), BotPool()
        cleanup.callback(pool.close)
        services = Services(time.monotonic, time.time, secret_seed, journal, pool.worker_for)
        registry = TableRegistry(services, key, at_home)
        cleanup.callback(_save_at_stop, registry, journal, folder)
        shared = _Shared(Tables(registry, at_home, bool(key), pool.worker), site, Permits(), set())
        async with AsyncExitStack() as servers:
            for each in sockets:
                await servers.enter_async_context(_serve(each, shared))
            cleanup.callback(asyncio.create_task(_keep_time(registry)).cancel)
            cleanup.callback(asyncio.create_task(_keep_synced(journal)).cancel)
            yield registry


def _serve(sock: socket.socket, shared: "_Shared") -> AbstractAsyncContextManager[object]:
    connection: Any = partial(_Connection, shared)
    return serve(
        _listen,
        sock=sock,
        backlog=limits.UNSEATED,
        create_connection=connection,
        process_request=_answer,
        compression=None,
        server_header=None,
        max_size=limits.MESSAGE_BYTES,
        open_timeout=limits.HELLO_SECONDS,
        ping_interval=limits.PING_SECONDS,
        ping_timeout=limits.SILENCE_SECONDS,
        close_timeout=_CLOSING_SECONDS,
        logger=_quiet,
    )


def _save_at_stop(registry: TableRegistry, journal: Journal, folder: Path) -> None:
    journal.sync()
    registry.save_again()
    journal.sync()
    for error in journal.failures.values():
        details = disk_error(BadFile.CANNOT_WRITE, error, path=folder).details
        raise OnlineError(BadLink.NOT_SAVED, **details)


class _Shared(NamedTuple):
    tables: Tables
    site: Site | None
    permits: Permits
    connections: set["_Connection"]


class _Connection(ServerConnection):
    """Counts bytes before they are parsed, so that pings and pieces of messages count too."""

    def __init__(self, shared: _Shared, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._shared, self._registry = shared, shared.tables.registry
        self._unfinished, self._deaf = 0, False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # Or the second of two messages waits 40 ms. asyncio sees to this only on its own sockets.
        self._set_option(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._peer = self._registry.connect(self)
        self._shared.connections.add(self)
        if len(self._shared.connections) > limits.CONNECTIONS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._shared.connections.discard(self)
        self._registry.disconnect(self._peer)

    def data_received(self, data: bytes) -> None:
        self._unfinished += len(data)
        within = self._peer.bytes.spend(time.monotonic(), len(data))
        if within and self._unfinished <= _UNFINISHED_BYTES and not self._deaf:
            super().data_received(data)
        else:
            self._deaf = True
            self.transport.pause_reading()
            self._registry.disconnect(self._peer, Denial.TOO_MUCH)

    def send_now(self, text: str) -> None:
        if self.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self.transport.abort()
        elif not self.transport.is_closing():
            broadcast([self], text)  # the library's one way to send that never waits

    def close_now(self) -> None:
        if self.state is State.OPEN:
            self._closing = self.loop.create_task(self.close())
            self.loop.call_later(_CLOSING_SECONDS, self.transport.abort)
        else:
            self.transport.abort()

    def answer(self, request: Request) -> Response | None:
        """None lets a socket open."""
        site, permits = self._shared.site, self._shared.permits
        if self._shared.tables.at_home and not asks_for(request, self._own_addresses()):
            return response(HTTPStatus.MISDIRECTED_REQUEST)
        if header(request, "Upgrade").lower() == "websocket":
            return None if permits.may_open_socket(request) else response(HTTPStatus.FORBIDDEN)
        if site is None:
            return response(HTTPStatus.NOT_FOUND)
        if request.method not in ("GET", "HEAD"):
            return response(HTTPStatus.METHOD_NOT_ALLOWED, allow="GET, HEAD")
        found = permits.give(request) if request.path == PERMIT_PATH else site.respond(request)
        if request.method == "HEAD":
            found.body = b""
        # The system takes the whole file, and goes on sending it to a slow phone after we close.
        self._set_option(socket.SOL_SOCKET, socket.SO_SNDBUF, len(found.body) + _HEADER_BYTES)
        return found

    async def listen(self) -> None:
        assert self.request is not None
        forwarded = header(self.request, "X-Forwarded-For")
        self._peer.origin = origin_of((self.remote_address or ("",))[0], forwarded)
        receiver: TableRegistry | Browser = self._registry
        if self._shared.site and self.request.path.startswith(PAGE_SOCKET):
            receiver = self._peer.socket = self._shared.site.browser(self, self._shared.tables)
        with suppress(ConnectionClosed):
            while True:
                data = await self.recv(decode=False)
                self._unfinished = 0
                receiver.receive(self._peer, data)

    def _own_addresses(self) -> list[str]:
        return [plain_address(*self.local_address[:2]), *self._registry.public_addresses()]

    def _set_option(self, level: int, option: int, value: int) -> None:
        with suppress(OSError):  # macOS refuses if the connection has already been reset
            self.transport.get_extra_info("socket").setsockopt(level, option, value)


def _answer(connection: ServerConnection, request: Request) -> Response | None:
    assert isinstance(connection, _Connection)
    return connection.answer(request)


async def _listen(connection: ServerConnection) -> None:
    assert isinstance(connection, _Connection)
    try:
        await connection.listen()
    except Exception:
        logging.getLogger(__name__).exception("A message could not be answered")


async def _keep_time(registry: TableRegistry) -> None:
    while True:
        await asyncio.sleep(_TICK_SECONDS)
        registry.tick()


async def _keep_synced(journal: Journal) -> None:
    while True:
        await asyncio.sleep(_SYNC_SECONDS)
        await asyncio.to_thread(journal.sync)
