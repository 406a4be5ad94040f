"""Every sentence that the coach can say is true of the position that it is said in."""

import random
from collections import defaultdict

import pytest

from game.bots.evaluation import MoveValue
from game.coach.hint import NARROW_MARGIN, explained, hint
from game.coach.reasons import Hint, Why
from game.coach.verdict import judge
from game.core.legality import legal_moves, swaps
from game.core.moves import CALL, Play
from game.core.options import Rules
from game.core.throws import arrangements
from game.text.gender import Subject
from game.text.hints import hint_sentence
from tests.bots.matches import own_view, states_of
from tests.coach.claims import CLAIMS, FOR_CALLING, FOR_WAITING, Case
from tests.core.positions import after, position
from tools.matches import played

PLAYERS = list(map(Subject, "ABCD"))
CHECKED_OF_EACH_KIND = 40
CLOSE_BONUSES = {"bonus": "halve", "bonus_scores": tuple(range(10, 110, 10))}
TABLES = (
    (Rules(target=100), 2),
    (Rules(target=90, hand_size=3, call_limit=9, slapdown=True, **CLOSE_BONUSES), 2),
    (Rules(target=90, hand_size=4, call_limit=12, slapdown=True, decks=2, **CLOSE_BONUSES), 3),
    (Rules(target=60, decks=2, joker_in_sets=True, pick_rule=True, slapdown=True), 3),
    (Rules(target=70, face_values="rank", pickup="any", min_run=2, tie_is_caught=False), 4),
    (Rules(target=70, last_turn=True, joker_penalty=10, first_call_turn=3, call_limit=9), 3),
)


def rare_positions():
    """A rival whose whole hand came from the pile, a joker to swap, and a last card to slap."""
    for scores in ([0, 0], [0, 40]):
        start = position(
            "AC 2D KH", "QC QD QH", pile="2S", scores=scores, bonus="halve", stock="9C"
        )
        yield after(start, "KH > 2S", "QC QD QH > KH")
    yield after(position("AC 2D 2H", "QC QD QH", pile="AS"), "AC > AS", "QC QD QH > AC")
    swap = position("5H 9C KD", "4H JK 6H", starter=1, joker_swap=True)
    yield after(swap, "4H JK 6H > stock")
    last = position("7C 7D 7H", "QC QD QH", stock="7S", slapdown=True, slap_last_card=True)
    yield after(last, "7C 7D 7H > stock")


def pairs_of_moves(view, chance):
    """Any move may be set against any other, so that rare reasons do not hang on the network."""
    moves = legal_moves(view)
    if len(moves) > 1:
        yield from (chance.sample(moves, 2) for _ in range(4))
    if CALL in moves:
        yield from ((CALL, moves[-1]), *((move, CALL) for move in moves[1:6]))
    yield from ((swap, Play(swap.cards)) for swap in swaps(view) if swap in moves)
    for move in moves:
        if isinstance(move, Play) and move.take is None and len(move.cards) > 2:
            ways = [Play(way) for way in arrangements(move.cards, view.rules)]
            yield ways[0], ways[-1]


@pytest.fixture(scope="module")
def states():
    matches = (
        played(rules, ["normal"] * seats, seed) for rules, seats in TABLES for seed in (1, 2)
    )
    return [*rare_positions(), *(state for match in matches for state in states_of(match))]


@pytest.fixture(scope="module")
def hints(states):
    return [Case(state, hint(own_view(state))) for state in states[::5]]


@pytest.fixture(scope="module")
def cases(states):
    found, chance = defaultdict(list), random.Random(1)
    for state in states:
        view = own_view(state)
        for best, other in pairs_of_moves(view, chance):
            advice = explained(view, MoveValue(best, 0.5, 1), [MoveValue(other, 0.5, 0)])
            if len(found[advice.reason.why]) < CHECKED_OF_EACH_KIND:
                found[advice.reason.why].append(Case(state, advice))
    return found


def test_every_kind_of_reason_has_its_claim():
    assert set(Why) - set(CLAIMS) == {Why.NARROW, Why.ON_BALANCE}


@pytest.mark.parametrize("why", CLAIMS, ids=lambda why: why.name)
def test_a_reason_is_true_of_its_position(why, cases, hints):
    assert cases[why]
    for case in cases[why] + [each for each in hints if each.reason.why is why]:
        assert CLAIMS[why](case, case.reason), case
        assert (case.move is CALL) == (why in FOR_CALLING)
        assert case.other is CALL or why not in FOR_WAITING
        sentence = hint_sentence(Hint(case.move, case.reason), PLAYERS, "Yaniv")
        assert sentence.endswith(".") and "{" not in sentence and "  " not in sentence


def test_a_reason_for_one_play_is_never_true_of_the_play_that_it_is_set_against(cases, hints):
    every = [case for each in (*cases.values(), hints) for case in each]
    plays = [c for c in every if isinstance(c.move, Play) and isinstance(c.other, Play)]
    assert len(plays) > 500
    for case in plays:
        turned = Case(case.state, Hint(case.other, case.reason._replace(instead_of=case.move)))
        if claim := CLAIMS.get(case.reason.why):
            assert not claim(turned, turned.reason), case


def test_a_hint_that_names_no_fact_gives_the_true_margin_and_is_rare(hints):
    vague = [case for case in hints if case.reason.why not in CLAIMS]
    assert 0 < len(vague) < len(hints) / 10
    for case in vague:
        assert case.reason.amount == judge(case.view, case.other).loss
        assert (case.reason.why is Why.NARROW) == (case.reason.amount < NARROW_MARGIN)


def test_the_sentence_names_the_card_and_what_it_does():
    view = own_view(position("2C 9H 10H 4S KD", "3C 4D 6H JS QD", pile="JH"))
    assert hint_sentence(hint(view), PLAYERS, "Yaniv").endswith(
        " and take the J♥. That makes the run 9♥ 10♥ J♥, so you can get rid of 29 points next turn."
    )


def test_a_hint_names_the_take_as_well_as_the_throw():
    state = position("2D 2H 2S JH KH", "AC 4D 9C QD 8S", pile="JK")
    assert "take the joker. That makes the run J♥ Joker K♥" in hint_sentence(
        hint(own_view(state)), PLAYERS, "Yaniv"
    )
