"""The client's network thread: it connects, talks to the table, and comes back after a break."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from itertools import count
from urllib.parse import urlsplit

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection

from game.core.errors import GameError
from game.online import messages as m
from game.online.addresses import DEFAULT_PORT, plain_address
from game.online.connecting import BROKEN, blamed_on_server, connect_to
from game.online.errors import BadLink, Denial, OnlineError
from game.online.filing import Filing, StoreMatch
from game.online.registry import TableRegistry
from game.online.server import listener, serving
from game.online.session import Session
from game.online.site import Site
from game.online.situation import Situation, Status
from game.online.tickets import Ticket
from game.online.wire import message_text

RETRY_SECONDS = (0.1, 0.2, 0.5, 1.0, 2.0)  # the last is repeated
_FIRST_SECONDS = 1.0  # of trying, for a table that has never answered
_PERMISSION_SECONDS = 60.0  # instead, while macOS may be asking about the local network
_WELCOME_SECONDS = 10.0
_THIS_MACHINE = "127.0.0.1"
_NO_ANSWER = (BadLink.UNREACHABLE, BadLink.LOCAL_NETWORK, BadLink.PROXY_FAILED)
_PASSING = (*_NO_ANSWER, Denial.TOO_SLOW, Denial.TOO_MUCH)
_SEAT_IS_GONE = (Denial.REMOVED, Denial.CLOSED)


class ClientLoop:
    """All of it runs in one event loop, and `report` is called after every change."""

    def __init__(
        self,
        ticket: Ticket,
        opening: m.Open | None,
        patience: float,
        file: StoreMatch,
        report: Callable[[Situation], None],
        ask: Callable[[m.Request], None],
        site: Site | None,
    ) -> None:
        self._opening, self._patience, self._report, self._ask = opening, patience, report, ask
        self._filing = Filing(ticket, file, self._on_saved)
        self._record_saved = asyncio.Event()
        self._session = Session(ticket.code.address, ask, time.monotonic)
        self._to_send = asyncio.Event()
        self._ending = asyncio.Event()
        self._site = site
        self._next_ip: str | None = None  # where the server starts again, once it has stopped
        self._for_good = False
        self._may_have_seat = bool(ticket.saved_at)
        self._connection: ClientConnection | None = None
        self._registry: TableRegistry | None = None

    @property
    def _ticket(self) -> Ticket:
        return self._filing.ticket

    def request(self, request: m.Request) -> None:
        self._session.request(request)
        self._to_send.set()

    def end(self, for_good: bool) -> None:
        self._for_good |= for_good
        self._next_ip = None
        self._ending.set()

    def move_to(self, ip: str) -> None:
        if self._ticket.hosted and (self._next_ip or not self._ending.is_set()):
            self._next_ip = ip
            self._ending.set()

    async def run(self) -> None:
        self._loop = asyncio.get_running_loop()
        problem: GameError | None = None
        try:
            with ExitStack() as holding:
                self._ticket.hold(holding)
                try:
                    await self._stay()
                    while self._next_ip:
                        self._filing.ticket, self._next_ip = self._ticket.on(self._next_ip), None
                        self._ending.clear()
                        await self._stay()
                finally:
                    if self._for_good or not self._may_have_seat:
                        holding.close()
                        self._ticket.forget()
                    elif self._session.situation.code:
                        self._filing.save_ticket()  # its time tells the menu that it is live
        except GameError as error:
            problem = error
        finally:
            now = self._session.situation
            self._report(now._replace(status=Status.ENDED, problem=problem, deadline=None))

    async def _stay(self) -> None:
        async with AsyncExitStack() as cleanup:
            if self._ticket.hosted:
                await self._start_server(cleanup)
            if not self._ticket.saved_at:
                self._ticket.save()  # first, or a kill could leave a seat that nobody can claim
            cleanup.callback(asyncio.create_task(self._watch_records()).cancel)
            talking = asyncio.create_task(self._keep_talking())
            ending = asyncio.create_task(self._ending.wait())
            await asyncio.wait([talking, ending], return_when=asyncio.FIRST_COMPLETED)
            ending.cancel()
            stored = await self._filing.rescue()
            if self._ending.is_set():
                if not stored and self._session.situation.finished:
                    self._for_good = False  # so that the table can send the record again
                await self._say_goodbye()
                talking.cancel()
                await asyncio.gather(talking, return_exceptions=True)
            else:
                await talking

    async def _start_server(self, cleanup: AsyncExitStack) -> None:
        """On the port that the table had, if that is free, so that its code stays the same."""
        place = urlsplit(self._ticket.code.address)
        ip = place.hostname or ""
        try:
            sock = listener(ip, DEFAULT_PORT if place.port is None else place.port)
        except OnlineError:
            sock = listener(ip, 0)
        port, also = sock.getsockname()[1], []
        if ip != _THIS_MACHINE:  # where a tunnel expects it
            with suppress(OnlineError):
                also.append(cleanup.enter_context(listener(_THIS_MACHINE, port)))
        address = plain_address(ip, port)
        self._filing.ticket = self._ticket.at(address)
        self._session = Session(address, self._ask, time.monotonic)
        own_key = self._ticket.token  # so that nobody else opens a table here
        self._opening = self._opening and replace(self._opening, key=own_key)
        folder = self._ticket.folder / "table"
        self._registry = await cleanup.enter_async_context(
            serving(sock, folder, own_key, at_home=True, site=self._site, also=also)
        )

    async def _say_goodbye(self) -> None:
        if self._for_good and self._registry:
            for table in self._registry.tables:
                table.close()
        elif self._for_good and self._connection:
            with suppress(*BROKEN):
                await self._connection.send(message_text(m.Leave()))

    async def _keep_talking(self) -> None:
        session, address = self._session, self._ticket.code.address
        since, tries = time.monotonic(), count()
        while True:
            self._connection = None
            try:
                async with await connect_to(address) as connection:
                    await self._talk(connection)
            except OnlineError as error:
                if not self._is_temporary(error):
                    self._for_good |= error.code in _SEAT_IS_GONE or not self._ticket.people
                    if error.code is Denial.UNKNOWN_TABLE and not self._for_good:
                        self._filing.table_is_gone()
                    raise
                session.situation = session.situation._replace(problem=error)
            if session.situation.status is Status.SEATED:
                since, tries = time.monotonic(), count()
                session.disconnected()
            self._report(session.situation)
            if time.monotonic() - since > self._seconds_to_try():
                raise self._why_given_up()
            await asyncio.sleep(RETRY_SECONDS[min(next(tries), len(RETRY_SECONDS) - 1)])

    def _seconds_to_try(self) -> float:
        if self._may_have_seat:
            return self._patience
        problem = self._session.situation.problem
        asking = problem is not None and problem.code is BadLink.LOCAL_NETWORK
        return _PERMISSION_SECONDS if asking else _FIRST_SECONDS

    def _why_given_up(self) -> GameError:
        now, address = self._session.situation, self._ticket.code.address
        if now.status is Status.RECONNECTING:
            return OnlineError(BadLink.LOST, address=address)
        if now.problem is not None and now.problem.code in _NO_ANSWER:
            return now.problem
        return OnlineError(BadLink.UNREACHABLE, address=address)

    def _is_temporary(self, error: OnlineError) -> bool:
        # A proxy may answer for a server that is down in any way at all.
        from_a_proxy = error.code is BadLink.NOT_A_SERVER and self._connection is None
        return error.code in _PASSING or (from_a_proxy and self._may_have_seat)

    async def _talk(self, connection: ClientConnection) -> None:
        ticket, self._connection, self._may_have_seat = self._ticket, connection, True
        token, name, emblem = ticket.token, ticket.name, ticket.emblem
        hello: m.Open | m.Join = m.Join(
            ticket.code.secret, token, name, ticket.filed, emblem, ticket.program
        )
        if self._opening and not ticket.people:
            hello = replace(self._opening, token=token, name=name, emblem=emblem)
        sending = asyncio.create_task(self._keep_sending(connection))
        try:
            with suppress(*BROKEN):
                await connection.send(message_text(hello))
                async with asyncio.timeout(_WELCOME_SECONDS):
                    while self._session.situation.status is not Status.SEATED:
                        self._hear(await connection.recv(decode=False))
                while True:
                    self._store()
                    self._report(self._session.situation)
                    self._hear(await connection.recv(decode=False))
        finally:
            sending.cancel()

    def _hear(self, data: bytes) -> None:
        try:
            self._session.receive(data)
        except GameError as error:
            raise blamed_on_server(error, self._ticket.code.address) from None
        if self._session.outbox:
            self._to_send.set()

    async def _keep_sending(self, connection: ClientConnection) -> None:
        with suppress(*BROKEN):
            while await self._to_send.wait():
                self._to_send.clear()
                while self._session.outbox:
                    await connection.send(message_text(self._session.outbox.pop(0)))

    def _store(self) -> None:
        """Hands over new records, and tells the table of those that it need keep no longer."""
        filing, filed = self._filing, self._ticket.filed
        while self._session.records:
            filing.add(*self._session.records.popitem())
        filing.update(self._session.situation)
        if self._ticket.filed > filed:
            self.request(m.Filed(self._ticket.filed))

    def _on_saved(self) -> None:
        """Called by the writer, which may finish long after this loop has."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._record_saved.set)

    async def _watch_records(self) -> None:
        while await self._record_saved.wait():
            self._record_saved.clear()
            self._store()
