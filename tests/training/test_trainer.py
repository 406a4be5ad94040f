"""The trainer is a second copy of the rules and the inputs. Both must be the game's.

For each value of each option, rounds are traced until one would have gone otherwise under each
other value. So a rule that only the game has cannot pass by never coming up.
"""

import json
import subprocess
from dataclasses import replace
from itertools import chain
from random import Random
from subprocess import PIPE
from typing import NamedTuple

import numpy as np
import pytest

from game.bots.expert.moves import worths
from game.bots.expert.network import WEIGHTS, read_weights
from game.bots.expert.position import Position
from game.core.deal import Deal, completed
from game.core.engine import apply, start_round
from game.core.errors import Illegal
from game.core.legality import legal_moves
from game.core.moves import Choice, Play
from game.core.notation import parse_move
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.throws import lay
from game.match.match import steps
from game.match.record import Record, RoundRecord, Seat
from game.resources import resource
from tests.core.positions import position
from tests.training.tables import STAGES, contrasts, random_table
from training.build import build, find_compiler
from training.headers import table_line
from training.playouts import playouts
from training.run import FIRST_RATE, MOST_JOBS, Run

MOST_TRIES = 400  # rounds in which to find one where a value matters
ROUNDS = 30


class Traced(NamedTuple):
    rules: Rules
    board: Scoreboard
    told: dict  # the trainer's account of the round


@pytest.fixture(scope="module")
def trainer(tmp_path_factory):
    compiler = find_compiler()
    if compiler is None:
        pytest.skip("no C compiler")
    return build(compiler, tmp_path_factory.mktemp("trainer"), flags=("-O1",))


