"""The coach's advice: a move, and the reason for it in one sentence."""

from collections.abc import Sequence
from typing import assert_never

from game.coach.reasons import Hint, Reason, Why
from game.core.cards import JOKER
from game.core.moves import CALL, SLAP, Choice, Move, Play
from game.text.cards import card_name, card_names
from game.text.language import _, ngettext

_LONGEST_NAME = 16


def hint_sentence(hint: Hint, names: Sequence[str], call_word: str) -> str:
    move, reason = hint
    other = reason.instead_of
    return _sentence(hint).format(
        call=move_words(CALL, call_word),
        move=move_words(move, call_word),
        alternative="" if other is None else _alternative(move, other),
        thrown=card_names(move.cards) if isinstance(move, Play) else "",
        card="" if reason.card is None else card_name(reason.card),
        other="" if reason.other is None else card_name(reason.other),
        cards=card_names(reason.cards),
        name="" if reason.seat is None else _short(names[reason.seat]),
        points=reason.points,
        count=reason.number,
        score=reason.score,
        chance=percent(reason.chance),
        amount=f"{reason.amount:.1f}",
    )


def move_words(move: Move, call_word: str) -> str:
    match move:
        case Play():
            return _play_words(move)
        case Choice.CALL:
            word = call_word.strip(" !¡")
            return _("Call {word}").format(word=_short(word)) if word else _("Call")
        case Choice.SLAP:
            return _("Slap")
        case Choice.KEEP:
            return _("Keep the card")
        case _:
            assert_never(move)


def _play_words(move: Play) -> str:
    if move.take is None:
        return _("Throw {cards} and draw").format(cards=card_names(move.cards))
    if move.take == JOKER:
        return _("Throw {cards}, take the joker").format(cards=card_names(move.cards))
    sentence = _("Throw {cards}, take the {card}")
    return sentence.format(cards=card_names(move.cards), card=card_name(move.take))


def percent(chance: float) -> str:
    """Never rounds a doubt into a certainty."""
    if 0 < chance < 0.005:
        return _("under 1%")
    if 0.995 <= chance < 1:
        return _("over 99%")
    return _("{number}%").format(number=round(100 * chance))


def risk_caption(chance: float) -> str:
    """For the call button."""
    return _("Risk of a catch: {chance}").format(chance=percent(chance))


