from dataclasses import replace

import pytest

from game.coach.lesson_script import PUPIL, Topic
from game.core.options import Rules
from game.text import lesson as words
from tests.coach.test_lesson import lesson_for, positions


def all_that_is_said(**options):
    """By topic, with the two rounds' endings under 1 and 2."""
    lesson = lesson_for(replace(Rules(), **options))
    said = {"aim": words.aim(lesson.view(PUPIL))}
    for turn in positions(lesson):
        if turn is None:
            said[len(lesson.results)] = words.outcome(lesson.results[-1], lesson.notes)
        elif turn.topic:
            said[turn.topic] = words.step(turn, lesson.view(PUPIL), lesson.notes)
    return {key: " ".join(speech) for key, speech in said.items()}


@pytest.mark.parametrize(
    ("options", "topic", "phrase"),
    [
        ({}, "aim", "add up to 38"),
        ({"face_values": "rank"}, "aim", "a king 13"),
        ({"face_values": "rank"}, Topic.THROW, "K♠ counts 13"),
        ({}, Topic.PILE_FOR_RUN, "either end of the last throw.\nMy 6♥ goes well with your 4♥ 5♥."),
        ({"pickup": "any"}, Topic.PILE_FOR_RUN, "any card of the last throw"),
        ({"pickup": "run_ends"}, Topic.PILE_FOR_RUN, "any card of a set"),
        ({"pick_rule": True}, Topic.PILE_FOR_RUN, "the pile is open to you"),
        ({"hand_size": 3}, Topic.PILE_FOR_LOW_CARD, "My 2♥ is far lower than your Q♦"),
        ({"min_run": 2}, Topic.RUN, "2 or more"),
        ({"min_run": 4}, Topic.RUN, "sheds 22 points"),
        ({"call_limit": 11}, Topic.CALL, "With 11 or less"),
        ({}, Topic.CALL, "Jhyap!"),
        ({}, Topic.JOKER, "Here it is the J♠"),
        ({"jokers": 0}, Topic.PRACTICE, "sheds the most"),
        ({}, Topic.RISKY_CALL, "as low as yours"),
        ({"tie_is_caught": False}, Topic.RISKY_CALL, "is lower than yours"),
        ({}, 1, "Your 3 beats my 8"),
        ({"caught_penalty": 25}, 2, "your 3 and a penalty of 25"),
        ({"caught_adds_hand": False}, 2, "You score a penalty of 30"),
        ({"caught_penalty": 0}, 2, "your 3, instead of nothing"),
        ({"caught_penalty": 0, "caught_adds_hand": False}, 2, "no penalty"),
        ({}, 2, "Gotcha!"),
    ],
)
def test_the_teacher_speaks_of_the_rules_in_force(options, topic, phrase):
    assert phrase in all_that_is_said(**options)[topic]


def test_a_pack_without_jokers_is_taught_without_them():
    assert "joker" not in " ".join(all_that_is_said(jokers=0).values()).lower()


def test_the_farewell_says_how_this_match_would_end():
    assert "Reach 200 and you are out" in words.farewell(Rules())
    rules = Rules(match_end="first_bust", bust_when="passed", target=75)
    assert "ends when a score passes 75" in words.farewell(rules)
