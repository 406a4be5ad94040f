"""Cards as a player reads them."""

from collections.abc import Iterable
from functools import cache

from game.core.cards import JOKER, RANK, SUIT, Card
from game.core.notation import RANK_NAMES
from game.text.language import _

SUIT_SIGNS = "♣♦♥♠"


def card_name(card: Card) -> str:
    # Translators: a card. Wherever a sentence has this very word, the card is drawn in its place.
    return _("Joker") if card == JOKER else RANK_NAMES[RANK[card]] + SUIT_SIGNS[SUIT[card]]


@cache
def _cards_by_name() -> dict[str, Card]:
    return {card_name(card): card for card in range(JOKER + 1)}


def cards_by_name() -> dict[str, Card]:
    """Not cached itself, as whoever imported it would keep the cache of the last language."""
    return _cards_by_name()


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))
