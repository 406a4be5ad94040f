"""The few facts about a finished match that the history lists and counts."""

from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from game.bots.levels import LEVELS
from game.core.scoreboard import STREAK_LENGTH
from game.core.scoring import Ending
from game.core.standings import standings
from game.match.match import Match
from game.match.record import Record, Seat, own_seat
from game.match.request import MatchRequest
from game.match.secret_deal import shown_deal_number

_LATEST_TIME = 2**32  # every system can turn an earlier time into a date
_EARLIEST_TIME = 2 * 24 * 60 * 60


class Summary(NamedTuple):
    digest: str  # of the file, so that a match keeps its accuracy when it is moved or copied
    when: int  # seconds since 1970
    variant: str
    title: str
    seed: int | None
    seat: int  # the player's
    opponents: tuple[Seat, ...]
    rounds: int
    place: int | None  # from 1; None if the player left before it was settled
    calls: int
    caught: int  # of those calls
    others_calls: int  # while the player was still in
    catches: int  # of those calls
    rounds_played: int  # to their end, by the player
    rounds_won: int
    assisted: bool
    given_up: bool
    stamp: int | None = None  # of its start, which orders it even if the clock was set back
    hints: bool = False  # with `aids`, which kind of help; an old record does not say
    aids: bool = False
    wins_needed: int | None = None  # in a match of wins
    rounds_planned: int | None = None  # in a match of rounds
    last_cards: int = 0  # rounds won by slapping one, which are not among the calls
    streak_chances: int = 0  # rounds played with a streak's bonus one win away
    streaks: int = 0  # of those, the ones won
    rated: bool = False

    @property
    def won(self) -> bool:
        return self.place == 1

    @property
    def level(self) -> str | None:
        """The strongest opponent's."""
        present = {seat.level for seat in self.opponents}
        return next((level for level in reversed(LEVELS) if level in present), None)


def summarise(match: Match, digest: str, filed: float, stamp: int | None = None) -> Summary:
    """Sums a match up. `filed` is its file's time, for a record that gives no time of its own."""
    seat = own_seat(match.seats)
    played = [result for result in match.results[_missed(match, seat) :] if seat in result.shown]
    called = [result for result in played if result.ending is Ending.CALL]
    calls = [result for result in called if result.caller == seat]
    rules, chances = match.rules, _streak_chances(match, seat)
    return Summary(
        digest=digest,
        when=_when(match.notes.started, filed),
        variant=match.variant,
        title=match.notes.title or match.variant,
        seed=shown_deal_number(match),
        seat=seat,
        opponents=match.seats[seat + 1 :] + match.seats[:seat],
        rounds=match.state.deal.number,
        place=_place(match, seat),
        calls=len(calls),
        caught=sum(bool(result.catchers) for result in calls),
        others_calls=len(called) - len(calls),
        catches=sum(seat in result.catchers for result in played),
        rounds_played=len(played),
        rounds_won=sum(result.winner == seat for result in played),
        assisted=match.notes.assisted,
        given_up=match.notes.given_up and not match.is_over,
        stamp=stamp,
        hints=match.notes.hints,
        aids=match.notes.aids,
        wins_needed=rules.match_rounds if rules.match_end == "wins" else None,
        rounds_planned=rules.match_rounds if rules.match_end == "rounds" else None,
        last_cards=sum(r.ending is Ending.LAST_CARD and r.winner == seat for r in played),
        streak_chances=len(chances),
        streaks=sum(chances),
        rated=match.notes.rated,
    )


def same_match_again(record: Record) -> MatchRequest | None:
    """None for a record that the new-match screen could not have started."""
    levels = tuple(seat.level or "" for seat in record.seats[1:])
    if record.seed is None or any(record.scores) or not set(levels) <= set(LEVELS):
        return None
    notes = record.notes.afresh(same_deal=True)
    return MatchRequest(record.variant, record.rules, levels, record.seed, record.seats[1:], notes)


def _missed(match: Match, seat: int) -> int:
    """The rounds that were played before a latecomer took the seat."""
    return (match.seats[seat].joined or 1) - 1


def _streak_chances(match: Match, seat: int) -> list[bool]:
    """For each round in which a win would have paid the seat's streak, whether it did."""
    results = match.results[max(0, _missed(match, seat) - 1) :]
    return [
        result.winner == seat
        for before, result in pairwise(results if match.rules.streak_bonus else ())
        if before.scoreboard.streaks[seat] == STREAK_LENGTH - 1 and seat in result.shown
    ]


def _place(match: Match, seat: int) -> int | None:
    if not match.results or not (match.is_over or seat in match.results[-1].out):
        return None
    rows = standings(match.rules, match.record().scores, match.results)
    return next(row.place for row in rows if row.seat == seat)


def _when(started: str, filed: float) -> int:
    try:
        when = datetime.fromisoformat(started).timestamp()
    except (ValueError, OverflowError, OSError):
        when = filed
    return int(min(max(when, _EARLIEST_TIME), _LATEST_TIME))
