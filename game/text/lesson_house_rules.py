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
        yield _("A joker can be part of a set, as in 9♣ Joker 9♥.")
    if not has_runs(rules):
        if Topic.ANOTHER_SET not in shown:
            yield _("There are no runs. You can only throw cards of the same rank together.")
        return
    if rules.jokers and Topic.JOKER not in shown:
        limits = {
            "two_real": _(
                "A run can include jokers, as long as at least two of its cards are not jokers."
            ),
            "gaps": _("A joker can fill a gap in a run, but cannot go at either end."),
            "never": _("A joker cannot be part of a run."),
        }
        if rules.joker_in_runs in limits:
            yield limits[rules.joker_in_runs]
    if rules.ace == "low_or_high":
        yield _("In a run, an ace can come before the 2 or after the king.")
    if rules.ace == "wraps":
        yield _("A run can wrap around: queen, king, ace, 2.")


def _taking(rules: Rules) -> Iterator[str]:
    if in_force("joker_swap", rules):
        yield _(
            "If a run was just thrown with a joker, and you have the missing card, you can swap "
            "it for the joker."
        )
    if in_force("slap_on_runs", rules):
        yield _("You can also slap down a card that extends the run you just threw.")
    if in_force("slap_last_card", rules):
        if rules.last_turn:
            yield _(
                "If you slap down your only card, you win the round at once. You cannot do this "
                "after someone has called."
            )
        else:
            yield _("If you slap down your only card, you win the round at once.")
    if rules.empty_stock == "ends_round":
        yield _(
            "If the deck runs out before a call, the round ends and everyone gets the points in "
            "their hand."
        )


def _scoring(rules: Rules) -> Iterator[str]:
    if in_force("penalty_per_catcher", rules):
        sentence = _("You get a penalty of {penalty} for each player who catches you.")
        yield sentence.format(penalty=rules.caught_penalty)
    if rules.caught_zero == "everyone":
        yield _("When a caller is caught, everyone else scores nothing.")
    if in_force("joker_penalty", rules):
        sentence = _(
            "A joker counts as 0 when you call, but as {cost} when your hand is added to your "
            "score."
        )
        yield sentence.format(cost=rules.joker_penalty)
    if in_force("streak_bonus", rules):
        sentence = ngettext(
            "If you win three rounds in a row, up to {bonus} point comes off your score.",
            "If you win three rounds in a row, up to {bonus} points come off your score.",
            rules.streak_bonus,
        )
        yield sentence.format(bonus=rules.streak_bonus)
