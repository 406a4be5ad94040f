"""Whether calls are caught as often as the coach says that they would be."""

from collections import defaultdict
from itertools import islice
from statistics import fmean

from benchmarks.coach.tables import Moment, moments
from game.bots.levels import bot_for
from game.coach.odds import call_odds
from game.core.engine import apply
from game.core.legality import why_illegal
from game.core.moves import CALL

CHANCES, FULL_BAND, HONEST_WITHIN = 12_000, 200, 0.05


def odds(scale: float, seed: int) -> bool:
    """Every turn on which a call was legal counts, whether or not the seat called."""
    met = True
    for last_turn in (False, True):
        bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
        chances = filter(_may_call, moments(seed, last_turn=last_turn))
        for moment in islice(chances, round(CHANCES * scale)):
            state = moment.steps[-1].before
            stated = call_odds(state.view(state.to_move))
            bands[min(9, int(10 * stated))].append((stated, _would_be_caught(moment)))
        print(f"last_turn: {last_turn}\nband       cases  stated  caught     gap")
        for band, cases in sorted(bands.items()):
            met &= _report(band, cases)
    return met


def _report(band: int, cases: list[tuple[float, bool]]) -> bool:
    stated, caught = map(fmean, zip(*cases, strict=True))
    counts, honest = len(cases) >= FULL_BAND, abs(stated - caught) <= HONEST_WITHIN
    note = "too few to count" if not counts else "" if honest else "MISSED"
    margin = 196 * (caught * (1 - caught) / len(cases)) ** 0.5
    print(
        f"{10 * band:2}-{10 * band + 10:3}% {len(cases):8} {stated:7.1%} {caught:7.1%}"
        f" {100 * (stated - caught):+7.1f} ± {margin:.1f}  {note}"
    )
    return honest or not counts


def _may_call(moment: Moment) -> bool:
    state = moment.steps[-1].before
    return why_illegal(state.view(state.to_move), CALL) is None


def _would_be_caught(moment: Moment) -> bool:
    state = moment.steps[-1].before
    # The record's later refills belong to another line of play.
    state = apply(state._replace(deal=state.deal._replace(refills=state.refills)), CALL)[0]
    while state.result is None:
        state = apply(state, bot_for(moment.levels[state.to_move])(state.view(state.to_move)))[0]
    return bool(state.result.catchers)
