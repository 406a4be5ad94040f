from dataclasses import replace

import numpy as np
import pytest

from game.bots.expert import layout
from game.bots.expert.network import WEIGHTS, WrongWeights, read_weights
from game.bots.expert.reading import rule_rows
from game.core.options import MAX_SEATS, OPTIONS, Rules
from game.resources import resource
from tests.training.tables import values_of

# Each turns on a row that is off at most tables.
UNUSUAL = {"joker_in_runs": "never", "joker_swap": True, "next_starter": "caller"}


def test_weights_are_refused_once_a_block_of_inputs_has_moved(monkeypatch):
    row = layout.RULE_SLAPDOWN
    monkeypatch.setattr(layout, "RULE_SLAPDOWN", row + 1)
    with pytest.raises(WrongWeights, match=f"RULE_SLAPDOWN {row} .* RULE_SLAPDOWN {row + 1}"):
        read_weights(resource(WEIGHTS))


def test_weights_that_do_not_say_what_they_were_made_for_are_refused(tmp_path):
    np.save(tmp_path / "bare.npy", read_weights(resource(WEIGHTS)))
    with pytest.raises(WrongWeights, match="it has nothing"):
        read_weights(tmp_path / "bare.npy")


def test_no_value_of_an_option_spills_into_the_next_block_of_inputs():
    starts = [row for name, row in layout.numbers().items() if name.startswith("RULE_")]
    blocks = list(map(range, starts, [*starts[1:], layout.READ_SIZE]))
    for name, option in OPTIONS.items():
        for value in values_of(option):
            rows = rule_rows(replace(Rules(**UNUSUAL), **{name: value}), MAX_SEATS)
            homes = [block for row in rows for block in blocks if row in block]
            assert len(set(homes)) == len(rows), name
