"""Whole matches over random rules, with every mishap. YANIV_ONLINE_MATCHES sets how many."""

import os
from dataclasses import replace
from random import Random

import pytest

from game.match.record import own_seat
from game.online import limits
from game.online import messages as m
from tests.online.world import World, setup_of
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
