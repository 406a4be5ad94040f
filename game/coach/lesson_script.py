"""The lesson's two stacked deals and every move in them, built to fit the rules in force."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import ACE, CLUBS, DIAMONDS, HEARTS, JOKER, SPADES, Card, Cards, card_of
from game.core.deal import Deal
from game.core.moves import CALL, SLAP, Move, Play
from game.core.notation import parse_card, parse_cards
from game.core.options import Rules

PUPIL, TEACHER = 0, 1

_SHORTEST_RUN = 3  # where two cards will do, three still look more like a run
_LOWEST_OF_RUN = 4


class Topic(Enum):
    THROW = auto()
    SET = auto()
    SLAP = auto()
    PILE_FOR_RUN = auto()
    PILE_FOR_LOW_CARD = auto()
    RUN = auto()
    CALL = auto()
    JOKER = auto()
    PRACTICE = auto()
    RISKY_CALL = auto()


class ScriptedMove(NamedTuple):
    move: Move
    topic: Topic | None = None  # None for the teacher's moves
    draws: Card | None = None  # what the stock is stacked to give


class Chapter(NamedTuple):
    deal: Deal
    turns: tuple[ScriptedMove, ...]


def script(rules: Rules) -> tuple[Chapter, Chapter]:
    """A round that the pupil wins by a call, and one in which the pupil is caught."""
    won = _round_to_win(rules)
    return won, _round_to_lose(rules, any(turn.topic is Topic.RUN for turn in won.turns))


def _round_to_win(rules: Rules) -> Chapter:
    """The set comes before the take from the pile, so the pick rule always allows it."""
    set_size, run_size = _sizes(rules)
    king, queen, ace = parse_cards("KS QD AS")
    nines = parse_cards("9C 9D 9S")[:set_size]
    run = _run(HEARTS, _LOWEST_OF_RUN, run_size)
    after_set = rules.hand_size - set_size + (not rules.slapdown)
    # What the pupil holds once the set has gone: a run less one card, a card to spare, an ace.
    later = (*run[:-1], queen, ace)[:after_set]
    wanted = _LOWEST_OF_RUN + run_size - 1 if run else 2
    bait = tuple(card_of(wanted, suit) for suit in (CLUBS, SPADES, HEARTS))
    filler = parse_cards("5S 3D AC 4C 3C")[: rules.hand_size - 2]
    jack, ten, other_jack = parse_cards("JC 10S JD")

    turns = [
        ScriptedMove(Play((king,)), Topic.THROW, nines[-1]),
        ScriptedMove(Play((jack,)), draws=bait[-1]),
        ScriptedMove(Play(nines), Topic.SET, parse_card("9H") if rules.slapdown else later[-1]),
        *([ScriptedMove(SLAP, Topic.SLAP)] if rules.slapdown else []),
        ScriptedMove(Play(bait), draws=ten),
        ScriptedMove(
            Play((queen,), bait[-1]), Topic.PILE_FOR_RUN if run else Topic.PILE_FOR_LOW_CARD
        ),
        ScriptedMove(Play((ten,)), draws=other_jack if run else filler[0]),
    ]
    if run:
        turns += [
            ScriptedMove(Play(run), Topic.RUN, parse_card("2D")),
            ScriptedMove(Play((other_jack,), run[0])),
        ]
    pupil = (king, *nines[:-1], *(later if rules.slapdown else later[:-1]))
    teacher = (jack, *bait[:-1], *filler[1:])
    return _chapter(rules, 1, PUPIL, (pupil, teacher), [*turns, ScriptedMove(CALL, Topic.CALL)])


def _sizes(rules: Rules) -> tuple[int, int]:
    """The set and the run that leave one or two cards. No run, if the hand cannot hold both."""
    room, least = rules.hand_size + (not rules.slapdown), max(_SHORTEST_RUN, rules.min_run)
    if room - 2 < least:
        return max(2, room - 2), 0
    set_size = 3 if room - 3 > least else 2
    return set_size, max(least, room - set_size - 1)


def _round_to_lose(rules: Rules, run_is_taught: bool) -> Chapter:
    """Both shed nearly all in one throw: the pupil down to 3 points, the teacher to 2."""
    size = rules.hand_size
    if rules.min_run > size:
        shed, topic = parse_cards("QS QH"), Topic.PRACTICE
    else:
        length = max(_SHORTEST_RUN, rules.min_run, size - 1)
        shed = _run(SPADES, 13 - length, length)
        topic = Topic.PRACTICE if run_is_taught else Topic.RUN
        if run_is_taught and rules.jokers:
            shed, topic = (*shed[:-2], JOKER, shed[-1]), Topic.JOKER
    pupil = (*shed, card_of(ACE, HEARTS))[:size]
    # Four cards are a run under any rules.
    reply = _run(DIAMONDS, 5, size - 1) if size > 4 else parse_cards("KC KD KH")[: size - 1]
    teacher = (*reply, card_of(ACE, CLUBS))
    turns = [
        ScriptedMove(Play(shed), topic, card_of(3 if len(shed) == size else 2, CLUBS)),
        ScriptedMove(Play(reply), draws=card_of(ACE, SPADES)),
        ScriptedMove(CALL, Topic.RISKY_CALL),
    ]
    if rules.next_starter == "winner":
        return _chapter(rules, 2, PUPIL, (pupil, teacher), turns)
    jack = parse_card("JC")
    opener = ScriptedMove(Play((jack,)), draws=teacher[0])
    return _chapter(rules, 2, TEACHER, (pupil, (jack, *teacher[1:])), [opener, *turns])


def _chapter(
    rules: Rules, number: int, starter: int, hands: tuple[Cards, ...], turns: list[ScriptedMove]
) -> Chapter:
    opening = parse_cards("10C") if rules.opening_card else ()
    stock = tuple(turn.draws for turn in turns if turn.draws is not None)
    return Chapter(Deal(number, starter, hands, opening, stock), tuple(turns))


def _run(suit: int, lowest: int, length: int) -> Cards:
    return tuple(card_of(rank, suit) for rank in range(lowest, lowest + length))
