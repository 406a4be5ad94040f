"""Has the trainer play two moves out, which is a hundred times quicker than the game could."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import IO

from game.bots.expert.network import WEIGHTS
from game.core.moves import CALL, KEEP, SLAP, Move, Play
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.core.scoring import clockwise
from game.core.throws import Shape, lay
from game.match.match import Step
from game.resources import resource
from training.build import build, find_compiler
from training.headers import table_line

# As training/src/game.h numbers them.
_CHOICES = {CALL: 1, SLAP: 2, KEEP: 3}
_SHAPES = (Shape.SINGLE, Shape.SET, Shape.RUN)
_STOCK = -1


class Playouts:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions, self._answers = questions, answers

    def cost(self, steps: Sequence[Step], better: Move, times: int, redealt: bool = False) -> float:
        """The points that the last of a round's `steps` gave up against `better`, on average.

        The stock is shuffled each time. The other hands stay as they were, unless they are
        `redealt` as the reader finds likely, which it cannot do in a last turn.
        """
        start, rules = steps[0].before, steps[0].before.rules
        seats = clockwise(0, len(start.scores), start.out)
        numbers = [seats.index(start.to_move)]
        for cards in (*(start.hands[seat] for seat in seats), start.deal.opening, start.stock):
            numbers += len(cards), *cards
        numbers.append(len(steps) - 1)
        for step in steps[:-1]:
            numbers += *_numbers(step.move, rules), step.before.stock[0]
        numbers += *_numbers(better, rules), *_numbers(steps[-1].move, rules), times, int(redealt)
        table = table_line(rules, _among(start.scoreboard, seats))
        print(table, *numbers, file=self._questions, flush=True)
        return float(self._answers.readline())


@contextmanager
def playouts(trainer: Path, seed: int) -> Iterator[Playouts]:
    command = [str(word) for word in (trainer, seed, *[resource(WEIGHTS)] * 2, "compare")]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        assert process.stdin and process.stdout
        yield Playouts(process.stdin, process.stdout)


@contextmanager
def built_playouts(seed: int) -> Iterator[Playouts]:
    """From a trainer that is compiled for the occasion."""
    if (compiler := find_compiler()) is None:
        raise SystemExit("Play-outs need gcc or clang on the PATH.")
    with TemporaryDirectory() as folder, playouts(build(compiler, Path(folder)), seed) as trainer:
        yield trainer


def _among(board: Scoreboard, seats: Sequence[int]) -> Scoreboard:
    """The trainer has no seat that is out. Once one is, only a streak counts of past rounds."""
    winners: list[int] = []
    for seat in board.round_winners:
        winners = [*winners, seats.index(seat)] if seat in seats else []
    return Scoreboard(tuple(board.scores[seat] for seat in seats), tuple(winners))


def _numbers(move: Move, rules: Rules) -> tuple[int, ...]:
    if not isinstance(move, Play):
        return _CHOICES[move], _STOCK, 0, 0
    throw = lay(move.cards, rules)
    assert throw is not None
    take = _STOCK if move.take is None else move.take
    return 0, take, _SHAPES.index(throw.shape), len(throw.cards), *throw.cards
