"""Serves the page to this computer alone, for as long as the player has it open."""

import asyncio
import hmac
import logging
import secrets
from contextlib import closing, suppress
from http import HTTPStatus

import msgspec
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.core.errors import Unreadable
from game.match.request import MatchRequest
from game.online import limits
from game.online.bot_pool import BotPool
from game.online.errors import Denial, OnlineError, expect
from game.online.gate import PERMIT_PATH, Permits, asks_for, header, response
from game.online.server import listener
from game.online.wire import decoded
from game.text import alone as words
from game.text import language
from game.web import arrival
from game.web.alone.own_game import OwnGame
from game.web.alone.users import is_another_users
from game.web.alone.visit import OwnVisit, head_for
from game.web.files import PageFiles
from game.web.frames import FROM_PAGE, End, Frame, Hello
from game.web.screens import entrance
from game.web.screens.parts import only_screen

UNOPENED_SECONDS = 300.0  # long enough to find the link and paste it by hand
CLOSED_SECONDS = 60.0

_quiet = logging.Logger(__name__, logging.CRITICAL)


class OwnServer:
    def __init__(self, first: MatchRequest | None, language_code: str | None) -> None:
        """Nothing is dealt or saved until the page is opened. Raises OnlineError."""
        self._first, self._language_code = first, language_code
        self._socket, self._secret = listener("127.0.0.1", 0), secrets.token_hex(16)
        self._port: int = self._socket.getsockname()[1]
        self.link = f"http://127.0.0.1:{self._port}/#{self._secret}"
        self._files, self._permits, self._pool = PageFiles(), Permits(), BotPool()
        self._loop, self._ended = asyncio.get_running_loop(), asyncio.Event()
        self._ending = self._loop.call_later(UNOPENED_SECONDS, self.stop)
        self._fault: Exception | None = None
        self._game: OwnGame | None = None
        self._page: tuple[ServerConnection, OwnVisit] | None = None  # the one that was opened last
        self._heard = self._answered = 0

    async def run(self) -> None:
        with closing(self._pool):
            async with serve(
                self._listen,
                sock=self._socket,
                process_request=self._answer,
                compression=None,
                server_header=None,
                max_size=limits.MESSAGE_BYTES,
                ping_interval=None,  # a page in the background keeps its match
                open_timeout=limits.HELLO_SECONDS,
                close_timeout=1,
                logger=_quiet,
            ):
                await self._ended.wait()
        if self._fault:
            raise self._fault

    def stop(self) -> None:
        self._ended.set()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        if not asks_for(request, ()):
            return response(HTTPStatus.MISDIRECTED_REQUEST)
        if header(request, "Upgrade").lower() != "websocket":
            is_permit = request.path == PERMIT_PATH
            return self._permits.give(request) if is_permit else self._files.respond(request)
        is_stranger = is_another_users(connection.remote_address[1], self._port)
        if is_stranger or not self._permits.may_open_socket(request):
            return response(HTTPStatus.FORBIDDEN)
        return None

    async def _listen(self, connection: ServerConnection) -> None:
        try:
            with suppress(ConnectionClosed, Unreadable, TimeoutError):
                await self._talk(connection)
        except Exception as fault:
            self._fail(fault)
        if self._page and self._page[0] is connection:
            self._page = None
            self._ending = self._loop.call_later(CLOSED_SECONDS, self.stop)

    async def _talk(self, connection: ServerConnection) -> None:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            hello = decoded(FROM_PAGE, await connection.recv(decode=False))
        expect(isinstance(hello, Hello))
        assert isinstance(hello, Hello)
        if not hmac.compare_digest(hello.fragment.encode(errors="replace"), self._secret.encode()):
            _send(connection, _old_link(hello))
            return
        visit = self._admit(connection, hello)
        while True:
            self._heard += 1
            self._show()
            message = decoded(FROM_PAGE, await connection.recv(decode=False))
            if self._page != (connection, visit):
                return
            visit.handle(message)

    def _admit(self, connection: ServerConnection, hello: Hello) -> OwnVisit:
        if self._game is None:
            worker = self._pool.worker(self._show)
            self._game = OwnGame(self._first, worker, self._show_soon)
        visit = OwnVisit(self._game, hello, self._language_code)
        if self._page:
            earlier, frame = self._page, Frame(self._heard)
            with language.speaking(earlier[1].language):
                arrival.turned_out(OnlineError(Denial.REPLACED), frame, other_tables=False)
            _send(earlier[0], frame)
        self._ending.cancel()
        self._page, self._heard, self._answered = (connection, visit), 0, 0
        return visit

    def _show_soon(self) -> None:
        self._loop.call_soon(self._show)

    def _show(self) -> None:
        if self._page is None:
            return
        connection, visit = self._page
        try:
            frame = visit.frame(self._heard)
        except Exception as fault:
            self._fail(fault)
            return
        if frame != Frame(self._answered):
            self._answered = self._heard
            _send(connection, frame)

    def _fail(self, fault: Exception) -> None:
        """It is reported as a crash, once the server has stopped."""
        self._fault = fault
        self.stop()


def _old_link(hello: Hello) -> Frame:
    reader = arrival.best_language(hello.languages)
    with language.speaking(reader):
        screen = entrance.ended(words.OLD_LINK_TITLE, words.OLD_LINK, other_tables=False)
        return Frame(1, head_for(reader), parts=only_screen(screen), end=End.WAIT)


def _send(connection: ServerConnection, frame: Frame) -> None:
    broadcast([connection], msgspec.json.encode(frame).decode())  # which never waits
