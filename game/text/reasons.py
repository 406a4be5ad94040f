"""Why a move is the best, in one sentence that follows the sentence which names the move."""

from typing import assert_never

from game.coach.reasons import Hint, Reason, Why
from game.core.moves import Choice, Play
from game.text.language import _, ngettext


def reason_template(hint: Hint) -> str:
    move, reason = hint
    if reason.why is Why.MAKES_SET and len(reason.cards) == 2:
        return _("That makes a pair, so you can get rid of {points} points next turn.")
    if reason.why is Why.WAIT_RISK and not reason.points:
        return _("Your chance of being caught is {chance}.")
    if reason.why is Why.LAST_MAY_CATCH and isinstance(move, Play) and move.take is not None:
        return _("That leaves you with {points}, which may be low enough to catch {name}.")
    if reason.why in (Why.NARROW, Why.ON_BALANCE):
        return _margin(hint)
    return (_calls(reason) | _waits(reason) | _takes(reason) | _throws(reason) | _ends(reason))[
        reason.why
    ]


def _calls(reason: Reason) -> dict[Why, str]:
    # Translators: why to call now. {points} and {score} are numbers of points, {chance} is a
    # percentage, and {name} an opponent.
    return {
        Why.SURE_CALL: _(
            "Judging by the cards you have seen, nobody can beat your total of {points}."
        ),
        Why.CALL_FOR_BONUS: ngettext(
            "Even if you are caught, the {points} point takes you to exactly {score} for a bonus.",
            "Even if you are caught, the {points} points take you to exactly {score} for a bonus.",
            reason.points,
        ),
        Why.CALL_TO_BUST: _(
            "Your chance of being caught is {chance}, and {points} more points would eliminate "
            "{name}."
        ),
        Why.SAFE_CALL: _("With {points} in hand, your chance of being caught is {chance}."),
        Why.CALL_FIRST: ngettext(
            "Your chance of being caught is {chance}, but {name} has one card left and may call "
            "first.",
            "Your chance of being caught is {chance}, but {name} has {count} cards left and may "
            "call first.",
            reason.number,
        ),
        Why.CALL_FROM_BEHIND: ngettext(
            "You are {points} point behind, so a {chance} risk is worth taking.",
            "You are {points} points behind, so a {chance} risk is worth taking.",
            reason.points,
        ),
        Why.CALL_ON_THE_ODDS: _(
            "With {points} in hand, your chance of being caught is {chance}, but waiting is worse."
        ),
    }


def _waits(reason: Reason) -> dict[Why, str]:
    # Translators: why not to call yet. "That" is the advised move. {points} and {score} are numbers
    # of points, {chance} is a percentage, and {name} an opponent.
    return {
        Why.WAIT_KNOWN_HAND: _(
            "You saw {name} take {cards}. With just {points} in hand, they would catch you."
        ),
        Why.WAIT_RIVAL_BONUS: _(
            "Calling now would add {points} to {name}’s score, making exactly {score} for a bonus."
        ),
        Why.WAIT_RIVAL_MAY_LAND: _(
            "There is a {chance} chance that {name} holds {points}, and would land on {score} "
            "for a bonus."
        ),
        Why.WAIT_OR_BUST: _(
            "Your chance of being caught is {chance}, and that would eliminate you."
        ),
        Why.WAIT_SHORT_SEAT: ngettext(
            "{name} holds only one card, and your chance of being caught is {chance}.",
            "{name} holds only {count} cards, and your chance of being caught is {chance}.",
            reason.number,
        ),
        Why.WAIT_RISK: _(
            "Your chance of being caught is {chance}, and that would cost you at least {points} "
            "points."
        ),
        Why.WAIT_GO_LOWER: _(
            "Your chance of being caught is {chance} now. This move gets you down to {points}."
        ),
        Why.WAIT_TO_DRAW: _("There is a {chance} chance that your draw takes you below {points}."),
        Why.WAIT_TO_CATCH: _(
            "{name} may call soon, and with {points} in hand you could catch them."
        ),
    }


def _takes(reason: Reason) -> dict[Why, str]:
    # Translators: why to take this card, or to draw. "That" is the advised move. {card} and {other}
    # are cards, {points} and {amount} numbers of points, and {chance} a percentage.
    return {
        Why.LANDS_ON_BONUS: _(
            "If someone else calls, your hand of {points} takes you to exactly {score} for a bonus."
        ),
        Why.WITHIN_LIMIT: _("That leaves you with {points}, low enough to call next turn."),
        Why.TAKES_JOKER: _("A joker counts as 0 when you call."),
        Why.SWAPS_JOKER: _("The joker in that run stands for your {card}, so you can swap them."),
        Why.MAKES_SET: _("That makes a set, so you can get rid of {points} points next turn."),
        Why.MAKES_RUN: _(
            "That makes the run {cards}, so you can get rid of {points} points next turn."
        ),
        Why.TAKES_LOW: _("The {card} is low. A card from the deck is worth {amount} on average."),
        Why.TAKES_LOWER: _("The {card} adds less to your hand than the {other}."),
        Why.TAKES_FOR_RUN: ngettext(
            "You would have {cards}, and one unseen card could complete the run.",
            "You would have {cards}, and any of {count} unseen cards could complete the run.",
            reason.number,
        ),
        Why.DRAWS_FOR_CALL: _(
            "There is a {chance} chance that your draw leaves you low enough to call."
        ),
        Why.DRAWS_FOR_SAFER_CALL: _(
            "Taking the {card} would leave you with {points}, and a {chance} chance of being "
            "caught."
        ),
        Why.DRAWS_FOR_BONUS: _(
            "There is a {chance} chance that your draw gives you the right total for a bonus."
        ),
        Why.DRAWS_FOR_SLAP: _(
            "There is a {chance} chance of drawing a card that you can slap down."
        ),
        Why.DRAWS_FOR_MATCH: _(
            "The {card} makes no set or run. A card from the deck has a {chance} chance of "
            "making one."
        ),
        Why.STOCK_IS_LOWER: _(
            "The {card} makes no set or run, and a card from the deck averages only {amount}."
        ),
        Why.STOCK_MAY_BE_LOWER: _(
            "The {card} makes no set or run, and there is a {chance} chance of drawing a lower "
            "card."
        ),
    }


