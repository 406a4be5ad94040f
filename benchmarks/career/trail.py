"""How often a level in the player's seat earns each star, and how long a stop takes."""

from collections import Counter
from math import sqrt
from random import Random

from game.career.trail import WIN, Stop, stars_in
from game.match.bot_seats import played_out
from game.match.length import MatchLength
from game.match.match import Match
from game.match.record import Notes, Seat


def play_stop(stop: Stop, level: str, seed: int) -> Match:
    seats = Seat("You"), *stop.company
    match = Match.new(stop.name, stop.variant.rules, seats, seed, Notes(stop=stop.name))
    return played_out(match, (level, *stop.seats))


def report_stop(stop: Stop, level: str, matches: int, seed: int) -> None:
    random, earned = Random(f"{stop.name} {seed}"), Counter[str]()
    turns = rounds = 0
    for _ in range(matches):
        match = play_stop(stop, level, random.getrandbits(40))
        earned.update(stars_in(match))
        turns += sum(len(each.moves) for each in match.record().rounds)
        rounds += len(match.results)
    won = earned[WIN] / matches
    minutes = MatchLength(len(stop.seats) + 1, turns / matches, rounds / matches).minutes("normal")
    feats = ", ".join(f"{feat} {earned[feat] / matches:.0%}" for feat in stop.feats)
    margin = 1.96 * sqrt(won * (1 - won) / matches)
    print(
        f"{stop.name:12} {level} wins {won:.1%} ± {margin:.1%}, {minutes:.1f} min; {feats}",
        flush=True,
    )
