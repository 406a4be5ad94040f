import random
from dataclasses import replace
from itertools import permutations, product

import pytest

from game.coach.lesson import Lesson, Slip
from game.coach.lesson_script import PUPIL, TEACHER, Topic
from game.core.cards import JOKER, points
from game.core.errors import Illegal
from game.core.legality import legal_moves, turns_to_wait
from game.core.moves import CALL, SLAP, Play
from game.core.options import Rules, has_runs
from game.core.throws import Shape
from game.match.match import Match, steps
from game.match.record import Notes, Seat
from tools.random_rules import random_rules

SEATS = Seat("You"), Seat("Dolma")
SHAPES = {
    Topic.THROW: Shape.SINGLE,
    Topic.SET: Shape.SET,
    Topic.ANOTHER_SET: Shape.SET,
    Topic.RUN: Shape.RUN,
}


def rules_of_every_shape():
    """Every mix of the options that size the script's throws, with the others drawn at random."""
    chance, names = random.Random(6), ("hand_size", "min_run", "max_run", "slapdown", "last_turn")
    for values in product(range(3, 8), (2, 3, 4), (3, 4, 5, 8), (False, True), (False, True)):
        for extremes in ({}, {"target": 20, "call_limit": 3, "first_call_turn": 5}):
            yield random_rules(chance, **dict(zip(names, values, strict=True)), **extremes)


def lesson_for(rules):
    return Lesson("classic", rules, SEATS, Notes(call_word="Jhyap!", caught_word="Gotcha!"))


def positions(lesson):
    """Plays the lesson through, stopping before each move and at the end of each round."""
    while True:
        yield lesson.due
        if lesson.is_complete:
            return
        if lesson.due is None:
            lesson.next_round()
        else:
            lesson.play(lesson.due.move)


@pytest.fixture(scope="module")
def finished():
    lessons = [lesson_for(rules) for rules in rules_of_every_shape()]
    return [(lesson, [turn for turn in positions(lesson) if turn]) for lesson in lessons]


def test_the_lesson_is_a_legal_match_with_a_call_that_stands_and_one_that_is_caught(finished):
    for lesson, _ in finished:
        won, lost = Match.replay(lesson.record()).results
        assert (won.caller, won.catchers, won.winner) == (PUPIL, (), PUPIL), lesson.rules
        assert (lost.caller, lost.catchers) == (PUPIL, (TEACHER,)), lesson.rules
        assert lost.lines[TEACHER].hand < lost.lines[PUPIL].hand


def test_only_what_the_rules_make_impossible_is_left_out(finished):
    for lesson, turns in finished:
        rules, topics = lesson.rules, [turn.topic for turn in turns if turn.topic]
        once = [topic for topic in topics if topic not in (Topic.ANOTHER_SET, Topic.TOO_EARLY)]
        assert len(once) == len(set(once))
        assert len(topics) == lesson.progress[0] == lesson.progress[1]
        assert {Topic.THROW, Topic.SET, Topic.CALL, Topic.RISKY_CALL} <= set(topics)
        assert sum(topic.name.startswith("PILE") for topic in topics) == 1
        assert (Topic.RUN in topics) == has_runs(rules), rules
        assert (Topic.SLAP in topics) == rules.slapdown


def test_each_step_shows_what_its_topic_says(finished):
    for lesson, turns in finished:
        rules = lesson.rules
        for turn, (_, before, move, after, *_) in zip(turns, steps(lesson.record()), strict=True):
            hand, topic = before.hands[PUPIL], turn.topic
            assert (before.to_move == PUPIL) == (topic is not None)
            if topic in SHAPES:
                assert (after.latest.shape, move.take) == (SHAPES[topic], None)
            if topic is Topic.THROW:
                assert points(move.cards, rules) == max(points([card], rules) for card in hand)
            elif topic in (Topic.PILE_FOR_RUN, Topic.PILE_FOR_SET):
                group = turns[turns.index(turn) + 2].move.cards
                assert set(group) - set(hand) == {move.take}
            elif topic is Topic.TOO_EARLY:
                assert turns_to_wait(before.view(PUPIL)) and len(move.cards) == 1
            elif topic is Topic.PILE_FOR_LOW_CARD:
                assert points(after.hands[PUPIL], rules) <= rules.call_limit
            elif topic is Topic.JOKER:
                assert after.latest.shape is Shape.RUN and JOKER in after.latest.cards[1:-1]
            elif topic is Topic.PRACTICE:
                throws = [each.cards for each in legal_moves(before.view(PUPIL)) if each != CALL]
                assert tuple(sorted(move.cards)) == max(
                    throws, key=lambda cards: points(cards, rules)
                )
            elif topic is Topic.RISKY_CALL:
                assert len(before.hands[TEACHER]) == 2


def test_no_move_but_the_one_asked_for_is_let_through():
    lesson = lesson_for(Rules(slapdown=True, call_limit=15))
    slips = set()
    for turn in filter(None, positions(lesson)):
        found = {move: lesson.slip(move) for move in legal_moves(lesson.view(lesson.state.to_move))}
        assert list(found.values()).count(None) == 1, turn
        slips |= set(found.values())
    assert slips == {None, *Slip}


@pytest.mark.parametrize("order", range(6))
def test_the_cards_may_be_thrown_in_any_order(order):
    lesson = lesson_for(replace(Rules(), hand_size=6, slapdown=order % 2 == 1))
    while not lesson.is_complete:
        if lesson.due is None:
            lesson.next_round()
        move = lesson.due.move
        if lesson.due.topic and isinstance(move, Play):
            orders = list(permutations(move.cards))
            move = move._replace(cards=orders[-order % len(orders)])
        assert lesson.slip(move) is None
        lesson.play(move)
    assert lesson.results[-1].catchers == (TEACHER,)


@pytest.mark.parametrize("match_end", ["rounds", "wins"])
def test_a_match_of_one_round_is_still_taught_in_two(match_end):
    rules = Rules(match_end=match_end, match_rounds=1)
    lesson = lesson_for(rules)
    list(positions(lesson))
    assert (len(lesson.results), lesson.taught_rules) == (2, rules)


def test_the_second_deal_waits_for_the_first_round_to_end():
    lesson = lesson_for(Rules())
    assert lesson.slip(SLAP) is Slip.WRONG_KIND
    with pytest.raises(Illegal):
        lesson.next_round()
