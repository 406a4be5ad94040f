"""The stops of the trail, from config/trail/, and the stars that a match at one earns."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.bots.cast import EMBLEM_OF
from game.bots.levels import LEVELS
from game.career.feats import FEATS, feats_done
from game.core.options import MAX_SEATS, OPTIONS
from game.match.match import Match, steps
from game.match.record import Seat, own_seat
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


def stars_in(match: Match) -> list[str]:
    """The player's so far. A feat counts once its round is over, win or lose."""
    stop, seat = stops().get(match.notes.stop), own_seat(match.seats)
    if stop is None or not match.results:
        return []
    over = [step for step in steps(match.record()) if step.before.deal.number <= len(match.results)]
    return [WIN] * (seat in match.winners) + feats_done(stop.feats, over, seat)


def _read(path: Path) -> Stop:
    form = Form(path.read_bytes(), path, VARIANT_FORMAT)
    variant, own = variant_in(form, False, _FIELDS), form.values(form.keys, _FIELDS)
    if form.problems:
        raise StorageError.of_all(*form.problems)
    return Stop(variant, **own)
