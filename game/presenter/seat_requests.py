"""What somebody with no seat can ask for, and what the others are asked about it."""

from typing import NamedTuple

from game.core.view import NO_SEAT
from game.online import messages as m
from game.online.rights import Stage
from game.online.situation import Situation
from game.text import seat_requests as words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.seats import subject


class Offer(NamedTuple):
    """A button, and what it asks of the table."""

    label: Text
    request: m.Request


class Question(NamedTuple):
    """Somebody else's request for a seat. With no answers, the reader is only told of it."""

    text: str
    answers: list[Offer]  # refusing comes first
    asker: m.Person
    is_for_own_seat: bool  # the reader's


def offers(now: Situation) -> list[Offer]:
    """All that the reader can do about their own seat just now."""
    me = now.me
    if me is None or me.screen:
        return []
    if me.wish is not None:
        found = [Offer(words.ALLOW, me.answer(True)), Offer(words.WITHDRAW, me.answer(False))]
    else:
        found = [Offer(_asking(now, wish), m.Ask(wish)) for wish in now.wishes]
    found += Offer(words.BACK, m.Back()), Offer(words.SIT_OUT, m.SitOut())
    return [offer for offer in found if now.may(offer.request)]


def own_standing(now: Situation) -> Text:
    """Why the reader is not playing, and when they will. Empty for somebody who plays."""
    me = now.me
    if me is None or me.screen:
        return ""
    if me.wish is not None:
        if not me.granted:
            return words.YOU_MAY_ALLOW if now.may(me.answer(True)) else words.YOU_ASKED
        return words.YOU_PLAY_NEXT_ROUND if now.stage is Stage.PLAYING else words.YOU_GET_SEAT_BACK
    if now.stage is Stage.PLAYING and me.seat != NO_SEAT:
        return words.BOT_PLAYS_FOR_YOU if me.stood_in else ""
    if me.refused:
        return words.YOU_WERE_REFUSED
    if not me.playing:
        return words.YOU_WATCH
    if me in now.lineup.waiting:
        return words.NO_ROOM_FOR_YOU
    return words.YOU_PLAY_NEXT_MATCH if now.stage is Stage.PLAYING else ""


def questions(now: Situation) -> list[Question]:
    """The requests that the reader can answer, and every claim to a player's seat."""
    found = []
    for person in now.people:
        if person.wish is None or person == now.me:
            continue
        both = Offer(words.REFUSE, person.answer(False)), Offer(words.ALLOW, person.answer(True))
        answers = [answer for answer in both if now.may(answer.request)]
        is_for_own_seat = person.wish.person == now.person_id
        if person.granted and not is_for_own_seat:
            answers = []
        if answers or person.wish.person is not None:
            found.append(Question(_asked(now, person), answers, person, is_for_own_seat))
    return found


def _asking(now: Situation, wish: m.Wish) -> Text:
    if wish.person is not None:
        return words.ASK_OWN_SEAT.format(name=_holder(now, wish))
    if wish.seat != NO_SEAT:
        return words.ASK_TO_TAKE_OVER.format(name=_holder(now, wish))
    return words.ASK_NEXT_MATCH


def _asked(now: Situation, person: m.Person) -> str:
    wish = person.wish or m.Wish()
    if wish.person is not None:
        sentence = words.CLAIMS_YOUR_SEAT if wish.person == now.person_id else words.CLAIMS_SEAT
    else:
        sentence = words.WANTS_NEXT_MATCH if wish.seat == NO_SEAT else words.WANTS_TO_TAKE_OVER
    return sentence.format(name=isolated(person.name), other=_holder(now, wish))


def _holder(now: Situation, wish: m.Wish) -> str:
    """The name of whoever has the seat that is asked for."""
    if wish.person is not None and (person := now.person(wish.person)):
        return isolated(person.name)
    seats = now.link.seats if now.link else ()
    return str(subject(seats[wish.seat])) if wish.seat < len(seats) else ""
