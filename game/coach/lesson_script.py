"""The lesson's two stacked deals and every move in them, built to fit the rules in force."""

from enum import Enum, auto
from typing import NamedTuple

from game.core.cards import ACE, CLUBS, DIAMONDS, HEARTS, JOKER, RANK, SPADES, Card, Cards, card_of
from game.core.deal import Deal
from game.core.moves import CALL, SLAP, Move, Play
from game.core.notation import parse_card, parse_cards
from game.core.options import Rules, has_runs

PUPIL, TEACHER = 0, 1

_SHORTEST_RUN = 3  # where two cards will do, three still look more like a run
_LOWEST_OF_RUN = 4
_SET_FOR_RUN = 3  # the size of the set that takes a run's part, where the rules have none


class Topic(Enum):
    THROW = auto()
    SET = auto()
    SLAP = auto()
    PILE_FOR_RUN = auto()
    PILE_FOR_SET = auto()
    PILE_FOR_LOW_CARD = auto()
    RUN = auto()
    ANOTHER_SET = auto()
    TOO_EARLY = auto()  # a turn that is only there because a call must wait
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
    set_size, group_size = _sizes(rules)
    king, queen, ace = parse_cards("KS QD AS")
    nines = parse_cards("9C 9D 9S 9H")[:set_size]
    group, bait, pile_topic = _group_and_bait(rules, group_size)
    after_set = rules.hand_size - set_size + (not rules.slapdown)
    # What the pupil holds once the set has gone: the group less one card, a card to spare, an ace.
    later = (*group[:-1], queen, ace)[:after_set]
    jack, ten, other_jack, five = parse_cards("JC 10S JD 5S")

    turns = [
        ScriptedMove(Play((king,)), Topic.THROW, nines[-1]),
        ScriptedMove(Play((jack,)), draws=bait[-1]),
        ScriptedMove(Play(nines), Topic.SET, parse_card("9H") if rules.slapdown else later[-1]),
        *([ScriptedMove(SLAP, Topic.SLAP)] if rules.slapdown else []),
        ScriptedMove(Play(bait), draws=ten),
        ScriptedMove(Play((queen,), bait[-1]), pile_topic),
        ScriptedMove(Play((ten,)), draws=other_jack if group else five),
    ]
    teachers_newest = five
    if pile_topic is Topic.PILE_FOR_RUN:
        teachers_newest = group[-1] if rules.pickup == "top" else group[0]
        turns += [
            ScriptedMove(Play(group), Topic.RUN, parse_card("2D")),
            ScriptedMove(Play((other_jack,), teachers_newest)),
        ]
    elif pile_topic is Topic.PILE_FOR_SET:
        turns += [
            ScriptedMove(Play(group), Topic.ANOTHER_SET, parse_card("2D")),
            ScriptedMove(Play((other_jack,)), draws=five),
        ]
    turns[:2] = _drawn_out(turns[:2], ("QC", "KD"), _turns_short(rules, turns))
    turns.append(ScriptedMove(CALL, Topic.CALL))
    if rules.last_turn:
        unslappable = (card for card in parse_cards("4S 5D") if RANK[card] != RANK[teachers_newest])
        turns.append(ScriptedMove(Play((teachers_newest,)), draws=next(unslappable)))
    pupil = (king, *nines[:-1], *(later if rules.slapdown else later[:-1]))
    teacher = (jack, *bait[:-1], *parse_cards("3D AC 4C 3C 2S"))[: rules.hand_size]
    return _chapter(rules, 1, PUPIL, (pupil, teacher), turns)


def _sizes(rules: Rules) -> tuple[int, int]:
    """The set and the later group that leave one or two cards. No group, if both do not fit."""
    room = rules.hand_size + (not rules.slapdown)
    least, most = _group_sizes(rules)
    if room - 2 < least:
        return max(2, room - 2), 0
    set_size = max(3 if room - 3 > least else 2, room - most - 1)
    return set_size, max(least, room - set_size - 1)


def _group_sizes(rules: Rules) -> tuple[int, int]:
    """The fewest and the most cards in a run of the lesson, or in the set that takes its part."""
    if has_runs(rules):
        return max(_SHORTEST_RUN, rules.min_run), rules.max_run
    return _SET_FOR_RUN, _SET_FOR_RUN


