"""A program written against the first release's Python names keeps working.

public_names.json lists them with their parameters ("=" marks a default). It is never edited.
"""

import inspect
import json
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

from game.bots.levels import bot_for
from game.core.deal import completed, shuffled_deal
from game.core.engine import apply, start_round
from game.core.options import Rules
from game.core.scoring import match_is_over, settle
from game.core.state import State
from game.core.view import View

RELEASED = json.loads(Path(__file__).with_name("public_names.json").read_text("utf-8"))


@pytest.mark.parametrize("module", RELEASED)
def test_every_released_name_is_there_and_any_new_parameter_comes_last_with_a_default(module):
    for name, released in RELEASED[module].items():
        found = attrgetter(name)(import_module(module))
        if released is not None:
            parameters = inspect.signature(found).parameters.values()
            now = [each.name + "=" * (each.default is not each.empty) for each in parameters]
            count = len(released.split())
            assert now[:count] == released.split(), name
            assert all(each.endswith("=") for each in now[count:]), name


def test_a_round_is_played_from_bare_scores_and_from_states_built_field_by_field():
    rules, scores = Rules(5, 1, 2), [10, 20]
    deal = completed(shuffled_deal(rules, scores, 1, 0, 7), rules, scores)
    state = start_round(rules, scores, deal)
    while state.result is None:
        view = View(*state.view(state.to_move)[:18])
        state, _ = apply(State(*state[:15]), bot_for("greedy")(view))
    assert settle(rules, scores, state.hands, 0, state.result.caller) == state.result
    assert not match_is_over(state.result.scores, rules)
