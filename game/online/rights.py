"""Who may ask a table for what. The table decides by this, and screens offer buttons by it."""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from game.core.view import NO_SEAT
from game.online import messages as m
from game.online.lineup import lineup_of
from game.online.setup import TableSetup


class Stage(Enum):
    LOBBY = auto()  # before the first match
    PLAYING = auto()
    OVER = auto()  # between matches


class Rights(NamedTuple):
    """Made of what everybody at the table is told."""

    setup: TableSetup
    stage: Stage
    people: tuple[m.Person, ...]
    free_seats: tuple[int, ...]

    def allow(self, me: m.Person, request: m.Request) -> bool:
        """Raises Unreadable for a setup that makes no sense."""
        in_play = self.stage is Stage.PLAYING
        match request:
            case m.Act():
                return me.seat != NO_SEAT
            case m.Start():
                lineup = lineup_of(self.setup, self.people)
                return me.in_charge and not in_play and lineup.can_start
            case m.Ready():
                return not in_play and me in lineup_of(self.setup, self.people).people
            case m.Configure():
                return me.in_charge and self._can_become(request.setup.read())
            case m.Remove():
                guest = self._person(request.person)
                return me.in_charge and guest is not None and guest != me and not guest.host
            case m.StandIn(seat):
                holds_up = any(each.seat == seat and _holds_up(each, me) for each in self.people)
                return in_play and holds_up and (me.in_charge or me.seat != NO_SEAT)
            case m.Back():
                return me.stood_in
            case m.Ask(wish):
                return wish in self.wishes(me)
            case m.Answer():
                return self._may_answer(me, request)
            case m.SitOut():
                return me.playing
            case m.Publish():
                return me.serves
            case m.Seen() | m.NextRound() | m.Say() | m.Filed() | m.Leave():
                return True
            case _:
                assert_never(request)

    def wishes(self, me: m.Person) -> list[m.Wish]:
        """All that this person may ask for now."""
        if me.screen or me.wish is not None:
            return []
        wishes = [] if me.playing else [m.Wish()]
        if me.seat == NO_SEAT:
            wishes += (m.Wish(seat=seat) for seat in self.free_seats)
            if not me.host:
                wishes += (m.Wish(person=each.id) for each in self.people if _claimable(each, me))
        promised = [each.wish for each in self.people if each.granted]
        return [wish for wish in wishes if wish not in promised]

    def _person(self, number: int) -> m.Person | None:
        return next((each for each in self.people if each.id == number and not each.gone), None)

    def _can_become(self, new: TableSetup) -> bool:
        """Only the time for a slap and for the score pad can change in mid-match."""
        same = self.setup._replace(slap_seconds=new.slap_seconds, sheet_seconds=new.sheet_seconds)
        return self.stage is not Stage.PLAYING or new == same

    def _may_answer(self, me: m.Person, answer: m.Answer) -> bool:
        asker = self._person(answer.person)
        if asker is None or asker.wish != answer.wish:
            return False
        if answer.yes:
            return me.in_charge and not asker.granted
        return me.in_charge or me.id in (asker.id, answer.wish.person)


def leaving_closes(stage: Stage, me: m.Person, people: tuple[m.Person, ...]) -> bool:
    """Whether the table ends if this person leaves."""
    return me.host if stage is Stage.LOBBY else all(each.gone for each in people if each != me)


def _holds_up(person: m.Person, me: m.Person) -> bool:
    missing = person.slow or not person.present
    return missing and person.seat != NO_SEAT and person != me and not person.stood_in


def _claimable(person: m.Person, me: m.Person) -> bool:
    """The game that holds the table keeps its own seat: it would stop if it lost that."""
    has_a_seat = person.seat != NO_SEAT or person.playing
    return has_a_seat and person != me and not (person.gone or person.serves)
