"""The rulebook's sections on calling and on the score of the match."""

from collections.abc import Iterator

from game.core.cards import CLUBS, DIAMONDS, JOKER, Cards, card_of
from game.core.legality import STALEMATE_THROWS
from game.core.options import Rules, has_target, in_force
from game.core.scoreboard import Scoreboard
from game.core.scoring import BONUS_DEDUCTIONS, Ending, joker_points, score_after, settle
from game.text.cards import card_names
from game.text.language import _, ngettext
from game.text.lists import any_of
from game.text.rulebook_parts import Example, Paragraph

_EXAMPLE_HAND = 7


def has_bonus(rules: Rules) -> bool:
    return rules.bonus != "none" and bool(rules.bonus_scores)


def calling(rules: Rules, call: str, caught: str) -> Iterator[Paragraph]:
    yield from _when_to_call(rules, call)
    yield from _catching(rules, caught)
    yield Paragraph(
        _(
            "If nobody catches you, you win the round and score 0. The others score the points "
            "in their hands."
        )
    )
    yield Paragraph(" ".join([_cost_of_being_caught(rules), _who_is_let_off(rules)]))
    yield _caught_example(rules)
    if in_force("joker_penalty", rules):
        yield _costly_joker(rules)
    yield _no_call(rules)


def match(rules: Rules) -> Iterator[Paragraph]:
    if not has_target(rules):
        bust = _("Your points from each round are added to your score. Nobody is eliminated.")
    elif rules.bust_when == "reached":
        bust = _(
            "Your points from each round are added to your score. At {target} or more, you are "
            "eliminated."
        )
    else:
        bust = _(
            "Your points from each round are added to your score. Above {target}, you are "
            "eliminated."
        )
    yield Paragraph(bust.format(target=rules.target))
    if has_bonus(rules):
        yield _bonus(rules)
    if in_force("streak_bonus", rules):
        yield _streak(rules)
    yield _ending(rules)
    yield _starters(rules)


def _when_to_call(rules: Rules, call: str) -> Iterator[Paragraph]:
    limit, waited = rules.call_limit, rules.first_call_turn - 1
    low, high = _hand_worth(limit), _hand_worth(limit + 1)
    sentences = [
        _(
            "At the start of your turn, you can call “{call}” if your hand is worth {limit} or "
            "less. For example, you can call with {cards}. You never have to call."
        ).format(call=call, limit=limit, cards=card_names(low))
    ]
    if waited:
        sentence = ngettext(
            "In each round you must play {count} turn before you can call, however low your hand "
            "is.",
            "In each round you must play {count} turns before you can call, however low your "
            "hand is.",
            waited,
        )
        sentences.append(sentence.format(count=waited))
    yield Paragraph(" ".join(sentences), Example(low, kind="call"))
    yield Paragraph(
        _("{cards} is worth {total}, so a call is not allowed.").format(
            cards=card_names(high), total=limit + 1
        ),
        Example(high, allowed=False, kind="call"),
    )


def _catching(rules: Rules, caught: str) -> Iterator[Paragraph]:
    if rules.last_turn:
        yield Paragraph(
            _(
                "Last turns: after you call, each of the other players gets one more turn, but "
                "cannot call. The next player can take from the cards thrown just before your "
                "call, even if they threw those cards themselves."
            )
        )
        shown = _("Then the round ends, and every hand is shown.")
    else:
        shown = _("A call ends the round, and every hand is shown.")
    if rules.tie_is_caught:
        # Translators: {caught} is the word that a catcher says, such as "Asaf!"
        catch = _(
            "If anyone’s hand is as low as yours, or lower, they catch you and say “{caught}”"
        )
    else:
        catch = _(
            "If anyone’s hand is lower than yours, they catch you and say “{caught}” If it is a "
            "tie, you are safe."
        )
    yield Paragraph(" ".join([shown, catch.format(caught=caught)]))


def _hand_worth(total: int) -> Cards:
    lower = (total - 1) // 2
    return card_of(lower, CLUBS), card_of(total - lower, DIAMONDS)


def _cost_of_being_caught(rules: Rules) -> str:
    if rules.caught_penalty and rules.caught_adds_hand:
        sentence = _(
            "If you are caught, you score the points in your hand plus a penalty of {penalty}."
        )
    elif rules.caught_penalty:
        sentence = _(
            "If you are caught, you score a penalty of {penalty} instead of the points in your "
            "hand."
        )
    elif rules.caught_adds_hand:
        sentence = _("If you are caught, you score the points in your hand, with no penalty.")
    else:
        sentence = _("If you are caught, you still score 0.")
    sentences = [sentence.format(penalty=rules.caught_penalty)]
    if in_force("penalty_per_catcher", rules):
        sentences.append(_("You get the penalty once for each player who catches you."))
    return " ".join(sentences)


def _who_is_let_off(rules: Rules) -> str:
    winner = _(
        "Of the players who catch you, the one with the lowest hand wins the round. If they tie, "
        "it goes to the one who plays soonest after you."
    )
    scores = {
        "nobody": _(
            "All the other players score the points in their hands, even those who caught you."
        ),
        "winner": _("That player scores 0, and the rest score the points in their hands."),
        "lowest": _(
            "Everyone who ties for that lowest hand scores 0. The rest score the points in their "
            "hands."
        ),
        "everyone": _("All the other players score 0, whatever they hold."),
        "catchers": _(
            "Everyone who catches you scores 0, and the rest score the points in their hands."
        ),
    }
    return f"{winner} {scores[rules.caught_zero]}"


