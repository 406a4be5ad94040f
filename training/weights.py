"""Makes weights for today's layout: from nothing, or from weights that were made for another."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.bots.expert import layout

_SIZES = ("INPUTS", "FIRST", "SECOND", "OUTPUTS")
_BLOCKS = {
    "READ": ("RULE", "READ"),
    "VALUE": ("RULE", "TABLE", "NEXT", "OWN", "HAND", "THROW", "SHOWN", "CALL", "MOVE"),
}
_SPREADS = (0.03, 0.1, 0.05)  # of each layer's first weights


def write_start(path: Path, earlier: Path | None, seed: int) -> None:
    """From earlier weights, the new ones play just as they did.

    Blocks of inputs are matched by name. New rows, and the ways out of new units, start at zero.
    """
    chance = np.random.default_rng(seed)
    ours = _numbers(layout.as_text())
    networks = {
        name: [
            chance.normal(0, spread, shape).astype(np.float32)
            for spread, shape in zip(_SPREADS, _shapes(ours, name), strict=True)
        ]
        for name in _BLOCKS
    }
    if earlier:
        with earlier.open("rb") as file:
            flat, theirs = np.load(file), _numbers(file.read().decode("ascii"))
        for name, matrices in networks.items():
            for layer, shape in enumerate(_shapes(theirs, name)):
                old, flat = np.split(flat, [shape[0] * shape[1]])
                blocks = (
                    _shared_blocks(theirs, ours, name) if layer == 0 else [(0, 0, shape[0] - 1)]
                )
                _carry(old.reshape(shape), matrices[layer], blocks)
    with path.open("wb") as file:
        np.save(file, np.concatenate([m.ravel() for each in networks.values() for m in each]))
        file.write(layout.as_text().encode("ascii"))


def _numbers(text: str) -> dict[str, int]:
    return {name: int(value) for name, value in map(str.split, text.splitlines())}


def _shapes(numbers: dict[str, int], network: str) -> list[tuple[int, int]]:
    sizes = [numbers[f"{network}_{size}"] for size in _SIZES]
    return [(sizes[layer] + 1, sizes[layer + 1]) for layer in range(3)]


def _blocks(numbers: dict[str, int], network: str) -> dict[str, range]:
    starts = {
        name: row
        for name, row in numbers.items()
        if name.startswith(_BLOCKS[network]) and not name.endswith((*_SIZES, "COUNT"))
    }
    ends = [*list(starts.values())[1:], numbers[f"{network}_INPUTS"]]
    return {name: range(row, end) for (name, row), end in zip(starts.items(), ends, strict=True)}


def _shared_blocks(
    theirs: dict[str, int], ours: dict[str, int], network: str
) -> list[tuple[int, int, int]]:
    """For each block that both have: its old first row, its new one, and the rows to copy."""
    old, new = _blocks(theirs, network), _blocks(ours, network)
    return [
        (rows.start, new[name].start, min(len(rows), len(new[name])))
        for name, rows in old.items()
        if name in new
    ]


def _carry(
    old: NDArray[np.float32], new: NDArray[np.float32], blocks: list[tuple[int, int, int]]
) -> None:
    units = old.shape[1]
    new[:, :units] = 0
    new[-1, :units] = old[-1]
    for source, place, rows in blocks:
        new[place : place + rows, :units] = old[source : source + rows]
