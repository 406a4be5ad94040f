"""Whole matches over random rules, with every mishap. YANIV_ONLINE_MATCHES sets how many."""

import os
from dataclasses import replace
from random import Random

import pytest

from game.core.view import NO_SEAT
from game.match.record import own_seat
from game.online import limits
from game.online import messages as m
from game.online.errors import Denial, OnlineError
from game.online.rights import Stage
from game.online.seating import key_of
from tests.online.world import ONE_ROUND, Guest, World, open_setup, opening, setup_of
from tools.random_rules import random_table

MATCHES = int(os.environ.get("YANIV_ONLINE_MATCHES", "6"))
TURN_SECONDS = 10


def mishap(world, chance, away):
    guest, kind = chance.choice(world.guests), chance.randrange(6)
    if kind == 0:
        world.wait(TURN_SECONDS + limits.GRACE_SECONDS)
    elif kind == 1:
        world.wait(limits.SHEET_CHOICES[0] * 2)
    elif kind == 2:
        before = world.match.record()
        world.start_server()
        assert world.match.record() == before
        for each in world.guests:
            each.session.disconnected()
            away.add(each)
    elif guest not in away:
        guest.cut()
        away.add(guest)
        if kind == 3:
            guest.restart()
        elif kind == 4 and (others := [each for each in world.guests if each not in away]):
            others[0].send(m.StandIn(guest.now.seat))


@pytest.mark.parametrize("seed", range(MATCHES))
def test_a_match_finishes_through_time_outs_breaks_and_restarts(tmp_path, seed):
    chance, world, away = Random(seed), World(tmp_path, seed=seed), set()
    rules, seats = random_table(chance, 40)
    rules = replace(rules, match_rounds=min(rules.match_rounds, 3))
    kinds = ["friend", *(chance.choice(["friend", "easy"]) for _ in range(seats - 1))]
    guests = world.seat(setup_of(*kinds, rules=rules, turn_seconds=TURN_SECONDS))
    for _ in range(100_000):
        if all(guest.now.finished for guest in guests):
            break
        guest = chance.choice(guests)
        if guest in away:
            if chance.random() < 0.2:
                away.remove(guest)
                guest.connect()
        elif chance.random() < 0.03:
            mishap(world, chance, away)
        else:
            guest.listen()
            guest.think()
            assert guest.view == world.match.view(guest.now.seat)
            if chance.random() < 0.9:  # or else the move is still on its way
                guest.speak()
            assert not guest.wire.hung_up
        world.wait(0.25)
    for guest in guests:
        record = guest.now.finished.record()
        assert (record.rounds, record.marked) == (
            world.match.record().rounds,
            world.match.record().marked,
        )
        assert own_seat(record.seats) == guest.now.seat


def any_request(guest, chance):
    """Mostly one that its screens would offer, and sometimes one that they would not."""
    now = guest.now
    rules, _ = random_table(chance, 40)
    person, setup = chance.choice(now.people), now.setup
    setups = (
        setup.with_bot("easy"),
        setup.without_bot(chance.choice(setup.bots).emblem if setup.bots else None),
        setup._replace(rules=replace(rules, match_end="rounds", match_rounds=2)),
        setup._replace(sheet_seconds=chance.choice(limits.SHEET_CHOICES)),
    )
    requests = [
        *(m.Start(), m.Ready(), m.Back(), m.Say(m.Phrase.HELLO), m.StandIn(chance.randrange(8))),
        m.Configure.of(chance.choice(setups)),
        m.Ask(chance.choice(now.wishes or [m.Wish(chance.randrange(8))])),
        *(each.answer(chance.random() < 0.8) for each in now.people * 3 if each.wish),
    ]
    if chance.random() < 0.1:
        requests += (
            m.Remove(person.id),
            m.SitOut(),
            *[m.Leave()] * (not now.me.host or bool(now.link)),
        )
    offered = [request for request in requests if now.may(request)]
    return chance.choice(offered if chance.random() < 0.9 else requests)


def check_what_is_known(world, guest):
    """What a guest has been told is the table as it is, and only their own seat's view of it."""
    [member] = (each for each in world.table.seating if each.key == key_of(guest.token))
    assert (guest.me.id, guest.now.seat, guest.now.setup) == (
        member.id,
        member.seat,
        world.table.setup,
    )
    assert guest.now.stage is world.table.rights().stage
    if guest.now.link:
        guest.think()
        assert guest.view == world.match.view(member.seat)
        assert [seat[:3] for seat in guest.now.link.seats] == [s[:3] for s in world.match.seats]


@pytest.mark.parametrize("seed", range(MATCHES))
def test_an_evening_goes_on_whoever_comes_goes_or_asks_for_whatever(tmp_path, seed):
    chance, world, away = Random(seed), World(tmp_path, seed=seed), set()
    setup = open_setup(
        "easy", rules=replace(ONE_ROUND, match_rounds=3), turn_seconds=seed % 2 * TURN_SECONDS
    )
    world.come("Host", opening(setup, screen=seed % 3 == 0))
    for step in range(500):
        world.guests = [each for each in world.guests if each in away or not each.wire.hung_up]
        if all(table.closed for table in world.registry.tables):  # the last person left
            return
        guest, luck = chance.choice([*world.guests, None]), chance.random()
        if guest is None:
            if luck < 0.2 and len(world.table.seating.members) < 11:
                world.guests.append(Guest(world, f"Guest {step}", sleeps=luck < 0.1))
        elif guest in away:
            away.remove(guest)
            try:
                guest.connect()
            except OnlineError as error:
                assert error.code is Denial.TABLE_FULL
        elif luck < 0.01:
            before = world.table.timed and world.match.record()
            world.start_server()
            assert before == (world.table.timed and world.match.record())
            for each in world.guests:
                each.session.disconnected()
                away.add(each)
        elif luck < 0.06:
            guest.cut()
            away.add(guest) if luck < 0.05 else world.guests.remove(guest)  # or the token is lost
        else:
            guest.listen()
            check_what_is_known(world, guest)
            guest.speak()
            if luck < 0.35 and not guest.wire.hung_up:
                guest.listen()
                guest.wire.say(any_request(guest, chance))
                assert guest.wire.refusal != "bad_message"
        world.wait(chance.choice([0.3] * 30 + [25]))
    finish_with_one_newcomer(world)


def finish_with_one_newcomer(world):
    """Everybody else has gone home or does nothing, and still the match gets to its end."""
    for member in world.table.seating.absent_watchers():
        world.table.unseat(member)
    last = Guest(world, "Last")
    for _ in range(5000):
        last.listen()
        if last.now.stage is not Stage.PLAYING:
            return
        last.think()
        last.speak()
        if last.now.seat == NO_SEAT and last.now.may(wish := m.Ask(m.Wish())):
            last.send(wish)  # as nobody answers, that gets them the host's powers
        for seat in range(8):
            if last.now.may(m.StandIn(seat)):
                last.send(m.StandIn(seat))
        world.wait(4)
    raise AssertionError("the table stalled")
