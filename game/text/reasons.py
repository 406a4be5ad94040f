"""Why a move is the best, in one sentence that follows the sentence which names the move."""

from typing import assert_never

from game.coach.reasons import Hint, Reason, Why
from game.core.moves import Choice, Play
from game.text.language import _, ngettext


def reason_template(hint: Hint) -> str:
    move, reason = hint
    if reason.why is Why.MAKES_SET and len(reason.cards) == 2:
        return _("That makes a pair, which sheds {points} next turn.")
    if reason.why is Why.WAIT_RISK and not reason.points:
        return _("Your risk of a catch is {chance}.")
    if reason.why is Why.LAST_MAY_CATCH and isinstance(move, Play) and move.take is not None:
        return _("That leaves {points}, which may be low enough to catch {name}.")
    if reason.why in (Why.NARROW, Why.ON_BALANCE):
        return _margin(hint)
    return (_calls(reason) | _waits(reason) | _takes(reason) | _throws(reason) | _ends(reason))[
        reason.why
    ]


def _calls(reason: Reason) -> dict[Why, str]:
    # Translators: why to call now. {points} and {score} are numbers of points, {chance} is a
    # percentage, and {name} an opponent.
    return {
        Why.SURE_CALL: _("By the cards you have seen, nobody can catch your {points}."),
        Why.CALL_FOR_BONUS: ngettext(
            "If you are caught, the {points} point lands you on the bonus at {score}.",
            "If you are caught, the {points} points land you on the bonus at {score}.",
            reason.points,
        ),
        Why.CALL_TO_BUST: _(
            "Your risk of a catch is {chance}, and scoring {points} or more puts {name} out."
        ),
        Why.SAFE_CALL: _("With {points} in hand, your risk of a catch is {chance}."),
        Why.CALL_FIRST: ngettext(
            "Your risk of a catch is {chance}, but {name} has one card left and may call first.",
            "Your risk of a catch is {chance}, "
            "but {name} has {count} cards left and may call first.",
            reason.number,
        ),
        Why.CALL_FROM_BEHIND: ngettext(
            "You are {points} point behind, so a risk of {chance} is worth taking.",
            "You are {points} points behind, so a risk of {chance} is worth taking.",
            reason.points,
        ),
        Why.CALL_ON_THE_ODDS: _(
            "Your risk of a catch on {points} is {chance}, but waiting would cost you more."
        ),
    }


def _waits(reason: Reason) -> dict[Why, str]:
    # Translators: why not to call yet. "That" is the advised move. {points} and {score} are numbers
    # of points, {chance} is a percentage, and {name} an opponent.
    return {
        Why.WAIT_KNOWN_HAND: _(
            "{name} holds just {cards} from the pile, and that {points} would catch you."
        ),
        Why.WAIT_RIVAL_BONUS: _(
            "If {name} scores now, it is {points}, which lands on the bonus at {score}."
        ),
        Why.WAIT_RIVAL_MAY_LAND: _(
            "A hand of {points}, which is {chance} likely, "
            "would land {name} on the bonus at {score}."
        ),
        Why.WAIT_OR_BUST: _("A catch is {chance} likely, and would put you out."),
        Why.WAIT_SHORT_SEAT: ngettext(
            "{name} holds only one card, and your risk of a catch is {chance}.",
            "{name} holds only {count} cards, and your risk of a catch is {chance}.",
            reason.number,
        ),
        Why.WAIT_RISK: _("A catch is {chance} likely, and would cost you at least {points}."),
        Why.WAIT_GO_LOWER: _(
            "A catch is {chance} likely now, and that brings you down to {points}."
        ),
        Why.WAIT_TO_DRAW: _("{chance} of the unseen cards would bring you below your {points}."),
        Why.WAIT_TO_CATCH: _("{name} is short of cards, and may call into the {points} you keep."),
    }


def _takes(reason: Reason) -> dict[Why, str]:
    # Translators: why to take this card, or to draw. "That" is the advised move. {card} and {other}
    # are cards, {points} and {amount} numbers of points, and {chance} a percentage.
    return {
        Why.LANDS_ON_BONUS: _(
            "If that hand is scored, its {points} lands you on the bonus at {score}."
        ),
        Why.WITHIN_LIMIT: _("That leaves you on {points}, low enough to call next turn."),
        Why.TAKES_JOKER: _("A joker adds nothing to the total that you call on."),
        Why.SWAPS_JOKER: _("The joker stands for your {card}, so you may swap them."),
        Why.MAKES_SET: _("That makes a set, which sheds {points} next turn."),
        Why.MAKES_RUN: _("That makes the run {cards}, which sheds {points} next turn."),
        Why.TAKES_LOW: _("The {card} is low, and a card from the stock would average {amount}."),
        Why.TAKES_LOWER: _("The {card} adds less to your hand than the {other}."),
        Why.TAKES_FOR_RUN: ngettext(
            "One unseen card would then make a run of {cards}.",
            "{count} unseen cards would then make a run of {cards}.",
            reason.number,
        ),
        Why.DRAWS_FOR_CALL: _("{chance} of the unseen cards would leave you low enough to call."),
        Why.DRAWS_FOR_SAFER_CALL: _(
            "The {card} would leave you on {points}, where a catch is {chance} likely."
        ),
        Why.DRAWS_FOR_BONUS: _(
            "{chance} of the unseen cards would give you the total for a bonus."
        ),
        Why.DRAWS_FOR_SLAP: _("{chance} of the unseen cards could be slapped straight down."),
        Why.DRAWS_FOR_MATCH: _(
            "The {card} would make no set or run, but {chance} of the unseen cards would."
        ),
        Why.STOCK_IS_LOWER: _(
            "The {card} would make no set or run, and the unseen cards average only {amount}."
        ),
        Why.STOCK_MAY_BE_LOWER: _(
            "The {card} would make no set or run, and {chance} of the unseen cards are lower."
        ),
    }