def run(trainer, *words):
    command = [str(word) for word in (trainer, *words)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def move_of(entry):
    if entry["action"] != "play":
        return Choice(entry["action"])
    return Play(tuple(entry["throw"]), None if entry["take"] < 0 else entry["take"])


def in_pack_order(move):
    return Play(tuple(sorted(move.cards)), move.take) if isinstance(move, Play) else move


def replay(rules, board, told):
    """Yields the state before each turn and the turn, and last the final state and None."""
    deal = Deal(
        number=1,
        starter=told["starter"],
        hands=tuple(map(tuple, told["hands"])),
        opening=tuple(told["pile"]),
        stock=tuple(reversed(told["stock"])),
        refills=tuple(tuple(reversed(t["refill"])) for t in told["turns"] if t["refill"]),
    )
    state = start_round(rules, board, completed(deal, rules, board))
    for turn in told["turns"]:
        yield state, turn
        state, _ = apply(state, move_of(turn["moves"][turn["chosen"]]))
    yield state, None


def disagreement(rules, board, told):
    """The first thing that the game, under these rules, does otherwise than the trainer told."""
    try:
        for number, (state, turn) in enumerate(replay(rules, board, told), 1):
            if number == 1 and len(state.stock) != len(told["stock"]):
                return "the size of the pack"
            if turn is None:
                break
            moves = [move_of(entry) for entry in turn["moves"]]
            if set(map(in_pack_order, moves)) != set(legal_moves(state.view(state.to_move))):
                return f"the legal moves of turn {number}"
            throws = {move.cards for move in moves if isinstance(move, Play)}
            if any(lay(cards, rules).cards != cards for cards in throws):
                return f"how a throw lies in turn {number}"
    except Illegal as refusal:
        return str(refusal)
    if (result := state.result) is None:
        return "the end of the round"
    ours = list(result.scores), result.winner, sorted(result.out), result.next_starter
    theirs = told["after"], told["winner"], told["out"], told["next_starter"]
    ours, theirs = (*ours, list(result.winners)), (*theirs, told["winners"])
    return None if ours == theirs else f"the result: {ours}, not {theirs}"


def shows_the_difference(traced, name, value, other):
    mistaken = replace(traced.rules, **{name: other})
    return getattr(traced.rules, name) == value and disagreement(mistaken, *traced[1:])


@pytest.fixture(scope="module")
def trace(trainer):
    """Has the trainer play a round under random rules with some values fixed, and checks it."""
    command = [str(word) for word in (trainer, 7, *[resource(WEIGHTS)] * 2, "trace")]
    chance = Random(7)

    def trace(**fixed):
        rules, board = random_table(chance, **fixed)
        print(table_line(rules, board), end="", file=process.stdin, flush=True)
        traced = Traced(rules, board, json.loads(process.stdout.readline()))
        fault = disagreement(*traced)
        assert not fault, f"The trainer and the game differ in {fault}, under {rules}"
        return traced

    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        yield trace


@pytest.fixture(scope="module")
def rounds(trace):
    return [trace() for _ in range(ROUNDS)]


def test_the_trainer_plays_by_every_value_of_every_option(trace, rounds):
    for name, value, other in contrasts():
        fresh = (trace(**STAGES.get(name, {}) | {name: value}) for _ in range(MOST_TRIES))
        earlier = () if name in STAGES else rounds
        assert any(
            shows_the_difference(each, name, value, other) for each in chain(earlier, fresh)
        ), f"No traced round tells {name} = {value} from {other}: the trace must show more."


def test_the_trainer_and_the_game_give_every_move_the_same_worth(rounds):
    for each in rounds:
        for state, turn in list(replay(*each))[:-1]:
            if state.caller is not None:
                break  # No network values a last turn.
            entries = turn["moves"]
            found = worths(Position(state.view(state.to_move)), [*map(move_of, entries)])
            assert found == pytest.approx([entry["worth"] for entry in entries], abs=0.01)


def test_the_traced_rounds_reach_the_rules_that_are_no_option(trace):
    unmet = {"refill", "slap", "keep", "call"}
    for _ in range(MOST_TRIES):
        for turn in trace(slapdown=True, empty_stock="refill", decks=1).told["turns"]:
            unmet -= {turn["moves"][turn["chosen"]]["action"], "refill" if turn["refill"] else ""}
        if not unmet:
            break
    assert not unmet


def training(trainer, output, jobs=2):
    return Run(trainer, resource(WEIGHTS), resource(WEIGHTS), output, 1, jobs)


def test_a_run_that_is_stopped_and_started_again_learns_the_same(trainer, tmp_path):
    whole, broken = (training(trainer, tmp_path / f"{name}.npy") for name in ("whole", "broken"))
    assert len(list(whole.legs(6, leg=3))) == 2
    assert next(broken.legs(6, leg=3)).startswith("6 rounds")
    halfway = broken.output.read_bytes()
    assert [news.partition(";")[0] for news in broken.legs(6, leg=3)] == ["12 rounds"]
    assert broken.output.read_bytes() == whole.output.read_bytes() != halfway
    assert read_weights(whole.output).shape == read_weights(resource(WEIGHTS)).shape


def test_two_cores_give_the_mean_of_what_each_learnt(trainer, tmp_path):
    start, alone = resource(WEIGHTS), []
    for job in range(2):
        part, weights = tmp_path / f"{job}.part", tmp_path / f"{job}.npy"
        run(trainer, MOST_JOBS + job, start, start, "learn", 200, FIRST_RATE, part)
        run(trainer, 1, start, start, "merge", weights, part, part)
        alone.append(read_weights(weights))
    together = training(trainer, tmp_path / "together.npy")
    list(together.legs(200))
    assert not np.allclose(*alone, rtol=0, atol=1e-6)
    assert np.allclose(read_weights(together.output), np.mean(alone, axis=0), rtol=0, atol=3e-7)


def test_the_trainer_refuses_weights_made_for_other_inputs(trainer, tmp_path):
    file = tmp_path / "other.npy"
    file.write_bytes(resource(WEIGHTS).read_bytes().replace(b"RULE_PICKUP", b"RULE_TAKING"))
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        run(trainer, 1, file, file, "measure", "classic", 2, "expert", "greedy", 1)
    assert "made for other inputs" in refusal.value.stderr


def test_play_outs_find_what_a_move_is_known_to_cost(trainer):
    """The rival's one card is an ace from the pile, so a call is caught whatever else is hidden."""
    start = position("AC 2D 2H", "QC QD QH", "", pile="AS", scores=[0, 0, 200])
    moves = map(parse_move, ("AC > AS", "QC QD QH > AC", "call"))
    seats, rounds = (Seat("a"), Seat("b"), Seat("c")), (RoundRecord(start.deal, tuple(moves)),)
    played = list(steps(Record("classic", start.rules, seats, start.scores, rounds)))
    with playouts(trainer, 1) as asked:
        assert asked.cost(played, Choice.CALL, 5) == 0
        for redealt in (False, True):
            # Of the 35 points, those of an ace and a blind draw are lost all the same.
            assert 20 < asked.cost(played, parse_move("2D 2H > stock"), 50, redealt) < 35
