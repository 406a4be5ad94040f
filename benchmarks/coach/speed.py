"""How long a hint and a review take, beside a move by `greedy`."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from game.bots.greedy import greedy
from game.coach.hint import hint
from game.coach.review import review_match
from game.core.options import Rules
from game.match.match import steps
from tools.matches import played

T = TypeVar("T")

HINT_SECONDS, REVIEW_SECONDS = 0.3, 5

_FIRST_HINT = """
import time
from game.coach.hint import hint
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Seat
match = Match.new("classic", Rules(), [Seat("a"), Seat("b")], 1)
started = time.perf_counter()
hint(match.view(match.state.to_move))
print(time.perf_counter() - started)
"""


def speed(scale: float, seed: int) -> bool:
    first = float(subprocess.check_output([sys.executable, "-c", _FIRST_HINT]))
    print(f"First hint in a new process, numpy and the weights loading: {1000 * first:.0f} ms")
    met = first <= HINT_SECONDS
    print("table                  hint median   worst   greedy's move   20 rounds: moves  review")
    tables = (
        ("2 seats, 5 cards", Rules(target=1000), 2),
        ("4 seats, 5 cards", Rules(target=1000), 4),
        ("8 seats, 7 cards", Rules(target=1000, hand_size=7, decks=2, joker_in_sets=True), 8),
    )
    for title, rules, seats in tables:
        record = played(rules, ["normal"] * seats, seed, rounds=20).record()
        views = [step.before.view(0) for step in steps(record) if step.before.to_move == 0]
        hint(views[0])  # loading is counted above
        hints, plain = ([_seconds(work, view) for view in views] for work in (hint, greedy))
        review = _seconds(review_match, record)
        print(
            f"{title:22} {1000 * statistics.median(hints):8.1f} ms {1000 * max(hints):4.0f} ms"
            f" {1000 * statistics.median(plain):12.2f} ms {len(views):18} {review:5.2f} s"
        )
        met &= max(hints) <= HINT_SECONDS and review <= REVIEW_SECONDS
    return met


def _seconds(work: Callable[[T], object], argument: T) -> float:
    started = time.perf_counter()
    work(argument)
    return time.perf_counter() - started
