"""What one connection of a page is shown, from its hello on."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from game.core.errors import GameError, Unreadable
from game.core.legality import why_illegal
from game.core.notation import parse_move
from game.core.view import View
from game.online import messages as m
from game.online.errors import Denial, OnlineError, required
from game.online.peer import Peer
from game.online.session import Session
from game.online.site import Tables
from game.online.situation import Situation, Status
from game.online.wire import message_text
from game.text import language, lobby, window
from game.web import arrival
from game.web.frames import Choose, End, Frame, Head, Hello, Seated, Table
from game.web.screens.parts import SeatedParts
from game.web.table.screen import TableScreen

# The connection ends, and the page comes back by itself.
_PASSING = (Denial.TOO_SLOW, Denial.TOO_MUCH, Denial.BAD_MESSAGE)


class Visit:
    def __init__(
        self, peer: Peer, hello: Hello, tables: Tables, changed: Callable[[], None]
    ) -> None:
        """`changed` asks for another frame."""
        self._peer, self._hello, self._tables, self._changed = peer, hello, tables, changed
        self._language = arrival.best_language(hello.languages)
        self._session = Session(hello.address, self.request, time.monotonic)
        self._worker = tables.worker(self._redraw)
        self._table = TableScreen(self._worker)
        self._parts = SeatedParts()
        self._again = hello.again
        self._seated: Seated | None = None
        self._told_language = self._stale = self._left = False
        self._problem: GameError | None = None
        try:
            self._greeting = arrival.greeting(hello)
        except GameError as error:
            self._greeting, self._problem = None, error
        if self._greeting:
            self._tell_table(self._greeting)

    def request(self, request: m.Request) -> None:
        self._left |= isinstance(request, m.Leave) and self._seated is not None
        self._session.request(request)

    def tap(self, tap: Table) -> None:
        now = self._session.situation
        if now.link:
            with self._speaking():
                self._table.tap(now, tap.data)
            self._stale = True

    def choose(self, choice: Choose) -> None:
        now = self._session.situation
        if now.in_charge:
            setup = self._parts.options.chosen(now, choice)
            setup.check()
            self.request(m.Configure.of(setup))

    def frame(self, inbox: list[str], heard: int) -> Frame | None:
        """None if the page is to hear nothing, so that its last message counts as unanswered."""
        frame = Frame(heard)
        self.talk(inbox)
        now = self._session.situation
        if self._problem and self._problem.code in _PASSING:
            return None
        with self._speaking():
            if self._problem and self._problem.code is Denial.CLOSED and now.finished:
                # The standings stay, and the match can still be saved.
                frame.table = self._table.show(now._replace(status=Status.ENDED))
                frame.parts, frame.end = {"notices": []}, End.FORGET
            elif (self._seated or self._hello.replaced) and (self._problem or self._left):
                arrival.turned_out(self._problem, frame)
            elif self._problem or not self._greeting:
                arrival.ask(self._hello, self._tables, self._problem, frame)
            elif now.status is not Status.SEATED:
                return None
            else:
                self._show(now, frame)
            if not self._told_language:
                self._told_language = True
                frame.head = Head.of(self._language, lobby.RECONNECTING)
        if self._session.outbox:
            self._changed()
        return frame

    def talk(self, inbox: list[str]) -> None:
        """Takes the table's messages out of `inbox`, which may fill again as they are answered."""
        session = self._session
        while (inbox or session.outbox) and not self._problem:
            self._stale = True
            try:
                if inbox:
                    session.receive(inbox.pop(0).encode())
                else:
                    self._tell_table(session.outbox.pop(0))
            except OnlineError as error:
                self._problem = error
            if self._again and (link := session.situation.link):
                if _still_stands(self._again, link.position.view):
                    session.request(self._again)
                self._again = None
        session.records.clear()  # a browser keeps no history

    def close(self) -> None:
        """Or a page that kept coming back for hints could fill the workers' queues."""
        self._worker.close()

    def _show(self, now: Situation, frame: Frame) -> None:
        seated = Seated(required(now.code).secret, required(now.me).name)
        if seated != self._seated:
            self._seated = frame.seated = seated
        frame.parts = self._parts.changed(now, time.monotonic()) or None
        if now.link and self._stale:
            frame.table = self._table.show(now)
        elif frame.parts and not now.link:
            frame.title = str(window.TITLE)
        self._stale = False

    def _speaking(self) -> AbstractContextManager[None]:
        now = self._session.situation
        table = now.link or now.setup
        return language.speaking(self._language, table.notes.call_word if table else "")

    def _tell_table(self, message: m.FromClient) -> None:
        self._tables.registry.receive(self._peer, message_text(message).encode())

    def _redraw(self) -> None:
        self._stale = True
        self._changed()


def _still_stands(request: m.Act | m.NextRound, view: View) -> bool:
    """Keeping a card leaves the position's name as it was, so the name alone does not say."""
    with suppress(Unreadable):
        return not isinstance(request, m.Act) or why_illegal(view, parse_move(request.move)) is None
    return False
