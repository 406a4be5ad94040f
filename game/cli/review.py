"""`yaniv review`: judges one seat's moves."""

import argparse
import json
from dataclasses import replace

from game.cli.arguments import whole_number
from game.cli.failure import Failure
from game.cli.records import load_match
from game.coach.review import JudgedMove, Review, review_match
from game.core.notation import move_text
from game.match.record import Mark
from game.match.secret_deal import hidden_round
from game.text import language
from game.text import review as words
from game.text.gender import Subject
from game.text.hints import hint_sentence
from game.text.story import HIDDEN_CARDS, told_apart


def configure(parser: argparse.ArgumentParser) -> None:
    help_for = words.command_help()
    parser.description, parser.epilog = help_for["about"], help_for["examples"]
    parser.add_argument("file", metavar="FILE", help=help_for["file"])
    parser.add_argument(
        "--seat", metavar="N", type=whole_number(0), default=0, help=help_for["seat"]
    )
    parser.add_argument("--json", action="store_true", help=help_for["json"])


def run(args: argparse.Namespace) -> int:
    match = load_match(args.file)
    record, hidden = match.record(), hidden_round(match) is not None
    if hidden:
        record = replace(record, rounds=record.rounds[:-1])
    if args.seat >= len(record.seats):
        raise Failure(words.no_such_seat(args.seat, len(record.seats)))
    review = review_match(record, args.seat)
    names, call_word = told_apart(record.seats), record.notes.call_word
    language.use_call_word(call_word)
    if args.json:
        print(json.dumps(_as_json(review, args.seat, names, call_word)))
        return 0
    if review.moves or not hidden:
        print(*words.report(review, names, args.seat, call_word), sep="\n")
    if hidden:
        print(HIDDEN_CARDS)
    return 0


def _accuracy(review: Review) -> float:
    """Scripts are promised a number. No move loses nothing, and hints alone earn nothing."""
    if review.accuracy is None:
        return 0.0 if review.moves else 100.0
    return review.accuracy


def _as_json(review: Review, seat: int, names: list[Subject], call_word: str) -> dict[str, object]:
    def entry(move: JudgedMove) -> dict[str, object]:
        verdict = move.verdict
        return {
            "round": move.round_number,
            "number": move.number,
            "move": move_text(verdict.move),
            "best": move_text(verdict.best.move),
            "loss": verdict.loss,
            "label": verdict.label.value,
            "reason": hint_sentence(verdict.best, names, call_word),
            "win_chance": round(verdict.chance, 4),
            "top_moves": [{"move": move_text(m), "loss": loss} for m, loss in verdict.top_moves],
            "habit": verdict.habit.value if verdict.habit and move.is_fault else None,
            **{mark.value: move.mark is mark for mark in Mark},
        }

    return {
        "seat": seat,
        "accuracy": _accuracy(review),
        "choices": len(review.choices),
        "moves": list(map(entry, review.moves)),
    }
