"""How much a server takes and how long a table waits. docs/friends.md states each of these."""

import sys
from typing import NamedTuple

_DAY = 24 * 60 * 60

MESSAGE_BYTES = 8 * 1024
RECORD_BYTES = 4 * 1024 * 1024  # the longest message that a client takes
UNREAD_BYTES = 1024 * 1024  # that a connection may leave waiting
UNSEATED = 128 if sys.platform == "win32" else 512  # connections that have no seat yet
TABLES = 200
TABLES_FROM_ONE_ORIGIN = 20
OWED_RECORDS = 10  # for each person, of the matches that they played and have not filed
PEOPLE = 16  # at a table, watchers included
OPEN_FILES = 4096  # room for all of those, with every table full
# On Windows the event loop fails outright if it has more than 512 sockets to watch.
CONNECTIONS = 500 if sys.platform == "win32" else OPEN_FILES

HELLO_SECONDS = 5.0
PING_SECONDS = 5.0
SILENCE_SECONDS = 10.0  # after a ping
WRONG_CODE_SECONDS = 1.0  # that every answer waits, once wrong codes are over their rate

LOBBY_SEAT_SECONDS = 90.0  # that a table keeps the place of a guest with no seat in its match
PHONE_SEAT_SECONDS = 30 * 60.0  # the same for a phone, which drops whenever it locks
ASLEEP_SECONDS = 10 * 60.0  # before a locked phone counts as missing
WAKE_SECONDS = 20.0  # the same, once it is that phone's turn
HOST_AWAY_SECONDS = 90.0  # before a guest acts for the host
SLOW_SECONDS = 60.0  # with no turn clock, before the others may let a bot play for somebody
CLAIM_SECONDS = 10.0  # that a connected player has to refuse a claim to their seat
IDLE_SECONDS = _DAY
IDLE_MATCH_SECONDS = 7 * _DAY
SAVE_AGAIN_SECONDS = 2.0  # between tries at a table that the disk refused
SLEEP_SECONDS = 5.0  # a server that has not run for so long was asleep

TURN_SECONDS = (10, 300)  # the shortest turn clock and the longest
GRACE_SECONDS = 2.0  # past zero on a clock, for a move that is on its way
SLAP_CHOICES = (5, 10, 15)  # seconds
THROW_SECONDS = 3.0  # to act out a throw, before its slap's timer starts
SHEET_CHOICES = (30, 60, 120)  # seconds
BOT_PAUSE_SECONDS = 3.0  # that a bot waits for everybody to have seen the turn before


class Rate(NamedTuple):
    at_once: float
    per_second: float


MESSAGES = Rate(40, 5)
BYTES = Rate(16 * 1024, 2 * 1024)
WRONG_CODES = Rate(10, 1 / 6)
PHRASES = Rate(3, 1 / 4)
WISHES = Rate(5, 1 / 10)


class Allowance:
    """What is left of a rate."""

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._left, self._at = rate, rate.at_once, now

    def left(self, now: float) -> float:
        return min(self._rate.at_once, self._left + (now - self._at) * self._rate.per_second)

    def spend(self, now: float, amount: float = 1) -> bool:
        """Spends nothing, and returns False, if there is not enough."""
        left = self.left(now)
        if left >= amount:
            self._left, self._at = left - amount, now
        return left >= amount

    def earn(self, amount: float) -> None:
        self._left = min(self._rate.at_once, self._left + amount)
