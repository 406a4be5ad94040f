"""The trainer is a second copy of the rules and the inputs. Both must be the game's."""

import json
import subprocess

import pytest

from game.bots.expert.moves import worths
from game.bots.expert.network import WEIGHTS
from game.bots.expert.position import Position
from game.core.deal import Deal, completed
from game.core.engine import apply, start_round
from game.core.legality import legal_moves
from game.core.moves import Choice, Play
from game.core.options import Rules, with_options
from game.core.throws import lay
from game.resources import resource
from training.build import build, find_compiler

ROUNDS = 60


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    compiler = find_compiler()
    if compiler is None:
        pytest.skip("no C compiler")
    return build(compiler, tmp_path_factory.mktemp("trainer"), flags=("-O0",))


def run(trainer, *words):
    command = [str(word) for word in (trainer, *words)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def move_of(entry):
    if entry["action"] != "play":
        return Choice(entry["action"])
    return Play(tuple(entry["throw"]), None if entry["take"] < 0 else entry["take"])


def start(traced):
    rules = with_options(Rules(), traced["rules"])
    deal = Deal(
        number=1,
        starter=traced["starter"],
        hands=tuple(map(tuple, traced["hands"])),
        opening=tuple(traced["pile"]),
        stock=tuple(reversed(traced["stock"])),
        refills=tuple(tuple(reversed(t["refill"])) for t in traced["turns"] if t["refill"]),
    )
    return start_round(rules, traced["scores"], completed(deal, rules, traced["scores"]))


@pytest.fixture(scope="module")
def replayed(trainer):
    """Each traced round, its decisions as the game sees them, and the game's last state."""
    rounds = []
    for line in run(trainer, 7, resource(WEIGHTS), "trace", ROUNDS).splitlines():
        traced = json.loads(line)
        state, decisions = start(traced), []
        for turn in traced["turns"]:
            decisions.append((state.view(state.to_move), turn["moves"]))
            state, _ = apply(state, move_of(turn["moves"][turn["chosen"]]))
        rounds.append((traced, decisions, state))
    assert len(rounds) == ROUNDS
    return rounds


def test_the_trainer_has_the_same_legal_moves_and_lays_throws_the_same(replayed):
    for _, decisions, _ in replayed:
        for view, entries in decisions:
            moves = [move_of(entry) for entry in entries]
            plays = [move for move in moves if isinstance(move, Play)]
            assert all(lay(play.cards, view.rules).cards == play.cards for play in plays)
            in_pack_order = {
                Play(tuple(sorted(move.cards)), move.take) if move in plays else move
                for move in moves
            }
            assert in_pack_order == set(legal_moves(view))


def test_the_trainer_scores_a_round_as_the_game_does(replayed):
    for traced, _, state in replayed:
        assert list(state.result.scores) == traced["after"]
        assert state.result.winner == traced["winner"]


def test_the_trainer_and_the_game_give_every_move_the_same_worth(replayed):
    for _, decisions, _ in replayed:
        for view, entries in decisions:
            found = worths(Position(view), [move_of(entry) for entry in entries])
            assert found == pytest.approx([entry["worth"] for entry in entries], abs=0.01)


def test_the_traced_rounds_reach_the_rare_rules(replayed):
    turns = [turn for traced, _, _ in replayed for turn in traced["turns"]]
    results = [state.result for _, _, state in replayed]
    assert any(turn["refill"] for turn in turns)
    assert any(turn["moves"][turn["chosen"]]["action"] == "slap" for turn in turns)
    assert any(result.catchers for result in results)
    assert any(line.after < line.reached for result in results for line in result.lines)


def test_training_is_repeatable_and_changes_the_weights(trainer, tmp_path):
    files = [tmp_path / "one.npy", tmp_path / "two.npy"]
    for file in files:
        run(trainer, 1, resource(WEIGHTS), "learn", 130, 0.001, 0.001, file)
    assert files[0].read_bytes() == files[1].read_bytes() != resource(WEIGHTS).read_bytes()
