"""A position set as a puzzle: a record cut short, and the moves that solve it."""

import json
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any, NamedTuple, Self

from game.coach.cost import cost_of
from game.coach.hint import explained
from game.coach.reasons import Hint
from game.coach.verdict import LEAST_LOSS, Appraisal, CostedMove, Label, label_for
from game.core.legality import same_move
from game.core.moves import Move
from game.core.notation import move_text, parse_move
from game.core.options import Rules, option_values
from game.core.phase import Phase
from game.core.view import View
from game.match.match import Match, Step
from game.match.record import Notes, Record, RoundRecord
from game.match.record_reader import read_record
from game.match.record_writer import record_text

CLEAR_LOSS = 1.5  # points: no move that is refused costs less
MOST_ACCEPTED = 1 / 3  # of the moves, or it is no puzzle


class Drill(NamedTuple):
    record: Record  # of one round, up to the move that is asked for
    accepted: tuple[Move, ...]  # the answer, and then those that are about as good
    tempting: Move  # the mistake that was made here

    @property
    def answer(self) -> Move:
        return self.accepted[0]

    @property
    def key(self) -> str:
        """The same for the same position, wherever it was found."""
        deal, moves = self.record.rounds[0]
        cards = deal.hands, deal.opening, list(map(move_text, moves))
        position = json.dumps([_changed_options(self.record.rules), self.record.scores, *cards])
        return sha256(position.encode()).hexdigest()[:12]

    def match(self) -> Match:
        return Match.replay(self.record)

    def accepts(self, move: Move) -> bool:
        return any(same_move(move, each, self.record.rules) for each in self.accepted)

    def stored(self) -> dict[str, Any]:
        """For JSON. A record's file starts at the first round, so the rest is said beside it."""
        record = json.loads(record_text(self.record))
        record["rules"] = _changed_options(self.record.rules)
        record["notes"] = {key: note for key, note in record["notes"].items() if note}
        return {
            "accepted": list(map(move_text, self.accepted)),
            "tempting": move_text(self.tempting),
            "round": self.record.rounds[0].deal.number,
            "round_winners": list(self.record.round_winners),
            "record": record,
        }

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        record = read_record(json.dumps(stored["record"]).encode(), lambda variant: Rules())
        deal, moves = record.rounds[0]
        rounds = (RoundRecord(deal._replace(number=stored["round"]), moves),)
        return cls(
            replace(record, rounds=rounds, round_winners=tuple(stored["round_winners"])),
            tuple(map(parse_move, stored["accepted"])),
            parse_move(stored["tempting"]),
        )


class Explanation(NamedTuple):
    hint: Hint  # the answer, and what sets it apart from the other move
    loss: float  # what that move costs


def drill_at(one_round: Record, step: Step, appraisal: Appraisal) -> Drill | None:
    """None unless the step's move is a mistake, and the good moves stand clear of all the rest."""
    if appraisal.view.phase is Phase.SLAP or appraisal.loss(step.move) < LEAST_LOSS[Label.MISTAKE]:
        return None
    moves = every_move(appraisal.view)
    good = [move for move, loss in moves if not label_for(loss).is_fault]
    if len(good) > MOST_ACCEPTED * len(moves) or moves[len(good)].loss < CLEAR_LOSS:
        return None
    return Drill(_cut_short(one_round, step), tuple(good), step.move)


def every_move(view: View) -> list[CostedMove]:
    """Each order of a throw too, where the order matters. The best comes first."""
    from game.bots.evaluation import value_every_order

    values = value_every_order(view)
    costs: list[CostedMove] = []
    for value in values:
        if not any(same_move(value.move, move, view.rules) for move, _ in costs):
            costs.append(CostedMove(value.move, cost_of(value, values[0])))
    return sorted(costs, key=lambda each: each.loss)


def explain(view: View, answer: Move, other: Move) -> Explanation:
    from game.bots.evaluation import value_of

    best, worse = value_of(view, answer), value_of(view, other)
    return Explanation(explained(view, best, [worse]), cost_of(worse, best))


def _cut_short(one_round: Record, step: Step) -> Record:
    """Of the stock it keeps what was drawn, and the card that the answer may draw."""
    (deal, moves), state, notes = one_round.rounds[0], step.before, one_round.notes
    stock = state.deal.stock
    if not state.refills:
        stock = stock[: len(stock) - len(state.stock) + 1]
    deal = deal._replace(stock=stock, refills=state.refills, seed=None)
    return replace(
        one_round,
        rounds=(RoundRecord(deal, moves[: step.number - 1]),),
        seed=None,
        notes=Notes(notes.title, notes.call_word, notes.caught_word),
        marked=(),
    )


def _changed_options(rules: Rules) -> dict[str, Any]:
    usual = option_values(Rules())
    return {name: value for name, value in option_values(rules).items() if value != usual[name]}
