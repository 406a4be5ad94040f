"""A server's tables, and the door to them: who may open one, and who may sit where. No I/O."""

import hmac
import logging
import secrets

from game.core.errors import Unreadable
from game.online import limits
from game.online import messages as m
from game.online.caller import Caller, Line
from game.online.codes import HOME_SECRET, SERVER_SECRET, new_secret
from game.online.errors import Denial
from game.online.journal import StoredTable, TableImage
from game.online.seating import Member, key_of
from game.online.table import Services, Table
from game.online.wire import from_client

_SHORTEST_TOKEN = 22  # letters, for 128 bits
_REMEMBERED_ORIGINS = 4096

_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, services: Services, key: str = "", at_home: bool = False) -> None:
        """`at_home` is for a player's own game: codes are short, and no table expires."""
        self._services, self._key, self._at_home = services, key, at_home
        self.tables = [Table(stored, services) for stored in services.journal.tables()]
        self._strangers: dict[Caller, float] = {}  # with the time that each came, oldest first
        self._seated: dict[Caller, tuple[Table, Member]] = {}
        self._wrong_codes: dict[str, limits.Allowance] = {}  # by origin
        self._held: dict[Caller, tuple[float, m.Open | m.Join]] = {}  # and when to answer

    def arrived(self, line: Line) -> Caller:
        """When too many have no seat the oldest goes, so that silent ones lock nobody out."""
        if len(self._strangers) >= limits.STRANGERS:
            self.dismiss(next(iter(self._strangers)), Denial.TOO_SLOW)
        now = self._services.clock()
        caller = Caller(line, now)
        self._strangers[caller] = now
        return caller

    def heard(self, caller: Caller, data: bytes) -> None:
        if not caller.open:
            return
        if not caller.messages.spend(self._services.clock()):
            self.dismiss(caller, Denial.TOO_MUCH)
            return
        try:
            message, seated = from_client(data), self._seated.get(caller)
            if not isinstance(message, m.Open | m.Join):
                if seated is None:
                    raise Unreadable(Denial.BAD_MESSAGE)
                seated[0].ask(seated[1], message)
            elif seated or caller in self._held:
                raise Unreadable(Denial.BAD_MESSAGE)
            else:
                self._greet(caller, message)
        except Unreadable as error:
            self.dismiss(
                caller, error.code if isinstance(error.code, Denial) else Denial.BAD_MESSAGE
            )

    def dismiss(self, caller: Caller, reason: Denial | None = None) -> None:
        """Also for a connection that has ended by itself."""
        caller.dismiss(reason)
        self._strangers.pop(caller, None)
        self._held.pop(caller, None)
        table, member = self._seated.pop(caller, (None, None))
        if table and member and member.caller is caller:
            table.dropped(member)

    def tick(self) -> None:
        """Does all that has fallen due. It is called several times a second."""
        now = self._services.clock()
        for caller, (due, hello) in list(self._held.items()):
            if due <= now:
                del self._held[caller]
                self._admit(caller, hello, Denial.TOO_MANY_TRIES)
        for caller, came in list(self._strangers.items()):
            if now - came >= limits.HELLO_SECONDS and caller not in self._held:
                self.dismiss(caller, Denial.TOO_SLOW)
        self.tables = [table for table in self.tables if not table.closed]
        for table in self.tables:
            longest = limits.IDLE_MATCH_SECONDS if table.in_play else limits.IDLE_SECONDS
            try:
                if now - table.last_used >= longest and not self._at_home:
                    table.close()
                table.advance()
            except Exception:  # one table's fault must not stop the others' clocks
                _log.exception("Table %s failed", table.name)

    def _greet(self, caller: Caller, hello: m.Open | m.Join) -> None:
        if isinstance(hello, m.Open):
            hello.setup.check()
        if (hello.token or isinstance(hello, m.Join)) and len(hello.token) < _SHORTEST_TOKEN:
            raise Unreadable(Denial.BAD_MESSAGE)
        now, tries = self._services.clock(), self._wrong_codes.get(caller.origin)
        # A right code waits too, or the wait would be the answer. But it is never turned away,
        # so a guesser cannot shut out those who share a proxy with them.
        if tries and tries.left(now) < 1 and not self._holder(hello.token):
            self._held[caller] = now + limits.WRONG_CODE_SECONDS, hello
        else:
            self._admit(caller, hello)

    def _admit(
        self, caller: Caller, hello: m.Open | m.Join, if_wrong: Denial | None = None
    ) -> None:
        if holder := self._holder(hello.token):
            self._seat(caller, *holder, hello.filed if isinstance(hello, m.Join) else 0)
        elif isinstance(hello, m.Open):
            if self._key and not _same(self._key, hello.key):
                self._wrong(caller, if_wrong or Denial.WRONG_KEY)
            else:
                self._open(caller, hello)
        elif table := next(
            (each for each in self._open_tables() if _same(each.secret, hello.secret)), None
        ):
            self._add(caller, table, hello)
        else:
            self._wrong(caller, if_wrong or Denial.UNKNOWN_TABLE)

    def _open_tables(self) -> list[Table]:
        return [table for table in self.tables if not table.closed]

    def _holder(self, token: str) -> tuple[Table, Member] | None:
        key = key_of(token)
        for table in self._open_tables():
            for member in table.seating.members.values():
                if member.key == key:
                    return table, member
        return None

    def _wrong(self, caller: Caller, reason: Denial) -> None:
        now = self._services.clock()
        tries = self._wrong_codes.pop(caller.origin, limits.Allowance(limits.WRONG_CODES, now))
        tries.spend(now)
        self._wrong_codes[caller.origin] = tries
        if len(self._wrong_codes) > _REMEMBERED_ORIGINS:
            del self._wrong_codes[next(iter(self._wrong_codes))]
        self.dismiss(caller, reason)

    def _open(self, caller: Caller, hello: m.Open) -> None:
        origins = [table.origin for table in self._open_tables()]
        own = origins.count(caller.origin) if caller.origin else 0
        if len(origins) >= limits.TABLES or own >= limits.TABLES_FROM_ONE_ORIGIN:
            self.dismiss(caller, Denial.TOO_MANY_TABLES)
            return
        secret = new_secret(HOME_SECRET if self._at_home else SERVER_SECRET)
        image = TableImage(secret, hello.setup, origin=caller.origin)
        table = Table(StoredTable(secrets.token_hex(8), image, None, 0), self._services)
        self.tables.append(table)
        if hello.token:
            self._add(caller, table, hello)
        else:
            table.save()
            caller.tell(m.Opened(secret))
            self.dismiss(caller)

    def _add(self, caller: Caller, table: Table, hello: m.Open | m.Join) -> None:
        seat = table.seating.free_seat
        if seat is None or table.playing:
            self.dismiss(caller, Denial.TABLE_FULL if seat is None else Denial.ALREADY_STARTED)
            return
        name = table.seating.name_for(seat, hello.name)
        emblem = table.seating.emblem_for(hello.emblem)
        person = m.Person(seat, name, inviter=isinstance(hello, m.Open), emblem=emblem)
        member = table.seating.add(person, key_of(hello.token), self._services.clock())
        table.save()
        self._seat(caller, table, member)

    def _seat(self, caller: Caller, table: Table, member: Member, filed: int = 0) -> None:
        del self._strangers[caller]
        self._seated[caller] = table, member
        table.sit(caller, member, filed)


def _same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(errors="replace"), other.encode())
