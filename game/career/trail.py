"""The stops of the trail, from config/trail/, and the stars that a match at one earns."""

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.bots.cast import EMBLEM_OF
from game.bots.levels import LEVELS
from game.career.feats import FEATS
from game.coach.keyframes import rounds_apart
from game.core.options import MAX_SEATS, OPTIONS
from game.match.match import Match, steps
from game.match.record import Notes, Record, Seat, own_seat
from game.resources import resource
from game.storage.disk.files import files_in
from game.storage.errors import StorageError
from game.storage.forms.fields import Field
from game.storage.forms.form import Form
from game.storage.variants.file import VARIANT_FORMAT, Variant, variant_in

WIN = "win"

_PLAYERS = tuple(f"{level}:{name}" for level in LEVELS for name in EMBLEM_OF)
_FIELDS = {
    "seats": Field("seats", "choices", high=MAX_SEATS - 1, choices=_PLAYERS),
    "brings": Field("brings", "choices", high=2, choices=tuple(OPTIONS)),
    "feats": Field("feats", "choices", high=2, choices=tuple(FEATS)),
}


class Stop(NamedTuple):
    variant: Variant
    seats: tuple[str, ...]  # the opponents as LEVEL:NAME, the host first
    brings: tuple[str, ...]  # the options that the host explains
    feats: tuple[str, ...]

    @property
    def name(self) -> str:
        """It also names the scenery."""
        return self.variant.name

    @property
    def stars(self) -> tuple[str, ...]:
        return WIN, *self.feats

    @property
    def company(self) -> tuple[Seat, ...]:
        return tuple(map(seat_of, self.seats))


def seat_of(player: str) -> Seat:
    level, _, name = player.partition(":")
    return Seat(name.title(), level, EMBLEM_OF[name])


@cache
def stops() -> dict[str, Stop]:
    """By name, in the order of the trail."""
    found = (_read(Path(entry.path)) for entry in files_in(resource("config/trail"), ".yaml"))
    return {stop.name: stop for stop in sorted(found, key=lambda stop: stop.variant.order)}


class StarProgress(NamedTuple):
    name: str
    times: int
    needed: int

    @property
    def is_done(self) -> bool:
        return self.times == self.needed


def stars_in(match: Match) -> list[str]:
    """The player's so far. A feat counts once its round is over, win or lose."""
    if match.notes.stop not in stops():
        return []
    return [each.name for each in star_progress(match, round_in_play=False) if each.is_done]


def star_progress(match: Match, round_in_play: bool = True) -> list[StarProgress]:
    """Towards each star of the match's stop. No feat counts in a round with a hint."""
    feats, seat = stops()[match.notes.stop].feats, own_seat(match.seats)
    rounds = rounds_apart(replace(match.record(), notes=Notes(), marked=()), match.results)
    progress = [StarProgress(WIN, int(seat in match.winners), 1)]
    for name in feats:
        feat = FEATS[name]
        counted = len(rounds) if round_in_play and not feat.in_a_row else len(match.results)
        by_round = (
            0 if number in match.notes.hinted_rounds else _times_seen(name, played, seat)
            for number, played in list(rounds.items())[:counted]
        )
        progress.append(StarProgress(name, feat.count(by_round), feat.times))
    return progress


@lru_cache(maxsize=128)  # the table asks after every move, when only the last round has changed
def _times_seen(feat: str, one_round: Record, seat: int) -> int:
    return sum(FEATS[feat].seen_in(step, seat) for step in steps(one_round))


def _read(path: Path) -> Stop:
    form = Form(path.read_bytes(), path, VARIANT_FORMAT)
    variant, own = variant_in(form, False, _FIELDS), form.values(form.keys, _FIELDS)
    if form.problems:
        raise StorageError.of_all(*form.problems)
    return Stop(variant, **own)
