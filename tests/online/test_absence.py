"""Phones that sleep, hosts who are gone, and people who are there but do nothing."""

import pytest

from game.core.options import Rules
from game.online import limits
from game.online import messages as m
from tests.online.world import ONE_ROUND, open_setup

LONG = Rules(target=1000, first_call_turn=5)


def in_charge(world, witness):
    witness.listen()
    return [person.name for person in witness.now.people if person.in_charge]


def test_the_guest_who_came_first_acts_for_a_host_who_is_gone_until_they_are_back(world):
    host, first, second = world.gather(open_setup(), "Host", "First", "Second")
    host.cut()
    world.wait(limits.HOST_AWAY_SECONDS - 1)
    assert in_charge(world, second) == ["Host"]
    world.wait(1)
    assert in_charge(world, second) == ["Host", "First"]
    first.send(m.Remove(host.me.id))
    assert first.wire.refusal == "not_allowed"
    first.send(m.Start())
    first.cut()
    world.wait(limits.HOST_AWAY_SECONDS)
    assert in_charge(world, second) == ["Host", "Second"]
    host.connect()
    assert in_charge(world, second) == ["Host"]


def test_a_host_who_leaves_for_good_is_replaced_at_once(world):
    host, guest = world.gather(open_setup(), "Host", "Guest")
    host.send(m.Start())
    host.send(m.Leave())
    assert in_charge(world, guest) == ["Guest"]


def test_each_spell_that_a_ready_guest_is_ignored_gives_one_more_guest_the_hosts_powers(world):
    host, _, keen = world.gather(open_setup(), "Host", "Idle", "Keen")
    world.wait(1000)
    keen.send(m.Ready())
    world.wait(limits.HOST_AWAY_SECONDS)
    assert in_charge(world, keen) == ["Host", "Idle"]
    host.send(m.Say(m.Phrase.ONE_MOMENT))
    assert in_charge(world, keen) == ["Host"]
    world.wait(2 * limits.HOST_AWAY_SECONDS)
    keen.send(m.Start())
    assert world.table.in_play and in_charge(world, keen) == ["Host"]


def test_a_host_who_is_there_but_never_moves_cannot_stall_the_match(world):
    host, guest = world.gather(open_setup(rules=LONG), "Host", "Guest")
    host.send(m.Start())
    watcher = world.come("Watcher")
    world.play_until(lambda: world.match.state.to_move == 0, [guest])
    before = world.match.state
    world.wait(limits.SLOW_SECONDS - 1)
    guest.listen()
    assert not guest.now.may(m.StandIn(0))
    world.wait(1)
    world.listen()
    assert host.me.slow and not watcher.now.may(m.StandIn(0))
    guest.send(m.StandIn(0))
    assert world.match.state is not before  # at once, so that coming back cannot undo it
    world.play_until(lambda: len(world.match.state.history) >= 6, [guest])
    host.send(m.Back())
    assert not (host.me.stood_in or host.me.slow)


@pytest.mark.parametrize("sleeps", [False, True])
def test_a_sleeping_phone_keeps_its_seat_in_the_lobby_and_is_not_missing(world, sleeps):
    [host] = world.gather(open_setup(), "Host")
    world.come("Guest", sleeps=sleeps).cut()
    world.guests.pop()
    world.restart()
    assert [(each.present, each.asleep) for each in host.now.people][1] == (sleeps, sleeps)
    world.wait(limits.ASLEEP_SECONDS)
    host.listen()
    assert [each.present for each in host.now.people] == [True, False][: 1 + sleeps]
    world.wait(limits.PHONE_SEAT_SECONDS)
    host.listen()
    assert len(host.now.people) == 1


def test_a_sleeping_phone_is_missed_only_once_the_match_has_waited_for_it(world):
    [host] = world.gather(open_setup(rules=LONG), "Host")
    phone = world.come("Phone", sleeps=True)
    host.send(m.Start())
    world.play_until(lambda: world.match.state.to_move == 0, [phone])
    phone.cut()
    world.wait(300)
    world.step([host])
    world.wait(limits.WAKE_SECONDS - 1)
    host.listen()
    assert host.now.person_at(1).asleep and not host.now.may(m.StandIn(1))
    world.wait(1)
    host.listen()
    assert not host.now.person_at(1).present and host.now.may(m.StandIn(1))
    phone.connect()
    phone.cut()
    host.listen()
    assert host.now.person_at(1).asleep


def test_a_rematch_does_not_start_without_a_phone_that_has_only_locked(world):
    [host] = world.gather(open_setup(rules=ONE_ROUND), "Host")
    phone = world.come("Phone", sleeps=True)
    host.send(m.Start())
    world.play_out()
    phone.cut()
    host.send(m.Ready())
    assert not world.table.in_play
    phone.connect()
    phone.send(m.Ready())
    assert world.table.in_play
