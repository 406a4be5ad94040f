import json
import random
import sys

import pytest

from game.arena.contest import Contest
from game.arena.errors import BadPlayer
from game.arena.simulation import simulate
from game.arena.tally import WHOLE_WIN, PlayerTally, wilson
from game.bots.greedy import greedy
from game.core.moves import Play
from game.core.options import Rules
from tests.core.positions import refusal


def never_calls(view):
    return Play(view.hand[:1])


def test_each_deal_is_played_from_every_seat(tmp_path):
    players = ("greedy", "easy", greedy)
    simulate(Contest(Rules(target=20), players, 6, records=tmp_path))
    records = [json.loads(path.read_text()) for path in sorted(tmp_path.iterdir())]
    assert [[seat["name"] for seat in record["seats"]] for record in records] == 2 * [
        ["greedy", "easy", "outside"],
        ["outside", "greedy", "easy"],
        ["easy", "outside", "greedy"],
    ]
    firsts = [record["rounds"][0] for record in records]
    deals = [(first["starter"], first["hands"], first["stock"]) for first in firsts]
    assert deals == 3 * deals[:1] + 3 * deals[3:4] and deals[0] != deals[3]


def test_neighbouring_seeds_share_no_deals():
    contests = [Contest(Rules(), ("greedy", "greedy"), 200, seed) for seed in range(5)]
    assert len({each.deal_number(match) for each in contests for match in range(200)}) == 500


def test_wins_and_calls_follow_the_player_round_the_table():
    tally = simulate(Contest(Rules(target=60), (never_calls, "greedy"), 4))
    idle, caller = tally.players
    assert (tally.win_rate(0), tally.win_rate(1)) == (0, 1)
    assert (idle.calls, caller.calls) == (0, tally.rounds)
    assert idle.points >= 4 * 60 > caller.points
    assert idle.times.total() + caller.times.total() == tally.turns


def test_stalemates_are_counted():
    tally = simulate(Contest(Rules(target=20), (never_calls, never_calls), 2))
    assert tally.stalemates == tally.rounds == tally.turns / 100


def test_a_shared_win_is_split():
    rules = Rules(target=20, match_end="first_bust", caught_zero="catchers", call_limit=15)
    wins = []
    tally = simulate(
        Contest(rules, ("greedy",) * 5, 100),
        progress=lambda so_far: wins.append(so_far.players[0].wins),
    )
    assert any(total % WHOLE_WIN for total in wins)
    assert sum(map(tally.win_rate, range(5))) == pytest.approx(1)


def test_a_worker_that_dies_ends_the_run():
    contest = Contest(Rules(), (sys.exit, "greedy"), 4)
    assert refusal(simulate, contest, jobs=2).code is BadPlayer.WORKER_LOST


@pytest.mark.parametrize(
    ("share", "trials", "interval"),
    [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(share, trials, interval):
    assert wilson(share, trials) == pytest.approx(interval, abs=1e-4)


def test_timings_are_right_to_a_hundredth_in_bounded_memory():
    chance, player = random.Random(0), PlayerTally()
    times = sorted(int(chance.lognormvariate(13, 1)) for _ in range(20_000))
    for nanoseconds in times:
        player.note_decision(nanoseconds)
    assert player.decision_ms(0.5) == pytest.approx(times[9_999] / 1e6, rel=0.01)
    assert player.decision_ms(0.99) == pytest.approx(times[19_799] / 1e6, rel=0.01)
    assert len(player.times) < 1000
