"""Runs the two networks.

Their file holds one flat array, the reader and then the valuer, and after it the text of the
layout that they were trained for.

They run in double precision. Processors add up in different orders, and this keeps the difference
far below the rounding of a move's worth, so that each chooses the same move.
"""

from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.resources import resource

Floats = NDArray[np.float64]

WEIGHTS = "assets/bots/expert.npy"
_SHAPES = (
    (L.READ_INPUTS, L.READ_FIRST, L.READ_SECOND, L.READ_OUTPUTS),
    (L.VALUE_INPUTS, L.VALUE_FIRST, L.VALUE_SECOND, L.VALUE_OUTPUTS),
)


class WrongWeights(ValueError):
    """The weights were trained for other inputs than the game gives them."""


class Network:
    """Two hidden layers. The last row of each matrix is its bias."""

    def __init__(self, *matrices: NDArray[np.float32]) -> None:
        self._first = matrices[0]
        self._grains = np.rint(self._first * L.GRAIN).astype(np.int16)
        self._grains[-1] = 0  # pads the shorter lists of inputs
        self._second, self._third = (matrix.astype(np.float64) for matrix in matrices[1:])

    def add_rows(self, inputs: list[list[int]]) -> Floats:
        """For each list of inputs that are on, the sum of their rows in the first layer."""
        width = max(map(len, inputs))
        rows = np.fromiter(chain(*(on + [-1] * (width - len(on)) for on in inputs)), np.intp)
        gathered = self._grains.take(rows.reshape(-1, width), axis=0)
        sums: Floats = gathered.sum(axis=1, dtype=np.int16) / L.GRAIN
        return sums

    def add_figures(self, block: int, figures: Floats) -> Floats:
        """What each row of figures adds to the first layer."""
        return _times(figures, self._first[block : block + figures.shape[1]].astype(np.float64))

    def outputs(self, sums: Floats) -> Floats:
        hidden = np.maximum(sums + self._first[-1], 0)
        hidden = np.maximum(_times(hidden, self._second[:-1]) + self._second[-1], 0)
        outputs: Floats = _times(hidden, self._third[:-1]) + self._third[-1]
        return outputs


class Networks(NamedTuple):
    reader: Network
    valuer: Network


def _times(rows: Floats, matrix: Floats) -> Floats:
    """A product taken row by row, which is too small for BLAS to start its threads."""
    product: Floats = np.matmul(rows[:, None], matrix)[:, 0]
    return product


def read_weights(path: Path) -> NDArray[np.float32]:
    """Raises WrongWeights, which names the first thing that differs."""
    with path.open("rb") as file:
        flat: NDArray[np.float32] = np.load(file, allow_pickle=False)
        made_for = file.read().decode("ascii", "replace").splitlines()
    for theirs, ours in zip_longest(made_for, L.as_text().splitlines(), fillvalue="nothing"):
        if theirs != ours:
            raise WrongWeights(
                f"{path} was made for other inputs: it has {theirs} where the layout has {ours}. "
                "Train new weights with `python -m training`."
            )
    return flat


@cache
def networks() -> Networks:
    flat = read_weights(resource(WEIGHTS))
    shapes = [(shape[layer] + 1, shape[layer + 1]) for shape in _SHAPES for layer in range(3)]
    parts = np.split(flat, np.cumsum([rows * columns for rows, columns in shapes])[:-1])
    matrices = [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]
    return Networks(Network(*matrices[:3]), Network(*matrices[3:]))
