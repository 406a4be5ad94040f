"""A new match on this computer, for the window or the page: who sits where, and its notes."""

import secrets
from datetime import datetime

from game.core.shuffle import drawn_by_lot
from game.match.match import Match
from game.match.names import is_among
from game.match.record import Notes, Seat
from game.match.request import MatchRequest
from game.match.secret_deal import secret_seed
from game.storage.settings.values import PEOPLES_EMBLEMS, Settings
from game.storage.variants.catalogue import Catalogue
from game.text import seats as words

_DEAL_NUMBERS = 999_999_999


def fresh_deal() -> int:
    return secrets.randbelow(_DEAL_NUMBERS) + 1


def deal_match(request: MatchRequest, settings: Settings, notes: Notes) -> Match:
    """Seats the players and deals, drawing a deal number if the request has none."""
    seed = fresh_deal() if request.seed is None else request.seed
    seats = seats_for(settings.name, request.levels, seed, request.faces, settings.emblem)
    if notes.stop or notes.daily or notes.trek:  # even if the player has one of their names
        seats[1:] = request.faces
    if notes.rated:  # nobody can have seen these cards
        seed = secret_seed()
    return Match.new(request.variant, request.rules, seats, seed, notes)


def seats_for(
    player_name: str,
    levels: tuple[str, ...],
    seed: int,
    faces: tuple[Seat, ...] = (),
    own_emblem: str = PEOPLES_EMBLEMS[0],
) -> list[Seat]:
    """The opponents are the `faces`, and the deal number chooses any more that are needed."""
    emblems = [
        key
        for key, name in words.OPPONENTS.items()
        if not is_among(player_name, (name, words.cast_name(name)))
    ]
    first = drawn_by_lot(seed, len(emblems))
    kept = [seat.emblem for seat in faces if seat.emblem and seat.emblem in emblems]
    chosen = dict.fromkeys(kept + emblems[first:] + emblems[:first])
    opponents = zip(levels, chosen, strict=False)
    return [
        Seat(player_name or words.YOU, None, own_emblem),
        *(Seat(words.OPPONENTS[emblem], level, emblem) for level, emblem in opponents),
    ]


def starting_notes(variant_name: str, settings: Settings, catalogue: Catalogue) -> Notes:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    # A rematch may name a variant that has since been deleted.
    if (variant := catalogue.get(variant_name)) is None:
        return Notes(variant_name, started=started)
    played = settings.as_played(variant)
    return Notes(played.title, played.call_word, played.caught_word, started)
