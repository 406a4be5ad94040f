"""A record as JSON text, one line a round."""

import json
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from game.core.cards import Card
from game.core.notation import card_text, move_text
from game.core.options import option_values
from game.match.migrations import Format
from game.match.record import MarkedMove, Record, RoundRecord

RECORD_FORMAT = Format()


def record_text(record: Record) -> str:
    header = {
        "format": RECORD_FORMAT.latest,
        "variant": record.variant,
        "rules": option_values(record.rules),
        "seats": [
            {key: value for key, value in seat._asdict().items() if value is not None}
            for seat in record.seats
        ],
        "scores": record.scores,
        "seed": record.seed,
        "notes": record.notes._asdict(),
    }
    lines = [f' "{key}": {json.dumps(value)},' for key, value in header.items()]
    marked = {number: tuple(moves) for number, moves in groupby(record.marked, itemgetter(0))}
    rounds = ",\n  ".join(
        _round_text(played, marked.get(played.deal.number, ())) for played in record.rounds
    )
    return "\n".join(["{", *lines, ' "rounds": [', f"  {rounds}", " ]", "}", ""])


# A match is saved after every move, and only its last round has changed.
@lru_cache(maxsize=320)
def _round_text(played: RoundRecord, marked: tuple[MarkedMove, ...]) -> str:
    deal = played.deal
    marks: dict[str, list[int]] = {}
    for move in marked:
        marks.setdefault(move.mark.value, []).append(move.number)
    return json.dumps(
        {
            "starter": deal.starter,
            "hands": [_names(hand) for hand in deal.hands],
            "pile": _names(deal.opening),
            "stock": _names(deal.stock),
            "refills": [_names(stock) for stock in deal.refills],
            "moves": [move_text(move) for move in played.moves],
            **marks,
        }
    )


def _names(cards: Iterable[Card]) -> list[str]:
    return [card_text(card) for card in cards]
