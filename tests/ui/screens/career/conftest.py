from dataclasses import replace

import pytest

from game.bots.greedy import greedy
from game.core.moves import KEEP, Play
from game.match.request import MatchRequest
from game.ui.screens.shared import requests


def hoarder(view):
    return KEEP if view.slap_card is not None else Play((min(view.hand, key=lambda c: c % 13),))


@pytest.fixture
def short_matches(monkeypatch):
    """A stop is a round or two against players who never call. A day's rounds are brief."""

    def shortened(variant, rules, *rest):
        rules = replace(rules, hand_size=3, call_limit=15, target=20, bonus="none")
        if variant != "daily":
            rules = replace(rules, match_rounds=1)
        return MatchRequest(variant, rules, *rest)

    monkeypatch.setattr(requests, "MatchRequest", shortened)
    monkeypatch.setattr("game.match.bot_seats.bot_for", lambda name: hoarder)
    monkeypatch.setattr("game.ui.screens.daily.scene.experts_scores", lambda day: [1, 2, 3, 4, 50])
    return greedy
