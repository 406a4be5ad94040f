"""What a match on the network is waiting for: a move, the next round or a rematch."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.view import NO_SEAT, View
from game.online import messages as m
from game.online.situation import Situation, Status
from game.text import lobby as words
from game.text import results
from game.text.isolation import isolated
from game.text.language import Text


class Waiting(NamedTuple):
    text: Text
    is_warning: bool = False


class Rematch(NamedTuple):
    label: Text
    request: m.Request | None  # None if there is nothing more to ask
    news: Text


def waiting(now: Situation, view: View) -> Waiting | None:
    """For somebody who has no move to make. None while a bot plays."""
    if view.result is not None:
        awaited = _others(
            now, lambda each: each.seat != NO_SEAT and not (each.ready or each.stood_in)
        )
        return Waiting(words.waiting_for(awaited) if awaited else "")
    mover = now.person_at(view.to_move)
    if mover is None or mover.stood_in or mover.seat == view.seat:
        return None
    if not mover.present:
        return Waiting(words.WAITING_FOR_MISSING.format(name=isolated(mover.name)), True)
    only_watches = view.seat in view.out or view.seat == view.caller
    return None if only_watches else Waiting(words.waiting_for([mover.name]))


def rematch(now: Situation) -> Rematch:
    if now.status is not Status.SEATED:
        why = words.NO_REMATCH if now.status is Status.ENDED else words.RECONNECTING
        return Rematch(results.REMATCH, None, why)
    players = now.lineup.people
    if now.me is None or not now.me.ready:
        keen = _others(now, lambda each: each.ready)
        request = next((each for each in (m.Ready(), m.Start()) if now.may(each)), None)
        return Rematch(results.REMATCH, request, words.want_rematch(keen) if keen else "")
    awaited = _others(now, lambda each: each in players and each.present and not each.ready)
    news = words.waiting_for(awaited) if awaited else ""
    if now.may(m.Start()):
        return Rematch(words.REMATCH_NOW, m.Start(), news)
    return Rematch(words.REMATCH_ASKED, None, news)


def _others(now: Situation, wanted: Callable[[m.Person], bool]) -> list[str]:
    return [each.name for each in now.people if each != now.me and not each.gone and wanted(each)]
