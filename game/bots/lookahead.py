"""States that a view could have come from, for looking ahead through the real engine."""

from collections import Counter
from typing import assert_never

from game.bots.beliefs import known_cards, unseen_cards
from game.core.cards import Cards, without
from game.core.deal import Deal
from game.core.events import Called, Played, Refilled, Slapped
from game.core.shuffle import shuffled
from game.core.state import State
from game.core.view import View


def possible_state(view: View, seed: int) -> State:
    """Deals the unseen cards at random, keeping to what the seat knows. Its view is `view`."""
    hands = [list(known) for known in known_cards(view)]
    hands[view.seat] = list(view.hand)
    unseen = unseen_cards(view)
    if view.result is not None:
        for hand, shown in zip(hands, view.result.hands, strict=True):
            unseen = without(unseen, without(shown, hand))
            hand[:] = shown

    # Only cards that were shuffled into a new stock can be in it, or have been drawn from it.
    refilled, draws = _since_refill(view)
    recent = shuffled((Counter(unseen) & Counter(refilled)).elements(), seed, 0)
    cards = recent + shuffled(without(unseen, recent), seed, 1)
    stock, held = cards[: view.stock_size], cards[view.stock_size :]
    hidden = Counter({seat: size - len(hands[seat]) for seat, size in enumerate(view.hand_sizes)})
    redrawn = hidden & draws
    places = shuffled(redrawn.elements(), seed, 2) + shuffled(
        (hidden - redrawn).elements(), seed, 3
    )
    for seat, card in zip(places, held, strict=True):
        hands[seat].append(card)

    return State(
        rules=view.rules,
        deal=Deal(view.round_number, view.starter, (), view.opening, (), seed=seed),
        scores=view.scores,
        out=view.out,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        stock=stock,
        latest=view.latest,
        buried=view.buried,
        to_move=view.to_move,
        slap_card=view.slap_card,
        opened=view.opened,
        throws=view.throws,
        history=view.history,
        refills=(),
        result=view.result,
        round_winners=view.round_winners,
        caller=view.caller,
    )


def _since_refill(view: View) -> tuple[Cards, Counter[int]]:
    """The cards of the latest refill, if any, and how many each seat has drawn and not slapped."""
    pile, latest = list(view.opening), view.opening
    refilled: Cards = ()
    draws: Counter[int] = Counter()
    for event in view.history:
        match event:
            case Played(seat, throw, take):
                if take is None:
                    draws[seat] += 1
                else:
                    pile.remove(take)
                latest = throw.cards
                pile += latest
            case Slapped():
                draws[event.seat] -= 1
                pile.append(event.card)
            case Called():
                pass
            case Refilled():
                refilled, pile, draws = without(pile, latest), list(latest), Counter()
            case _:
                assert_never(event)
    return refilled, draws
