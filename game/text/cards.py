"""Cards as a player reads them."""

from collections.abc import Iterable

from game.core.cards import JOKER, RANK, SUIT, Card
from game.core.notation import RANK_NAMES
from game.text.language import _

SUIT_SIGNS = "♣♦♥♠"


def card_name(card: Card) -> str:
    return _("Joker") if card == JOKER else RANK_NAMES[RANK[card]] + SUIT_SIGNS[SUIT[card]]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))
