"""A hand, and what each selection of its cards means, so that the page can answer a tap at once.

A selection is a number with one bit for each card, from the left.
"""

from collections.abc import Sequence

from game.core.cards import JOKER, RANK, Card, Cards, points
from game.core.legality import same_move
from game.core.moves import Play
from game.core.notation import card_text
from game.core.options import Rules
from game.core.throws import arrangements, lay, open_places, why_no_throw
from game.core.view import View
from game.presenter.turn import points_off, suggested_throws
from game.text import aloud, page_table
from game.text import table as words
from game.text.cards import spoken_name
from game.text.lists import listed
from game.web.table.sentences import Reasons, sentence


class Hand:
    def __init__(self, view: View, reasons: Reasons) -> None:
        self.held, self._rules = view.hand, view.rules
        self.cards = tuple(sorted(view.hand, key=RANK.__getitem__))  # as they are shown
        self.throws: list[list[Cards]] = []  # each in all its orders
        self._selections: list[int | str] = []  # one of the throws, or why it is none
        selected: list[Cards] = [()]
        for card in self.cards:
            selected += [(*cards, card) for cards in selected]
        for cards in selected:
            in_order = tuple(sorted(cards))
            if lay(in_order, view.rules) is None:
                self._selections.append(reasons.of(why_no_throw(in_order, view.rules)))
            else:
                self._selections.append(len(self.throws))
                self.throws.append(_orders(in_order, view.rules))
        self.data = self._data(view.total) if self.cards else None

    def selection(self, cards: Sequence[Card]) -> int:
        bits = 0
        for card in cards:
            free = (at for at, each in enumerate(self.cards) if each == card and not bits >> at & 1)
            bits |= 1 << next(free)
        return bits

    def order_of(self, play: Play) -> int:
        """Which of a throw's orders has the effect of this one."""
        throw = self._selections[self.selection(play.cards)]
        assert isinstance(throw, int)
        plays = [Play(order, play.take) for order in self.throws[throw]]
        return next(at for at, each in enumerate(plays) if same_move(each, play, self._rules))

    def _data(self, total: int) -> dict[str, object]:
        """A selection that is no throw has a negative number, which names its reason."""
        reasons = list(dict.fromkeys(each for each in self._selections if isinstance(each, str)))
        rules = self._rules
        return {
            "cards": [self._card(card) for card in self.cards],
            "total": total,
            "spoken": aloud.hand(self.cards, total),
            "low": total <= rules.call_limit,
            "selections": [
                ~reasons.index(each) if isinstance(each, str) else each for each in self._selections
            ],
            "reasons": reasons,
            "throws": [self._throw(orders, total) for orders in self.throws],
            "suggested": [self.suggestion(each) for each in suggested_throws(self.held, rules)],
        }

    def suggestion(self, cards: Cards) -> dict[str, object]:
        return {
            "selection": self.selection(cards),
            "cards": list(map(card_text, cards)),
            "points": points_off(cards, self._rules),
            "name": page_table.SELECT.format(cards=listed(map(spoken_name, cards))),
        }

    def _card(self, card: Card) -> dict[str, str]:
        data = {"card": card_text(card), "name": spoken_name(card)}
        if card == JOKER and self._rules.joker_penalty:
            data["cost"] = words.JOKER_COST.format(points=self._rules.joker_penalty)
        return data

    def _throw(self, orders: list[Cards], total: int) -> dict[str, object]:
        after = total - points(orders[0], self._rules)
        return {
            "after": sentence(words.AFTER_THROW.format(after=after)),
            "orders": [self._order(order, len(orders) > 1) for order in orders],
        }

    def _order(self, cards: Cards, is_a_choice: bool) -> dict[str, object]:
        data: dict[str, object] = {"cards": list(map(card_text, cards))}
        if is_a_choice and (throw := lay(cards, self._rules)):
            data["open"] = list(open_places(throw, self._rules))
            data["name"] = page_table.CHANGE_ORDER.format(cards=listed(map(spoken_name, cards)))
        return data


def _orders(cards: Cards, rules: Rules) -> list[Cards]:
    """Only those that make a difference to somebody."""
    if len(cards) == 1:
        return [cards]
    orders: list[Cards] = []
    for order in arrangements(cards, rules):
        if not any(same_move(Play(order), Play(each), rules) for each in orders):
            orders.append(order)
    return orders
