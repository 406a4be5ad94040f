"""What counting settles, through the real rules and over the cards that may be hidden.

It decides the order of the moves that it can compare. The network only guesses the gaps.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, permutations

from game.bots.beliefs import known_cards, rivals, unseen_cards
from game.core.cards import JOKER, Cards, card_values, pack, points, without
from game.core.legality import may_slap
from game.core.moves import CALL, SLAP, Move, Play
from game.core.scoring import Ending, RoundResult, catches, joker_points, score_after, settle
from game.core.throws import lay
from game.core.view import View

_Hands = dict[int, Cards]  # by seat
_Left = tuple[int, int]  # a hand's total, and the score that it would bring its seat to


class Fate(Enum):
    WINS = auto()
    LOSES = auto()
    OPEN = auto()


def fate_of(view: View, move: Move) -> Fate:
    """What a move that ends the round does to the match, if that hangs on no hidden card."""
    if move is CALL:
        own, ending = view.hand, Ending.CALL
    elif move is SLAP and len(view.hand) == 1:
        own, ending = (), Ending.LAST_CARD
    else:
        return Fate.OPEN
    fates = set()
    for others in _showdowns(view, ending is Ending.CALL and view.rules.last_turn):
        shown = others | {view.seat: own}
        hands = tuple(shown.get(seat, ()) for seat in range(len(view.scores)))
        result = settle(view.rules, view.scoreboard, hands, view.starter, view.seat, ending)
        fates.add(_fate(result, view.seat))
        if Fate.OPEN in fates or len(fates) > 1:
            return Fate.OPEN
    return fates.pop()


def surely_better(view: View, moves: Sequence[Move]) -> Iterator[tuple[int, int]]:
    """Places in `moves` of a better and a worse play, the lowest hands first.

    Both make the same throw, of the whole hand. All that then tells them apart is the card that
    each leaves, and the worst that one may leave is no worse than the best that the other may.
    """
    whole = [
        (move.cards, _may_leave(view, move), place)
        for place, move in enumerate(moves)
        if isinstance(move, Play) and len(move.cards) == len(view.hand)
    ]
    for _, takes in groupby(sorted(whole), key=lambda each: each[0]):
        for (_, one, better), (_, other, worse) in permutations(takes, 2):
            no_worse = all(a[0] <= b[0] and a[1] <= b[1] for a in one for b in other)
            if no_worse and (one != other or _draws(moves[better])):
                yield better, worse


def _draws(move: Move) -> bool:
    """Of two equal takes, a draw is the better: nobody sees it."""
    return isinstance(move, Play) and move.take is None


def _may_leave(view: View, play: Play) -> list[_Left]:
    rules, throw = view.rules, lay(play.cards, view.rules)
    assert throw is not None
    found = set()
    for card in set(unseen_cards(view)) if play.take is None else {play.take}:
        if play.take is None and may_slap(throw, card, 1, rules, view.caller is not None):
            found.add((-1, -1))  # no hand at all, which wins the round
        else:
            found.add(_left_with(view, view.seat, (card,)))
    return sorted(found)


def _fate(result: RoundResult, seat: int) -> Fate:
    if result.winners == (seat,):
        return Fate.WINS
    lost = seat not in result.winners and (result.winners or seat in result.out)
    return Fate.LOSES if lost else Fate.OPEN


def _showdowns(view: View, after_last_turns: bool) -> Iterator[_Hands]:
    """Every rival at its lowest, and at its highest; then each in turn with its telling hands.

    The first two decide nearly every case, and the rest are only made if they agree. Rivals are
    varied one at a time, so an outcome that needs two unusual hands at once is missed.
    """
    known, values = known_cards(view), card_values(view.rules)
    cards = without(pack(view.rules), view.hand) if after_last_turns else unseen_cards(view)
    cards = tuple(sorted(cards, key=values.__getitem__))
    fixed, sizes = _Hands(), dict[int, range]()
    for seat in rivals(view):
        fixed[seat] = () if after_last_turns else known[seat]
        hidden = view.hand_sizes[seat] - len(fixed[seat])
        sizes[seat] = range(1 if after_last_turns else hidden, hidden + 1)
    extremes = (
        {seat: fixed[seat] + cards[: size[0]] for seat, size in sizes.items()},
        {seat: fixed[seat] + cards[len(cards) - size[-1] :] for seat, size in sizes.items()},
    )
    yield from extremes
    hands = _unlike_hands(view, cards, max(size[-1] for size in sizes.values()))
    for seat, size in sizes.items():
        possible = [fixed[seat] + hand for hand in hands if len(hand) in size]
        for hand in _telling(view, seat, possible):
            yield from (others | {seat: hand} for others in extremes)


def _telling(view: View, seat: int, hands: list[Cards]) -> set[Cards]:
    """Of the hands that catch, and of the rest: the lowest and the highest, in total and score."""
    kinds: dict[bool, list[tuple[_Left, Cards]]] = {False: [], True: []}
    own = view.total
    for hand in hands:
        left = _left_with(view, seat, hand)
        kinds[catches(left[0], own, view.rules)].append((left, hand))
    return {
        end(kind, key=order)[1]
        for kind in kinds.values()
        if kind
        for end in (min, max)
        for order in (lambda each: each[0], lambda each: each[0][::-1])
    }


def _left_with(view: View, seat: int, hand: Cards) -> _Left:
    total = points(hand, view.rules)
    return total, score_after(view.scores[seat], total + joker_points(hand, view.rules), view.rules)


def _unlike_hands(view: View, cards: Cards, longest: int) -> list[Cards]:
    """One hand for each length, total and number of jokers that these cards can make."""
    values = card_values(view.rules)
    found: dict[tuple[int, int, int], Cards] = {(0, 0, 0): ()}
    for _, alike in groupby(cards, key=values.__getitem__):
        for card in list(alike)[:longest]:
            for (length, total, jokers), hand in list(found.items()):
                if length < longest:
                    longer = length + 1, total + values[card], jokers + (card == JOKER)
                    found.setdefault(longer, (*hand, card))
    return list(found.values())
