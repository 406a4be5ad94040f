"""Turns the player's request into a match: who sits where, and the deal's number."""

import secrets
from datetime import datetime
from typing import TYPE_CHECKING

from game.core.shuffle import drawn_by_lot
from game.match.match import Match
from game.match.record import Notes, Seat
from game.match.request import MatchRequest
from game.text import seats as words

if TYPE_CHECKING:
    from game.ui.toolkit.app import App

PLAYERS_EMBLEM = "lotus"
_DEAL_NUMBERS = 999_999_999


def new_match(app: "App", request: MatchRequest) -> Match:
    seed = secrets.randbelow(_DEAL_NUMBERS) + 1 if request.seed is None else request.seed
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    notes = Notes(request.variant, started=started)
    # A rematch may name a variant that has since been deleted.
    if variant := app.catalogue.get(request.variant):
        notes = Notes(variant.title, variant.call_word, variant.caught_word, started)
    seats = seats_for(app.settings.name, request.levels, seed)
    return Match.new(request.variant, request.rules, seats, seed, notes)


def seats_for(player_name: str, levels: tuple[str, ...], seed: int) -> list[Seat]:
    emblems = [key for key, name in words.OPPONENTS.items() if name != player_name]
    first = drawn_by_lot(seed, len(emblems))
    opponents = zip(levels, emblems[first:] + emblems[:first], strict=False)
    return [
        Seat(player_name or words.YOU, None, PLAYERS_EMBLEM),
        *(Seat(words.OPPONENTS[emblem], level, emblem) for level, emblem in opponents),
    ]
