"""A sentence for every refusal: of a move, a deal, an option, a record, a player or a file."""

from collections.abc import Iterable
from enum import Enum
from typing import Any

from game.arena.errors import BadPlayer
from game.core.errors import BadDeal, BadInput, BadMove, GameError
from game.core.notation import move_text
from game.core.options import (
    MAX_SEATS,
    MIN_SEATS,
    MOST_NUMBERS,
    OPTIONS,
    SPARE_CARDS,
    Option,
    Rules,
    pack_size,
    plain_word,
)
from game.match.errors import BadRecord
from game.storage.errors import BadFile
from game.storage.forms.fields import AUTO, Field
from game.text.cards import card_name
from game.text.language import _
from game.text.lists import listed
from game.text.quoting import LONGEST_QUOTE, clipped, one_line, quoted
from game.text.storage import disk_causes, file_sentences

_MOST_LISTED = 8
_UNTRUSTED = ("text", "name", "value", "key", "command", "answer", "first", "second")
_PATHS = ("file", "path", "kept_at", "address")


def explain(error: GameError) -> str:
    """The error as a sentence, after its place in a file or a match if it has one."""
    code, details = error.code, error.details
    words = _wording(code, details)
    reason = (_sentences().get(code) or _online_sentence(code)).format(**words)
    if code is BadInput.UNKNOWN_OPTION:
        reason = _with_suggestion(reason, str(details["name"]), OPTIONS)
    elif code is BadFile.UNKNOWN_KEY:
        reason = _with_suggestion(reason, plain_word(details["key"]), details["known"])
    elif code is BadFile.UNKNOWN_VARIANT:
        reason = _with_suggestion(reason, details["name"], details["known"])
    if "file" in details:
        # Translators: {reason} is a whole sentence.
        place = _("{file}, line {line}: {reason}") if "line" in details else _("{file}: {reason}")
    elif "played" in details:
        # Translators: {move} is a number, {played} the move in notation, and {reason} a sentence.
        place = _("Round {round}, move {move} ({played}): {reason}")
    elif "move" in details:
        place = _("Round {round}, move {move}: {reason}")
    elif "round" in details:
        place = _("Round {round}: {reason}")
    else:
        return reason
    return place.format(**words | {"reason": reason})


def allowed_values(wanted: Option | Field) -> str:
    sentences = {
        # Translators: true, false, auto and the choices are typed into files, so they stay in
        # English.
        "flag": _("It must be true or false."),
        "number": _("It must be a whole number from {low} to {high}."),
        "choice": _("It must be one of {choices}."),
        "numbers": _("It must be a list of up to {most} whole numbers from {low} to {high}."),
        "choices": _("It must be a list of up to {high} items, chosen from {choices}."),
        "text": _("It must be one line of {low} to {high} characters."),
        "size": _(
            "It must be {auto}, or a size such as 1280 x 800, with both numbers from {low} to "
            "{high}."
        ),
        "span": _("It must be a range such as 2 to 5, with both numbers from {low} to {high}."),
        "key": _(
            "It must be one key: a Latin letter, a digit, or a name such as comma, F2, Home or "
            "Shift+Up. Enter, Space, Tab, Esc, F1, F11 and the plain arrows are already used."
        ),
    }
    choices = listed(wanted.choices)
    return sentences[wanted.kind].format(
        low=wanted.low, high=wanted.high, most=MOST_NUMBERS, choices=choices, auto=AUTO
    )


