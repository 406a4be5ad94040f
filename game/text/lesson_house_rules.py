"""The house rules that the teacher tells of once the lesson's rounds are over, a line each."""

from collections.abc import Collection, Iterator

from game.coach.lesson_script import Topic
from game.core.options import Rules, has_runs, in_force
from game.text.language import _, ngettext


def untaught_rules(rules: Rules, shown: Collection[Topic]) -> Iterator[str]:
    yield from _throwing(rules, shown)
    yield from _taking(rules)
    yield from _scoring(rules)


def _throwing(rules: Rules, shown: Collection[Topic]) -> Iterator[str]:
    if in_force("joker_in_sets", rules):
        yield _("A joker may join a set, as in 9♣ Joker 9♥.")
    if not has_runs(rules):
        if Topic.ANOTHER_SET not in shown:
            yield _("There are no runs: only cards of one rank go together.")
        return
    if rules.jokers and Topic.JOKER not in shown:
        limits = {
            "two_real": _("A joker may stand in a run that has two real cards."),
            "gaps": _("A joker may fill a gap in a run, but not be one of its ends."),
            "never": _("A joker cannot be part of a run."),
        }
        if rules.joker_in_runs in limits:
            yield limits[rules.joker_in_runs]
    if rules.ace == "low_or_high":
        yield _("In a run, an ace may come below the 2 or above the king.")
    if rules.ace == "wraps":
        yield _("A run may go round the corner: queen, king, ace, 2.")


def _taking(rules: Rules) -> Iterator[str]:
    if in_force("joker_swap", rules):
        yield _(
            "If a joker in the last run stands for a card of yours, throw that card alone and "
            "take the joker."
        )
    if in_force("slap_on_runs", rules):
        yield _("You may also slap a card that lengthens the run you just threw.")
    if in_force("slap_last_card", rules):
        if rules.last_turn:
            yield _("Slap your only card, except in a last turn, and you win the round at once.")
        else:
            yield _("Slap your only card, and you win the round at once.")
    if rules.empty_stock == "ends_round":
        yield _("If the stock runs out before a call, the round ends and all score their hands.")


def _scoring(rules: Rules) -> Iterator[str]:
    if in_force("penalty_per_catcher", rules):
        sentence = _("The penalty of {penalty} counts once for each player who catches you.")
        yield sentence.format(penalty=rules.caught_penalty)
    if rules.caught_zero == "everyone":
        yield _("When a caller is caught, everyone else scores nothing.")
    if in_force("joker_penalty", rules):
        sentence = _("A joker counts 0 for a call, but costs {cost} in a hand that is scored.")
        yield sentence.format(cost=rules.joker_penalty)
    if in_force("streak_bonus", rules):
        sentence = ngettext(
            "Win three rounds in a row, and up to {bonus} point comes off your score.",
            "Win three rounds in a row, and up to {bonus} points come off your score.",
            rules.streak_bonus,
        )
        yield sentence.format(bonus=rules.streak_bonus)
