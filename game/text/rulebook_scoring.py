"""The rulebook's sections on calling and on the score of the match."""

from collections.abc import Iterator

from game.core.cards import CLUBS, DIAMONDS, Cards, card_of
from game.core.legality import STALEMATE_THROWS
from game.core.options import Rules
from game.core.scoring import BONUS_DEDUCTION, score_after, settle
from game.text.cards import card_names
from game.text.language import _
from game.text.rulebook_parts import Example, Paragraph

_EXAMPLE_HAND = 7


def has_bonus(rules: Rules) -> bool:
    return rules.bonus != "none" and bool(rules.bonus_scores)


def calling(rules: Rules, call: str, caught: str) -> Iterator[Paragraph]:
    limit = rules.call_limit
    low, high = _hand_worth(limit), _hand_worth(limit + 1)
    yield Paragraph(
        _(
            'At the start of your turn you may call "{call}" if your hand is worth {limit} or '
            "less, as {cards} is. You never have to."
        ).format(call=call, limit=limit, cards=card_names(low)),
        Example(low, kind="call"),
    )
    yield Paragraph(
        _("{cards} is worth {total}, so a call is not allowed.").format(
            cards=card_names(high), total=limit + 1
        ),
        Example(high, allowed=False, kind="call"),
    )
    if rules.tie_is_caught:
        catch = _(
            "A call ends the round, and every hand is shown. Anyone whose hand is lower than "
            'yours, or equal to it, catches you: "{caught}"'
        )
    else:
        catch = _(
            "A call ends the round, and every hand is shown. An equal hand does you no harm, "
            'but anyone whose hand is lower than yours catches you: "{caught}"'
        )
    yield Paragraph(catch.format(caught=caught))
    yield Paragraph(
        _("If nobody catches you, you win the round and score 0. The others score their hands.")
    )
    yield Paragraph(" ".join([_cost_of_being_caught(rules), _who_is_let_off(rules)]))
    yield _caught_example(rules)
    yield Paragraph(
        _(
            "A round in which nobody calls ends after {throws} throws for each player in it. "
            "Everyone scores their own hand, and the lowest wins the round. Of equal hands, the "
            "one who played first wins."
        ).format(throws=STALEMATE_THROWS)
    )


def match(rules: Rules) -> Iterator[Paragraph]:
    if rules.bust_when == "reached":
        bust = _("Each round's score is added to your total. At {target} or more, you are bust.")
    else:
        bust = _("Each round's score is added to your total. Above {target}, you are bust.")
    yield Paragraph(bust.format(target=rules.target))
    if has_bonus(rules):
        yield _bonus(rules)
    if rules.match_end == "last_standing":
        ending = _(
            "A player who is bust is out, and the last one left wins the match. If all who are "
            "left go bust together, the lowest of them wins. Equal totals share the win."
        )
    else:
        ending = _(
            "The match ends as soon as anyone is bust, and the lowest total wins. "
            "Equal totals share the win."
        )
    yield Paragraph(ending)
    yield _starters(rules)


def _hand_worth(total: int) -> Cards:
    lower = (total - 1) // 2
    return card_of(lower, CLUBS), card_of(total - lower, DIAMONDS)


def _cost_of_being_caught(rules: Rules) -> str:
    if rules.caught_penalty and rules.caught_adds_hand:
        sentence = _("If you are caught, you score your hand plus a penalty of {penalty}.")
    elif rules.caught_penalty:
        sentence = _("If you are caught, you score a penalty of {penalty} in place of your hand.")
    elif rules.caught_adds_hand:
        sentence = _("If you are caught, you score your hand, with no penalty.")
    else:
        sentence = _("If you are caught, you still score 0.")
    return sentence.format(penalty=rules.caught_penalty)


def _who_is_let_off(rules: Rules) -> str:
    winner = _("The lowest catcher wins the round, or of equal ones the first to your left.")
    scores = {
        "nobody": _("All the other players score their hands, catchers included."),
        "winner": _("That player scores 0, and the rest score their hands."),
        "catchers": _("Every catcher scores 0, and the rest score their hands."),
    }
    return f"{winner} {scores[rules.caught_zero]}"


def _caught_example(rules: Rules) -> Paragraph:
    hands = (_hand_worth(rules.call_limit), (card_of(1, DIAMONDS),), (card_of(2, CLUBS),))
    caller, lowest, other = (line.reached for line in settle(rules, (0, 0, 0), hands, 0, 0).lines)
    return Paragraph(
        _(
            "For example, you call with {limit} against hands of 1 and 2. You score {caller}, "
            "and they score {lowest} and {other}."
        ).format(limit=rules.call_limit, caller=caller, lowest=lowest, other=other)
    )


def _bonus(rules: Rules) -> Paragraph:
    *others, last = map(str, rules.bonus_scores)
    scores = _("{others} or {last}").format(others=", ".join(others), last=last) if others else last
    if rules.bonus == "halve":
        rule = _("If a round's points bring you to exactly {scores}, your total is halved.")
    else:
        rule = _(
            "If a round's points bring you to exactly {scores}, your total drops by {deduction}, "
            "but not below 0."
        )
    sentences = [rule.format(scores=scores, deduction=BONUS_DEDUCTION)]
    if rules.bonus == "halve" and any(score % 2 for score in rules.bonus_scores):
        sentences.append(_("An odd total is rounded down."))
    sentences.append(_("This happens at most once a round, and before anyone is counted bust."))
    # The example must start from a total that is still in the match.
    before = min(rules.bonus_scores[0] - _EXAMPLE_HAND, rules.target - 1)
    scored = rules.bonus_scores[0] - before
    example = _("So scoring {scored} on top of {before} leaves you on {after}.")
    after = score_after(before, scored, rules)
    sentences.append(example.format(before=before, scored=scored, after=after))
    return Paragraph(" ".join(sentences))


def _starters(rules: Rules) -> Paragraph:
    sentences = [_("Who starts the first round is drawn by lot.")]
    if rules.next_starter == "winner":
        sentences.append(_("After that, the winner of each round starts the next."))
    else:
        sentences.append(_("After that, the start moves one seat to the left each round."))
    if rules.match_end == "last_standing":
        sentences.append(_("If that player is out, the next one to the left starts."))
    return Paragraph(" ".join(sentences))
