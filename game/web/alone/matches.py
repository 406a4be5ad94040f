"""The dialog that starts another match, or continues an unfinished one."""

from datetime import datetime

from game.core.options import MAX_SEATS
from game.text import alone as words
from game.text import new_match, saved_matches, variants
from game.text.lists import listed
from game.text.seats import LEVEL_NAMES
from game.web.alone.own_game import OwnGame
from game.web.frames import Table
from game.web.screens.controls import Choice, dialog, field, language_choice, select
from game.web.tree import Node, el

_MOST_LISTED = 10


def matches_dialog(game: OwnGame) -> Node:
    saved = [el("h3", saved_matches.TITLE)] if game.unfinished else []
    for each in game.unfinished[:_MOST_LISTED]:
        when = saved_matches.when(datetime.fromtimestamp(each.saved), datetime.now())
        label = words.CONTINUE.format(match=listed([saved_matches.summary(each), when]))
        saved.append(el("button", label, tap=Table({"resume": each.path.name}), closes=True))
    return dialog("matches", new_match.TITLE, _form(game), saved, language_choice())


def _form(game: OwnGame) -> Node:
    settings = game.settings
    games = (
        Choice(variants.shown(each.title), each.name == settings.variant, each.name)
        for each in game.catalogue.variants
    )
    counts = (Choice(str(n), n == settings.opponents, str(n)) for n in range(1, MAX_SEATS))
    levels = (
        Choice(label, level == settings.difficulty, level) for level, label in LEVEL_NAMES.items()
    )
    return el(
        "form",
        field(new_match.VARIANT, select(games, name="variant")),
        field(new_match.OPPONENTS, select(counts, name="opponents")),
        field(new_match.DIFFICULTY, select(levels, name="level")),
        el("button", new_match.START, type="submit", cls="primary"),
        cls="stack",
        method="dialog",
    )
