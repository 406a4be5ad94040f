"""Mines the drills that ship, and writes assets/drills.json. It needs gcc or clang.

python -m tools.drills [--rounds 1700] [--seed 1]

A drill that still holds is kept, so that players keep what they have solved. Give a new seed to
fill the gaps. Check what it writes with `python -m benchmarks.coach drills`, on other seeds.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from game.bots.levels import LEVELS, bot_for
from game.career.drills.shipped import FILE, GRADES, Shipped, Theme, file_text, shipped_drills
from game.coach.drill import Drill
from game.coach.reasons import Why
from game.resources import resource
from tools.drills.finds import Find, feeding_in_round, finds_in_round, found_again
from tools.drills.proof import lead_over, refused_moves
from training.playouts import Playouts, built_playouts

A_THEME = 18
_FEEDING_ROUNDS = 6  # for each ordinary round
_LEAST_MARGIN = 2.0  # points: play-outs seldom confirm less
_CLOSE = 4.0  # points
_SURELY_WORSE, _ABOUT_AS_GOOD = 0.4, 1.0  # points
_MOST_PLAYOUTS, _PLAYOUTS_IF_ACCEPTED = 1500, 380


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=1700)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.rounds)
    finds = [find for seed in seeds for find in finds_in_round(seed)]
    seeds = range(seeds.stop, seeds.stop + _FEEDING_ROUNDS * args.rounds)
    finds += (find for seed in seeds for find in feeding_in_round(seed))
    old = [find for each in shipped_drills() for find in found_again(each.drill)]
    keys = {find.drill.key for find in old}
    new = [find for find in finds if find.drill.key not in keys and find.margin >= _LEAST_MARGIN]
    with built_playouts(args.seed) as trainer:
        drills = list(chosen(old, new, trainer))
    resource(FILE).write_text(file_text(drills), encoding="utf-8")


def chosen(old: list[Find], new: list[Find], trainer: Playouts) -> Iterator[Shipped]:
    """A theme is graded by how many levels miss each drill, and then by how close it is."""
    for theme in Theme:
        found = [find for find in old if find.theme is theme]
        found += _varied(find for find in new if find.theme is theme)
        confirmed = (find for find in found if _is_confirmed(trainer, find.drill))
        kept = sorted(islice(confirmed, A_THEME), key=lambda find: (_missed_by(find), -find.margin))
        print(f"{theme.value}: {len(kept)} confirmed, from {len(found)} found", flush=True)
        for place, find in enumerate(kept):
            grade = 1 + GRADES * place // len(kept)
            yield Shipped(find.drill.key, theme, grade, find.drill.stored())


def _varied(finds: Iterable[Find]) -> list[Find]:
    """One from a round, and each kind in turn, so that no one trick solves a theme."""
    kinds: dict[tuple[Why, bool], list[Find]] = defaultdict(list)
    for find in {find.seed: find for find in finds}.values():
        kinds[find.why, find.margin < _CLOSE].append(find)
    commonest_first = sorted(kinds.values(), key=len, reverse=True)
    return [find for turn in zip_longest(*commonest_first) for find in turn if find]


def _missed_by(find: Find) -> int:
    state = find.drill.match().state
    moves = (bot_for(level)(state.view(state.to_move)) for level in LEVELS)
    return sum(not find.drill.accepts(move) for move in moves)


def _is_confirmed(trainer: Playouts, drill: Drill) -> bool:
    return all(
        lead_over(trainer, drill, move, _SURELY_WORSE, _MOST_PLAYOUTS).at_least > _SURELY_WORSE
        for move in refused_moves(drill)
    ) and all(
        lead_over(trainer, drill, move, _ABOUT_AS_GOOD, _PLAYOUTS_IF_ACCEPTED).points
        < _ABOUT_AS_GOOD
        for move in drill.accepted[1:]
    )


if __name__ == "__main__":
    main()
