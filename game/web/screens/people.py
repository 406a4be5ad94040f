"""Who is at the table, with the controls of whoever is in charge."""

from collections.abc import Iterator, Sequence

from game.match.record import Seat
from game.online import messages as m
from game.online.rights import Stage
from game.online.situation import Situation
from game.presenter.emblems import emblem_of
from game.presenter.lobby import role, too_few_cards
from game.text import entrance, table_options
from game.text import lobby as words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.seats import LEVEL_NAMES, level_name, shown_name
from game.web.frames import Choose
from game.web.screens.controls import Choice, confirmation, offer_button, select
from game.web.tree import Child, Node, el, emblem, icon


def people(now: Situation) -> Iterator[Node]:
    """Those in the match while it is played, and otherwise those who will play the next."""
    assert now.setup is not None
    playing = now.link if now.stage is Stage.PLAYING else None
    if playing:
        places = [(seat, now.person_at(at), False) for at, seat in enumerate(playing.seats)]
    else:
        places = [(place.seat, place.person, place.open) for place in now.lineup.places]
    seats, may_change = [seat for seat, *_ in places], now.in_charge and not playing
    rows = [
        _person(now, person, _face(seats, at))
        if person
        else _open_seat(at)
        if is_open
        else _bot(seat, _face(seats, at), may_change)
        for at, (seat, person, is_open) in enumerate(places)
    ]
    listed = [person for _, person, _ in places]
    others = (each for each in now.people if not (each in listed or each.screen or each.gone))
    rows += (_person(now, each, _sign("eye")) for each in others)
    if not playing:
        rows += (_bot(seat, _sign("hourglass"), may_change) for seat in now.lineup.spare_bots)
    yield el("ul", rows, cls="people")
    if not playing and (shortage := too_few_cards(now)):
        why, cure = shortage
        yield el("div", el("p", why, cls="note"), offer_button(cure) if cure else None, cls="stack")
    if may_change and len(places) < now.lineup.most and now.setup.free_emblems:
        yield el("button", icon("plus"), table_options.ADD_BOT, tap=Choose("bot", "normal"))


def faces(now: Situation) -> Node:
    """Of the people who will play, for a screen too small to show the list beside the QR code."""
    places = now.lineup.places
    seats = [place.seat for place in places]
    row = (_face(seats, at) for at, place in enumerate(places) if place.person)
    return el("div", row, cls="faces")


def removals(now: Situation) -> Iterator[Node]:
    """A dialog for each person who can be removed."""
    for person in now.people:
        if now.may(request := m.Remove(person.id)):
            title = words.REMOVE_TITLE.format(name=isolated(person.name))
            name = f"remove-{person.id}"
            yield confirmation(name, title, words.REMOVE_BODY, words.REMOVE_THEM, request)


def _person(now: Situation, person: m.Person, face: Node) -> Node:
    about, remove = role(now, person), None
    if now.may(m.Remove(person.id)):
        label = words.REMOVE.format(name=isolated(person.name))
        remove = _cross(label, opens=f"remove-{person.id}")
    return _row(f"person {person.id}", face, person.name, about.text, about.tone, remove)


def _bot(seat: Seat, face: Node, may_change: bool) -> Node:
    name, who = shown_name(seat), seat.emblem or ""
    if not may_change:
        return _row(who, face, name, words.BOT.format(level=level_name(seat.level)), "quiet")
    levels = (
        Choice(label, level == seat.level, tap=Choose("bot", level, who))
        for level, label in LEVEL_NAMES.items()
    )
    remove = _cross(words.REMOVE.format(name=isolated(name)), tap=Choose("no_bot", which=who))
    return _row(who, face, name, entrance.BOT, "quiet", (select(levels, aria_label=name), remove))


def _open_seat(at: int) -> Node:
    return _row(f"open {at}", _sign("hourglass"), words.OPEN_SEAT, words.BOT_IF_EMPTY, "quiet")


def _row(key: str, face: Node, name: Text, about: Text, tone: str, controls: Child = None) -> Node:
    lines = el("bdi", name), el("small", about, cls=tone) if about else None
    return el("li", face, el("div", lines, cls="who"), controls, key=key)


def _face(seats: Sequence[Seat], at: int) -> Node:
    return emblem(emblem_of(seats, at))


def _sign(name: str) -> Node:
    return el("span", icon(name), cls="emblem blank")


def _cross(label: str, **action: object) -> Node:
    return el("button", icon("close"), cls="round quiet", aria_label=label, **action)
