"""The rules in words, with their examples in cards."""

from game.core.notation import card_text
from game.core.options import Rules
from game.match.record import Notes
from game.presenter.examples import caption, shown_cards
from game.text.language import current, speaking
from game.text.rulebook import rulebook
from game.text.rulebook_parts import Example
from game.web.table.sentences import readable, sentence
from game.web.tree import Node, el, icon


def rules_in_words(rules: Rules, notes: Notes) -> list[Node]:
    """In their own call word, since between matches they may be another variant's."""
    with speaking(current(), notes.call_word):
        return _sections(rules, notes)


def _sections(rules: Rules, notes: Notes) -> list[Node]:
    return [
        el(
            "section",
            el("h3", section.title),
            (
                (el("p", readable(text)), example and _figure(example, rules))
                for text, example in section.paragraphs
            ),
            cls="rules",
        )
        for section in rulebook(rules, notes)
    ]


def _figure(example: Example, rules: Rules) -> Node:
    """A screen reader skips it, since the paragraph says as much."""
    cards = (
        el("svg", el("use", href=f"art/cards.svg#small-{card_text(card)}"), cls=f"card {look}")
        for card, look in shown_cards(example)
    )
    is_judged = example.kind in ("throw", "call")
    sign = icon("check" if example.allowed else "close") if is_judged else None
    return el(
        "div",
        el("span", cards, cls="cards"),
        el("span", sign, sentence(caption(example, rules)), cls="row"),
        cls="example" if example.allowed else "example wrong",
        aria_hidden="true",
    )
