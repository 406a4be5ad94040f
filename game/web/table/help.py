"""How to play, in a minute's listening, and the table's keys."""

from game.core.options import MAX_SEATS, Rules
from game.match.record import Notes
from game.text import aloud as words
from game.text import keys, lesson
from game.text.rulebook import rulebook
from game.web.tree import Node, el


def how_to_play(rules: Rules, notes: Notes) -> list[Node]:
    aim = rulebook(rules, notes)[0].paragraphs[0].text
    texts = aim, *lesson.in_short(rules), words.HOW_TO_MOVE
    lines = list(words.KEYS.values())
    lines.insert(3, (keys.span("1", str(MAX_SEATS - 1)), words.ONE_PLAYER))
    items = (el("li", el("kbd", key), f": {meaning}") for key, meaning in lines)
    return [
        *(el("p", text) for text in texts),
        el("h3", keys.TITLE),
        el("p", words.HOW_TO_PRESS),
        el("ul", items),
        el("p", words.HOW_TO_BROWSE),
    ]
