"""Cards are small integers in pack order, so sorting a hand puts it in pack order."""

from collections.abc import Iterable

from game.core.options import Rules

Card = int
Cards = tuple[Card, ...]

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
ACE, JACK, QUEEN, KING, HIGH_ACE = 1, 11, 12, 13, 14
JOKER: Card = 52

# Indexed by card. The joker has rank 0 and a suit of its own.
RANK = (*(card % 13 + 1 for card in range(JOKER)), 0)
SUIT = tuple(card // 13 for card in range(JOKER + 1))
_VALUES = {"rank": RANK, "ten": tuple(min(rank, 10) for rank in RANK)}


def card_of(rank: int, suit: int) -> Card:
    return suit * 13 + (rank - 1) % 13


def card_values(rules: Rules) -> tuple[int, ...]:
    """What each card is worth, indexed by card."""
    return _VALUES[rules.face_values]


def points(cards: Iterable[Card], rules: Rules) -> int:
    values = _VALUES[rules.face_values]
    total = 0
    for card in cards:
        total += values[card]
    return total


def pack(rules: Rules) -> Cards:
    return tuple(sorted([*range(JOKER), *[JOKER] * rules.jokers] * rules.decks))


def without(cards: Iterable[Card], removed: Iterable[Card]) -> Cards:
    """Removes one copy for each card named."""
    left = list(cards)
    for card in removed:
        left.remove(card)
    return tuple(left)


def first_missing(wanted: Iterable[Card], available: Iterable[Card]) -> Card | None:
    left = list(available)
    for card in wanted:
        if card not in left:
            return card
        left.remove(card)
    return None
