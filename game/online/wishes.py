"""Asking for a seat: in the next match, in a bot's place, or one whose token has been lost."""

from collections.abc import Collection

from game.core.view import NO_SEAT
from game.match.latecomer import with_latecomer
from game.match.match import Match
from game.online import limits
from game.online.errors import Denial
from game.online.lineup import unlike
from game.online.messages import Wish
from game.online.seating import Member, Seating


def ask(member: Member, wish: Wish, in_charge: bool, now: float) -> None:
    member.wish, member.asked_at, member.refused = wish, now, False
    needs_leave = member.late or wish != Wish()
    member.granted = wish.person is None and (in_charge or not needs_leave)


def grant(seating: Seating, asker: Member) -> None:
    """Whoever else asked for that very seat is refused."""
    for other in seating:
        if other is not asker and other.wish == asker.wish != Wish():
            drop(other, refused=True)
    asker.granted = True


def drop(asker: Member, refused: bool = False) -> None:
    asker.wish, asker.granted, asker.refused = None, False, refused


def settle(seating: Seating, free_seats: Collection[int]) -> bool:
    """Carries out the wishes that change no seat in play. Returns whether there were any.

    A wish for a seat that is no longer to be had becomes one for the next match.
    """
    changed = False
    for asker in seating:
        if (wish := asker.wish) is None:
            continue
        if wish.person is not None:
            if seating.with_id(wish.person) not in seating.staying:
                drop(asker)
        elif wish.seat not in free_seats:
            asker.wish = Wish()
            if asker.granted or asker.playing:
                asker.playing, asker.late = True, False
                drop(asker)
        changed |= asker.wish != wish
    return changed


def claims(seating: Seating, now: float) -> list[tuple[Member, Member]]:
    """Each claimer who has the host's leave, with the holder, who has had time to refuse."""
    return [
        (asker, holder)
        for asker in seating
        if asker.granted
        and asker.wish
        and (holder := seating.with_id(asker.wish.person))
        and (not holder.peer or now - asker.asked_at >= limits.CLAIM_SECONDS)
    ]


def latecomers(seating: Seating) -> list[tuple[Member, int]]:
    """Each person who is to take a seat at the next deal, with that seat."""
    wishes = ((each, each.wish) for each in seating if each.granted)
    return [(each, wish.seat) for each, wish in wishes if wish and wish.seat != NO_SEAT]


def seat_latecomer(seating: Seating, member: Member, match: Match, seat: int) -> Match:
    """Returns the match with them in it."""
    if leaver := seating.at(seat):
        seating.members.remove(leaver)
    others = [each.name for at, each in enumerate(match.seats) if at != seat]
    member.name = unlike(member.name, others)
    member.seat, member.playing, member.late = seat, True, False
    drop(member)
    return with_latecomer(match, seat, member.name, member.emblem)


def take_over(seating: Seating, claimer: Member, holder: Member) -> None:
    """The claimer becomes the person that the holder was, and the holder's token is worthless."""
    for name in ("id", "name", "emblem", "seat", "playing", "host", "late", "came_at"):
        setattr(claimer, name, getattr(holder, name))
    drop(claimer)
    seating.members.remove(claimer)
    seating.members[seating.members.index(holder)] = claimer
    peer, holder.peer = holder.peer, None
    if peer:
        peer.disconnect(Denial.REPLACED)