def _throws(reason: Reason) -> dict[Why, str]:
    # Translators: why to throw these cards. "That" is the advised move; to shed is to get rid of
    # points. {card} and {other} are cards, {points} is a number of points, {versus} a number of
    # cards, and {name} an opponent.
    return {
        Why.KEEPS_JOKER: _("That keeps your joker, which counts as 0 when you call."),
        Why.SHEDS_JOKER: _("If someone else calls, each joker in your hand costs you {points}."),
        Why.OPENS_PILE: _("Throwing two or more cards unlocks the discard pile for this round."),
        Why.COVERS: _(
            "{name} could use the {card}, but cannot take it if you throw in this order."
        ),
        Why.STARVES: _("You saw {name} take {cards}, so don’t throw the {card}."),
        Why.DENIES_LOW: ngettext(
            "{name} has one card left, so don’t throw the {card}.",
            "{name} has {count} cards left, so don’t throw the {card}.",
            reason.number,
        ),
        Why.STAYS_IN: _("That keeps your hand below the {points} points that would eliminate you."),
        Why.SHEDS_BEFORE_CALL: ngettext(
            "{name} has one card and may call. Throwing {cards} would leave {points} more in "
            "your hand.",
            "{name} has {count} cards and may call. Throwing {cards} would leave {points} more "
            "in your hand.",
            reason.number,
        ),
        Why.HOLDS_SET: _(
            "That keeps {cards} together, to get rid of {points} points in one throw later."
        ),
        Why.HOLDS_RUN: _(
            "That keeps the run {cards}, to get rid of {points} points in one throw later."
        ),
        Why.SHEDS_MOST: _("That gets rid of {points} points, and no other throw does better."),
        Why.KEEPS_RUN_DRAW: ngettext(
            "That keeps {cards}, and one unseen card could complete the run.",
            "That keeps {cards}, and any of {count} unseen cards could complete the run.",
            reason.number,
        ),
        Why.SHEDS_MORE: _("Throwing {cards} instead would leave {points} more in your hand."),
        Why.FEWER_CARDS: ngettext(
            "That leaves you with one card, and with fewer cards you can call sooner.",
            "That leaves you with {count} cards, and with fewer cards you can call sooner.",
            reason.number,
        ),
        Why.KEEPS_LIVE_RANK: ngettext(
            "The {other} is easier to pair: one unseen card matches it, against {versus} for the "
            "{card}.",
            "The {other} is easier to pair: {count} unseen cards match it, against {versus} for "
            "the {card}.",
            reason.number,
        ),
        Why.AWAITS_THROW: _(
            "That keeps the {card}. {name} took the {other}, and may throw it to you later."
        ),
        Why.KEEPS_LOW: _(
            "That keeps {cards}, worth only {points}, which is low enough for a call."
        ),
        Why.UNWANTED: _("{name} just threw the {other}, and probably does not want the {card}."),
    }


def _ends(reason: Reason) -> dict[Why, str]:
    """For a last turn, and for a slap."""
    return {
        Why.LAST_MAY_CATCH: _(
            "There is a {chance} chance that your draw leaves you low enough to catch {name}."
        ),
        Why.LAST_SCORES_LESS: _(
            "This is your last turn, and that leaves you the fewest points: {amount} on average."
        ),
        Why.SLAP_WINS: _("It is your last card, so you win the round and nobody can catch you."),
        Why.SLAP_TO_LIMIT: _("Then you have {points} left, low enough to call next turn."),
        Why.SLAP_SHEDS: ngettext(
            "That takes {points} off your hand, and leaves you with one card.",
            "That takes {points} off your hand, and leaves you with {count} cards.",
            reason.number,
        ),
        Why.KEEP_FOR_THROW: _(
            "It gives you {cards}, so you can get rid of {points} points next turn."
        ),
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
            far = _("Throwing {rival_throw} and drawing would be about {amount} points worse.")
        case Play():
            # Translators: that is, throwing those cards and taking the card {rival_take} from the
            # pile.
            close = _("Throwing {rival_throw} and taking the {rival_take} is about as good.")
            far = _(
                "Throwing {rival_throw} and taking the {rival_take} would be about {amount} "
                "points worse."
            )
        case Choice.CALL:
            close = _("Calling is about as good.")
            far = _("Calling now would be about {amount} points worse.")
        case Choice.SLAP:
            close = _("Slapping it is about as good.")
            far = _("Slapping it would be about {amount} points worse.")
        case Choice.KEEP:
            close = _("Keeping it is about as good.")
            far = _("Keeping it would be about {amount} points worse.")
        case _:
            assert_never(other)
    return close if hint.reason.why is Why.NARROW else far
