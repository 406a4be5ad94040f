"""What has happened: the whole round so far, and the latest update in sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from game.core.events import Called, Drew, Event, Played, Public, Refilled, RoundEnded, Slapped
from game.core.scoring import Ending, RoundResult
from game.core.throws import is_swap, lay
from game.core.view import View
from game.match.record import Notes, Seat
from game.presenter import announcements
from game.presenter.scores import scores_in_words
from game.text import results
from game.text import round_log as words
from game.text.seats import subjects


class LogEntry(NamedTuple):
    event: Public
    swap: bool = False
    last_turn: bool = False


def round_log(view: View) -> Iterator[LogEntry]:
    latest, called = lay(view.opening, view.rules), False
    for event in view.history:
        match event:
            case Played(throw=throw):
                yield LogEntry(event, is_swap(throw.cards, event.take, latest, view.rules), called)
                latest = throw
            case Slapped():
                yield LogEntry(event)
                latest = latest and event.onto(latest)
            case Called() | Refilled():
                yield LogEntry(event)
                called |= isinstance(event, Called)
            case _:
                assert_never(event)


def happened(
    events: Sequence[Event], view: View, seats: Sequence[Seat], notes: Notes
) -> Iterator[str]:
    """One sentence for each thing in an update, whose view is the one after these events."""
    players = [who._replace(is_you=at == view.seat) for at, who in enumerate(subjects(seats))]
    drawn = next((event.card for event in events if isinstance(event, Drew)), None)
    swaps = [entry.swap for entry in round_log(view) if isinstance(entry.event, Played)]
    to_tell = sum(isinstance(event, Played) for event in events)
    for event in events:
        match event:
            case Played(seat, throw, take):
                own_draw = drawn if seat == view.seat else None
                swap = swaps[-to_tell]
                yield words.played_briefly(players[seat], throw.cards, take, own_draw, swap)
                to_tell -= 1
            case Drew():
                pass  # told with its throw
            case Slapped(seat, card):
                yield words.slapped(players[seat], card)
            case Refilled():
                yield str(words.REFILL)
            case Called(seat):
                yield announcements.call(view, seats, notes, seat).sentence
            case RoundEnded(result):
                yield from _ending(result, view, seats, notes)
            case _:
                assert_never(event)


def _ending(result: RoundResult, view: View, seats: Sequence[Seat], notes: Notes) -> Iterator[str]:
    players = subjects(seats)
    if result.ending is Ending.CALL:
        yield results.round_story(result, players, view.seat)
    elif ending := announcements.end_of_play(view, seats, notes, result):
        yield ending.sentence
    yield from (each.sentence for each in announcements.after_scoring(view, seats, result))
    yield scores_in_words(view, seats)
    if result.winners:
        yield results.match_title(result.winners, players, view.seat)
