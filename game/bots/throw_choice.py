"""How every level chooses among throws: keep jokers, and offer the next seat little."""

from collections.abc import Sequence

from game.core.cards import JOKER, RANK, SUIT, Card, Cards, without
from game.core.legality import may_pick
from game.core.options import Rules
from game.core.throws import arrangements, lay, offered, swap_cards, throws_in
from game.core.view import View

_JOKER_GIFT = 2.0
_JOKER_SCORED = 0.2  # how often a joker that is taken ends up in a hand that is scored
_MAY_HOLD = 0.1  # the chance that a seat has some one card that nobody saw it take


def wastes_joker(cards: Cards, rules: Rules) -> bool:
    """Whether the throw would shed as much with a joker fewer. One that costs is never waste."""
    if JOKER not in cards or rules.joker_penalty:
        return False
    return len(cards) == 1 or lay(without(cards, (JOKER,)), rules) is not None


def sensible_throws(view: View) -> list[Cards]:
    throws = throws_in(view.hand, view.rules)
    return [cards for cards in throws if not wastes_joker(cards, view.rules)] or throws


def takes_after(view: View, cards: Cards) -> Cards:
    """What may be taken from the pile after this throw, a swapped joker included."""
    takes = view.takeable if may_pick(view, cards) else ()
    is_swap = len(cards) == 1 and cards[0] in swap_cards(view.latest, view.rules)
    return (*takes, JOKER) if is_swap and JOKER not in takes else takes


def is_near(card: Card, other: Card) -> bool:
    """Whether two cards are two thirds of a run."""
    return SUIT[card] == SUIT[other] and 0 < abs(card - other) <= 2


def help_to_next_seat(cards: Cards, wanted: Sequence[Card], rules: Rules) -> float:
    """Roughly the points that a throw, as it lies, offers a seat that holds `wanted`."""
    throw, best = lay(cards, rules), 0.0
    joker_gift = _JOKER_GIFT - _JOKER_SCORED * rules.joker_penalty
    for card in swap_cards(throw, rules):
        best = max(best, joker_gift * (1 if card in wanted else _MAY_HOLD))
    for card in offered(throw, rules):
        if card == JOKER:
            best = max(best, joker_gift)
        for other in wanted:
            if RANK[card] == RANK[other]:
                best = max(best, 1.5)
            elif is_near(card, other):
                best = max(best, 0.2)
    return best


def least_helpful_order(cards: Cards, wanted: Sequence[Card], rules: Rules) -> Cards:
    """The order of a throw that covers its jokers, and the cards that the next seat wants."""
    if len(cards) < (2 if rules.pickup == "top" else 3):
        return cards
    return min(
        arrangements(cards, rules),
        key=lambda way: (help_to_next_seat(way, wanted, rules), (way[0], way[-1]).count(JOKER)),
    )