def _throws(reason: Reason) -> dict[Why, str]:
    # Translators: why to throw these cards. "That" is the advised move; to shed is to get rid of
    # points. {card} and {other} are cards, {points} is a number of points, {versus} a number of
    # cards, and {name} an opponent.
    return {
        Why.KEEPS_JOKER: _("That keeps a joker, which adds nothing to the total that you call on."),
        Why.SHEDS_JOKER: _("Each joker in a hand that is scored costs you {points}."),
        Why.OPENS_PILE: _("A throw of two or more opens the pile to you for this round."),
        Why.COVERS: _("Laid in that order, they cover the {card}, which {name} could use."),
        Why.STARVES: _("You saw {name} take {cards}, so don’t offer the {card}."),
        Why.DENIES_LOW: ngettext(
            "{name} has one card left, so don’t offer the {card}.",
            "{name} has {count} cards left, so don’t offer the {card}.",
            reason.number,
        ),
        Why.STAYS_IN: _("That keeps you clear of the {points} that would put you out."),
        Why.SHEDS_BEFORE_CALL: ngettext(
            "{name} has one card left and may call, and that sheds {points} more than {cards}.",
            "{name} has {count} cards left and may call, "
            "and that sheds {points} more than {cards}.",
            reason.number,
        ),
        Why.HOLDS_SET: _("That keeps {cards} together, to shed {points} in one throw later."),
        Why.HOLDS_RUN: _("That keeps the run {cards}, to shed {points} in one throw later."),
        Why.SHEDS_MOST: _("That sheds {points}, and no throw sheds more."),
        Why.KEEPS_RUN_DRAW: ngettext(
            "That keeps {cards}, and one unseen card would make them a run.",
            "That keeps {cards}, and {count} unseen cards would make them a run.",
            reason.number,
        ),
        Why.SHEDS_MORE: _("That sheds {points} more than {cards}."),
        Why.FEWER_CARDS: ngettext(
            "That shortens your hand to one card, and short hands call sooner.",
            "That shortens your hand to {count} cards, and short hands call sooner.",
            reason.number,
        ),
        Why.KEEPS_LIVE_RANK: ngettext(
            "The {other} is likelier to pair: one of its rank is unseen, "
            "and {versus} of the {card}’s.",
            "The {other} is likelier to pair: {count} of its rank are unseen, "
            "and {versus} of the {card}’s.",
            reason.number,
        ),
        Why.AWAITS_THROW: _(
            "That keeps the {card}: {name} took the {other}, and may throw it to you."
        ),
        Why.KEEPS_LOW: _("That keeps {cards}: just {points}, which fits under the call limit."),
        Why.UNWANTED: _("{name} just threw the {other}, so is unlikely to want the {card}."),
    }


def _ends(reason: Reason) -> dict[Why, str]:
    """For a last turn, and for a slap."""
    return {
        Why.LAST_MAY_CATCH: _(
            "{chance} of the unseen cards may leave you low enough to catch {name}."
        ),
        Why.LAST_SCORES_LESS: _(
            "You have no turn after this, and that leaves less to score: {amount} on average."
        ),
        Why.SLAP_WINS: _("It is your last card, so you win the round and nobody can catch you."),
        Why.SLAP_TO_LIMIT: _("That leaves {points}, low enough to call next turn."),
        Why.SLAP_SHEDS: ngettext(
            "That sheds {points} at once, and leaves you one card.",
            "That sheds {points} at once, and leaves you {count} cards.",
            reason.number,
        ),
        Why.KEEP_FOR_THROW: _("It makes {cards}, which sheds {points} next turn."),
    }


def _margin(hint: Hint) -> str:
    """No fact tells the two apart, so the other is named, with what it would cost."""
    other = hint.reason.instead_of
    match other:
        case None:
            return _("You have no other move.")
        case Play(take=None):
            # Translators: the move that was not advised. {rival_throw} is its cards.
            close = _("Throwing {rival_throw} and drawing is about as good.")
            far = _("On balance, throwing {rival_throw} and drawing costs {amount} points more.")
        case Play():
            # Translators: that is, throwing those cards and taking the card {rival_take} from the
            # pile.
            close = _("Throwing {rival_throw} for the {rival_take} is about as good.")
            far = _(
                "On balance, throwing {rival_throw} for the {rival_take} "
                "costs {amount} points more."
            )
        case Choice.CALL:
            close = _("Calling is about as good.")
            far = _("On balance, calling now costs {amount} points more.")
        case Choice.SLAP:
            close = _("Slapping it is about as good.")
            far = _("On balance, slapping it costs {amount} points more.")
        case Choice.KEEP:
            close = _("Keeping it is about as good.")
            far = _("On balance, keeping it costs {amount} points more.")
        case _:
            assert_never(other)
    return close if hint.reason.why is Why.NARROW else far
