"""Takes the player back to an online table, from the menu or from Play with friends."""

from urllib.parse import urlsplit

from game.online import addresses
from game.online.tickets import Ticket
from game.text import invitation as words
from game.ui.destinations import ToLobby
from game.ui.toolkit.app import App


def go_back(app: App, ticket: Ticket) -> None:
    from game.online.client import Client  # the network's libraries are slow to load
    from game.web.site import PageSite

    if not ticket.hosted:
        app.go(ToLobby(Client(ticket)))
    elif own := [each.ip for each in addresses.own_addresses()]:
        was = urlsplit(ticket.code.address).hostname
        app.go(ToLobby(Client.take_up(ticket, was if was and was in own else own[0], PageSite())))
    else:
        app.notify(words.NO_NETWORK)
