"""Who sits at the table."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from game.text.gender import Gender, Subject
from game.text.language import Message, pgettext, stored
from game.text.lists import all_of

if TYPE_CHECKING:
    from game.match.record import Seat

# Translators: stands for the name of a player who has given none.
YOU = stored("name", "You")

# Each opponent's name, by its emblem.
OPPONENTS = {
    "yak": stored("name", "Pasang"),
    "leopard": stored("name", "Mira"),
    "monal": stored("name", "Noa"),
    "panda": stored("name", "Tashi"),
    "rhino": stored("name", "Bikram"),
    "elephant": stored("name", "Asha"),
    "tiger": stored("name", "Eitan"),
    "owl": stored("name", "Dolma"),
}

_GENDERS = {
    **{OPPONENTS[emblem]: Gender.HE for emblem in ("yak", "panda", "rhino", "tiger")},
    **{OPPONENTS[emblem]: Gender.SHE for emblem in ("leopard", "monal", "elephant", "owl")},
}

TEACHER_LEVEL = stored("level", "Teacher")

LEVEL_NAMES = {
    "easy": Message("Easy", "level"),
    "normal": Message("Normal", "level"),
    "skilled": Message("Skilled", "level"),
    "hard": Message("Hard", "level"),
    "expert": Message("Expert", "level"),
}

LEVEL_LINES = {
    "easy": Message("A beginner: throws high cards, misses some runs, and calls without thinking."),
    "normal": Message(
        "A regular player: builds sets and runs, and is wary when you are low on cards."
    ),
    "skilled": Message("Plans ahead, but forgets older throws and settles for so-so cards."),
    "hard": Message("Counts cards, remembers what you took, and weighs the risk of every call."),
    "expert": Message(
        "Plans for the whole match: aims for bonuses, takes risks, and waits to catch you."
    ),
}


def level_name(level: str | None) -> str:
    """Empty for a person. A record may hold any name, such as an outside player's."""
    return str(LEVEL_NAMES.get(level) or pgettext("level", level)) if level else ""


def shown_name(seat: "Seat") -> str:
    """The cast's names are translated, and a person's is not."""
    return cast_name(seat.name) if seat.level or seat.name == YOU else seat.name


def cast_name(name: str) -> str:
    return pgettext("name", name)


def subject(seat: "Seat", for_a_screen: bool = True) -> Subject:
    """Only the cast have a gender: a person may share a name with one of them."""
    gender = _GENDERS.get(seat.name, Gender.UNKNOWN) if seat.level else Gender.UNKNOWN
    return Subject(shown_name(seat), gender, not seat.level and seat.name == YOU, for_a_screen)


def subjects(seats: Iterable["Seat"], for_a_screen: bool = True) -> list[Subject]:
    return [subject(seat, for_a_screen) for seat in seats]


def together(players: Sequence[Subject], join: Callable[[list[str]], str] = all_of) -> Subject:
    return players[0] if len(players) == 1 else Subject(join(list(map(str, players))))
