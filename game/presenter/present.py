"""All the words for one update at once, in one reader's language.

The window acts an update out over several frames, and so asks for each part when it is due.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import Card
from game.core.moves import Move
from game.match.record import Notes, Seat
from game.match.seat import Moved, Refused, Update
from game.presenter.log import happened
from game.presenter.scores import RoundSheet, ScoreLabel, round_sheet, score_label
from game.presenter.turn import prompt
from game.text.cards import card_name
from game.text.hints import move_words
from game.text.language import Language, speaking
from game.text.problems import explain
from game.text.table import call_word


class Presentation(NamedTuple):
    prompt: str  # or why a move was refused
    cards: dict[Card, str]  # those in the hand and on top of the discard pile
    moves: dict[Move, str]  # all that are legal
    happened: list[str]
    scores: list[ScoreLabel]  # by seat
    sheet: RoundSheet | None  # once the round is over


def present(
    update: Update, seats: Sequence[Seat], notes: Notes, language: Language
) -> Presentation:
    position, view = update.position, update.position.view
    events = update.events if isinstance(update, Moved) else ()
    cards = view.hand + (view.latest.cards if view.latest else ())
    board = (view.result or view).scoreboard
    with speaking(language, notes.call_word):
        return Presentation(
            explain(update.reason) if isinstance(update, Refused) else str(prompt(position)),
            {card: card_name(card) for card in cards},
            {move: move_words(move, call_word(notes)) for move in position.legal},
            list(happened(events, view, seats, notes)),
            [score_label(board, view.rules, *each) for each in enumerate(board.scores)],
            view.result and round_sheet(view.result, view.rules, seats, view.seat),
        )
