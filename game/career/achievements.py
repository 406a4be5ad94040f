"""What the ledger adds up to: stars and their prizes, the first tries, and the rating."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from game.career.entries import BEGUN, EARLIER, ENDED, STARS, outcome_in, results_in
from game.career.rating import Outcome, Rating, course, provisional
from game.career.trail import WIN, Stop, stops
from game.storage.progress import Ledger

EARLIER_MATCHES = 30  # the latest of them give the provisional rating
PLACEMENT_MATCHES = 5  # until then the rating is too unsure to show


class Prize(NamedTuple):
    stars: int
    setting: str
    value: str


PRIZES = (
    Prize(3, "cloth", "slate"),
    Prize(8, "card_back", "lotus"),
    Prize(14, "cloth", "plum"),
    Prize(20, "card_back", "peacock"),
    Prize(26, "cloth", "umber"),
    Prize(32, "card_back", "orchard"),
)


class FirstTry(NamedTuple):
    entry: str
    is_open: bool  # neither ended nor missing
    place: int | None = None  # None unless it was played to its end
    scores: tuple[int, ...] = ()


class RatedMatch(NamedTuple):
    entry: str
    started: str
    outcome: Outcome
    before: Rating
    after: Rating

    @property
    def change(self) -> int:
        return round(self.after.value) - round(self.before.value)


class Achievements:
    """As of one moment. Each sum is worked out when it is first asked for."""

    def __init__(self, ledger: Ledger) -> None:
        self._begun, self._results = ledger.section(BEGUN), results_in(ledger)
        self._ended = {**ledger.section(ENDED), **self._results}  # with the missing matches
        self._stars, self._earlier = ledger.section(STARS), ledger.section(EARLIER)

    def stars_at(self, stop: Stop) -> tuple[str, ...]:
        return tuple(star for star in stop.stars if f"{stop.name} {star}" in self._stars)

    @cached_property
    def star_count(self) -> int:
        return sum(len(self.stars_at(stop)) for stop in stops().values())

    @cached_property
    def open_stops(self) -> tuple[Stop, ...]:
        """Up to the one after the furthest that has been won."""
        trail = tuple(stops().values())
        won = (at for at, stop in enumerate(trail, 1) if WIN in self.stars_at(stop))
        return trail[: max(won, default=0) + 1]

    def stars_needed(self, setting: str, value: str) -> int:
        """For a cloth or a card back that is not won yet. Otherwise 0."""
        prices = (prize.stars for prize in PRIZES if prize[1:] == (setting, value))
        return next((price for price in prices if price > self.star_count), 0)

    @cached_property
    def first_tries(self) -> dict[str, FirstTry]:
        """By date. If two copies of the game each began one, the earlier counts."""
        begun = sorted(self._begun.items(), reverse=True)
        entries = {each["daily"]: entry for entry, each in begun if "daily" in each}
        return {day: self._first_try(entry) for day, entry in entries.items()}

    def first_try(self, day: date) -> FirstTry | None:
        return self.first_tries.get(day.isoformat())

    @cached_property
    def rated_matches(self) -> tuple[RatedMatch, ...]:
        """Those that have ended, the oldest first."""
        steps = pairwise(self._ratings)
        return tuple(
            RatedMatch(entry, self._begun[entry]["started"], outcome, *step)
            for (entry, outcome), step in zip(self._outcomes.items(), steps, strict=True)
        )

    @property
    def rating(self) -> Rating:
        return self._ratings[-1]

    @property
    def has_rating(self) -> bool:
        return not self.is_placement(len(self._outcomes) + 1)

    def is_placement(self, number: int) -> bool:
        """Of a rated match, counted from 1. Enough earlier matches do as well as those."""
        return number <= PLACEMENT_MATCHES and len(self._earlier) < PLACEMENT_MATCHES

    def rate_ahead(self) -> Iterator[object]:
        """Works the rating out in short steps, so that no page has to wait for it."""
        yield self._outcomes
        yield from course(self._first_rating, self._outcomes.values())
        yield self._ratings

    @property
    def counts_earlier_matches(self) -> bool:
        return bool(self._earlier)

    @property
    def open_rated(self) -> set[str]:
        """The entries of rated matches that can still be finished, if their saves are there."""
        unsettled = self._begun.keys() - self._results.keys()
        return {entry for entry in unsettled if "levels" in self._begun[entry]}

    def has_result(self, entry: str) -> bool:
        return entry in self._results

    @cached_property
    def _outcomes(self) -> dict[str, Outcome]:
        return {
            entry: outcome_in(self._begun[entry], self._ended[entry])
            for entry in sorted(self._begun)
            if entry in self._ended and "levels" in self._begun[entry]
        }

    @cached_property
    def _ratings(self) -> list[Rating]:
        """The first, and then the one after each outcome."""
        batches = course(self._first_rating, self._outcomes.values())
        return [self._first_rating, *chain.from_iterable(batches)]

    @cached_property
    def _first_rating(self) -> Rating:
        latest: Iterable[str] = sorted(self._earlier)[-EARLIER_MATCHES:]
        return provisional(Outcome(*self._earlier[key]) for key in latest)

    def _first_try(self, entry: str) -> FirstTry:
        ended = self._ended.get(entry, {})
        if "places" not in ended:
            return FirstTry(entry, entry not in self._ended)
        return FirstTry(entry, False, ended["places"][0], tuple(ended["scores"]))


def achievements(ledger: Ledger) -> Achievements:
    return _as_of(ledger, ledger.version)


@lru_cache(maxsize=1)
def _as_of(ledger: Ledger, version: int) -> Achievements:
    return Achievements(ledger)
