from dataclasses import replace

import pytest

from game.coach.lesson_script import PUPIL, Topic
from game.core.options import Rules, option_values
from game.storage.settings.keys import DEFAULT_KEYS
from game.storage.variants.catalogue import built_in_variants
from game.text import lesson as words
from tests.coach.test_lesson import lesson_for, positions

NO_RUNS = {"min_run": 4, "max_run": 3}


def all_that_is_said(**options):
    """By topic, with the two rounds' endings under 1 and 2."""
    lesson = lesson_for(replace(Rules(), **options))
    said = {"aim": words.aim(lesson.view(PUPIL))}
    for turn in positions(lesson):
        if turn is None:
            said[len(lesson.results)] = words.outcome(
                lesson.results[-1], lesson.rules, lesson.notes
            )
        elif turn.topic:
            said[turn.topic] = words.step(turn, lesson.view(PUPIL), lesson.notes)
    said["after"] = [body for _, body in words.house_rules(lesson.taught_rules, lesson.topics)]
    return {key: " ".join(speech) for key, speech in said.items()}


@pytest.mark.parametrize(
    ("options", "topic", "phrase"),
    [
        ({}, "aim", "add up to 38"),
        ({"face_values": "rank"}, "aim", "a king 13"),
        ({"face_values": "rank"}, Topic.THROW, "K♠ is worth 13"),
        ({}, Topic.PILE_FOR_RUN, "either end of the last throw.\nMy 6♥ goes well with your 4♥ 5♥."),
        ({"pickup": "any"}, Topic.PILE_FOR_RUN, "any card of the last throw"),
        ({"pickup": "run_ends"}, Topic.PILE_FOR_RUN, "any card of a set"),
        ({"pick_rule": True}, Topic.PILE_FOR_RUN, "you can take from the discard pile"),
        ({"hand_size": 3}, Topic.PILE_FOR_LOW_CARD, "My 2♥ is far lower than your Q♦"),
        ({"min_run": 2}, Topic.RUN, "2 or more"),
        ({"min_run": 4}, Topic.RUN, "gets rid of 22 points"),
        ({"call_limit": 11}, Topic.CALL, "With 11 or less"),
        ({}, Topic.CALL, "Jhyap!"),
        ({}, Topic.JOKER, "Here it replaces the J♠"),
        ({"jokers": 0}, Topic.PRACTICE, "gets rid of the most"),
        ({}, Topic.RISKY_CALL, "as low as yours"),
        ({"tie_is_caught": False}, Topic.RISKY_CALL, "is lower than yours"),
        ({}, 1, "Your 3 beats my 8"),
        ({"caught_penalty": 25}, 2, "your 3 points plus a penalty of 25"),
        ({"caught_adds_hand": False}, 2, "You get a penalty of 30"),
        ({"caught_penalty": 0}, 2, "your 3 points instead of 0"),
        ({"caught_penalty": 0, "caught_adds_hand": False}, 2, "no penalty"),
        ({}, 2, "Gotcha!"),
        ({"pickup": "top"}, Topic.PILE_FOR_RUN, "the top card"),
        ({"max_run": 3}, Topic.RUN, "exactly 3 cards"),
        ({"max_run": 4}, Topic.RUN, "3 to 4 cards"),
        (NO_RUNS, Topic.PILE_FOR_SET, "My 6♥ goes well with your 6♦ 6♠."),
        (NO_RUNS, Topic.ANOTHER_SET, "no runs"),
        ({"min_run": 4, "hand_size": 3}, "after", "no runs"),
        ({"joker_in_runs": "gaps"}, Topic.JOKER, "cannot go at either end"),
        ({"joker_in_runs": "two_real"}, Topic.JOKER, "at least two cards are not jokers"),
        ({"joker_in_runs": "never"}, "after", "cannot be part of a run"),
        ({"joker_penalty": 15}, Topic.JOKER, "costs you 15"),
        ({"first_call_turn": 2}, Topic.CALL, "From turn 2 on"),
        ({"first_call_turn": 4}, Topic.TOO_EARLY, "turn 4 of a round, and this is only turn 3."),
        ({"last_turn": True}, Topic.CALL, "one last turn"),
        ({"last_turn": True}, 2, "My last turn took me down to 2"),
        ({"match_end": "wins"}, 1, "decided by rounds won"),
        ({"ace": "wraps"}, "after", "wrap around"),
        ({"joker_swap": True}, "after", "swap it for the joker"),
        ({"slapdown": True, "slap_on_runs": True}, "after", "extends the run"),
        ({"slapdown": True, "slap_last_card": True}, "after", "your only card"),
        ({"empty_stock": "ends_round"}, "after", "deck runs out"),
        ({"penalty_per_catcher": True}, "after", "penalty of 30 for each"),
        ({"caught_zero": "everyone"}, "after", "everyone else scores nothing"),
        ({"joker_penalty": 15}, "after", "but as 15"),
        ({"streak_bonus": 20}, "after", "20 points come off"),
    ],
)
def test_the_teacher_speaks_of_the_rules_in_force(options, topic, phrase):
    assert phrase in all_that_is_said(**options)[topic]


def test_a_pack_without_jokers_is_taught_without_them():
    assert "joker" not in " ".join(all_that_is_said(jokers=0).values()).lower()


def test_nothing_is_added_for_a_built_in_variant_or_for_a_rule_that_has_no_effect():
    idle = {"jokers": 0, "joker_swap": True, "joker_penalty": 9, "slap_last_card": True}
    for options in (idle, *(option_values(variant.rules) for variant in built_in_variants())):
        assert all_that_is_said(**options)["after"] == ""


def test_the_farewell_says_how_this_match_would_end():
    assert "reaches 200, you are eliminated" in words.farewell(Rules(), DEFAULT_KEYS)
    rules = Rules(match_end="first_bust", bust_when="passed", target=75)
    assert "ends when someone’s score passes 75" in words.farewell(rules, DEFAULT_KEYS)
    assert "A match lasts 1 round." in words.farewell(
        Rules(match_end="rounds", match_rounds=1), DEFAULT_KEYS
    )
    assert "first to win 5 rounds" in words.farewell(Rules(match_end="wins"), DEFAULT_KEYS)
