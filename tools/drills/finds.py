"""Positions from matches between experts in which a weaker level goes clearly wrong."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.bots.levels import LEVELS, bot_for
from game.career.drills.shipped import Theme
from game.coach.drill import Drill, drill_at, every_move, explain
from game.coach.reasons import Reason, Why
from game.coach.stops import single_rounds
from game.coach.verdict import LEAST_LOSS, Appraisal, Label
from game.core.cards import JOKER
from game.core.moves import CALL, Play
from game.core.options import with_options
from game.core.view import View
from game.match.match import Match, Step
from game.match.record import Notes, Seat
from game.storage.variants.catalogue import built_in_variants

_TEMPTED = ("normal", "easy", "greedy")  # `hard` is too slow to ask at every move
_LONGEST_ROUND = 8  # turns for each seat: a longer one is too much to take in
_JOKER_RULES = ({}, {}, {}, {"joker_swap": True}, {"joker_penalty": 25})

_OF_BONUS = {
    *(Why.LANDS_ON_BONUS, Why.CALL_FOR_BONUS, Why.DRAWS_FOR_BONUS),
    *(Why.WAIT_RIVAL_BONUS, Why.WAIT_RIVAL_MAY_LAND),
}
_OF_ENDING = {Why.CALL_TO_BUST, Why.WAIT_OR_BUST, Why.STAYS_IN, Why.CALL_FROM_BEHIND}
_OF_FEEDING = {Why.STARVES, Why.DENIES_LOW, Why.COVERS}
_OF_JOKERS = {Why.KEEPS_JOKER, Why.SHEDS_JOKER, Why.SWAPS_JOKER, Why.TAKES_JOKER}


class Find(NamedTuple):
    drill: Drill
    theme: Theme
    why: Why
    missed_by: int  # of the levels beneath `expert`
    margin: float  # the cost of the best move that is refused
    round_name: tuple[int, int]  # its match's seed and its number


def finds_in_match(seed: int) -> Iterator[Find]:
    match = _new_match(seed)
    while not match.is_over:
        if match.state.result:
            match.next_round()
        view = match.view(match.state.to_move)
        appraisal = Appraisal(view)
        if not view.out and view.throws < _LONGEST_ROUND * len(view.scores):
            yield from _finds_here(match, appraisal, seed)
        match.play(appraisal.ranked[0].move)


def _new_match(seed: int) -> Match:
    chance = Random(seed)
    variant = chance.choice(built_in_variants())
    rules = with_options(variant.rules, chance.choice(_JOKER_RULES) if variant.rules.jokers else {})
    seats = [Seat(f"expert {seat + 1}", "expert") for seat in range(chance.choice((2, 2, 3, 4)))]
    notes = Notes("", variant.call_word, variant.caught_word)
    return Match.new(variant.name, rules, seats, seed, notes)


def _finds_here(match: Match, appraisal: Appraisal, seed: int) -> Iterator[Find]:
    view, state = appraisal.view, match.state
    for move in dict.fromkeys(bot_for(level)(view) for level in _TEMPTED):
        if appraisal.loss(move) < LEAST_LOSS[Label.MISTAKE]:
            continue
        one_round = single_rounds(match)[view.round_number]
        step = Step(len(one_round.rounds[0].moves) + 1, state, move, state, ())
        if (drill := drill_at(one_round, step, appraisal)) is None:
            return
        reason = explain(view, drill.answer, move).hint.reason
        if theme := _theme(view, drill, reason):
            missed_by = sum(not drill.accepts(bot_for(level)(view)) for level in LEVELS[:-1])
            margin = every_move(view)[len(drill.accepted)].loss
            yield Find(drill, theme, reason.why, missed_by, margin, (seed, view.round_number))


def _theme(view: View, drill: Drill, reason: Reason) -> Theme | None:
    """By the coach's reason. The bonus or the scores must also be what makes the answer right."""
    answer, tempting, why = drill.answer, drill.tempting, reason.why
    if why in (Why.ON_BALANCE, Why.NARROW):
        return None
    if why in _OF_BONUS:
        without = view._replace(rules=replace(view.rules, bonus="none"))
        return Theme.BONUS if _changes_the_answer(without, drill) else None
    if why in _OF_ENDING:
        at_the_start = view._replace(scores=(0,) * len(view.scores))
        return Theme.ENDING if _changes_the_answer(at_the_start, drill) else None
    if why in _OF_FEEDING:
        return Theme.FEEDING
    if CALL in (answer, tempting):
        return Theme.CALL
    assert isinstance(answer, Play) and isinstance(tempting, Play)
    if why in _OF_JOKERS or JOKER in (*reason.cards, *answer.cards):
        return Theme.JOKERS
    takes = {move.take if isinstance(move, Play) else move for move in drill.accepted}
    return None if tempting.take in takes else Theme.TAKE


def _changes_the_answer(view: View, drill: Drill) -> bool:
    return not drill.accepts(Appraisal(view).ranked[0].move)
