"""A seat at a table elsewhere, for a frame loop or a command. Only the `wait` methods wait."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, Self

from game.online import messages as m
from game.online.addresses import plain_address
from game.online.client_loop import ClientLoop
from game.online.codes import Code
from game.online.filing import StoreMatch, into_history
from game.online.server import new_event_loop
from game.online.setup import TableSetup
from game.online.site import Site
from game.online.situation import Situation
from game.online.table_data import SetupData
from game.online.tickets import Ticket, ticket_for


class Client:
    """The network runs on a thread of its own, and so does the server of a table held here.

    Read `situation` once a frame: it is another object whenever anything has changed. Whatever
    goes wrong, from the first moment on, arrives there as its `problem`.
    """

    def __init__(
        self,
        ticket: Ticket,
        opening: m.Open | None = None,
        patience: float = inf,
        file: StoreMatch = into_history,
        site: Site | None = None,
    ) -> None:
        """Takes a ticket's seat. `patience` is the longest break that it rides out, in seconds.

        `site` is the page that a table held here serves to browsers.
        """
        self.situation = Situation()
        self.is_host = ticket.hosted  # so that closing stops the table for everybody
        self._changed = threading.Event()
        self._loop = new_event_loop()
        self._network = ClientLoop(ticket, opening, patience, file, self._report, self.ask, site)
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)
        self._thread.start()

    @classmethod
    def join(cls, code: Code, name: str, emblem: str = "") -> Self:
        """Takes a seat or, if the player has one at that table, takes it back."""
        return cls(ticket_for(code, name, emblem))

    @classmethod
    def invite(
        cls, address: str, setup: TableSetup, name: str, key: str, emblem: str, screen: bool = False
    ) -> Self:
        """Opens a table on a server, as its host. A `screen` takes no seat there."""
        opening = m.Open(SetupData.of(setup), key, screen=screen)
        return cls(Ticket.new(name, Code(address, ""), emblem=emblem), opening)

    @classmethod
    def invite_here(
        cls,
        ip: str,
        setup: TableSetup,
        name: str,
        port: int,
        emblem: str = "",
        screen: bool = False,
        site: Site | None = None,
    ) -> Self:
        """The same, on a server of its own at one of this machine's addresses."""
        ticket = Ticket.new(name, Code(plain_address(ip, port), ""), hosted=True, emblem=emblem)
        return cls(ticket, m.Open(SetupData.of(setup), screen=screen), site=site)

    @classmethod
    def take_up(cls, ticket: Ticket, ip: str, site: Site | None = None) -> Self:
        """Serves a table of this player's own again. At another address, it has another code."""
        return cls(ticket.on(ip), site=site)

    def ask(self, request: m.Request) -> None:
        """`Situation.may` says beforehand whether the table will allow it."""
        self._post(self._network.request, request)

    def move_to(self, ip: str) -> None:
        """Serves this player's own table on another of the machine's networks."""
        self._post(self._network.move_to, ip)

    def close(self) -> None:
        """Goes away, and keeps the ticket for coming back."""
        self._post(self._network.end, False)

    def leave(self) -> None:
        """Gives up the seat for good. A host's table ends with that.

        After a match whose record no disk has taken, the seat is kept, to get the record again.
        """
        self._post(self._network.end, True)

    def wait(self, timeout: float | None = None) -> Situation:
        """Waits for anything new since the last call, an update on the link included."""
        self._changed.wait(timeout)
        self._changed.clear()
        return self.situation

    def wait_until_ended(self, timeout: float | None = None) -> None:
        """After `close` or `leave`, before the program exits."""
        self._thread.join(timeout)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._network.run())

    def _report(self, situation: Situation) -> None:
        self.situation = situation
        self._changed.set()

    def _post(self, call: Callable[[Any], None], argument: object) -> None:
        with suppress(RuntimeError):  # it has ended
            self._loop.call_soon_threadsafe(call, argument)
