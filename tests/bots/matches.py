"""Positions from real play, for the tests of the bots and the coach."""

from game.bots.beliefs import known_cards
from game.bots.levels import bot_for
from game.core.cards import without
from game.match.match import Match, steps
from game.match.record import Seat


def played(rules, levels, seed=1, rounds=1000):
    match = Match.new("classic", rules, [Seat(level, level) for level in levels], seed)
    bots = [bot_for(level) for level in levels]
    while not match.is_over and len(match.results) < rounds:
        if match.state.result:
            match.next_round()
        seat = match.state.to_move
        match.play(bots[seat](match.view(seat)))
    return match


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
