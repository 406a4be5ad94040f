"""Somebody who comes in mid-match watches, and plays with the host's leave."""

import pytest

from game.career.summary import summarise
from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.match import Match, steps
from game.match.record import Mark
from game.match.record_reader import read_record
from game.match.record_writer import record_text
from game.online import limits
from game.online import messages as m
from tests.online.world import ONE_ROUND, open_setup

THREE_ROUNDS = Rules(match_end="rounds", match_rounds=3, first_call_turn=2, call_limit=15)


def latecomer_at(world, rules=THREE_ROUNDS):
    host, guest = world.gather(open_setup("easy", rules=rules), "Ann", "Ben")
    host.send(m.Start())
    return host, guest, world.come("Late")


def let_in(host, asker, wish):
    asker.send(m.Ask(wish))
    host.listen()
    host.send(asker.me.answer(True))


def test_a_latecomer_watches_the_public_view_and_gets_no_seat_unasked(world):
    host, guest, late = latecomer_at(world, ONE_ROUND)
    assert late.view == world.match.state.public_view() and host.now.watchers == (late.me,)
    assert late.now.wishes[:2] == [m.Wish(), m.Wish(seat=2)]
    late.send(m.Act(m.PositionId(1, 1, 0), "call"))
    assert late.wire.refusal == "not_allowed"
    late.send(m.Ask(m.Wish()))
    for other in (late, guest):
        other.send(late.me.answer(True))
        assert other.wire.refusal == "not_allowed"
    world.play_out()
    assert not late.history
    host.send(m.Start())
    late.listen()
    assert late.now.seat == NO_SEAT
    host.send(late.me.answer(True))
    world.play_out()
    host.send(m.Start())
    late.listen()
    assert late.now.seat == 2 and len(late.view.hand) == 5


@pytest.mark.parametrize("restarts", [False, True])
def test_a_latecomer_takes_a_bots_seat_at_the_next_deal_and_the_record_says_so(world, restarts):
    host, guest, late = latecomer_at(world)
    let_in(host, late, m.Wish(seat=2))
    world.play_until(lambda: world.match.state.result)
    if restarts:
        world.restart()
    assert late.view.is_public
    world.play_until(lambda: late.now.seat == 2)
    assert late.view.round_number == 2 and late.view.hand == tuple(
        sorted(world.match.state.deal.hands[2])
    )
    if restarts:
        world.restart()
    world.play_out()
    assert guest.now.link.seats[2].name == "Late" and not guest.now.setup.bots
    record = read_record(record_text(late.history[1].record()).encode(), None)
    seat = record.seats[2]
    assert (seat.level, seat.own, seat.joined, seat.took_over_from) == (None, True, 2, "Pasang")
    marks = {
        (step.before.deal.number, step.mark) for step in steps(record) if step.before.to_move == 2
    }
    assert marks == {(1, Mark.STAND_IN), (2, None), (3, None)}
    assert summarise(Match.replay(record), "", 0).rounds_played == 2
    assert summarise(guest.history[1], "", 0).rounds_played == 3


def test_a_latecomer_can_take_the_seat_of_somebody_who_left_but_only_once(world):
    host, guest, late = latecomer_at(world)
    guest.send(m.Leave())
    let_in(host, late, m.Wish(seat=1))
    world.play_until(lambda: late.now.seat == 1)
    assert late.now.link.seats[1].took_over_from == "Ben"
    late.send(m.Leave())
    assert world.come("Later").now.free_seats == (2,)


def test_leave_for_a_seat_in_a_match_that_ends_first_holds_for_the_next(world):
    host, _, late = latecomer_at(world, ONE_ROUND)
    let_in(host, late, m.Wish(seat=2))
    world.play_out()
    assert late.me in late.now.lineup.people and late.me.wish is None and not late.history


def test_two_who_ask_for_one_seat_do_not_both_get_it(world):
    host, _, late = latecomer_at(world)
    later = world.come("Later")
    later.send(m.Ask(m.Wish(seat=2)))
    let_in(host, late, m.Wish(seat=2))
    later.listen()
    assert later.me.refused and m.Wish(seat=2) not in later.now.wishes


def test_leave_for_one_wish_is_not_leave_for_another(world):
    host, guest, late = latecomer_at(world)
    late.send(m.Ask(m.Wish()))
    yes = late.me.answer(True)
    late.send(late.me.answer(False))
    assert not late.me.refused
    late.send(m.Ask(m.Wish(person=guest.me.id)))
    host.send(yes)
    assert host.wire.refusal == "not_allowed"


def test_somebody_who_keeps_asking_is_not_passed_on(world):
    _, _, late = latecomer_at(world)
    for _ in range(int(limits.WISHES.at_once)):
        late.send(m.Ask(m.Wish()))
        late.send(late.me.answer(False))
    late.send(m.Ask(m.Wish()))
    assert (late.wire.refusal, late.me.wish) == ("not_allowed", None)
