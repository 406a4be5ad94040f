"""The length of a match, wherever one is set up."""

from game.core.options import Rules
from game.text.language import Message, _, ngettext

NAMES = {
    "short": Message("Short", "match length"),
    "usual": Message("Usual", "match length"),
    "long": Message("Long", "match length"),
}


def played_to(rules: Rules) -> str:
    count = rules.match_rounds
    if rules.match_end == "rounds":
        return ngettext("One round", "{count} rounds", count).format(count=count)
    if rules.match_end == "wins":
        return ngettext("First to one win", "First to {count} wins", count).format(count=count)
    # Translators: a match that is played until players reach this score.
    return _("To {target} points").format(target=rules.target)


def with_minutes(length: str, minutes: float | None) -> str:
    """Rounded as coarsely as the estimate deserves. None is too long to estimate."""
    if minutes is None or minutes >= 115:
        # Translators: {length} is Short, Usual or Long.
        return _("{length}: 2 hours or more").format(length=NAMES[length])
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    count = max(1, round(minutes / step) * step)
    sentence = ngettext("{length}: about a minute", "{length}: about {count} min", count)
    return sentence.format(length=NAMES[length], count=count)