def _group_and_bait(rules: Rules, size: int) -> tuple[Cards, Cards, Topic]:
    """What the pupil collects, the teacher's set whose last card is wanted, and why it is."""
    if not size:
        return (), parse_cards("2C 2S 2H"), Topic.PILE_FOR_LOW_CARD
    if not has_runs(rules):
        return parse_cards("6D 6S 6H"), parse_cards("6C 6H"), Topic.PILE_FOR_SET
    run = _run(HEARTS, _LOWEST_OF_RUN, size)
    bait = tuple(card_of(RANK[run[-1]], suit) for suit in (CLUBS, SPADES, HEARTS))
    return run, bait, Topic.PILE_FOR_RUN


def _round_to_lose(rules: Rules, run_is_taught: bool) -> Chapter:
    """Both shed nearly all in one throw, or two: the pupil down to 3 points, the teacher to 2."""
    size = rules.hand_size
    shed, topic = _long_throw(rules, run_is_taught)
    length = min(len(shed), size - 1)
    # Where the pupil's run has four cards or more, the teacher's may have too.
    reply = _run(DIAMONDS, 5, length) if length > 3 else parse_cards("KC KD KH")[:length]
    pupil, teacher = (*shed, card_of(ACE, HEARTS))[:size], (*reply, card_of(ACE, CLUBS))
    turns = []
    if len(pupil) < size:
        fours, sixes = (parse_cards(s)[: size - length] for s in ("4C 4D 4H 4S", "6C 6H 6S 6D"))
        turns += [
            ScriptedMove(Play(fours), Topic.ANOTHER_SET, pupil[0]),
            ScriptedMove(Play(sixes), draws=teacher[0]),
        ]
        pupil, teacher = (*fours, *pupil[1:]), (*sixes, *teacher[1:])
    ace, five, jack = parse_cards("AS 5C JC")
    turns += [
        ScriptedMove(Play(shed), topic, card_of(3 if len(shed) == size else 2, CLUBS)),
        ScriptedMove(Play(reply), draws=five if rules.last_turn else ace),
    ]
    turns[-2:] = _drawn_out(turns[-2:], ("9H 8H 7H", "9C 8C 7C"), _turns_short(rules, turns))
    turns.append(ScriptedMove(CALL, Topic.RISKY_CALL))
    if rules.last_turn:
        turns.append(ScriptedMove(Play((five,)), draws=ace))
    if rules.next_starter != "rotate":
        return _chapter(rules, 2, PUPIL, (pupil, teacher), turns)
    opener = ScriptedMove(Play((jack,)), draws=teacher[0])
    return _chapter(rules, 2, TEACHER, (pupil, (jack, *teacher[1:])), [opener, *turns])


def _long_throw(rules: Rules, run_is_taught: bool) -> tuple[Cards, Topic]:
    if not has_runs(rules):
        return parse_cards("QS QH QD")[: rules.hand_size - 1], Topic.PRACTICE
    least, most = _group_sizes(rules)
    length = max(least, min(most, rules.hand_size - 1))
    run = _run(SPADES, 13 - length, length)
    if not run_is_taught:
        return run, Topic.RUN
    if rules.jokers and rules.joker_in_runs != "never":
        return (*run[:-2], JOKER, run[-1]), Topic.JOKER
    return run, Topic.PRACTICE


def _turns_short(rules: Rules, turns: list[ScriptedMove]) -> int:
    """How many more turns than these the pupil must play before a call."""
    played = sum(turn.topic is not None and isinstance(turn.move, Play) for turn in turns)
    return max(0, rules.first_call_turn - 1 - played)


def _drawn_out(pair: list[ScriptedMove], spares: tuple[str, str], extra: int) -> list[ScriptedMove]:
    """A turn each, and `extra` more that throw away spare cards until the planned ones come."""
    seats = []
    for turn, spare in zip(pair, spares, strict=True):
        cards = parse_cards(spare)[:extra]
        first, *then = *cards, turn.draws
        topic = turn.topic and Topic.TOO_EARLY
        waits = (ScriptedMove(Play((c,)), topic, d) for c, d in zip(cards, then, strict=True))
        seats.append([turn._replace(draws=first), *waits])
    return [turn for both in zip(*seats, strict=True) for turn in both]


def _chapter(
    rules: Rules, number: int, starter: int, hands: tuple[Cards, ...], turns: list[ScriptedMove]
) -> Chapter:
    opening = parse_cards("10C") if rules.opening_card else ()
    stock = tuple(turn.draws for turn in turns if turn.draws is not None)
    return Chapter(Deal(number, starter, hands, opening, stock), tuple(turns))


def _run(suit: int, lowest: int, length: int) -> Cards:
    return tuple(card_of(rank, suit) for rank in range(lowest, lowest + length))
