"""The share of whole matches that each level wins, with duplicate deals and 95% intervals.

python -m benchmarks.strength [ROW ...] [--scale 1] [--seed N] [--jobs 1] [--first CHECKOUT]

A ROW is any part of a row's name, such as `expert-hard` or `classic`. With none, all are played.
The rows against `first` need a checkout of the first release, whose `expert` sits as an outside
player. `extreme` is a row for each option of classic at each end of its range.
"""

import argparse
import random
import shlex
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from game.arena.contest import Contest, Player
from game.arena.simulation import simulate
from game.arena.tally import Tally
from game.bots.beliefs import rivals
from game.bots.hard import best_play, hard
from game.bots.throw_choice import sensible_throws
from game.core.legality import may_call
from game.core.moves import CALL, Move, Play
from game.core.options import OPTIONS, Rules, Value, idle_because, with_options
from game.core.view import View
from game.storage.variants.catalogue import find_variant
from tools.random_rules import random_rules

FRESH_SEED = 90210  # never used while tuning
MATCHES_A_RULE_SET = 4
# Every other option is drawn. A match is to 100, of 10 rounds, or to 10 wins.
RANDOM_ENDS = {"random": ("last_standing", "first_bust", "rounds"), "wins": ("wins",)}
LENGTHS = ("target", "match_end", "match_rounds")
# What groups usually change in a built-in variant. `everyday` draws one of each, and plays to 100.
EVERYDAY: dict[str, tuple[Value, ...]] = {
    "jokers": (0, 2),
    "call_limit": (5, 7),
    "caught_penalty": (25, 30),
    "slapdown": (False, True),
    "bonus": ("none", "halve", "minus_50"),
}
VARIANTS = ("classic", "quick", "dhumbal", "hostel")
FIRST = "first"  # the first release's `expert`


class Row(NamedTuple):
    player: str
    rivals: tuple[str, ...]
    variant: str
    least: float | None = None
    most: float = 100
    matches: int = 1000
    extreme: tuple[str, Value] | None = None  # an option that is changed, and its value

    @property
    def name(self) -> str:
        alike = len(self.rivals) > 1 and len(set(self.rivals)) == 1
        rivals = f"{len(self.rivals)}x{self.rivals[0]}" if alike else "+".join(self.rivals)
        rules = "extreme-{}={}".format(*self.extreme) if self.extreme else self.variant
        return f"{self.player}-{rivals}-{rules}"


def extremes() -> Iterator[tuple[str, Value]]:
    """Each end of a number's range and every other choice, but for what sets a match's length."""
    for name, option in OPTIONS.items():
        values: tuple[Value, ...] = option.choices or (False, True)
        if option.kind == "number":
            values = option.low, option.high
        for value in values if name not in LENGTHS and option.kind != "numbers" else ():
            rules = with_options(Rules(), {name: value})
            if rules != Rules() and idle_because(name, rules) is None:
                yield name, value


ROWS = (
    Row("easy", ("greedy",), "classic", 20, 45),
    Row("normal", ("greedy",), "classic", 65, 85),
    Row("hard", ("greedy",), "classic", 94, matches=2000),
    Row("hard", ("greedy",), "quick", 89, matches=2000),
    Row("hard", ("greedy",), "dhumbal", 94, matches=2000),
    Row("expert", ("greedy",), "classic", 98),
    Row("expert", ("greedy",), "quick", 94),
    Row("expert", ("greedy",), "dhumbal", 98),
    Row("normal", ("easy",), "classic", 70),
    Row("skilled", ("normal",), "classic", 72, 90),
    Row("hard", ("skilled",), "classic", 72, 90),
    Row("hard", ("normal",), "classic", 70),
    Row("expert", ("hard",), "classic", 70),
    Row("expert", ("hard",), "quick", 62),
    Row("expert", ("hard",), "dhumbal", 62),
    Row("expert", ("hard",), "hostel", 62),
    Row("expert", ("hard",) * 3, "classic", 38, matches=2000),
    Row("expert", ("hard",), "everyday"),
    Row("expert", ("hard",), "random", 70),
    *(Row("expert", ("hard",), "classic", 65, matches=200, extreme=each) for each in extremes()),
    *(Row("expert", (FIRST,), variant, 50) for variant in ("classic", "quick", "dhumbal")),
    Row("expert", (FIRST,) * 3, "classic", 27),
    Row("hard", ("greedy",), "random", 80),
    Row("hard", ("greedy",), "wins", matches=200),
    Row("skilled", ("normal",), "random"),
    Row("hard", ("skilled",), "random"),
    Row("normal", ("greedy",), "random"),
    Row("easy", ("greedy",), "random"),
    Row("expert", ("waiter", "trapper", "careless"), "classic", matches=400),
    Row("hard", ("waiter", "trapper", "careless"), "classic", matches=400),
)


