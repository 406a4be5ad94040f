import pytest

from game.core.errors import BadInput, GameError
from game.core.options import (
    OPTIONS,
    Rules,
    check_table,
    differences,
    option_values,
    typed_value,
    with_options,
)
from tests.core.positions import after, position, refusal

CAUGHT = ("AS AH 3C", "AC 2D JK", "2C 2H JK")  # 5 against 3 and 4
SAFE = ("AS AH 2C", "KC QD 5H")  # 4 against 25


def allowed(state, *moves):
    try:
        after(state, *moves)
    except GameError:
        return False
    return True


def dealable(*hands, **options):
    try:
        position(*hands, **options)
    except GameError:
        return False
    return True


def legal(hands, *moves, **setting):
    return lambda **option: allowed(position(*hands, **setting, **option), *moves)


def called(hands, field, **setting):
    return lambda **option: getattr(
        after(position(*hands, **setting, **option), "call").result, field
    )


SETS_AND_RUNS = ("9C 9S 9H 4D 5D 6D", "2C 3S 5H 7S JD KH")


def on_offer(**option):
    return [
        legal(SETS_AND_RUNS, f"{thrown} > stock", f"KH > {card}")(**option)
        for thrown, card in [("9C 9S 9H", "9S"), ("4D 5D 6D", "5D"), ("4D 5D 6D", "4D")]
    ]


def runs_allowed(hand, *runs):
    hands = hand, "2C 3S 5C 7S JD"
    return lambda **option: [legal(hands, f"{run} > stock")(**option) for run in runs]


def after_two_wins(field, **setting):
    def outcome(**option):
        state = position(*SAFE, scores=[40, 0], **setting, **option)
        return getattr(after(state._replace(round_winners=(0, 0)), "call").result, field)

    return outcome


def ends_with_the_stock(**option):
    state = position(*SAFE, **option)
    return after(state._replace(stock=state.stock[:1]), "2C > stock").result is not None


def ends_the_match(**option):
    third_win = after_two_wins("winners", match_rounds=3)(**option)
    return called(CAUGHT, "winners", target=30)(**option), third_win


# For each option: a position, and what comes of it under each value.
OUTCOMES = {
    "hand_size": (lambda **option: dealable(*SAFE, **option), {3: True, 4: False}),
    "decks": (lambda **option: dealable("AS AS 2C", SAFE[1], **option), {1: False, 2: True}),
    "jokers": (lambda **option: dealable(*CAUGHT, **option), {0: False, 1: False, 2: True}),
    "face_values": (called(SAFE, "scores"), {"ten": (0, 25), "rank": (0, 30)}),
    "opening_card": (legal(SAFE, "2C > 8C"), {True: True, False: False}),
    "min_run": (
        lambda **option: [
            legal(SETS_AND_RUNS, f"{run} > stock")(**option) for run in ("4D 5D", "4D 5D 6D")
        ],
        {2: [True, True], 3: [False, True], 4: [False, False]},
    ),
    "max_run": (runs_allowed("4D 5D 6D 7D KH", "4D 5D 6D 7D"), {3: [False], 4: [True]}),
    "ace": (
        runs_allowed("QH KH AH 2H 9S", "QH KH AH", "KH AH 2H"),
        {"low": [False, False], "low_or_high": [True, False], "wraps": [True, True]},
    ),
    "joker_in_runs": (
        runs_allowed("4D 5D 6D JK JK", "4D JK 6D", "4D 5D JK", "4D JK JK"),
        {
            "anywhere": [True, True, True],
            "two_real": [True, True, False],
            "gaps": [True, False, False],
            "never": [False, False, False],
        },
    ),
    "joker_swap": (
        legal(("4H JK 6H", SAFE[1]), "4H JK 6H > stock", "5H > JK"),
        {False: False, True: True},
    ),
    "empty_stock": (ends_with_the_stock, {"refill": False, "ends_round": True}),
    "slap_on_runs": (
        legal(SETS_AND_RUNS, "4D 5D 6D > stock", "slap", stock="3D", slapdown=True),
        {False: False, True: True},
    ),
    "slap_last_card": (
        legal(("9C 9S 9H", SAFE[1]), "9C 9S 9H > stock", "slap", stock="9D", slapdown=True),
        {False: False, True: True},
    ),
    "first_call_turn": (legal(SAFE, "2C > stock", "KC > stock", "call"), {2: True, 3: False}),
    "last_turn": (legal(SAFE, "call", "KC > stock"), {False: False, True: True}),
    "penalty_per_catcher": (called(CAUGHT, "scores"), {False: (35, 3, 4), True: (65, 3, 4)}),
    "joker_penalty": (called(CAUGHT, "scores"), {0: (35, 3, 4), 10: (35, 13, 14)}),
    "streak_bonus": (after_two_wins("scores"), {0: (40, 25), 25: (15, 25), 50: (0, 25)}),
    "match_rounds": (after_two_wins("winners", match_end="wins"), {3: (0,), 4: ()}),
    "joker_in_sets": (legal(("7H 7S JK", SAFE[1]), "7H JK 7S > 8C"), {False: False, True: True}),
    "pickup": (
        on_offer,
        {
            "ends": [False, False, True],
            "run_ends": [True, False, True],
            "any": [True, True, True],
            "top": [False, False, False],
        },
    ),
    "pick_rule": (legal(SAFE, "2C > 8C"), {False: True, True: False}),
    "slapdown": (legal(SAFE, "2C > stock", "slap", stock="2S"), {False: False, True: True}),
    "call_limit": (legal(SAFE, "call"), {3: False, 4: True}),
    "tie_is_caught": (called(("AS AH 2C", "AC AD 2D"), "scores"), {True: (34, 4), False: (0, 4)}),
    "caught_penalty": (called(CAUGHT, "scores"), {0: (5, 3, 4), 25: (30, 3, 4)}),
    "caught_adds_hand": (called(CAUGHT, "scores"), {True: (35, 3, 4), False: (30, 3, 4)}),
    "caught_zero": (
        called((*CAUGHT, "AC 2D JK", "KS QS 2S"), "scores", decks=2),
        {
            "nobody": (35, 3, 4, 3, 22),
            "winner": (35, 0, 4, 3, 22),
            "lowest": (35, 0, 4, 0, 22),
            "catchers": (35, 0, 0, 0, 22),
            "everyone": (35, 0, 0, 0, 0),
        },
    ),
    "next_starter": (
        called(("AS AH 3C", "KC QD 5H", "AC 2D JK"), "next_starter"),
        {"winner": 2, "rotate": 1, "caller": 0},
    ),
    "bonus": (
        called(SAFE, "scores", scores=[0, 95], bonus_scores=[120]),
        {"none": (0, 120), "halve": (0, 60), "minus_50": (0, 70), "minus_25": (0, 95)},
    ),
    "bonus_scores": (called(SAFE, "scores", bonus="halve"), {(): (0, 25), (25,): (0, 12)}),
    "target": (called(SAFE, "out"), {25: (1,), 26: ()}),
    "bust_when": (called(SAFE, "out", target=25), {"reached": (1,), "passed": ()}),
    "match_end": (
        ends_the_match,
        {
            "last_standing": ((), ()),
            "first_bust": ((1,), ()),
            "rounds": ((), (1,)),
            "wins": ((), (0,)),
        },
    ),
}


