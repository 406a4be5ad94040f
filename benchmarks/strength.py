"""The share of whole matches that each level wins, with duplicate deals and 95% intervals.

python benchmarks/strength.py [ROW ...] [--scale 1] [--seed N] [--jobs 1]

A ROW is any part of a row's name, such as `expert-hard` or `classic`. With none, all are played.
"""

import argparse
import random
import time
from typing import NamedTuple

from game.arena.contest import Contest, Player
from game.arena.simulation import simulate
from game.arena.tally import Tally
from game.bots.beliefs import rivals
from game.bots.hard import best_play, hard
from game.bots.throw_choice import sensible_throws
from game.core.legality import may_call
from game.core.moves import CALL, Move, Play
from game.core.options import OPTIONS, Rules, with_options
from game.core.view import View
from game.storage.variants.catalogue import find_variant

FRESH_SEED = 90210  # never used while tuning
RANDOM_RULE_SETS = 20


class Row(NamedTuple):
    player: str
    rivals: tuple[str, ...]
    variant: str
    least: float | None = None
    most: float = 100
    matches: int = 1000

    @property
    def name(self) -> str:
        alike = len(self.rivals) > 1 and len(set(self.rivals)) == 1
        rivals = f"{len(self.rivals)}x{self.rivals[0]}" if alike else "+".join(self.rivals)
        return f"{self.player}-{rivals}-{self.variant}"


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
    Row("hard", ("normal",), "classic", 70),
    Row("expert", ("hard",), "classic", 70),
    Row("expert", ("hard",), "quick", 62),
    Row("expert", ("hard",), "dhumbal", 62),
    Row("expert", ("hard",), "hostel", 62),
    Row("expert", ("hard",) * 3, "classic", 38, matches=2000),
    Row("expert", ("hard",), "random", 58),
    Row("hard", ("greedy",), "random"),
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


def random_rules(chance: random.Random) -> Rules:
    """Every option drawn evenly, but for a target and bonus scores that keep a match usual."""
    values: dict[str, object] = {}
    for name, option in OPTIONS.items():
        if option.kind == "flag":
            values[name] = chance.random() < 0.5
        elif option.kind == "number":
            values[name] = chance.randint(option.low, option.high)
        elif option.kind == "choice":
            values[name] = chance.choice(option.choices)
    target = values["target"] = chance.randint(50, 200)
    values["bonus_scores"] = chance.sample(range(10, target + 1), chance.randint(1, 4))
    return with_options(Rules(), values)


def play(row: Row, scale: float, seed: int, jobs: int) -> Tally:
    players = tuple(FIELD.get(name, name) for name in (row.player, *row.rivals))
    if row.variant == "random":
        chance = random.Random(seed)
        rule_sets = [random_rules(chance) for _ in range(RANDOM_RULE_SETS)]
    else:
        rule_sets = [find_variant(row.variant).rules]
    deals = max(1, round(row.matches * scale / len(rule_sets) / len(players)))
    total = Tally.empty(len(players))
    for number, rules in enumerate(rule_sets):
        contest = Contest(rules, players, deals * len(players), seed + number)
        tally = simulate(contest, jobs)
        if tally.matches < contest.matches:
            raise SystemExit("Stopped.")
        total.add(tally)
    return total


def report(row: Row, tally: Tally) -> str:
    share, (low, high) = 100 * tally.win_rate(0), tally.interval(0)
    verdict = ""
    if row.least is not None:
        met = row.least <= share <= row.most
        verdict = f"{'met' if met else 'MISSED'} ({row.least:g} to {row.most:g})"
    player = tally.players[0]
    return (
        f"{row.name:40} {share:5.1f}% ({100 * low:.1f} to {100 * high:.1f}) of {tally.matches},"
        f" caught {100 * player.caught / max(1, player.calls):.1f}%  {verdict}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=[""])
    parser.add_argument("--scale", type=float, default=1, help="multiplies the matches played")
    parser.add_argument("--seed", type=int, default=FRESH_SEED)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    rows = [row for row in ROWS if any(part in row.name for part in args.rows)]
    if not rows:
        parser.error(f"no such row; there are {', '.join(row.name for row in ROWS)}")
    for row in rows:
        started = time.monotonic()
        line = report(row, play(row, args.scale, args.seed, args.jobs))
        print(f"{line}  [{time.monotonic() - started:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
