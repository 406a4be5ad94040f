"""Runs the two networks.

Their file holds one flat array, the reader and then the valuer, and after it the text of the
layout that they were trained for.
"""

from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout as L
from game.resources import resource

Floats = NDArray[np.float32]

WEIGHTS = "assets/bots/expert.npy"
_SHAPES = (
    (L.READ_INPUTS, L.READ_FIRST, L.READ_SECOND, L.READ_OUTPUTS),
    (L.VALUE_INPUTS, L.VALUE_FIRST, L.VALUE_SECOND, L.VALUE_OUTPUTS),
)


class WrongWeights(ValueError):
    """The weights were trained for other inputs than the game gives them."""


class Network(NamedTuple):
    """Two hidden layers. The last row of each matrix is its bias."""

    first: Floats
    second: Floats
    third: Floats

    def add_rows(self, inputs: list[list[int]]) -> Floats:
        """For each list of inputs that are on, the sum of their rows in the first layer."""
        width = max(map(len, inputs))
        rows = np.fromiter(chain(*(on + [0] * (width - len(on)) for on in inputs)), np.intp)
        live = np.arange(width) < np.array([len(on) for on in inputs])[:, None]
        gathered = self.first.take(rows.reshape(-1, width), axis=0)
        return times(live.astype(np.float32), gathered)

    def outputs(self, sums: Floats) -> Floats:
        hidden = np.maximum(sums + self.first[-1], 0)
        hidden = np.maximum(times(hidden, self.second[:-1]) + self.second[-1], 0)
        outputs: Floats = times(hidden, self.third[:-1]) + self.third[-1]
        return outputs


class Networks(NamedTuple):
    reader: Network
    valuer: Network


def times(rows: Floats, matrix: Floats) -> Floats:
    """A product taken row by row, which is too small for BLAS to start its threads."""
    product: Floats = np.matmul(rows[:, None], matrix)[:, 0]
    return product


def read_weights(path: Path) -> Floats:
    """Raises WrongWeights, which names the first thing that differs."""
    with path.open("rb") as file:
        flat: Floats = np.load(file, allow_pickle=False)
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