def ways_out(rules: Rules, seats: int) -> str:
    """For a table that is too large. Any table fits two decks, so this one has a single deck."""
    room = pack_size(rules) - SPARE_CARDS
    return _(
        "Add a second pack, play with at most {seats} players, or deal at most {size} cards each."
    ).format(seats=room // rules.hand_size, size=room // seats)


def _with_suggestion(sentence: str, word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # needed only after a mistake, so kept out of the launch

    close = get_close_matches(word[:LONGEST_QUOTE].lower(), list(known), n=1)
    if not close:
        return sentence
    return _("{sentence} Did you mean {word}?").format(sentence=sentence, word=close[0])


def _wording(code: Enum, details: dict[str, Any]) -> dict[str, Any]:
    words = details | {key: quoted(details[key]) for key in _UNTRUSTED if key in details}
    words |= {key: one_line(str(details[key])) for key in _PATHS if key in details}
    if "played" in details:
        words["played"] = clipped(move_text(details["played"]))
    if "system" in details:
        words["cause"] = disk_causes().get(details["reason"], one_line(details["system"]))
    if "card" in details:
        words["card"] = card_name(details["card"])
    if "refusal" in details:
        words["refusal"] = explain(details["refusal"])
    if code is BadInput.BAD_VALUE:
        words |= {"name": details["name"], "allowed": allowed_values(OPTIONS[details["name"]])}
    elif code is BadInput.SEAT_COUNT:
        words |= {"low": MIN_SEATS, "high": MAX_SEATS}
    elif code is BadInput.TABLE_TOO_LARGE:
        rules, seats = details["rules"], details["seats"]
        words |= {
            "size": rules.hand_size,
            "needed": seats * rules.hand_size + SPARE_CARDS,
            "pack": pack_size(rules),
            "ways_out": ways_out(rules, seats),
        }
    elif code is BadFile.BAD_VALUE:
        words["allowed"] = allowed_values(details["field"])
    elif code in (BadPlayer.UNKNOWN, BadFile.UNKNOWN_VARIANT):
        more = ["..."] if len(details["known"]) > _MOST_LISTED else []
        words["known"] = one_line(listed([*details["known"][:_MOST_LISTED], *more]))
    return words


def _sentences() -> dict[Enum, str]:
    return _input() | _moves() | _deals() | _records() | _players() | file_sentences()


def _online_sentence(code: Enum) -> str:
    from game.text.online import refusals  # playing alone loads nothing of the network's

    return refusals()[code]


def _input() -> dict[Enum, str]:
    return {
        BadInput.NOT_A_CARD: _("{text} is not a card. Cards are written like 7H, 10D, QS or JK."),
        # Translators: the moves in quotes are notation, which stays as it is.
        BadInput.NOT_A_MOVE: _(
            '{text} is not a move. Moves are written like "7H 7S > stock", "KC > 10D" or "call".'
        ),
        BadInput.UNKNOWN_OPTION: _("There is no option called {name}."),
        # Translators: {name} is an option; {allowed} is a whole sentence, "It must be …"
        BadInput.BAD_VALUE: _("{name} cannot be {value}. {allowed}"),
        BadInput.SEAT_COUNT: _("A table needs {low} to {high} players, not {seats}."),
        # Translators: {ways_out} is a whole sentence of advice.
        BadInput.TABLE_TOO_LARGE: _(
            "{seats} players with {size} cards each need {needed} cards, but there are only "
            "{pack}. {ways_out}"
        ),
    }


def _moves() -> dict[Enum, str]:
    return {
        BadMove.ROUND_OVER: _("The round is over."),
        BadMove.NOT_YOUR_TURN: _("It is not your turn yet."),
        BadMove.SLAP_PENDING: _("First choose whether to slap down the card you drew or keep it."),
        BadMove.NO_SLAP: _("There is no card to slap or keep."),
        BadMove.OVER_THE_LIMIT: _(
            "You can call with {limit} or less, but this hand is worth {total}."
        ),
        BadMove.NOTHING_THROWN: _("Choose what to throw first, then take a card."),
        BadMove.NOT_IN_HAND: _("The {card} cannot be thrown, because it is not in the hand."),
        BadMove.NO_SET_OR_RUN: _(
            "Throw one card, several of the same rank, or a run of {least} or more in one suit."
        ),
        BadMove.JOKER_IN_SET: _("These rules do not allow a joker in a set."),
        BadMove.RUN_TOO_SHORT: _(
            "A run needs at least {least} cards. In a set, all the cards have the same rank."
        ),
        BadMove.RUN_MIXES_SUITS: _("A run needs {least} or more cards of one suit."),
        BadMove.RUN_HAS_GAP: _(
            "The cards of a run must follow each other, with no gaps or repeats."
        ),
        BadMove.ACE_IS_LOW: _("The ace is low under these rules, so it cannot follow the king."),
        BadMove.RUN_WRAPS: _("A run cannot wrap around from the king to the 2."),
        BadMove.NOT_IN_LATEST_THROW: _(
            "You can only take from the last throw, and the {card} is not in it."
        ),
        BadMove.COVERED: _("You cannot take the {card}. Only the cards at the ends can be taken."),
        BadMove.PICK_RULE: _(
            "You cannot take from the discard pile until you throw a set or a run. Draw from the "
            "deck."
        ),
        BadMove.NO_RUNS: _(
            "These rules have no runs. Throw one card, or several of the same rank."
        ),
        BadMove.RUN_TOO_LONG: _("A run may have at most {most} cards under these rules."),
        BadMove.JOKER_IN_RUN: _("A joker cannot be part of a run under these rules."),
        BadMove.RUN_NEEDS_TWO_REAL: _("A run needs at least two cards that are not jokers."),
        BadMove.JOKER_ENDS_RUN: _("A joker can only go in the middle of a run, not at either end."),
        BadMove.NOT_THE_TOP: _(
            "You cannot take the {card}. Only the last card of a throw can be taken."
        ),
        BadMove.NOT_THE_SWAP: _("To swap for that joker, throw the {card} on its own."),
        BadMove.TOO_EARLY: _("You cannot call before turn {turn} of the round."),
        BadMove.ALREADY_CALLED: _(
            "Someone has already called. On your last turn you can only throw and take."
        ),
    }


def _deals() -> dict[Enum, str]:
    return {
        BadDeal.MATCH_OVER: _("The match is already over, so no round can be dealt."),
        BadDeal.ROUND_UNFINISHED: _("The previous round is not finished."),
        BadDeal.WRONG_STARTER: _("Seat {expected} must start, not seat {given}."),
        BadDeal.STARTER_NOT_PLAYING: _(
            "Seat {given} cannot start, because it is not in the match."
        ),
        BadDeal.HAND_COUNT: _(
            "The deal needs {expected} hands, one for each seat, but has {given}."
        ),
        BadDeal.HAND_SIZE: _("Seat {seat} must be dealt {expected} cards, not {given}."),
        BadDeal.OPENING_SIZE: _(
            "The number of cards turned up on the discard pile must be {expected}, not {given}."
        ),
        BadDeal.NOT_IN_PACK: _("The deal has more copies of the {card} than the pack does."),
        BadDeal.NOT_IN_PILE: _(
            "The reshuffled deck has the {card}, which was not in the discard pile."
        ),
    }


def _records() -> dict[Enum, str]:
    return {
        BadRecord.EMPTY: _("The record is empty."),
        BadRecord.TOO_LARGE: _("The record is too large: the limit is {megabytes} MB."),
        BadRecord.TOO_DEEP: _(
            "The brackets in the record are nested more than {depth} levels deep."
        ),
        BadRecord.NOT_TEXT: _("The record is not a UTF-8 text file."),
        BadRecord.NOT_JSON: _(
            "The record is not valid JSON at line {line}, column {column}. "
            "Look there for a stray comma, a comment, or a missing quote or bracket."
        ),
        BadRecord.NUMBER_TOO_LONG: _("The record contains a number that is too long to read."),
        BadRecord.NOT_A_RECORD: _("This is a JSON file, but it is not a recorded match."),
        BadRecord.NEWER_FORMAT: _(
            "The record is in format {given}, but this version of the game only reads up to "
            "format {known}. Update the game to read it."
        ),
        BadRecord.REPEATED_KEY: _("{key} appears twice in the same part of the record."),
        BadRecord.MISSING_KEY: _("{key} is missing from the record."),
        BadRecord.MISSPELT_KEY: _("{key} is not a valid key for a round. Did you mean {meant}?"),
        BadRecord.NOT_A_MAPPING: _("Under {key}, {value} should be an object in curly brackets."),
        BadRecord.NOT_A_LIST: _("Under {key}, {value} should be a list in square brackets."),
        BadRecord.NOT_A_STRING: _("Under {key}, {value} should be text in quotes."),
        BadRecord.NOT_A_NUMBER: _("Under {key}, {value} should be a whole number."),
        BadRecord.NOT_A_FLAG: _("Under {key}, {value} should be true or false."),
        BadRecord.OUT_OF_RANGE: _("Under {key}, {value} should be from {low} to {high}."),
        BadRecord.SCORE_COUNT: _(
            "The record needs {expected} scores, one for each seat, but has {given}."
        ),
        BadRecord.NO_ROUNDS: _("The record has no rounds."),
        BadRecord.UNKNOWN_VARIANT: _(
            "There is no variant called {name} here, so the record must list every option, but "
            "{option} is missing."
        ),
    }


def _players() -> dict[Enum, str]:
    return {
        BadPlayer.UNKNOWN: _("There is no player called {name}. Choose {known} or exec:COMMAND."),
        BadPlayer.BAD_COMMAND: _(
            "{command} cannot be run. Put a command after exec: and close any quotes."
        ),
        BadPlayer.CANNOT_START: _("The program {command} in seat {seat} did not start: {cause}."),
        BadPlayer.EXITED: _("The program {command} in seat {seat} exited without answering."),
        BadPlayer.SILENT: _(
            "The program {command} in seat {seat} did not answer within {seconds} seconds."
        ),
        BadPlayer.BAD_ANSWER: _(
            "The program {command} in seat {seat} answered {answer}, which is not legal.\n{refusal}"
        ),
        BadPlayer.WORKER_LOST: _("A worker process stopped before it had finished its matches."),
    }
