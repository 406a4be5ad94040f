"""Who would play, and in which seats, if the next match began now."""

from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from game.core.options import MAX_SEATS, MIN_SEATS, Rules, table_fits
from game.match.names import clean_name, is_among
from game.match.record import Seat
from game.online.messages import Person
from game.online.setup import BOT_EMBLEMS, TableSetup, bot_seat
from game.storage.forms.fields import LONGEST_NAME

_SPARE_LEVEL = "normal"  # for a seat that was kept for a friend who has not come


class Place(NamedTuple):
    seat: Seat
    person: Person | None = None  # None for a bot
    open: bool = False  # it is kept for a friend, and the bot plays only if none comes


class Lineup(NamedTuple):
    places: tuple[Place, ...]
    most: int  # seats that the rules have cards for
    # Those for whom there is no room. They get in by themselves when there is.
    waiting: tuple[Person, ...] = ()
    spare_bots: tuple[Seat, ...] = ()

    @property
    def people(self) -> list[Person]:
        return [place.person for place in self.places if place.person]

    @property
    def can_start(self) -> bool:
        return len(self.places) >= MIN_SEATS and bool(self.people)


def most_seats(rules: Rules) -> int:
    return sum(table_fits(rules, seats) for seats in range(1, MAX_SEATS + 1))


def lineup_of(setup: TableSetup, people: Sequence[Person]) -> Lineup:
    """People sit in the order in which they came, and a bot makes room for a person."""
    most, players = most_seats(setup.rules), [each for each in people if each.playing]
    places = [Place(Seat(each.name, None, each.emblem), each) for each in players[:most]]
    if len(players) <= len(setup.friends) <= most - len(setup.bots):
        return Lineup(_named_apart(_as_planned(setup, places)), most)
    room = most - len(places)
    places += map(Place, setup.bots[:room])
    return Lineup(_named_apart(places), most, tuple(players[most:]), setup.bots[room:])


def unlike(name: str, others: Sequence[str]) -> str:
    """The name, with a number after it if it looks like one of the others."""
    numbered = (f"{clean_name(name, LONGEST_NAME - 2)} {number}".strip() for number in count(2))
    return next(each for each in chain([name], numbered) if not is_among(each, others))


def _as_planned(setup: TableSetup, people: list[Place]) -> list[Place]:
    places, free = list(map(Place, setup.bots)), setup.free_emblems
    for number, at in enumerate(setup.friends):
        if number < len(people):
            places.insert(at, people[number])
        else:
            emblem = BOT_EMBLEMS[at] if BOT_EMBLEMS[at] in free else free[0]
            free.remove(emblem)
            places.insert(at, Place(bot_seat(_SPARE_LEVEL, emblem), open=True))
    return places


def _named_apart(places: list[Place]) -> tuple[Place, ...]:
    """A bot whose name a person has taken gets a number."""
    names = [place.seat.name for place in places if place.person]
    for at, place in enumerate(places):
        if place.person is None:
            names.append(unlike(place.seat.name, names))
            places[at] = place._replace(seat=place.seat._replace(name=names[-1]))
    return tuple(places)
