"""The match of a stop on the trail, of a table of the trek, and of a day."""

from datetime import date

from game.career import daily
from game.career.trail import Stop, stops
from game.career.trek.house_rules import rules_with
from game.career.trek.ledger import TrekNote
from game.career.trek.walk import Trek
from game.core.options import Rules
from game.match.record import Notes, Seat
from game.match.request import MatchRequest
from game.text import daily as daily_words
from game.text import trail_stops
from game.text import trek as trek_words


def stop_request(stop: Stop) -> MatchRequest:
    variant, title = stop.variant, trail_stops.TITLES[stop.name]
    notes = Notes(title, variant.call_word, variant.caught_word, stop=stop.name)
    return _request(f"trail {stop.name}", variant.rules, stop.company, None, notes)


def trek_request(trek: Trek, choice: int) -> MatchRequest:
    note, table = TrekNote.of(trek, choice), trek.fork[choice]
    local = stops()[note.place].variant
    notes = Notes(trek_words.MATCH_TITLE, local.call_word, local.caught_word, trek=note.text)
    return _request("trek", rules_with(table.in_force), table.opponents, table.seed, notes)


def daily_request(day: date) -> MatchRequest:
    _, seed, rules, company = daily.daily(day)
    notes = Notes(daily_words.MATCH_TITLE, *daily_words.CALL_WORDS, daily=day.isoformat())
    return _request(daily.VARIANT, rules, company, seed, notes)


def _request(
    variant: str, rules: Rules, company: tuple[Seat, ...], seed: int | None, notes: Notes
) -> MatchRequest:
    levels = tuple(seat.level or "" for seat in company)
    return MatchRequest(variant, rules, levels, seed, company, notes)