def _caught_example(rules: Rules) -> Paragraph:
    hands = (_hand_worth(rules.call_limit), (card_of(1, DIAMONDS),), (card_of(2, CLUBS),))
    result = settle(rules, Scoreboard.blank(3), hands, 0, 0, Ending.CALL)
    caller, lowest, other = (line.reached for line in result.lines)
    # Translators: all four placeholders are numbers of points.
    return Paragraph(
        _(
            "For example, you call with {limit}, but one player has 1 and another has 2. You "
            "score {caller}, the first scores {lowest}, and the second scores {other}."
        ).format(limit=rules.call_limit, caller=caller, lowest=lowest, other=other)
    )


def _costly_joker(rules: Rules) -> Paragraph:
    hand = (JOKER, card_of(_EXAMPLE_HAND, CLUBS))
    text = _(
        "A joker counts as 0 when you call and when hands are compared. But when your hand is "
        "added to your score, each joker costs {cost}, so {cards} scores {total}."
    ).format(
        cost=rules.joker_penalty,
        cards=card_names(hand),
        total=_EXAMPLE_HAND + joker_points(hand, rules),
    )
    return Paragraph(text, Example(hand, kind="scored"))


def _no_call(rules: Rules) -> Paragraph:
    if rules.empty_stock == "refill":
        end = _("If nobody calls, the round ends after each player has had {throws} turns.")
    else:
        end = _(
            "If nobody calls, the round ends when the deck runs out, or after each player has "
            "had {throws} turns."
        )
    scores = _(
        "Everyone then scores the points in their hand, and the lowest hand wins the round. On a "
        "tie, the one who played first wins."
    )
    return Paragraph(" ".join([end.format(throws=STALEMATE_THROWS), scores]))


def _bonus(rules: Rules) -> Paragraph:
    scores = any_of([str(score) for score in rules.bonus_scores])
    if rules.bonus == "halve":
        # Translators: {scores} is a list: "100 or 200".
        rule = _("If your score lands on exactly {scores} after a round, it is halved.")
    else:
        rule = _(
            "If your score lands on exactly {scores} after a round, it drops by {deduction}, but "
            "not below 0."
        )
    sentences = [rule.format(scores=scores, deduction=BONUS_DEDUCTIONS.get(rules.bonus))]
    if rules.bonus == "halve" and any(score % 2 for score in rules.bonus_scores):
        sentences.append(_("If that leaves a half point, it is rounded down."))
    before = rules.bonus_scores[0] - _EXAMPLE_HAND
    if has_target(rules):
        sentences.append(_("This happens at most once a round, and before anyone is eliminated."))
        before = min(before, rules.target - 1)  # a total that is still in the match
    else:
        sentences.append(_("This happens at most once a round."))
    scored = rules.bonus_scores[0] - before
    example = _(
        "For example, if you have {before} and score {scored} more, you end up with {after}."
    )
    after = score_after(before, scored, rules)
    sentences.append(example.format(before=before, scored=scored, after=after))
    return Paragraph(" ".join(sentences))


def _streak(rules: Rules) -> Paragraph:
    sentences = [
        _(
            "If you win three rounds in a row, your score drops by {bonus}, but not below 0. "
            "Then you start counting again."
        ).format(bonus=rules.streak_bonus)
    ]
    if has_bonus(rules):
        sentences.append(
            _(
                "These points come off after any bonus. If they leave you on a bonus score, you do "
                "not get the bonus."
            )
        )
    if has_target(rules):
        sentences.append(_("This can save you from being eliminated."))
    return Paragraph(" ".join(sentences))


def _ending(rules: Rules) -> Paragraph:
    ending = {
        "last_standing": _(
            "The last player left wins the match. If all the remaining players are eliminated "
            "together, the one with the lowest score wins. Equal scores share the win."
        ),
        "first_bust": _(
            "The match ends as soon as anyone is eliminated, and the lowest score wins. Equal "
            "scores share the win."
        ),
        "rounds": ngettext(
            "The match lasts {count} round, and the lowest score wins. Equal scores share the win.",
            "The match lasts {count} rounds, and the lowest score wins. Equal scores share the "
            "win.",
            rules.match_rounds,
        ),
        "wins": ngettext(
            "The first to win {count} round wins the match, whatever the scores. The others are "
            "ranked by their scores.",
            "The first to win {count} rounds wins the match, whatever the scores. The others are "
            "ranked by rounds won, and then by score.",
            rules.match_rounds,
        ),
    }[rules.match_end]
    return Paragraph(ending.format(count=rules.match_rounds))


def _starters(rules: Rules) -> Paragraph:
    if not in_force("next_starter", rules):
        return Paragraph(_("The first player is chosen at random."))
    sentences = [
        _("A player is chosen at random to start the first round."),
        {
            "winner": _("After that, the winner of each round starts the next."),
            "rotate": _("After that, the players take turns to start a round."),
            "caller": _(
                "After that, the player who called starts the next round, even if they were "
                "caught. If nobody called, the round’s winner starts."
            ),
        }[rules.next_starter],
    ]
    if rules.match_end == "last_standing":
        sentences.append(_("If that player has been eliminated, the next player starts."))
    return Paragraph(" ".join(sentences))
