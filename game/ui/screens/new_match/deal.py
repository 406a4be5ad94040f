"""Starts a match against the opponents that the settings name."""

from game.bots.cast import EMBLEM_OF
from game.core.options import Rules
from game.dealing import fresh_deal, seats_for
from game.match.record import Seat
from game.match.request import MatchRequest
from game.storage.settings.values import Settings
from game.ui.destinations import ToMatch, ToNewMatch
from game.ui.screens.shared.seating import notes_for
from game.ui.screens.shared.table_advice import cannot_deal, rules_in_force
from game.ui.toolkit.app import App


def opponents_for(settings: Settings, deal: int) -> tuple[Seat, ...]:
    chosen = tuple(Seat("", None, EMBLEM_OF[name]) for name in settings.company)
    return tuple(seats_for(settings.name, settings.opponent_levels(), deal, chosen)[1:])


def deal_match(app: App, rules: Rules, deal: int) -> None:
    settings = app.settings
    if refusal := cannot_deal(app, settings.opponents + 1):
        app.notify(refusal.text)
        return
    faces = opponents_for(settings, deal)
    request = MatchRequest(app.variant.name, rules, settings.opponent_levels(), deal, faces)
    if settings.rated:
        request = request._replace(notes=notes_for(app, request.variant)._replace(rated=True))
    app.go(ToMatch(request))


def deal_as_before(app: App) -> None:
    """If that table cannot be dealt, it opens the set-up, which says why and offers a remedy."""
    if cannot_deal(app, app.settings.opponents + 1):
        app.go(ToNewMatch())
    else:
        deal_match(app, rules_in_force(app), fresh_deal())
