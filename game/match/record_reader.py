"""Reads a record, written by the game or by hand. Match.replay then checks its moves."""

from collections.abc import Callable

from game.core.cards import Cards
from game.core.deal import Deal
from game.core.errors import Unreadable
from game.core.notation import parse_card, parse_move
from game.core.options import STORED_ORDER, Rules, check_table, with_options
from game.match import strict_json
from game.match.errors import BadRecord
from game.match.record import Mark, MarkedMove, Notes, Record, RoundRecord, Seat
from game.match.record_writer import RECORD_FORMAT
from game.match.strict_json import (
    Document,
    as_flag,
    as_label,
    as_list,
    as_mapping,
    as_number,
    as_string,
    optional,
    required,
)

DEFAULT_VARIANT = "classic"

# A record that gives these is complete. The list never grows: it is what old saves hold.
FIRST_OPTIONS = STORED_ORDER[:22]

_SCORE_RANGE = (0, 1_000_000)
_ROUNDS = (1, 1_000_000)
_ROUND_KEYS = ("starter", "hands", "pile", "stock", "refills", "moves")

VariantRules = Callable[[str], Rules | None]


def read_record(data: bytes, variant_rules: VariantRules) -> Record:
    """Raises Unreadable. `variant_rules` is asked only if the record is not complete."""
    document = _migrated(strict_json.parsed(data))
    variant = as_label(optional(document, "variant", DEFAULT_VARIANT), "variant")
    rules = _rules(as_mapping(optional(document, "rules", {}), "rules"), variant, variant_rules)
    listed_seats = as_list(required(document, "seats"), "seats")
    check_table(rules, len(listed_seats))
    seats = tuple(_seat(as_mapping(seat, "seats")) for seat in listed_seats)
    scores = _scores(optional(document, "scores", [0] * len(seats)), len(seats))
    seed = None if document.get("seed") is None else as_number(document["seed"], "seed")
    rounds, marked = _rounds(as_list(required(document, "rounds"), "rounds"), seed)
    notes = _notes(document.get("notes"))
    return Record(variant, rules, seats, scores, rounds, seed, notes, marked=marked)


def _migrated(document: object) -> Document:
    if not isinstance(document, dict):
        raise Unreadable(BadRecord.NOT_A_RECORD)
    version = as_number(required(document, "format"), "format")
    latest = RECORD_FORMAT.latest
    if version > latest:
        raise Unreadable(BadRecord.NEWER_FORMAT, given=version, known=latest)
    return RECORD_FORMAT.migrated(document, as_number(version, "format", (1, latest)))


def _rules(given: Document, variant: str, variant_rules: VariantRules) -> Rules:
    """A complete record was played without any later option that it leaves out, as in classic."""
    rules = with_options(Rules(), given)
    left_out = [name for name in FIRST_OPTIONS if name not in given]
    if not left_out:
        return rules
    base = variant_rules(variant)
    if base is None:
        raise Unreadable(BadRecord.UNKNOWN_VARIANT, name=variant, option=left_out[0])
    return with_options(base, given)


def _seat(seat: Document) -> Seat:
    level, emblem, before = (
        None if seat.get(key) is None else as_label(seat[key], key)
        for key in ("level", "emblem", "took_over_from")
    )
    joined = None if seat.get("joined") is None else as_number(seat["joined"], "joined", _ROUNDS)
    own = as_flag(optional(seat, "own", False), "own") or None
    return Seat(as_label(required(seat, "name"), "name"), level, emblem, own, joined, before)


def _scores(value: object, seats: int) -> tuple[int, ...]:
    scores = as_list(value, "scores")
    if len(scores) != seats:
        raise Unreadable(BadRecord.SCORE_COUNT, given=len(scores), expected=seats)
    return tuple(as_number(score, "scores", _SCORE_RANGE) for score in scores)


def _notes(notes: object) -> Notes:
    if not isinstance(notes, dict):  # absent, or someone's own remarks under the same key
        return Notes()
    return Notes._make(_note(notes, key, default) for key, default in Notes()._asdict().items())


def _note(notes: Document, key: str, default: object) -> object:
    if isinstance(default, tuple):
        return tuple(as_number(each, key) for each in as_list(optional(notes, key, []), key))
    return (as_flag if isinstance(default, bool) else as_label)(optional(notes, key, default), key)


def _rounds(
    listed: list[object], seed: int | None
) -> tuple[tuple[RoundRecord, ...], tuple[MarkedMove, ...]]:
    if not listed and seed is None:
        raise Unreadable(BadRecord.NO_ROUNDS)
    rounds, marked = [], []
    for number, played in enumerate(listed, 1):
        try:
            given = as_mapping(played, "rounds")
            rounds.append(_round(given, number, seed))
            marked += _marked(given, rounds[-1])
        except Unreadable as error:
            raise error.at(round=number) from None
    return tuple(rounds), tuple(marked)


def _marked(given: Document, played: RoundRecord) -> list[MarkedMove]:
    """A mark on a move that is not there is dropped: a record may have been cut short by hand."""
    marks = {
        as_number(number, mark.value): mark
        for mark in Mark
        for number in as_list(optional(given, mark.value, []), mark.value)
    }
    made = (number for number in sorted(marks) if 1 <= number <= len(played.moves))
    return [MarkedMove(played.deal.number, number, marks[number]) for number in made]


def _round(played: Document, number: int, seed: int | None) -> RoundRecord:
    _check_spelling(played)
    refills = as_list(optional(played, "refills", []), "refills")
    deal = Deal(
        number,
        as_number(required(played, "starter"), "starter"),
        tuple(_cards(hand, "hands") for hand in as_list(required(played, "hands"), "hands")),
        _cards(optional(played, "pile", []), "pile"),
        _cards(optional(played, "stock", []), "stock"),
        tuple(_cards(stock, "refills") for stock in refills),
        seed,
    )
    moves = []
    for count, text in enumerate(as_list(optional(played, "moves", []), "moves"), 1):
        try:
            moves.append(parse_move(as_string(text, "moves")))
        except Unreadable as error:
            raise error.at(move=count) from None
    return RoundRecord(deal, tuple(moves))


def _check_spelling(played: Document) -> None:
    """Extra keys are ignored, but to ignore "move" or "refill" would replay another match."""
    extra = [key for key in played if key not in _ROUND_KEYS]
    absent = [key for key in _ROUND_KEYS if key not in played]
    if extra and absent:
        from difflib import get_close_matches

        for key in extra:
            for meant in get_close_matches(key.lower(), absent, n=1, cutoff=0.8):
                raise Unreadable(BadRecord.MISSPELT_KEY, key=key, meant=meant)


def _cards(value: object, key: str) -> Cards:
    return tuple([parse_card(as_string(card, key)) for card in as_list(value, key)])
