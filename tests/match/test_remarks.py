from functools import cache

import pytest

from game.bots.cast import EMBLEM_OF
from game.bots.greedy import greedy
from game.core.options import Rules
from game.match import highlights
from game.match.match import Match
from game.match.record import Seat
from game.match.remarks import LINES, Occasion, Remark, greeting, last_word, remarks
from game.text.cast import HABITS, said

CAST = [Seat(name, "easy", emblem) for name, emblem in EMBLEM_OF.items()]
TRUE_WHEN = {
    Occasion.OUT: lambda result, seat: seat in result.out and seat in result.shown,
    Occasion.CATCHES: lambda result, seat: seat in result.catchers,
    Occasion.CAUGHT: lambda result, seat: seat == result.caller and result.catchers,
    Occasion.BONUS: lambda result, seat: result.scores[seat] < result.lines[seat].reached,
    Occasion.HEAVY: lambda result, seat: result.lines[seat].counted >= 25,
    Occasion.CALLS: lambda result, seat: seat == result.caller and not result.catchers,
}


@cache
def played(seed):
    rules = Rules(call_limit=15, bonus="halve", bonus_scores=(20, 30, 40, 50), target=150)
    match = Match.new("classic", rules, [Seat("You"), *CAST[seed : seed + 3]], seed)
    while not match.is_over:
        if match.state.result is not None:
            match.next_round()
        match.play(greedy(match.view(match.state.to_move)))
    return match


def test_what_is_said_is_true_never_repeated_and_never_taken_back():
    heard = set()
    for match in map(played, range(6)):
        seats, results = match.seats, match.results
        spoken = remarks(seats, results)
        assert spoken[:3] == remarks(seats, results[:3])
        for remark, result in zip(spoken, results, strict=True):
            if remark:
                assert remark.seat != 0 and TRUE_WHEN[remark.occasion](result, remark.seat)
                heard.add(remark.occasion)
        closing = last_word(seats, results)
        assert (closing.seat if closing else 0) in match.winners
        lines = [said(each) for each in (greeting(seats, 0), *spoken, closing) if each]
        assert len(lines) == len(set(lines))
    assert heard == set(TRUE_WHEN)


def test_each_of_the_cast_has_a_habit_and_lines_of_their_own():
    lines = [
        said(Remark(0, name, occasion, line))
        for name in EMBLEM_OF
        for occasion in Occasion
        for line in range(LINES[occasion])
    ]
    assert len(set(lines)) == len(lines) and set(HABITS) == set(EMBLEM_OF)


@pytest.mark.parametrize("seed", range(6))
def test_the_story_is_of_rounds_that_went_as_it_says(seed):
    match = played(seed)
    results, [winner] = match.results, match.winners

    def ahead(result):
        left = set(result.shown) - set(result.out) - {winner}
        return all(result.scores[winner] < result.scores[seat] for seat in left)

    turn = highlights.turning_point(match.rules, results)
    assert all(map(ahead, results[turn:])) and (turn == 0 or not ahead(results[turn - 1]))
    caught = [result.lines[result.caller].hand for result in results if result.catchers]
    best = results[highlights.best_catch(results)]
    assert best.catchers and best.lines[best.caller].hand == min(caught)
