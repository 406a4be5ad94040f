"""What a player can ask about their own seat. The rarer requests wait in a dialog."""

from collections.abc import Iterator

from game.match.names import is_among
from game.online import messages as m
from game.online.lineup import unlike
from game.online.rights import Stage
from game.online.situation import Situation
from game.presenter.seat_requests import Offer, offers
from game.text import entrance
from game.text import seat_requests as words
from game.web.screens.controls import dialog, offer_button
from game.web.tree import Node, el


def seat_buttons(now: Situation) -> Iterator[Node]:
    """The likeliest comes first."""
    asking = _asking(now)
    is_namesake = any(_is_namesake(now, offer) for offer in asking)
    if is_namesake:
        yield offer_button(asking[0], "primary")
    if asking and now.me in now.watchers:
        yield el("button", words.ASK, cls=None if is_namesake else "primary", opens="ask")
    elif asking and not is_namesake:
        yield el("button", entrance.HAD_A_SEAT, cls="quiet", opens="ask")
    for offer in offers(now):
        # In mid-match, sitting out would seem to be about this one, and it is about the next.
        is_unclear = isinstance(offer.request, m.SitOut) and now.stage is Stage.PLAYING
        if offer not in asking and not is_unclear:
            is_chief = offer.label in (words.BACK, words.ALLOW)
            yield offer_button(offer, "primary" if is_chief else "quiet")


def asking_dialog(now: Situation) -> Node | None:
    buttons = [offer_button(offer, closes=True) for offer in _asking(now)]
    return dialog("ask", words.ASK, buttons) if buttons else None


def _asking(now: Situation) -> list[Offer]:
    found = (offer for offer in offers(now) if isinstance(offer.request, m.Ask))
    return sorted(found, key=lambda offer: not _is_namesake(now, offer))


def _is_namesake(now: Situation, offer: Offer) -> bool:
    """Dana, who has lost her token and joins again, is "Dana 2"."""
    holder = now.person(offer.request.wish.person) if isinstance(offer.request, m.Ask) else None
    if holder is None or now.me is None:
        return False
    others = [each.name for each in now.people if each != now.me]
    return is_among(now.me.name, [unlike(holder.name, others)])