def _short(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _alternative(best: Move, other: Move) -> str:
    """The part of the other move that differs."""
    match other:
        case Play():
            return _other_play(best, other)
        case Choice.CALL:
            return _("calling")
        case Choice.SLAP:
            return _("slapping")
        case Choice.KEEP:
            return _("keeping it")
        case _:
            assert_never(other)


def _other_play(best: Move, other: Play) -> str:
    if isinstance(best, Play) and sorted(best.cards) != sorted(other.cards):
        return _("throwing {cards}").format(cards=card_names(other.cards))
    if isinstance(best, Play) and best.take == other.take:
        return _("another order")
    if other.take is None:
        return _("drawing")
    return _("taking the {card}").format(card=card_name(other.take))


def _sentence(hint: Hint) -> str:
    reason = hint.reason
    if reason.why is Why.LANDS_ON_BONUS and hint.move is SLAP:
        return _(
            "Slap the {card}: if someone calls, your {points} lands you on the bonus at {score}."
        )
    if reason.why is Why.MAKES_SET and len(reason.cards) == 2:
        return _("Take the {card}: it makes a pair that sheds {points} next turn.")
    if reason.why is Why.HOLDS_SET and not reason.number:
        return _("Throw {thrown} and hold {cards} back: together they shed {points} later.")
    if reason.why is Why.DRAWS_FOR_CALL and reason.points == 0:
        return _("Throw {thrown} and draw: a joker would let you call, a chance of {chance}.")
    if reason.why is Why.SAFE_CALL and reason.chance < 0.005:
        return _("{call}: with {points} in hand, your chance of being caught is under 1%.")
    return (_calls(reason) | _takes(reason) | _throws(reason) | _the_rest(reason))[reason.why]


def _calls(reason: Reason) -> dict[Why, str]:
    return {
        Why.SURE_CALL: _("{call}: by the cards you have seen, nobody can catch your {points}."),
        Why.CALL_FOR_BONUS: _(
            "{call}: if you are caught, the {points} points land you on the bonus at {score}."
        ),
        Why.CALL_TO_BUST: _(
            "{call}: a hand of {points} or more puts {name} out, "
            "and your risk of a catch is {chance}."
        ),
        Why.SAFE_CALL: _(
            "{call}: with {points} in hand, your chance of being caught is only {chance}."
        ),
        Why.CALL_FIRST: ngettext(
            "{call}: a catch is {chance} likely, but {name} has one card left and may call first.",
            "{call}: a catch is {chance} likely, "
            "but {name} has {count} cards left and may call first.",
            reason.number,
        ),
        Why.CALL_FROM_BEHIND: _(
            "{call}: you are {points} points behind, so a risk of {chance} is worth taking."
        ),
        Why.CALL_ON_THE_ODDS: _(
            "{call}: a catch on {points} is {chance} likely, but waiting would cost you more."
        ),
        Why.WAIT_KNOWN_HAND: _(
            "Don’t call: {name} holds just {cards} from the pile, "
            "and that {points} would catch you."
        ),
        Why.WAIT_RIVAL_BONUS: _(
            "Don’t call yet: {name} holds {points} and would land on the bonus at {score}."
        ),
        Why.WAIT_RIVAL_MAY_LAND: _(
            "Don’t call yet: a hand of {points}, which is {chance} likely, "
            "would land {name} on the bonus at {score}."
        ),
        Why.WAIT_OR_BUST: _("Don’t call yet: a catch is {chance} likely, and would put you out."),
        Why.WAIT_SHORT_SEAT: ngettext(
            "Don’t call yet: {name} holds only one card, and your risk of a catch is {chance}.",
            "Don’t call yet: {name} holds only {count} cards, "
            "and your risk of a catch is {chance}.",
            reason.number,
        ),
        Why.WAIT_RISK: _("Don’t call yet: a catch is {chance} likely, and would cost {points}."),
        Why.WAIT_GO_LOWER: _(
            "Wait a turn: a catch is {chance} likely now, "
            "and the {card} brings you down to {points}."
        ),
        Why.WAIT_TO_DRAW: _(
            "No hurry: after throwing {thrown}, {chance} of the unseen cards "
            "would still let you call next turn."
        ),
        Why.WAIT_RIVAL_GOING_LOW: _(
            "Lie in wait: {name} took {cards} to go low, and may soon call into your hand."
        ),
        Why.WAIT_TO_CATCH: _(
            "Lie in wait: {name} is short of cards, and may call into your {points}."
        ),
    }


def _takes(reason: Reason) -> dict[Why, str]:
    return {
        Why.LANDS_ON_BONUS: _(
            "Take the {card}: if someone calls, your {points} lands you on the bonus at {score}."
        ),
        Why.WITHIN_LIMIT: _(
            "Take the {card}: it brings your hand to {points}, low enough to call next turn."
        ),
        Why.TAKES_JOKER: _("Take the joker: it counts nothing, and stands for any card in a run."),
        Why.MAKES_SET: _("Take the {card}: it makes a set that sheds {points} next turn."),
        Why.MAKES_RUN: _(
            "Take the {card}: it makes the run {cards}, which sheds {points} next turn."
        ),
        Why.TAKES_LOW: _(
            "Take the {card}: it is low, and a card from the stock would average {amount}."
        ),
        Why.TAKES_LOWER: _("Take the {card}: it adds less to your hand than the {other}."),
        Why.TAKES_FOR_RUN: ngettext(
            "Take the {card}: one unseen card would make a run of {cards}.",
            "Take the {card}: {count} unseen cards would make a run of {cards}.",
            reason.number,
        ),
        Why.DRAWS_FOR_CALL: _(
            "Throw {thrown} and draw: {chance} of the unseen cards would leave you "
            "low enough to call."
        ),
        Why.DRAWS_FOR_SAFER_CALL: _(
            "Draw for a lower card: the {card} would leave you on {points}, "
            "where a catch is {chance} likely."
        ),
        Why.DRAWS_FOR_BONUS: _(
            "Throw {thrown} and draw: {chance} of the unseen cards "
            "would give you the total for a bonus."
        ),
        Why.DRAWS_FOR_MATCH: _(
            "Draw: the {card} would make no set or run, but {chance} of the unseen cards would."
        ),
        Why.STOCK_IS_LOWER: _(
            "Draw: the {card} would make no set or run, and the unseen cards average only {amount}."
        ),
        Why.STOCK_MAY_BE_LOWER: _(
            "Draw: the {card} would make no set or run, and {chance} of the unseen cards are lower."
        ),
    }


def _throws(reason: Reason) -> dict[Why, str]:
    return {
        Why.KEEPS_JOKER: _(
            "Throw {thrown} and keep the joker: it counts 0, so it is free to hold."
        ),
        Why.OPENS_PILE: _(
            "Throw {thrown}: a throw of two or more opens the pile to you this round."
        ),
        Why.COVERS: _("Lay them as {thrown}: that covers the {card}, which {name} could use."),
        Why.STARVES: _("Throw {thrown}: you saw {name} take {cards}, so don’t offer the {card}."),
        Why.DENIES_LOW: ngettext(
            "Throw {thrown}: {name} has one card left, so don’t offer the {card}.",
            "Throw {thrown}: {name} has {count} cards left, so don’t offer the {card}.",
            reason.number,
        ),
        Why.STAYS_IN: _("{move}: that keeps you under the {points} that would put you out."),
        Why.SHEDS_BEFORE_CALL: ngettext(
            "{move}: {name} has one card left and may call, so shed {points} now.",
            "{move}: {name} has {count} cards left and may call, so shed {points} now.",
            reason.number,
        ),
        Why.HOLDS_SET: ngettext(
            "Throw {thrown} and hold {cards} back: they shed {points} later, "
            "and one unseen card would join them.",
            "Throw {thrown} and hold {cards} back: they shed {points} later, "
            "and {count} unseen cards would join them.",
            reason.number,
        ),
        Why.HOLDS_RUN: _("Throw {thrown} and hold the run {cards} back: it sheds {points} later."),
        Why.SHEDS_MOST: _("{move}: that sheds {points}, and no throw sheds more."),
        Why.KEEPS_RUN_DRAW: ngettext(
            "Throw {thrown} and keep {cards}: one unseen card would make them a run.",
            "Throw {thrown} and keep {cards}: {count} unseen cards would make them a run.",
            reason.number,
        ),
        Why.SHEDS_MORE: _("Throw {thrown}: that sheds {points} more than {cards}."),
        Why.FEWER_CARDS: ngettext(
            "Throw {thrown}: that shortens your hand to one card, and short hands call sooner.",
            "Throw {thrown}: that shortens your hand to {count} cards, "
            "and short hands call sooner.",
            reason.number,
        ),
        Why.KEEPS_LIVE_RANK: ngettext(
            "Throw the {card} and keep the {other}: it is likelier to pair, "
            "with one of its rank unseen.",
            "Throw the {card} and keep the {other}: it is likelier to pair, "
            "with {count} of its rank unseen.",
            reason.number,
        ),
        Why.AWAITS_THROW: _(
            "Throw {thrown} and keep the {card}: {name} took the {other} and may throw it to you."
        ),
        Why.KEEPS_LOW: _(
            "Throw {thrown} and keep {cards}: just {points}, which fits under the call limit."
        ),
        Why.TIME_TO_PAIR: _(
            "Throw {thrown}: no rival is short of cards, so there is time to pair the {card}, "
            "with {count} of its rank unseen."
        ),
        Why.UNWANTED: _(
            "Throw the {card}: {name} just threw the {other}, so is unlikely to want it."
        ),
    }


def _the_rest(reason: Reason) -> dict[Why, str]:
    return {
        Why.SLAP_TO_LIMIT: _(
            "Slap the {card}: that leaves {points}, low enough to call next turn."
        ),
        Why.SLAP_SHEDS: ngettext(
            "Slap the {card}: that sheds {points} at once, and leaves you one card.",
            "Slap the {card}: that sheds {points} at once, and leaves you {count} cards.",
            reason.number,
        ),
        Why.KEEP_FOR_BONUS: _(
            "Keep the {card}: if someone calls, your {points} lands you on the bonus at {score}."
        ),
        Why.KEEP_FOR_THROW: _("Keep the {card}: it makes {cards}, which sheds {points} next turn."),
        Why.NARROW: _("{move}: it is a close choice, and {alternative} is about as good."),
        Why.ON_BALANCE: _(
            "{move}: no one thing decides it, "
            "but it comes out {amount} points ahead of {alternative}."
        ),
    }
