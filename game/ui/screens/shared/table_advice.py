"""What the player should know of the next match's table before it is dealt."""

from dataclasses import replace
from functools import partial

from game.core.endless import may_never_end
from game.core.options import Rules, table_fits
from game.text import new_match as words
from game.ui.toolkit.app import App
from game.ui.widgets.notice import Notice, Remedy


def rules_in_force(app: App) -> Rules:
    return app.settings.rules_for(app.variant)


def put_in_force(app: App, rules: Rules) -> None:
    app.change_settings(app.settings.with_rules(app.variant, rules))


def cannot_deal(app: App, seats: int) -> Notice | None:
    rules = rules_in_force(app)
    if table_fits(rules, seats):
        return None
    return Notice(words.cannot_deal(rules, seats), "warning", _decks(app, 2))


def endless_warning(rules: Rules) -> Notice | None:
    return Notice(words.MAY_NEVER_END, "warning") if may_never_end(rules) else None


def pack_advice(app: App, seats: int) -> Notice | None:
    rules, variant = rules_in_force(app), app.variant
    if rules.decks > variant.rules.decks:
        fits_one = table_fits(replace(rules, decks=1), seats)
        return Notice(words.TWO_DECKS_IN_USE, "done", _decks(app, 1) if fits_one else None)
    crowded = seats > variant.usual_seats[1] or seats >= (variant.two_decks_from or seats + 1)
    if rules.decks == 1 and crowded:
        return Notice(words.TWO_DECKS_USUAL.format(seats=seats), "advice", _decks(app, 2))
    return None


def _decks(app: App, decks: int) -> Remedy:
    label = words.ADD_DECK if decks == 2 else words.ONE_DECK
    rules = replace(rules_in_force(app), decks=decks)
    return Remedy("second deck", label, partial(put_in_force, app, rules))
