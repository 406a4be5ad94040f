from dataclasses import replace

import pytest

from game.bots.greedy import greedy
from game.career.daily import daily
from game.core.moves import KEEP, Play
from game.match.match import Match
from game.match.record import Seat
from game.match.request import MatchRequest
from game.ui.screens.shared import requests


def hoarder(view):
    return KEEP if view.slap_card is not None else Play((min(view.hand, key=lambda c: c % 13),))


def hoarders_match(day):
    """In Expert's place: it never calls, and the others call as soon as they may."""
    request = requests.daily_request(day)
    match = Match.new("daily", request.rules, (Seat(""), *daily(day).company), daily(day).seed)
    while not match.is_over:
        if match.state.result is not None:
            match.next_round()
        match.play((greedy if match.state.to_move else hoarder)(match.view(match.state.to_move)))
    return match.record()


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
    monkeypatch.setattr("game.ui.screens.daily.scene.experts_match", hoarders_match)
    return greedy
