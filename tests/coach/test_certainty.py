"""The coach never goes against what counting proves."""

import ast
from itertools import islice
from pathlib import Path

import pytest

from game.bots import evaluation
from game.bots.expert.certainty import Fate, fate_of, surely_better
from game.coach.hint import hint
from game.coach.reasons import Why
from game.coach.verdict import Label, judge
from game.core.legality import legal_moves
from game.core.moves import CALL, SLAP
from game.core.notation import move_text, parse_move
from game.core.options import option_values
from game.storage.variants.catalogue import find_variant
from tests.bots.matches import own_view
from tests.core.positions import after, position
from tools import prover
from tools.provable import is_borne_out, is_contradicted, proven_positions

LOW, HIGH = "JK JK AS AC 2D", "9C QD 5S 3H 4H"


@pytest.fixture(scope="module", params=prover.Theorem)
def proven(request):
    return list(islice(proven_positions(request.param, 1), 0, 60, 4))


def test_no_verdict_goes_against_a_proof(proven):
    for state, proof in proven:
        assert is_borne_out(state, proof)
        assert not is_contradicted(own_view(state), proof)


def test_that_holds_when_the_network_guesses_the_very_opposite(proven, monkeypatch):
    guess = evaluation.worths
    monkeypatch.setattr(evaluation, "worths", lambda *asked: [-each for each in guess(*asked)])
    assert not any(is_contradicted(own_view(state), proof) for state, proof in proven)
    monkeypatch.setattr(evaluation, "_obey_counting", lambda *asked: None)
    assert any(is_contradicted(own_view(state), proof) for state, proof in proven)


def test_the_prover_imports_nothing_of_the_game():
    tree = ast.parse(Path(prover.__file__).read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert {node.module for node in imports} == {"collections", "collections.abc", "enum", "typing"}


def test_a_call_that_surely_wins_the_match_is_best():
    view = own_view(position(LOW, HIGH, pile="AH", scores=[150, 195]))
    assert judge(view, CALL).label is Label.BEST and hint(view).move is CALL


@pytest.mark.parametrize(
    ("scores", "options", "fate"),
    [
        ([150, 195], {}, Fate.WINS),
        ([150, 180], {}, Fate.OPEN),  # a low hand would leave the rival in
        ([150, 195], {"bonus": "halve", "bonus_scores": [220]}, Fate.OPEN),  # and so would 25
        ([150, 195], {"last_turn": True}, Fate.OPEN),
        ([0, 0], {"match_end": "wins", "match_rounds": 1}, Fate.WINS),
        ([150, 20], {"match_end": "rounds", "match_rounds": 1}, Fate.LOSES),
    ],
)
def test_the_fate_of_a_call_hangs_on_every_hand_that_may_be_hidden(scores, options, fate):
    state = position(LOW, HIGH, pile="AH", scores=scores, **options)
    assert fate_of(own_view(state), CALL) is fate


def test_a_slap_of_the_last_card_may_win_the_match():
    options = {"stock": "7S", "slapdown": True, "slap_last_card": True}
    for rival, fate in ((199, Fate.WINS), (100, Fate.OPEN)):
        start = position("7C 7D 7H", "QC QD QH", scores=[0, rival], **options)
        assert fate_of(own_view(after(start, "7C 7D 7H > stock")), SLAP) is fate


def test_a_blind_draw_is_better_than_a_lone_king():
    view = own_view(position("3H 4H 5H 6H 7H", "AC 4D 9C QD KS", pile="KH", call_limit=10))
    assert judge(view, parse_move("3H 4H 5H 6H 7H > stock")).label is Label.BEST


@pytest.mark.parametrize(
    ("pile", "options", "better"),
    [
        ("KH", {}, ["stock"]),
        ("JK", {}, ["JK"]),
        ("5D", {}, []),
        ("KH", {"bonus": "halve", "bonus_scores": [10]}, []),
        ("JK", {"joker_penalty": 5}, []),
        ("JK", {"slapdown": True, "slap_last_card": True}, []),
    ],
)
def test_only_a_take_that_can_never_be_worse_is_surely_better(pile, options, better):
    view = own_view(position("7C 7D 7H", "QC QD QH", pile=pile, **options))
    moves = legal_moves(view)
    found = [move_text(moves[place]) for place, _ in surely_better(view, moves)]
    assert found == [f"7C 7D 7H > {take}" for take in better]


def test_nobody_is_told_to_lie_in_wait_by_throwing_their_only_card():
    start = position(
        "2D 10H 6C 7D 10S",
        "8S JH 8C 2C 5D",
        pile="3D",
        stock="4H AD 9C 7H 2S JK QH 3S",
        scores=[11, 18],
        **option_values(find_variant("hostel").rules) | {"target": 50},
    )
    moves = "10H 10S > 3D, 8C 8S > stock, 7D > stock, JH > stock, 6C > stock, 9C > stock"
    moves += ", 7H > stock, 2C 2S > stock, AD 2D 3D JK > 2C, QH > JK"
    verdict = judge(own_view(after(start, *moves.split(", "))), CALL)
    assert not verdict.label.is_fault and verdict.best.reason.why is not Why.WAIT_TO_CATCH
