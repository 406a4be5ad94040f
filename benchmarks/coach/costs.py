"""The cost that the coach states for a move, beside what play-outs of both moves find.

A play-out goes to the end of the round with `expert` in every seat. It needs gcc or clang.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks.coach.tables import moments
from game.coach.verdict import LEAST_LOSS, Appraisal, Label, label_for
from game.core.legality import same_move
from game.core.moves import CALL, Move
from game.match.match import Step
from training.playouts import built_playouts

RANDOM_SHARE = 0.25  # of the matches, which have random rules
MOVES, SHUFFLES = 40_000, 16
WITHIN_SHARE, WITHIN_POINTS = 0.25, 0.3
MOVES_TO_BLAME, BLAMED_SHARE = 4000, 0.9
FIRST_LOOK, WORTH_A_SECOND_LOOK, SECOND_LOOK = 100, 1.5, 1500  # play-outs, points, play-outs


class Judged(NamedTuple):
    steps: list[Step]
    best: Move
    stated: float


def costs(scale: float, seed: int) -> bool:
    """The other hands are those that were really held, so the coach has no say in what is found."""
    groups: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with built_playouts(seed) as trainer:
        for steps, best, stated in islice(other_than_advised(seed), round(MOVES * scale)):
            pair = stated, trainer.cost(steps, best, SHUFFLES)
            groups[label_for(stated).value].append(pair)
            if CALL in (best, steps[-1].move):
                groups["call held back" if best is CALL else "call made"].append(pair)
    print("                 moves  stated   found")
    names = [*(label.value for label in Label), "call made", "call held back"]
    return not [name for name in names if not _agrees(name, groups[name])]


def blame(scale: float, seed: int) -> bool:
    """To know what one move truly costs, the hidden cards must be dealt many times over."""
    labels = []
    sample = (each for each in other_than_advised(seed) if each.steps[-1].before.caller is None)
    with built_playouts(seed) as trainer:
        for steps, best, stated in islice(sample, round(MOVES_TO_BLAME * scale)):
            if (
                trainer.cost(steps, best, FIRST_LOOK, redealt=True) >= WORTH_A_SECOND_LOOK
                and trainer.cost(steps, best, SECOND_LOOK, True) >= LEAST_LOSS[Label.BLUNDER]
            ):
                labels.append(label_for(stated))
    share = fmean(label.is_fault for label in labels)
    margin = 1.96 * (share * (1 - share) / len(labels)) ** 0.5
    print(f"{len(labels)} moves cost 4 points or more, and {share:.1%} ± {margin:.1%} were blamed")
    print(", ".join(f"{label.value} {labels.count(label)}" for label in Label))
    return share >= BLAMED_SHARE


def other_than_advised(seed: int) -> Iterator[Judged]:
    for steps, levels in moments(seed, RANDOM_SHARE):
        state, move = steps[-1].before, steps[-1].move
        if levels[state.to_move] != "expert":
            appraisal = Appraisal(state.view(state.to_move))
            if not same_move(best := appraisal.ranked[0].move, move, state.rules):
                yield Judged(steps, best, appraisal.loss(move))


def _agrees(name: str, pairs: list[tuple[float, float]]) -> bool:
    stated, found = map(fmean, zip(*pairs, strict=True))
    margin = 1.96 * stdev(each[1] - each[0] for each in pairs) / len(pairs) ** 0.5
    met = max(abs(stated - found), margin) <= max(WITHIN_POINTS, WITHIN_SHARE * stated)
    verdict = "" if met else "MISSED"
    print(f"{name:15} {len(pairs):6} {stated:7.2f} {found:7.2f} ± {margin:.2f}  {verdict}")
    return met
