"""Who sits at the table."""

from typing import TYPE_CHECKING

from game.text.language import _, pgettext, stored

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

TEACHER_LEVEL = stored("level", "Teacher")

LEVEL_NAMES = {
    "easy": pgettext("level", "Easy"),
    "normal": pgettext("level", "Normal"),
    "hard": pgettext("level", "Hard"),
    "expert": pgettext("level", "Expert"),
}

LEVEL_LINES = {
    "easy": _("Learned today: sheds high cards, misses some runs, and calls on impulse."),
    "normal": _("A regular: builds sets and runs from the pile, and is wary of a short hand."),
    "hard": _("Counts cards, remembers what you took, and weighs the risk of every call."),
    "expert": _("Plays for the match: aims at bonus scores, takes risks, and lies in wait."),
}


def level_name(level: str | None) -> str:
    """Empty for a person. A record may hold any name, such as an outside player's."""
    return LEVEL_NAMES.get(level) or pgettext("level", level) if level else ""


def shown_name(seat: "Seat") -> str:
    """The cast's names are translated, and a person's is not."""
    return cast_name(seat.name) if seat.level or seat.name == YOU else seat.name


def cast_name(name: str) -> str:
    return pgettext("name", name)


def is_you(shown: str) -> bool:
    """Whether a name that is shown needs the sentence that says "you"."""
    return shown == cast_name(YOU)
