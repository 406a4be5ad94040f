"""Each costly move is put down to the habit that a player would see in it."""

import pytest

from game.coach.habits import Habit
from game.coach.verdict import judge
from game.core.notation import parse_move
from tests.bots.matches import own_view
from tests.core.positions import after, position
from tools.habitual import PLANTED

SHORT_RIVAL = "QC QD QH QS 9H", "QC QD QH QS > stock"


def habit(state, move):
    return judge(own_view(state), parse_move(move)).habit


@pytest.mark.parametrize(
    ("hand", "pile", "move", "wanted"),
    [
        ("JK 5D 8H 9S KD", "QS", "JK > stock", Habit.LOSES_JOKERS),
        ("KC KH KD 3S 9D", "QS", "9D > stock", Habit.MISSES_GROUPS),
        ("2C 5D 7H 9S KD", "QS", "2C > stock", Habit.HOLDS_HIGH),
        ("9C 9D 2H 4S KD", "9S", "KD > stock", Habit.PASSES_PILE),
        ("2C 5D 7H 3S KD", "JS", "KD > JS", Habit.TAKES_TOO_MUCH),
        ("AC AD 2H JK JK", "QS", "2H > stock", Habit.CALLS_LATE),
    ],
)
def test_a_fault_is_put_down_to_its_habit(hand, pile, move, wanted):
    assert habit(position(hand, "3C 4D 6H 10S QD", pile=pile), move) is wanted


def test_a_low_card_thrown_before_a_king_is_holding_high_even_to_a_short_hand():
    start = position("2C 5D 7H 9S KD", SHORT_RIVAL[0], starter=1, stock="AH")
    assert habit(after(start, SHORT_RIVAL[1]), "2C > stock") is Habit.HOLDS_HIGH


def test_every_habit_is_planted_in_the_benchmark():
    assert set(PLANTED) == set(Habit)


@pytest.mark.parametrize(("bonus", "wanted"), [("minus_50", Habit.MISSES_BONUSES), ("none", None)])
def test_passing_up_a_draw_that_may_land_on_the_bonus_is_missing_the_bonus(bonus, wanted):
    """On 83, keeping the ace and the 6 lands on 100 with any ten, and a call is near."""
    start = position("3C AH 6S", "7C 7D 7H", stock="AD 2S", starter=1, scores=[83, 42], bonus=bonus)
    assert habit(after(start, "7C 7D 7H > stock"), "6S > stock") is wanted


def test_a_sure_call_held_back_is_a_late_call_even_with_a_costly_joker():
    state = position("AC AD JK JK AH", "3C 4D 6H 10S QD", pile="QS", joker_penalty=25)
    assert habit(state, "AC > stock") is Habit.CALLS_LATE
