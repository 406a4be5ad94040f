"""Whether what a server sends can be shown: every seat is at the table, and the cards add up.

No move is played or judged here, and no score is worked out. The window and the coach rely on all
that is checked. Each check raises Unreadable.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from game.core.cards import Card, first_missing, pack
from game.core.events import Called, Drew, Played, Public, RoundEnded, Slapped
from game.core.moves import Play
from game.core.options import Rules, pack_size
from game.core.scoring import Ending, RoundResult, bust_seats, match_is_over
from game.core.throws import Shape, Throw, is_swap, slap_cards
from game.core.view import NO_SEAT, View
from game.match.record import Seat, people_in
from game.match.seat import Moved, SeatPosition
from game.online import limits
from game.online.codes import is_secret
from game.online.errors import expect
from game.online.messages import Roster


def check_roster(roster: Roster, own_id: int | None, own_seat: int, seats: Sequence[Seat]) -> None:
    """`seats` are those of the match on the table, if there is one."""
    people, ids = roster.people, {person.id for person in roster.people}
    expect(is_secret(roster.secret) and len(ids) == len(people) <= limits.PEOPLE + len(seats))
    expect(any((person.id, person.seat) == (own_id, own_seat) for person in people))
    seated = sorted(person.seat for person in people if person.seat != NO_SEAT)
    expect(tuple(seated) == people_in(seats))
    expect(all(seat < len(seats) for seat in roster.free_seats))
    for wish in (person.wish for person in people if person.wish):
        expect(wish.person is None or wish.person in ids)
        expect(wish.seat == NO_SEAT or wish.seat < len(seats))


def check_position(position: SeatPosition, seat: int, seats: int) -> None:
    view, legal = position.view, position.legal
    playing = {*range(seats)} - {*view.out}
    expect(view.seat == seat and len(view.scores) == len(view.hand_sizes) == seats)
    expect(view.out == bust_seats(view.scores, view.rules))
    expect({view.starter, view.to_move, *view.opened} <= playing)
    expect(view.caller is None or view.caller in playing)
    expect(view.round_number == len(view.round_winners) + 1)
    expect(max(view.round_winners, default=0) < seats)
    expect(not match_is_over(view.scoreboard, view.rules))
    _check_history(view, playing)
    _check_cards(view)
    expect(bool(legal) == (view.result is None and view.to_move == seat))
    if view.slap_card is not None:
        expect(bool(legal and view.history) and view.slap_card in view.hand)
        expect(view.latest is not None and view.slap_card in slap_cards(view.latest, view.rules))
    for play in (move for move in legal if isinstance(move, Play)):
        expect(_among(play.cards, view.hand))
        expect(play.take is None or (view.latest is not None and play.take in view.latest.cards))
    if view.result is not None:
        check_result(view.result, view.rules, seats)
        expect({*view.result.shown} == playing)
        expect(view.is_public or view.result.hands[seat] == view.hand)
        expect(tuple(map(len, view.result.hands)) == view.hand_sizes)


def check_result(result: RoundResult, rules: Rules, seats: int) -> None:
    shown, called = {*result.shown}, result.ending in (Ending.CALL, Ending.LAST_CARD)
    expect(len(result.hands) == len(result.lines) == seats)
    expect(len(shown) == len(result.shown) and max(shown | {*result.out}, default=0) < seats)
    expect({result.winner, *result.catchers, *result.winners} <= shown)
    expect(result.caller in shown if called else result.caller is None and not result.catchers)
    expect(result.next_starter is None if result.winners else result.next_starter in shown)
    expect(max(map(len, result.hands)) <= rules.hand_size)
    expect(_among(chain(*result.hands), pack(rules)))


def check_deal(before: View, view: View) -> None:
    """That `view` opens the round after the one in `before`."""
    expect(before.result is not None and view.round_winners == before.result.round_winners)
    expect(not view.history and view.result is None)


def check_move(before: View, moved: Moved) -> None:
    """That acting out the events on the table in `before` leaves the table in the new view."""
    view, events = moved.position.view, moved.events
    public = tuple(event for event in events if isinstance(event, Public))
    expect(before.result is None and view.history == before.history + public)
    expect((view.round_winners, view.out) == (before.round_winners, before.out))
    expect(view.opening == before.opening)
    ended = [at for at, event in enumerate(events) if isinstance(event, RoundEnded)]
    expect(ended == ([len(events) - 1] if view.result else []))
    hand = Counter(before.hand)
    drawn = [event.card for event in events if isinstance(event, Drew)]
    for at, event in enumerate(public):
        expect(not isinstance(event, Played) or (at == 0 and _is_in_reach(event, before)))
        if isinstance(event, Played) and event.seat == view.seat:
            expect(_among(event.throw.cards, before.hand) and len(drawn) == (event.take is None))
            hand.subtract(event.throw.cards)
            hand.update(drawn if event.take is None else [event.take])
        elif isinstance(event, Slapped) and event.seat == view.seat:
            hand.subtract([event.card])
    expect(hand == Counter(view.hand))


def _is_in_reach(played: Played, view: View) -> bool:
    """Whether the card that was taken lay where the table can pick it up."""
    swapped = is_swap(played.throw.cards, played.take, view.latest, view.rules)
    return played.take is None or played.take in view.takeable or swapped


def _check_history(view: View, playing: set[int]) -> None:
    """The round's events leave the hands at their sizes and the latest throw as it lies."""
    sizes = [view.rules.hand_size * (seat in playing) for seat in range(len(view.hand_sizes))]
    latest, thrower = Throw(Shape.SINGLE, view.opening) if view.opening else None, None
    expect(len(view.opening) == view.rules.opening_card)
    for event in view.history:
        if isinstance(event, Played):
            count = len(event.throw.cards)
            expect(event.seat in playing and 0 < count <= sizes[event.seat])
            expect((event.throw.shape is Shape.SINGLE) == (count == 1))
            expect(event.take is None or (latest is not None and event.take in latest.cards))
            sizes[event.seat] += 1 - count
            latest, thrower = event.throw, event.seat
        elif isinstance(event, Slapped):
            expect(event.seat == thrower)
            sizes[event.seat] -= 1
            latest, thrower = latest and event.onto(latest), None
    expect(view.hand_sizes == tuple(sizes) and view.latest == latest)
    callers = [event.seat for event in view.history if isinstance(event, Called)]
    expect({*callers} <= playing and len(callers) <= view.rules.last_turn)
    expect(view.result is not None or view.caller == next(iter(callers), None))


def _check_cards(view: View) -> None:
    pile = view.buried + (view.latest.cards if view.latest else ())
    expect(len(view.hand) == (0 if view.is_public else view.hand_sizes[view.seat]))
    expect(sum(view.hand_sizes) + view.stock_size + len(pile) == pack_size(view.rules))
    expect(Counter(view.hand + pile) <= Counter(pack(view.rules)))


def _among(cards: Iterable[Card], available: Sequence[Card]) -> bool:
    return first_missing(cards, available) is None
