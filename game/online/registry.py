"""A server's tables, and the door to them: who may open one, and who may sit where. No I/O."""

import hmac
import logging
import secrets

from game.core.errors import Unreadable
from game.online import limits
from game.online import messages as m
from game.online.codes import HOME_SECRET, SERVER_SECRET, new_secret
from game.online.errors import Denial, expect
from game.online.journal import StoredTable
from game.online.lineup import most_seats
from game.online.peer import Peer, Socket
from game.online.requests import handle
from game.online.seating import Member, key_of
from game.online.services import Services
from game.online.table import Table
from game.online.wire import from_client

_SHORTEST_TOKEN = 22  # letters, for 128 bits
_REMEMBERED_ORIGINS = 4096

_log = logging.getLogger(__name__)


class TableRegistry:
    def __init__(self, services: Services, key: str = "", at_home: bool = False) -> None:
        """`at_home` is for a player's own game: codes are short, and no table expires."""
        self._services, self._key, self._at_home = services, key, at_home
        self.tables = [Table(stored, services, at_home) for stored in services.journal.tables()]
        self._unseated: dict[Peer, float] = {}  # with the time that each came, oldest first
        self._seated: dict[Peer, tuple[Table, Member]] = {}
        self._wrong_codes: dict[str, limits.Allowance] = {}  # by origin
        self._held: dict[Peer, tuple[float, m.Open | m.Join]] = {}  # and when to answer
        self._last_ran = services.clock(), services.wall_clock()
        self._save_again_at = 0.0

    def connect(self, socket: Socket) -> Peer:
        """When too many have no seat the oldest goes, so that silent ones lock nobody out."""
        if len(self._unseated) >= limits.UNSEATED:
            self.disconnect(next(iter(self._unseated)), Denial.TOO_SLOW)
        now = self._services.clock()
        peer = Peer(socket, now)
        self._unseated[peer] = now
        return peer

    def receive(self, peer: Peer, data: bytes) -> None:
        if not peer.open:
            return
        self._notice_sleep()
        if not peer.messages.spend(self._services.clock()):
            self.disconnect(peer, Denial.TOO_MUCH)
            return
        try:
            message, seated = from_client(data), self._seated.get(peer)
            if not isinstance(message, m.Open | m.Join):
                if seated is None:
                    raise Unreadable(Denial.BAD_MESSAGE)
                handle(*seated, message)
            elif seated or peer in self._held:
                raise Unreadable(Denial.BAD_MESSAGE)
            else:
                self._greet(peer, message)
        except Unreadable as error:
            self.disconnect(
                peer, error.code if isinstance(error.code, Denial) else Denial.BAD_MESSAGE
            )

    def disconnect(self, peer: Peer, reason: Denial | None = None) -> None:
        """Also for a connection that has ended by itself."""
        peer.disconnect(reason)
        self._unseated.pop(peer, None)
        self._held.pop(peer, None)
        table, member = self._seated.pop(peer, (None, None))
        if table and member and member.peer is peer:
            self._notice_sleep()
            table.dropped(member)

    def tick(self) -> None:
        """Does all that has fallen due. It is called several times a second."""
        self._notice_sleep()
        now = self._services.clock()
        if now >= self._save_again_at:
            self._save_again_at = now + limits.SAVE_AGAIN_SECONDS
            self.save_again()
        for peer, (due, hello) in list(self._held.items()):
            if due <= now:
                del self._held[peer]
                self._admit(peer, hello, Denial.TOO_MANY_TRIES)
        for peer, came in list(self._unseated.items()):
            if now - came >= limits.HELLO_SECONDS and peer not in self._held:
                self.disconnect(peer, Denial.TOO_SLOW)
        self.tables = [table for table in self.tables if not table.closed]
        for table in self.tables:
            longest = limits.IDLE_MATCH_SECONDS if table.in_play else limits.IDLE_SECONDS
            try:
                if now - table.last_used >= longest and not self._at_home:
                    table.close()
                table.advance()
            except Exception:  # one table's fault must not stop the others' clocks
                _log.exception("Table %s failed", table.name)

    def public_addresses(self) -> set[str]:
        """The tunnels and proxies that hosts have said lead here."""
        return {table.address for table in self._open_tables() if table.address}

    def save_again(self) -> None:
        """Tries each table that the disk has refused."""
        for table in self._open_tables():
            if table.unsaved:
                table.save()

    def _notice_sleep(self) -> None:
        """Before any table looks at its clocks. On some systems only the wall clock shows sleep."""
        before, self._last_ran = (
            self._last_ran,
            (self._services.clock(), self._services.wall_clock()),
        )
        if any(
            now - then > limits.SLEEP_SECONDS
            for now, then in zip(self._last_ran, before, strict=True)
        ):
            for table in self._open_tables():
                table.woke()

    def _greet(self, peer: Peer, hello: m.Open | m.Join) -> None:
        takes_a_seat = hello.token or isinstance(hello, m.Join)
        expect(len(hello.token) >= _SHORTEST_TOKEN or not takes_a_seat)
        if isinstance(hello, m.Open):
            hello.setup.read()  # now, as a hello that is held is answered where nothing may raise
        now, tries = self._services.clock(), self._wrong_codes.get(peer.origin)
        # A right code waits too, or the wait would be the answer. But it is never turned away,
        # so a guesser cannot shut out those who share a proxy with them.
        if tries and tries.left(now) < 1 and not self._holder(hello.token):
            self._held[peer] = now + limits.WRONG_CODE_SECONDS, hello
        else:
            self._admit(peer, hello)

    def _admit(self, peer: Peer, hello: m.Open | m.Join, if_wrong: Denial | None = None) -> None:
        if holder := self._holder(hello.token):
            holder[1].sleeps = hello.sleeps
            self._seat(peer, *holder, hello.filed if isinstance(hello, m.Join) else 0)
        elif isinstance(hello, m.Open):
            if self._key and not _same(self._key, hello.key):
                self._wrong(peer, if_wrong or Denial.WRONG_KEY)
            else:
                self._open(peer, hello)
        elif table := next(
            (each for each in self._open_tables() if _same(each.secret, hello.secret)), None
        ):
            self._add(peer, table, hello)
        else:
            self._wrong(peer, if_wrong or Denial.UNKNOWN_TABLE)

    def _open_tables(self) -> list[Table]:
        return [table for table in self.tables if not table.closed]

    def _holder(self, token: str) -> tuple[Table, Member] | None:
        key = key_of(token)
        for table in self._open_tables():
            for member in table.seating.members:
                if member.key == key:
                    return table, member
        return None

    def _wrong(self, peer: Peer, reason: Denial) -> None:
        now = self._services.clock()
        tries = self._wrong_codes.pop(peer.origin, limits.Allowance(limits.WRONG_CODES, now))
        tries.spend(now)
        self._wrong_codes[peer.origin] = tries
        if len(self._wrong_codes) > _REMEMBERED_ORIGINS:
            del self._wrong_codes[next(iter(self._wrong_codes))]
        self.disconnect(peer, reason)

    def _open(self, peer: Peer, hello: m.Open) -> None:
        origins = [table.origin for table in self._open_tables()]
        own = origins.count(peer.origin) if peer.origin else 0
        if len(origins) >= limits.TABLES or own >= limits.TABLES_FROM_ONE_ORIGIN:
            self.disconnect(peer, Denial.TOO_MANY_TABLES)
            return
        secret = new_secret(HOME_SECRET if self._at_home else SERVER_SECRET)
        stored = StoredTable(secrets.token_hex(8), secret, hello.setup.read(), peer.origin)
        table = Table(stored, self._services, self._at_home)
        self.tables.append(table)
        if hello.token:
            self._add(peer, table, hello)
            return
        table.save()
        if table.unsaved:  # its opener does not stay, and so would never hear of that
            table.close()
            self.disconnect(peer, Denial.CANNOT_SAVE)
        else:
            peer.send(m.Opened(secret))
            self.disconnect(peer)

    def _add(self, peer: Peer, table: Table, hello: m.Open | m.Join) -> None:
        if refusal := _why_no_room(table, hello):
            self.disconnect(peer, refusal)
            return
        member = table.seating.add(hello.name, hello.emblem, hello.token, self._services.clock())
        member.sleeps, member.late = hello.sleeps, table.in_play
        if isinstance(hello, m.Open):
            member.host, member.screen = True, hello.screen
        else:
            member.program = hello.program
        member.playing = not (member.late or member.screen)
        table.save()
        self._seat(peer, table, member)

    def _seat(self, peer: Peer, table: Table, member: Member, filed: int = 0) -> None:
        del self._unseated[peer]
        self._seated[peer] = table, member
        table.sit(peer, member, filed)


def _why_no_room(table: Table, hello: m.Open | m.Join) -> Denial | None:
    """A watcher who is away gives up their place to somebody who has come."""
    setup, staying = table.setup, table.seating.staying
    if isinstance(hello, m.Join) and hello.program:
        if sum(each.playing for each in staying) >= (len(setup.friends) or most_seats(setup.rules)):
            return Denial.TABLE_FULL
        if table.timed:
            return Denial.ALREADY_STARTED
    if len(staying) >= limits.PEOPLE:
        absent = [each for each in table.seating.absent_watchers() if not each.playing]
        if not absent:
            return Denial.TABLE_FULL
        table.unseat(min(absent, key=lambda each: each.last_present))
    return None


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())
