"""The eight opponents. A record knows each by its emblem."""

EMBLEM_OF = {
    "pasang": "yak",
    "mira": "leopard",
    "noa": "monal",
    "tashi": "panda",
    "bikram": "rhino",
    "asha": "elephant",
    "eitan": "tiger",
    "dolma": "owl",
}
CHARACTER_OF = {emblem: name for name, emblem in EMBLEM_OF.items()}


def player_of(level: str, emblem: str | None) -> str:
    """The name by which `bot_for` knows the player of a bot's seat."""
    return f"{level}:{CHARACTER_OF[emblem]}" if emblem in CHARACTER_OF else level
