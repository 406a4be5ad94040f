"""The examples beside the rules."""

from game.core.cards import points
from game.core.options import Rules
from game.core.scoring import joker_points
from game.text import keys
from game.text.language import Text
from game.text.rulebook_parts import Example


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
