"""How often a level in the player's seat finishes a trek, by real matches at every table."""

from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import mean
from typing import NamedTuple

from game.career.trek.forks import SEASONS, TABLES, Season, Table, numbers_in
from game.career.trek.house_rules import HOUSE_RULES, rules_with
from game.career.trek.walk import Trek
from game.match.bot_seats import played_out
from game.match.length import MatchLength
from game.match.match import Match
from game.match.record import Seat

_WORTH = {"kind": -1, "neutral": 0, "harsh": 1}


class Chooser(NamedTuple):
    table: Callable[[Trek, Random], Table]
    pack: Callable[[Trek, Table, Random], Trek]


def _pack_any(trek: Trek, won: Table, lot: Random) -> Trek:
    return trek.packing(
        lot.choice((None, *won.house_rules)), lot.choice(trek.bag) if trek.is_bag_full else None
    )


def _kindest_table(trek: Trek, lot: Random) -> Table:
    """Counts 0, 1 and 2 from the weakest table, adds 1 for a harsh rule and takes 1 off for each
    kind one, and sits at the lowest."""

    def cost(table: Table) -> int:
        effects = (HOUSE_RULES[name].effect for name in table.house_rules)
        return trek.fork.index(table) + sum(map(_WORTH.__getitem__, effects))

    return min(trek.fork, key=cost)


def _pack_kind(trek: Trek, won: Table, lot: Random) -> Trek:
    """Packs a kind rule while there is room, and nothing else."""
    kind = (name for name in won.house_rules if HOUSE_RULES[name].effect == "kind")
    return trek.packing(None if trek.is_bag_full else next(kind, None))


AT_RANDOM = Chooser(lambda trek, lot: lot.choice(trek.fork), _pack_any)
WELL = Chooser(_kindest_table, _pack_kind)  # by what a fork shows, and nothing more


class Walked(NamedTuple):
    trek: Trek
    minutes: float


def walk(number: int, level: str, chooser: Chooser) -> Walked:
    trek, lot, minutes = Trek(number), Random(number), 0.0
    while not trek.is_over:
        table = chooser.table(trek, lot)
        rules, seats = rules_with(table.in_force), (Seat("You"), *table.opponents)
        match = played_out(Match.new("", rules, seats, table.seed), (level, *table.players))
        turns = sum(len(each.moves) for each in match.record().rounds)
        minutes += MatchLength(len(seats), turns, len(match.results)).minutes("normal")
        trek = trek.with_leg(trek.fork.index(table), table.prize, match.scores, is_over=True)
        if trek.may_pack:
            trek = chooser.pack(trek, table, lot)
    return Walked(trek, minutes)


class Shares(NamedTuple):
    treks: int
    finished: float
    most_packed: str
    most_packed_share: float  # of the finished treks, those that had it in the bag at any time
    lost_past_half_way: float  # of the lost treks, those lost at the fifth table or later
    lost_at: list[int]  # how many were lost at each table
    minutes: float  # of a finished trek, at the normal pace


def measure(season: Season, level: str, chooser: Chooser, treks: int, seed: int) -> Shares:
    numbers = Random(f"{season.name} {seed}").sample(numbers_in(season), treks)
    walked = [walk(number, level, chooser) for number in numbers]
    finished = [each for each in walked if each.trek.is_finished]
    lost_at = Counter(len(trek.legs) for trek, _ in walked if trek.is_lost)
    packed = Counter(
        name for trek, _ in finished for name in sorted({n for leg in trek.legs for n in leg.bag})
    )
    most, count = max(packed.items(), key=lambda item: item[1], default=("", 0))
    late = sum(many for table, many in lost_at.items() if table > TABLES / 2)
    return Shares(
        treks,
        round(len(finished) / treks, 3),
        most,
        round(count / max(1, len(finished)), 3),
        round(late / max(1, lost_at.total()), 3),
        [lost_at[table] for table in range(1, TABLES + 1)],
        round(mean([each.minutes for each in finished] or [0]), 1),
    )


def report_trek(share: float, seed: int) -> dict[str, object]:
    """Prints a line for each way of playing, and returns all the figures."""
    ways = {
        "normal_at_random": (SEASONS[0], "normal", AT_RANDOM, 500),
        "normal_choosing_well": (SEASONS[0], "normal", WELL, 500),
        "expert_choosing_well": (SEASONS[-1], "expert", WELL, 300),
    }
    found = {}
    for name, (season, level, chooser, treks) in ways.items():
        found[name] = shares = measure(season, level, chooser, round(share * treks), seed)
        print(
            f"{season.name}, {name.replace('_', ' ')}: finishes {shares.finished:.1%} of"
            f" {shares.treks}, in {shares.minutes} min. Packed most: {shares.most_packed}, in"
            f" {shares.most_packed_share:.0%}. Lost past half way: {shares.lost_past_half_way:.0%}",
            flush=True,
        )
    at_random, well, expert = found.values()
    return {
        "first_season": at_random.finished,
        "last_season": expert.finished,
        "choosing_gains": round(well.finished - at_random.finished, 3),
        **{name: shares._asdict() for name, shares in found.items()},
    }
