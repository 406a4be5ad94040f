"""Who sits at the table."""

from game.text.language import _

YOU = _("You")

# Each opponent's name, by its emblem.
OPPONENTS = {
    "yak": _("Pasang"),
    "leopard": _("Mira"),
    "monal": _("Noa"),
    "panda": _("Tashi"),
    "rhino": _("Bikram"),
    "elephant": _("Asha"),
    "tiger": _("Eitan"),
    "owl": _("Dolma"),
}

LEVEL_NAMES = {
    "easy": _("Easy"),
    "normal": _("Normal"),
    "hard": _("Hard"),
    "expert": _("Expert"),
}

LEVEL_LINES = {
    "easy": _("Learned today: sheds high cards, misses some runs, and calls on impulse."),
    "normal": _("A regular: builds sets and runs from the pile, and is wary of a short hand."),
    "hard": _("Counts cards, remembers what you took, and weighs the risk of every call."),
    "expert": _("Plays for the match: aims at bonus scores, takes risks, and lies in wait."),
}


def level_name(level: str | None) -> str:
    """Empty for a person. A record may hold any name, such as an outside player's."""
    return LEVEL_NAMES.get(level or "", level or "")
