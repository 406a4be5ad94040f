"""What has just happened: the lines of the log, how the cards move, and what people say."""

from collections.abc import Iterator, Sequence

from game.core.events import Called, Drew, Event, Played, Public, RoundEnded, Slapped
from game.core.notation import card_text
from game.core.view import View
from game.match.seat import Dealt, Moved, Update
from game.online.remote_seat import RemoteSeat
from game.online.situation import Situation
from game.presenter import announcements
from game.presenter.announcements import Announcement
from game.presenter.emblems import emblem_of
from game.presenter.log import happened
from game.text import lobby
from game.text import table as words
from game.text.aloud import aloud
from game.text.online import phrases
from game.web.table.sentences import sentence

Data = dict[str, object]
# A key that is the same after a break, so that none is told twice; the line as shown; and as said.
Line = tuple[str, str, str]


def whole_log(link: RemoteSeat) -> list[Line]:
    view = link.position.view
    ending = [RoundEnded(view.result)] if view.result else []
    return log_of(Dealt(link.position), link) + _lines([*view.history, *ending], view, link)


def log_of(update: Update, link: RemoteSeat) -> list[Line]:
    view = update.position.view
    if isinstance(update, Dealt):
        heading = words.round_and_goal(view.round_number, view.rules)
        return [(f"{link.number} {view.round_number}", heading, aloud(heading))]
    return _lines(update.events, view, link) if isinstance(update, Moved) else []


def _lines(events: Sequence[Event], view: View, link: RemoteSeat) -> list[Line]:
    first = len(view.history) - sum(isinstance(event, Public) for event in events)
    told = enumerate(happened(events, view, link.seats, link.notes), first)
    start = f"{link.number} {view.round_number}"
    return [(f"{start} {at}", sentence(text), aloud(text)) for at, text in told]


def motion(moved: Moved, link: RemoteSeat) -> Data:
    data: Data = {}
    for event in moved.events:
        match event:
            case Played(seat, _, take):
                data |= {"seat": seat, "took": "back" if take is None else card_text(take)}
            case Drew(_, card):
                data["drew"] = card_text(card)
            case Slapped(seat, card):
                data |= {"seat": seat, "slapped": card_text(card)}
            case Called(seat):
                call = announcements.call(moved.position.view, link.seats, link.notes, seat)
                data["banner"] = banner(call, link)
            case RoundEnded():
                data["showdown"] = True
    return data


def banner(news: Announcement, link: RemoteSeat) -> Data:
    return {
        "kind": news.kind,
        "headline": news.headline,
        "sentence": sentence(news.sentence),
        "emblems": [emblem_of(link.seats, seat) for seat in news.seats],
    }


def phrases_after(now: Situation, heard: int) -> Iterator[Data]:
    for said in now.phrases_said:
        person = now.person(said.person) if said.number > heard else None
        if person is None:
            continue
        if said.phrase is None and person == now.me:
            yield {"name": "", "text": str(lobby.YOU_RAN_OUT)}
        else:
            text = phrases()[said.phrase.name] if said.phrase else str(lobby.OUT_OF_TIME)
            yield {"name": person.name, "text": text}
