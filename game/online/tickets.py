"""What a player keeps in order to get their seat back, also after the game has been restarted.

Each ticket has a folder, which a running client locks. A table that the player hosts is in it.
A ticket never expires, as a table in somebody's game never does.
"""

import secrets
import shutil
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from game.core.errors import GameError
from game.match.names import name_key
from game.online.addresses import DEFAULT_PORT, plain_address
from game.online.codes import Code
from game.online.errors import BadLink, OnlineError
from game.storage.disk.files import files_in, modified_at, read_bytes, write_atomically, writing
from game.storage.disk.lock import locked
from game.storage.disk.paths import user_folders

_FILE = "ticket.json"
_MOST_BYTES = 64 * 1024


class Ticket(msgspec.Struct, frozen=True):
    id: str
    token: str
    name: str
    code: Code  # with no secret until a table that the player opens has answered
    hosted: bool = False  # the table is in this player's own game
    filed: int = 0  # the latest match at the table whose record is on this disk
    emblem: str = ""
    # For a list to show. They are empty until the table has answered.
    title: str = ""
    people: tuple[str, ...] = ()
    over: bool = False  # when last heard from, the table's match had ended or the table was gone
    program: bool = False  # a program took the seat, so the window does not offer it
    format: Literal[1] = 1

    @classmethod
    def new(cls, name: str, code: Code, hosted: bool = False, emblem: str = "") -> Self:
        token = secrets.token_urlsafe(16)
        return cls(secrets.token_hex(8), token, name, code, hosted, emblem=emblem)

    @property
    def folder(self) -> Path:
        return user_folders().tickets / self.id

    @property
    def saved_at(self) -> float:
        """When the player was last at the table, or 0 if the ticket has never been saved."""
        return modified_at(self.folder / _FILE)

    def is_for(self, name: str) -> bool:
        return name_key(name) == name_key(self.name)

    def at(self, address: str) -> Self:
        """The same seat, at a table that has moved."""
        return replace(self, code=Code(address, self.code.secret))

    def on(self, ip: str) -> Self:
        """The same, for a table of the player's own at another of their addresses."""
        return self.at(plain_address(ip, urlsplit(self.code.address).port or DEFAULT_PORT))

    def hold(self, until: ExitStack) -> None:
        """Raises OnlineError if another running game has it, and StorageError."""
        with writing(self.folder):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not until.enter_context(locked(self.folder, wait=False)):
                raise OnlineError(BadLink.IN_USE)

    def save(self) -> None:
        """Raises StorageError."""
        with writing(self.folder):
            write_atomically(self.folder / _FILE, msgspec.json.encode(self))

    def forget(self) -> None:
        """A table in the player's own game goes with it."""
        shutil.rmtree(self.folder, ignore_errors=True)


def stored_tickets() -> list[Ticket]:
    """Every ticket that can be read, the latest first. It takes no lock."""
    found = []
    for entry in files_in(user_folders().tickets, ""):
        with suppress(GameError, ValueError, RecursionError):
            data = read_bytes(Path(entry.path, _FILE), _MOST_BYTES)
            found.append(replace(msgspec.json.decode(data, type=Ticket), id=entry.name))
    return sorted(found, key=lambda each: -each.saved_at)


def tickets() -> list[Ticket]:
    """Those that no running game is using."""
    return [ticket for ticket in stored_tickets() if _is_free(ticket)]


def seats_at(code: Code) -> list[Ticket]:
    """The free tickets for a guest's seat at that table, even if its address has changed."""
    guests = (each for each in stored_tickets() if not each.hosted)
    there = (each for each in guests if each.code.secret == code.secret and _is_free(each))
    return [each.at(code.address) for each in there]


def ticket_for(code: Code, name: str, emblem: str = "", program: bool = False) -> Ticket:
    """The ticket that this name has for that table, or else a new one."""
    own = next((each for each in seats_at(code) if each.is_for(name)), None)
    return own or replace(Ticket.new(name, code, emblem=emblem), program=program)


def _is_free(ticket: Ticket) -> bool:
    with suppress(GameError), ExitStack() as holding:
        ticket.hold(holding)
        return True
    return False
