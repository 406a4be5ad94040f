"""Cards as a player reads them."""

from collections.abc import Iterable
from itertools import groupby

from game.core.cards import ACE, JACK, JOKER, KING, QUEEN, RANK, SUIT, Card
from game.core.notation import RANK_NAMES
from game.text.language import Message, _
from game.text.lists import listed

SUIT_SIGNS = "♣♦♥♠"
_NAMED = {RANK_NAMES[RANK[card]] + SUIT_SIGNS[SUIT[card]]: card for card in range(JOKER)}
_NAMES = list(_NAMED)
_RANK_WORDS = {
    ACE: Message("Ace", "card"),
    JACK: Message("Jack", "card"),
    QUEEN: Message("Queen", "card"),
    KING: Message("King", "card"),
}
_OF_SUIT = (
    Message("{rank} of clubs"),
    Message("{rank} of diamonds"),
    Message("{rank} of hearts"),
    Message("{rank} of spades"),
)


def card_name(card: Card) -> str:
    # Translators: a card. Wherever a sentence has this very word, the card is drawn in its place.
    return _("Joker") if card == JOKER else _NAMES[card]


def spoken_name(card: Card) -> str:
    """In words, for a screen reader."""
    return spoken_row([card])


def spoken_row(cards: Iterable[Card]) -> str:
    """Neighbours share their suit: "4, 5, 6 of clubs"."""
    names: list[str] = []
    for suit, row in groupby(cards, lambda card: None if card == JOKER else SUIT[card]):
        if suit is None:
            names += map(card_name, row)
        else:
            ranks = (str(_RANK_WORDS.get(RANK[card], RANK[card])) for card in row)
            names.append(_OF_SUIT[suit].format(rank=listed(ranks)))
    return listed(names)


def cards_by_name() -> dict[str, Card]:
    return _NAMED | {card_name(JOKER): JOKER}


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))
