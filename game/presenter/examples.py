"""The examples beside the rules."""

from typing import Literal

from game.core.cards import Card, points
from game.core.options import Rules
from game.core.scoring import joker_points
from game.text import keys
from game.text.language import Text
from game.text.rulebook_parts import Example

Look = Literal["plain", "lit", "covered"]


def caption(example: Example, rules: Rules) -> Text:
    cards = example.cards
    if example.played is not None:
        return (keys.swap_with if example.kind == "swap" else keys.slap)(example.played)
    if example.kind == "hand":
        return keys.worth(points(cards, rules))
    if example.kind == "scored":
        return keys.scores(points(cards, rules) + joker_points(cards, rules))
    if example.kind == "take":
        return keys.on_offer(len(example.takeable or ()))
    if example.kind == "call":
        return keys.MAY_CALL if example.allowed else keys.MAY_NOT_CALL
    return keys.ALLOWED if example.allowed else keys.NOT_ALLOWED


def shown_cards(example: Example) -> list[tuple[Card, Look]]:
    """Those that can be taken, or have been slapped, are lit."""
    cards, lit = example.cards, example.takeable or ()
    if example.kind == "slap" and example.played is not None:
        cards, lit = (*cards, example.played), (len(cards),)
    unlit: Look = "plain" if example.takeable is None else "covered"
    return [(card, "lit" if at in lit else unlit) for at, card in enumerate(cards)]
