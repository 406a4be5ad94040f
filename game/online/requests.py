"""What a table does about each request."""

from typing import assert_never

from game.core.errors import Illegal
from game.core.notation import parse_move
from game.match.record import Mark
from game.match.seat import Refused
from game.online import messages as m
from game.online import wishes
from game.online.addresses import server_address
from game.online.codes import SERVER_SECRET, new_secret
from game.online.errors import Denial, required
from game.online.rights import leaving_closes
from game.online.seating import Member
from game.online.table import Table

_SENT_BY_ITSELF = (m.Seen, m.Filed)


def handle(table: Table, member: Member, request: m.Request) -> None:
    """Raises Unreadable for a move, a setup or an address that makes no sense."""
    now, rights = table.clock(), table.rights()
    me = next(person for person in rights.people if person.id == member.id)
    if rights.allow(me, request) and _is_within_rate(member, request, now):
        if not isinstance(request, _SENT_BY_ITSELF):
            table.seating.heard_from(member, now)
        _carry_out(table, member, request, me.in_charge)
    else:
        member.send(m.Denied(Denial.NOT_ALLOWED))
    table.advance()


def _is_within_rate(member: Member, request: m.Request, now: float) -> bool:
    if isinstance(request, m.Say):
        return member.phrases.spend(now)
    return not isinstance(request, m.Ask) or member.wishes.spend(now)


def _carry_out(table: Table, member: Member, request: m.Request, in_charge: bool) -> None:
    timed, seating, now = table.timed, table.seating, table.clock()
    match request:
        case m.Act():
            _act(table, member, request)
        case m.Seen(at):
            if timed and at == timed.position_id(member.seat):
                timed.seen.add(member.id)
        case m.NextRound(at):
            if timed and table.in_play and at == timed.position_id(member.seat):
                member.ready = timed.position(member.seat).view.result is not None
        case m.Ready():
            if not member.ready:
                member.ready, member.asked_at = True, now
            table.stand_in(member, False)
        case m.Start():
            table.start()
        case m.Configure():
            table.configure(request.setup.read())
            required(member.peer).allow_another_setup()
        case m.Remove(person):
            table.secret = new_secret(len(table.secret))
            table.unseat(required(seating.with_id(person)), Denial.REMOVED)
        case m.StandIn(seat):
            table.stand_in(required(seating.at(seat)), True)
        case m.Back():
            _come_back(table, member)
        case m.Ask(wish):
            wishes.ask(member, wish, in_charge, now)
            table.save()
        case m.Answer():
            _answer(table, member, request)
        case m.SitOut():
            member.playing, member.ready = False, member.ready and table.in_play
            table.save()
        case m.Publish(address):
            _publish(table, address and server_address(address))
        case m.Say(phrase):
            table.send_all(m.Said(member.id, phrase))
        case m.Filed(number):
            table.owed.filed(member.id, number)
        case m.Leave():
            _leave(table, member)
        case _:
            assert_never(request)


def _act(table: Table, member: Member, act: m.Act) -> None:
    timed, move = required(table.timed), parse_move(act.move)
    if member.stood_in and act.mark is not Mark.TIMED_OUT:
        _come_back(table, member)
    if act.at != timed.position_id(member.seat):
        member.send(m.Denied(Denial.STALE))
        return
    mark = None if act.mark is Mark.STAND_IN else act.mark
    try:
        change = timed.play(member.seat, move, mark, table.clock())
    except Illegal as reason:
        member.send(m.Refused.of(Refused(reason, timed.position(member.seat))))
    else:
        table.publish(timed, change)


def _come_back(table: Table, member: Member) -> None:
    """To play on is also to refuse whoever has claimed the seat."""
    for asker in table.seating:
        if asker.wish == m.Wish(person=member.id):
            wishes.drop(asker, refused=True)
    table.stand_in(member, False)


def _answer(table: Table, member: Member, answer: m.Answer) -> None:
    asker = required(table.seating.with_id(answer.person))
    holder = table.seating.with_id(answer.wish.person)
    if answer.yes:
        wishes.grant(table.seating, asker)
    else:
        if asker.granted and holder and holder.peer:
            table.stand_in(holder, False)
        wishes.drop(asker, refused=asker is not member)
    table.save()


def _publish(table: Table, address: str) -> None:
    """Anybody on the internet can guess at a public table, so its secret must be a long one."""
    table.address = address
    if address and len(table.secret) < SERVER_SECRET:
        table.secret = new_secret(SERVER_SECRET)
    table.save()


def _leave(table: Table, member: Member) -> None:
    rights = table.rights()
    me = next(person for person in rights.people if person.id == member.id)
    if leaving_closes(rights.stage, me, rights.people):
        required(member.peer).disconnect()
        table.close()
    else:
        table.unseat(member)