@pytest.mark.parametrize("name", OPTIONS)
def test_each_option_changes_the_outcome_of_some_position(name):
    outcome, expected = OUTCOMES[name]
    assert {value: outcome(**{name: value}) for value in expected} == expected
    assert set(OPTIONS[name].choices) <= set(expected)
    assert len(set(map(str, expected.values()))) > 1


def test_the_options_have_the_ranges_of_the_rules():
    ranges = {name: (option.low, option.high) for name, option in OPTIONS.items() if option.high}
    assert len(OPTIONS) == 34
    assert ranges == {
        "hand_size": (3, 7),
        "decks": (1, 2),
        "jokers": (0, 2),
        "min_run": (2, 4),
        "call_limit": (3, 15),
        "caught_penalty": (0, 100),
        "bonus_scores": (10, 1000),
        "target": (20, 1000),
        "max_run": (3, 8),
        "first_call_turn": (1, 5),
        "joker_penalty": (0, 50),
        "streak_bonus": (0, 50),
        "match_rounds": (1, 30),
    }


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_an_option_refuses_a_value_of_another_type_or_out_of_range(option):
    wrong = [None, 5.0, "5", "", {}, [[50]], [True], option.low - 1, option.high + 1]
    wrong += [0, 1] if option.kind == "flag" else [True, False]
    wrong += [[9], [1001], list(range(10, 21))]
    for value in wrong:
        assert refusal(with_options, Rules(), {option.name: value}).code is BadInput.BAD_VALUE


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("target", " 0150 ", 150),
        ("slapdown", "Yes", True),
        ("slapdown", "FALSE", False),
        ("pickup", "Run-Ends", "run_ends"),
        ("bonus_scores", "100,50", (50, 100)),
        ("bonus_scores", "[50, 100, 50]", (50, 100)),
        ("bonus_scores", "", ()),
    ],
)
def test_a_value_is_read_as_people_type_it(name, text, value):
    assert typed_value(OPTIONS[name], text) == value


def test_differences_are_what_was_changed():
    changed = with_options(Rules(), option_values(Rules(target=150, pick_rule=True)))
    assert differences(changed, Rules()) == {"target": 150, "pick_rule": True}


def test_a_table_needs_six_cards_to_spare():
    check_table(Rules(hand_size=6, jokers=2), 8)
    assert refusal(check_table, Rules(hand_size=6, jokers=1), 8).code is BadInput.TABLE_TOO_LARGE


@pytest.mark.parametrize("seats", [0, 1, 9])
def test_a_table_has_two_to_eight_seats(seats):
    assert refusal(check_table, Rules(decks=2), seats).code is BadInput.SEAT_COUNT
