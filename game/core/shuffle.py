"""Shuffles that are a fixed function of the seed, on every machine and Python version."""

from collections.abc import Iterable
from hashlib import shake_128

from game.core.cards import Card, Cards

# 108 cards have fewer than 2**579 orders, so 768 bits leave no bias that could be measured.
_BYTES = 96


def shuffled(cards: Iterable[Card], seed: int, round_number: int, refill: int = 0) -> Cards:
    """Refill 0 is the deal. The order that the cards are given in does not matter."""
    order = sorted(cards)
    entropy = _entropy(f"shuffle {seed} {round_number} {refill}")
    for last in range(len(order) - 1, 0, -1):
        entropy, chosen = divmod(entropy, last + 1)
        order[last], order[chosen] = order[chosen], order[last]
    return tuple(order)


def drawn_by_lot(seed: int, among: int) -> int:
    return _entropy(f"lot {seed}") % among


def _entropy(key: str) -> int:
    return int.from_bytes(shake_128(key.encode()).digest(_BYTES), "big")
