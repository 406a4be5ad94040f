"""Positions in which the prover knows a best move, and what the coach says of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from game.bots.greedy import greedy
from game.coach.verdict import Appraisal
from game.core.cards import JOKER, Cards, card_values, pack, without
from game.core.deal import Deal
from game.core.engine import apply, start_round
from game.core.events import Played
from game.core.legality import legal_moves, may_call
from game.core.moves import CALL, Move, Play
from game.core.notation import card_text, move_text, parse_move
from game.core.options import Rules, has_target, option_values
from game.core.scoreboard import Scoreboard
from game.core.scoring import bust_score, bust_seats, clockwise
from game.core.state import State
from game.core.throws import lay
from game.core.view import View
from tools.prover import OpenTable, Proof, Theorem, proofs
from tools.random_rules import random_table

_A_TABLE = 40  # positions, at most, under one set of rules
_ROUNDS_A_TABLE, _A_ROUND, _LONGEST_ROUND = 8, 8, 24
_BOARDS = 6  # scoreboards under which the same cards are tried


def proven_positions(theorem: Theorem, seed: int) -> Iterator[tuple[State, Proof]]:
    chance = Random(f"{theorem.name} {seed}")
    while True:
        rules, seats = random_table(chance, 300)
        if theorem in (Theorem.JOKER, Theorem.HIGHEST):
            jokers = max(rules.jokers, theorem is Theorem.JOKER)
            rules = replace(rules, bonus="none", joker_penalty=0, jokers=jokers)
        found = (
            each
            for _ in range(_ROUNDS_A_TABLE)
            for each in islice(_proven(theorem, _round(rules, seats, chance), chance), _A_ROUND)
        )
        yield from islice(found, _A_TABLE)


def provable_positions(seed: int) -> Iterator[tuple[State, Proof]]:
    """Each theorem in turn."""
    return map(next, cycle([proven_positions(theorem, seed) for theorem in Theorem]))


def is_contradicted(view: View, proof: Proof) -> bool:
    """Whether a move that is proven worse is advised, or costs less than one proven better."""
    appraisal = Appraisal(view)
    better, worse = (list(map(parse_move, moves)) for moves in proof[1:])
    advised = appraisal.ranked[0].move
    if isinstance(advised, Play):
        advised = advised._replace(cards=tuple(sorted(advised.cards)))
    if proof.theorem is Theorem.CALL_LOSES:  # some plays may be as hopeless
        return advised is CALL
    if proof.theorem is Theorem.CALL_WINS:  # and some may win as surely
        return appraisal.loss(CALL) > 0
    return advised in worse or appraisal.loss(*better) > min(map(appraisal.loss, worse))


def is_borne_out(state: State, proof: Proof) -> bool:
    """A check on the prover: a call does as it says, with the cards that were really hidden."""
    if proof.theorem not in (Theorem.CALL_WINS, Theorem.CALL_LOSES):
        return True
    seat, state = state.to_move, apply(state, CALL)[0]
    while state.result is None:
        state = apply(state, greedy(state.view(state.to_move)))[0]
    winners = state.result.winners
    if proof.theorem is Theorem.CALL_WINS:
        return winners == (seat,)
    return seat not in winners and bool(winners or seat in state.result.out)


def open_table(view: View) -> OpenTable:
    seats, board = clockwise(view.seat, len(view.scores), view.out), view.scoreboard
    plays = (event for event in view.history if isinstance(event, Played))
    return OpenTable(
        rules=option_values(view.rules),
        scores=[board.scores[seat] for seat in seats],
        wins=[board.wins[seat] for seat in seats],
        streaks=[board.streaks[seat] for seat in seats],
        rounds_played=board.rounds,
        hand=list(map(card_text, view.hand)),
        hand_sizes=[view.hand_sizes[seat] for seat in seats],
        pile=list(map(card_text, view.buried + (view.latest.cards if view.latest else ()))),
        stock_size=view.stock_size,
        turns=[(seats.index(p.seat), move_text(Play(p.throw.cards, p.take))) for p in plays],
        legal=list(map(move_text, legal_moves(view))),
    )


def _proven(
    theorem: Theorem, states: Iterator[State], chance: Random
) -> Iterator[tuple[State, Proof]]:
    for state in states:
        if not _is_promising(theorem, state.view(state.to_move)):
            continue
        for _ in range(_BOARDS):
            board = _board(state.rules, len(state.scores), state.out, chance)
            state = state._replace(scores=board.scores, round_winners=board.round_winners)
            table = open_table(state.view(state.to_move))
            yield from ((state, each) for each in proofs(table) if each.theorem is theorem)


def _is_promising(theorem: Theorem, view: View) -> bool:
    if theorem in (Theorem.CALL_WINS, Theorem.CALL_LOSES):
        return view.slap_card is None and may_call(view)
    values = card_values(view.rules)
    wanted = 0 if theorem is Theorem.JOKER else max(values)
    on_offer = any(values[card] == wanted for card in view.takeable)
    return on_offer and lay(view.hand, view.rules) is not None


def _round(rules: Rules, seats: int, chance: Random) -> Iterator[State]:
    """Played by `greedy` with many a slip, and with no call but one that gives last turns."""
    most_out = seats - 2 if rules.match_end == "last_standing" else 0
    out = chance.sample(range(seats), chance.randint(0, most_out))
    board = _board(rules, seats, out, chance)
    state = start_round(rules, board, _deal(rules, board, chance))
    for _ in range(_LONGEST_ROUND):
        if state.result:
            return
        yield state
        view = state.view(state.to_move)
        move: Move = greedy(view)
        if chance.random() < 0.25 or (move is CALL and not rules.last_turn):
            moves = legal_moves(view)
            move = chance.choice(moves[CALL in moves :])
        state = apply(state, move)[0]


def _board(rules: Rules, seats: int, out: Sequence[int], chance: Random) -> Scoreboard:
    """Any match that is not over, and most often one that this round may end."""
    bust = bust_score(rules) if has_target(rules) else rules.target
    spread = chance.choice((5, 20, 60, bust))
    scores = [max(0, bust - chance.randint(1, spread)) for _ in range(seats)]
    for seat in out:
        scores[seat] = bust + chance.randrange(20)
    playing = clockwise(0, seats, bust_seats(scores, rules))
    most = rules.match_rounds - 1
    winners = chance.choices(playing, k=most)
    if rules.match_end == "wins":
        winners = chance.sample(playing * most, most * len(playing))
    if chance.random() < 0.3:
        del winners[chance.randint(0, len(winners)) :]
    return Scoreboard(tuple(scores), tuple(winners))


def _deal(rules: Rules, board: Scoreboard, chance: Random) -> Deal:
    """A seat is dealt low cards, or cards in a row, as often as any cards."""
    cards = list(pack(rules))
    chance.shuffle(cards)
    playing = clockwise(0, len(board.scores), bust_seats(board.scores, rules))
    values, hands = card_values(rules), dict[int, Cards]()
    for seat in chance.sample(playing, len(playing)):
        low = sorted(cards, key=lambda card: values[card] + 3 * chance.random())
        in_a_row = sorted(cards)[chance.randrange(len(cards) - rules.hand_size) :]
        hands[seat] = tuple(chance.choice((cards, low, in_a_row))[: rules.hand_size])
        cards = list(without(cards, hands[seat]))
    chance.shuffle(cards)
    if JOKER in cards and chance.random() < 0.3:
        cards.insert(0, cards.pop(cards.index(JOKER)))
    dealt, turned = (
        tuple(hands.get(seat, ()) for seat in range(len(board.scores))),
        rules.opening_card,
    )
    return Deal(
        board.rounds + 1,
        chance.choice(playing),
        dealt,
        tuple(cards[:turned]),
        tuple(cards[turned:]),
        seed=chance.randrange(10**6),
    )
