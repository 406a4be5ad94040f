"""Positions from real play, for the tests of the bots and the coach."""

from game.bots.beliefs import known_cards
from game.core.cards import without
from game.match.match import steps


def states_of(match):
    """The state before each move."""
    return [step.before for step in steps(match.record())]


def own_view(state):
    return state.view(state.to_move)


def with_hidden_cards_swapped(state, chance):
    """Deals again all that the seat to move cannot place."""
    kept = list(known_cards(own_view(state)))
    kept[state.to_move] = state.hands[state.to_move]
    hidden = [without(hand, known) for hand, known in zip(state.hands, kept, strict=True)]
    pool = list(sum(hidden, state.stock))
    chance.shuffle(pool)
    hands = tuple(
        tuple(sorted((*known, *(pool.pop() for _ in cards))))
        for known, cards in zip(kept, hidden, strict=True)
    )
    return state._replace(hands=hands, stock=tuple(pool))