def waiter(view: View) -> Move:
    """Plays as `hard`, but for ten turns calls only on 2 or less."""
    if view.slap_card is None and view.total > 2 and _turn(view) < 10:
        return best_play(view)
    return hard(view)


def trapper(view: View) -> Move:
    """Plays as `hard`, but sits on a low hand for as long as a short hand may call into it."""
    lurking = min(view.hand_sizes[seat] for seat in rivals(view)) <= 2 and _turn(view) < 12
    return best_play(view) if view.slap_card is None and lurking else hard(view)


def careless(view: View) -> Move:
    """Plays as `hard`, but calls at once, and one turn in six throws anything."""
    if view.slap_card is None and may_call(view):
        return CALL
    chance = random.Random(f"{view.round_number} {view.throws} {view.hand}")
    if view.slap_card is None and chance.random() < 1 / 6:
        return Play(chance.choice(sensible_throws(view)))
    return hard(view)


def _turn(view: View) -> int:
    return view.throws // (len(rivals(view)) + 1)


FIELD: dict[str, Player] = {"waiter": waiter, "trapper": trapper, "careless": careless}


def rule_sets(row: Row, scale: float, seed: int) -> list[Rules]:
    if row.variant in VARIANTS:
        changes = dict([row.extreme] if row.extreme else [])
        return [with_options(find_variant(row.variant).rules, changes)]
    chance, count = random.Random(seed), max(2, round(row.matches * scale / MATCHES_A_RULE_SET))
    return [_drawn_rules(row.variant, chance) for _ in range(count)]


def _drawn_rules(kind: str, chance: random.Random) -> Rules:
    if kind in RANDOM_ENDS:
        end = chance.choice(RANDOM_ENDS[kind])
        return random_rules(chance, target=100, match_rounds=10, match_end=end)
    changes = {name: chance.choice(values) for name, values in EVERYDAY.items()}
    return with_options(find_variant(chance.choice(VARIANTS)).rules, changes | {"target": 100})


def play(row: Row, scale: float, seed: int, jobs: int, field: dict[str, Player]) -> list[Tally]:
    """One tally for each rule set."""
    players = tuple(field.get(name, name) for name in (row.player, *row.rivals))
    tables = rule_sets(row, scale, seed)
    deals = max(1, round(row.matches * scale / len(tables) / len(players)))
    tallies = []
    for number, rules in enumerate(tables):
        contest = Contest(rules, players, deals * len(players), seed + number)
        # Starting workers would take longer than the few matches of a random set.
        tallies.append(simulate(contest, jobs if len(tables) == 1 else 1))
        if tallies[-1].matches < contest.matches:
            raise SystemExit("Stopped.")
    return tallies


def interval(tallies: list[Tally]) -> tuple[float, float]:
    """Matches under one random set are alike, so there the sets are the sample."""
    if len(tallies) == 1:
        return tallies[0].interval(0)
    shares = [tally.win_rate(0) for tally in tallies]
    reach = NormalDist().inv_cdf(0.975) * stdev(shares) / len(shares) ** 0.5
    return max(0, fmean(shares) - reach), min(1, fmean(shares) + reach)


def report(row: Row, tallies: list[Tally]) -> str:
    tally = Tally.empty(1 + len(row.rivals))
    for each in tallies:
        tally.add(each)
    share, (low, high) = 100 * tally.win_rate(0), interval(tallies)
    verdict = ""
    if row.least is not None:
        met = row.least <= share <= row.most
        verdict = f"{'met' if met else 'MISSED'} ({row.least:g} to {row.most:g})"
    player = tally.players[0]
    return (
        f"{row.name:48} {share:5.1f}% ({100 * low:.1f} to {100 * high:.1f}) of {tally.matches},"
        f" caught {100 * player.caught / max(1, player.calls):.1f}%  {verdict}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=[""])
    parser.add_argument("--scale", type=float, default=1, help="multiplies the matches played")
    parser.add_argument("--seed", type=int, default=FRESH_SEED)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--first", type=Path, help="a checkout of the first release")
    args = parser.parse_args()
    command = sys.executable, Path(__file__).with_name("released_expert.py"), args.first
    field = FIELD | {FIRST: f"exec:{shlex.join(map(str, command))}"}
    rows = [row for row in ROWS if any(part in row.name for part in args.rows)]
    rows = [row for row in rows if args.first or FIRST not in row.rivals]
    if not rows:
        parser.error(f"no such row; there are {', '.join(row.name for row in ROWS)}")
    for row in rows:
        started = time.monotonic()
        line = report(row, play(row, args.scale, args.seed, args.jobs, field))
        print(f"{line}  [{time.monotonic() - started:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
