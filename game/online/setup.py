"""What the host chooses about a table."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from game.bots.cast import CHARACTER_OF
from game.bots.levels import LEVELS
from game.core.options import MAX_SEATS, MIN_SEATS, Rules, check_table
from game.match.record import Notes, Seat
from game.online import limits
from game.online.errors import expect

FRIEND = "friend"
BOT_EMBLEMS = tuple(CHARACTER_OF)


def bot_seat(level: str, emblem: str) -> Seat:
    return Seat(CHARACTER_OF[emblem].title(), level, emblem)


class TableSetup(NamedTuple):
    variant: str
    rules: Rules
    notes: Notes  # the variant's title and words
    bots: tuple[Seat, ...] = ()
    friends: tuple[int, ...] = ()  # the seats that `yaniv host` keeps for people, among the bots'
    turn_seconds: int = 0  # 0 is no clock
    aids: bool = False  # whether hints and assists are allowed, to all
    slap_seconds: int = limits.SLAP_CHOICES[0]
    sheet_seconds: int = limits.SHEET_CHOICES[0]

    @classmethod
    def planned(cls, variant: str, rules: Rules, notes: Notes, seats: Sequence[str]) -> Self:
        """Each of `seats` is a level or FRIEND. Raises Unreadable if the rules cannot seat them."""
        check_table(rules, len(seats))
        bots = (bot_seat(seat, BOT_EMBLEMS[at]) for at, seat in enumerate(seats) if seat != FRIEND)
        friends = (at for at, seat in enumerate(seats) if seat == FRIEND)
        return cls(variant, rules, notes, tuple(bots), tuple(friends))

    @property
    def free_emblems(self) -> list[str]:
        """Of the characters who are not at the table."""
        taken = [bot.emblem for bot in self.bots]
        return [emblem for emblem in BOT_EMBLEMS if emblem not in taken]

    def with_bot(self, level: str, emblem: str | None = None) -> Self:
        """Adds a bot, or gives a character who is at the table another level."""
        emblem = emblem or next(iter(self.free_emblems), None)
        if emblem is None:
            return self
        new = bot_seat(level, emblem)
        bots = tuple(new if bot.emblem == emblem else bot for bot in self.bots)
        return self._replace(bots=bots if new in bots else (*bots, new), friends=())

    def without_bot(self, emblem: str | None) -> Self:
        bots = tuple(bot for bot in self.bots if bot.emblem != emblem)
        return self._replace(bots=bots, friends=())

    def check(self) -> None:
        """Raises Unreadable."""
        check_table(self.rules, MIN_SEATS)
        seats, (shortest, longest) = len(self.bots) + len(self.friends), limits.TURN_SECONDS
        expect(seats <= MAX_SEATS and all(bot.level in LEVELS for bot in self.bots))
        expect(list(self.friends) == [at for at in range(seats) if at in self.friends])
        expect(self.turn_seconds == 0 or shortest <= self.turn_seconds <= longest)
        expect(self.slap_seconds in limits.SLAP_CHOICES)
        expect(self.sheet_seconds in limits.SHEET_CHOICES)
