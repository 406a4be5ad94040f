"""The coach's advice: one sentence for the move, and one for the reason."""

from collections.abc import Sequence
from typing import assert_never

from game.coach.reasons import Hint, Why
from game.core.cards import JOKER, Card
from game.core.moves import CALL, Choice, Move, Play
from game.text.cards import card_name, card_names
from game.text.gender import Subject
from game.text.language import _, pgettext, spoken
from game.text.reasons import reason_template

_LONGEST_NAME = 16


def hint_sentence(hint: Hint, names: Sequence[Subject], call_word: str) -> str:
    """The whole move, and then why."""
    # Translators: two whole sentences.
    return _("{move} {reason}").format(
        move=_advice(hint, call_word), reason=reason_sentence(hint, names)
    )


def reason_sentence(hint: Hint, names: Sequence[Subject]) -> str:
    reason = hint.reason
    thrown, taken = reason.instead_of if isinstance(reason.instead_of, Play) else ((), None)
    return reason_template(hint).format(
        card=_name(reason.card),
        other=_name(reason.other),
        cards=card_names(reason.cards),
        name="" if reason.seat is None else _rival(names[reason.seat]),
        points=reason.points,
        count=reason.number,
        score=reason.score,
        chance=percent(reason.chance),
        amount=f"{reason.amount:.1f}",
        versus=f"{reason.versus:g}",
        rival_throw=card_names(thrown),
        rival_take=_name(taken),
    )


def _advice(hint: Hint, call_word: str) -> str:
    move = hint.move
    match move:
        case Play(cards, take):
            waits = hint.reason.instead_of is CALL and hint.reason.why is not Why.NARROW
            sentence = _waiting_play(take) if waits else _plain_play(take)
            return sentence.format(cards=card_names(cards), card=_name(take))
        case Choice.CALL:
            word = spoken(call_word)
            # Translators: advice. {word} is the word of the call, such as "Yaniv".
            return _("Call {word}.").format(word=_short(word)) if word else _("Call.")
        case Choice.SLAP:
            return _("Slap the card down.")
        case Choice.KEEP:
            return _("Keep the card.")
        case _:
            assert_never(move)


def _plain_play(take: Card | None) -> str:
    if take is None:
        # Translators: advice. {cards} is "7♥ 7♠". To draw is to take from the stock.
        return _("Throw {cards} and draw from the deck.")
    if take == JOKER:
        return _("Throw {cards} and take the joker.")
    return _("Throw {cards} and take the {card}.")


def _waiting_play(take: Card | None) -> str:
    if take is None:
        return _("Don’t call yet: throw {cards} and draw from the deck.")
    if take == JOKER:
        return _("Don’t call yet: throw {cards} and take the joker.")
    return _("Don’t call yet: throw {cards} and take the {card}.")


def _rival(rival: Subject) -> Subject:
    # Translators: names the player in advice to another seat, where "you" would be that seat.
    name = pgettext("as a name", "Player") if rival.is_you else _short(rival.name)
    return rival._replace(name=name)


def _name(card: Card | None) -> str:
    return "" if card is None else card_name(card)


def move_words(move: Move, call_word: str) -> str:
    match move:
        case Play():
            return _play_words(move)
        case Choice.CALL:
            word = spoken(call_word)
            # Translators: the name of a move, in a list of moves, as are the next five.
            return _("Call {word}").format(word=_short(word)) if word else _("Call")
        case Choice.SLAP:
            return _("Slap")
        case Choice.KEEP:
            return _("Keep the card")
        case _:
            assert_never(move)


def _play_words(move: Play) -> str:
    if move.take is None:
        return _("Throw {cards} and draw from the deck").format(cards=card_names(move.cards))
    if move.take == JOKER:
        return _("Throw {cards}, take the joker").format(cards=card_names(move.cards))
    sentence = _("Throw {cards}, take the {card}")
    return sentence.format(cards=card_names(move.cards), card=card_name(move.take))


def percent(chance: float) -> str:
    """Never rounds a doubt into a certainty."""
    if 0 < chance < 0.005:
        # Translators: stands wherever a percentage does, as {chance}.
        return _("under 1%")
    if 0.995 <= chance < 1:
        return _("over 99%")
    return _("{number}%").format(number=round(100 * chance))


def risk_caption(chance: float) -> str:
    """For the call button."""
    return _("Chance of being caught: {chance}").format(chance=percent(chance))


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
