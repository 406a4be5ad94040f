"""The rulebook, written from the rules in force. It leaves out whatever cannot happen."""

from collections.abc import Iterator

from game.core.options import Rules, has_runs, in_force
from game.text import rulebook_play as play
from game.text import rulebook_scoring as scoring
from game.text.language import _
from game.text.rulebook_parts import Paragraph, Section, Words
from game.text.variants import shown


def rulebook(rules: Rules, words: Words, anticlockwise: bool = False) -> tuple[Section, ...]:
    # A record that was typed by hand carries no words of its own.
    call, caught = shown(words.call_word) or _("Yaniv!"), shown(words.caught_word) or _("Asaf!")
    sections = (
        ("aim", _("The aim"), _aim(rules, call, anticlockwise)),
        ("cards", _("The cards"), play.cards(rules)),
        ("throwing", _("Throwing"), play.throwing(rules)),
        ("taking", _("Taking"), play.taking(rules)),
        ("calling", _("Calling"), scoring.calling(rules, call, caught)),
        ("scoring", _("Scoring the match"), scoring.match(rules)),
        ("tips", _("Tips"), _tips(rules)),
    )
    return tuple(Section(key, title, tuple(paragraphs)) for key, title, paragraphs in sections)


def _aim(rules: Rules, call: str, anticlockwise: bool) -> Iterator[Paragraph]:
    sentences = [
        _(
            "The aim is to score as few points as you can. Get your hand down to {limit} or "
            "less, and call “{call}” when you think it is the lowest at the table."
        ).format(limit=rules.call_limit, call=call)
    ]
    if rules.match_end == "wins":
        sentences.append(
            _(
                "If you are right, you win the round. The match goes to whoever wins enough rounds "
                "first."
            )
        )
    elif rules.match_end == "rounds" and rules.match_rounds == 1:
        sentences.append(
            _("The others get the points in their hands, and the lowest score wins the match.")
        )
    else:
        sentences.append(
            _(
                "The others add the points in their hands to their scores, which build up from "
                "round to round."
            )
        )
    yield Paragraph(" ".join(sentences))
    yield Paragraph(
        _(
            "Play goes anticlockwise. On your turn, you throw and then take one card, unless you "
            "call."
        )
        if anticlockwise
        else _(
            "Play goes clockwise. On your turn, you throw and then take one card, unless you call."
        )
    )


def _tips(rules: Rules) -> Iterator[Paragraph]:
    if rules.match_end == "wins":
        yield Paragraph(
            _("Get your hand low quickly. Losing a round by one point still counts as losing it.")
        )
    else:
        yield Paragraph(
            _("Get rid of your high cards early. They cost you the most if someone else calls.")
        )
    if has_runs(rules):
        yield Paragraph(
            _(
                "Keep pairs and the beginnings of runs. With one more card you can throw them "
                "all at once."
            )
        )
    else:
        yield Paragraph(_("Keep your pairs. With one more card you can throw three at once."))
    yield Paragraph(
        _("Watch what the others take. It shows what they hold, and what not to throw to them.")
    )
    yield Paragraph(
        _(
            "Think twice before you call with exactly {limit}. A player who has only a few "
            "cards, or has been taking low ones, may have a lower hand."
        ).format(limit=rules.call_limit)
    )
    if rules.last_turn:
        yield Paragraph(
            _(
                "Remember that the others get a last turn. One good throw can make their hand "
                "lower than yours."
            )
        )
    if rules.match_end == "wins":
        return
    if in_force("joker_penalty", rules):
        yield Paragraph(_("Throw your joker away when someone else looks ready to call."))
    if scoring.has_bonus(rules):
        yield Paragraph(
            _(
                "Aim for a bonus score. When you are close to one, try to keep a hand that would "
                "land you exactly on it."
            )
        )
