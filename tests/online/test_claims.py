"""Asking for a seat whose token is lost."""

import pytest

from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.record import Mark
from game.online import limits
from game.online import messages as m
from tests.online.world import ONE_ROUND, World, open_setup, opening

TWO_ROUNDS = Rules(match_end="rounds", match_rounds=2, first_call_turn=2, call_limit=15)


def claim(world, holder):
    claimer = world.come("Another phone")
    claimer.send(m.Ask(m.Wish(person=holder.me.id)))
    world.listen()
    return claimer


def playing(world, rules=TWO_ROUNDS):
    host, holder = world.gather(open_setup(rules=rules), "Ann", "Ben")
    host.send(m.Start())
    world.listen()
    return host, holder


@pytest.mark.parametrize("restarts", [False, True])
def test_a_bot_finishes_the_round_and_the_claimer_is_dealt_the_next(world, restarts):
    host, holder = playing(world)
    holder.cut()
    claimer = claim(world, holder)
    assert host.now.person(claimer.me.id).wish == m.Wish(person=holder.me.id)
    host.send(claimer.me.answer(True))
    world.guests.remove(holder)
    if restarts:
        world.restart()
    world.play_until(lambda: world.match.results)
    assert claimer.now.seat == NO_SEAT and '"drew"' not in "".join(claimer.wire.heard)
    world.play_out()
    assert (claimer.me.name, claimer.now.seat, len(host.now.people)) == ("Ben", 1, 2)
    marked = claimer.history[1].record().marked
    assert {(each.round_number, each.mark) for each in marked} == {(1, Mark.STAND_IN)}
    holder.connect()
    assert (holder.now.seat, holder.me.name, holder.history) == (NO_SEAT, "Ben 2", {})


@pytest.mark.parametrize("how", ["no", "back", "move"])
def test_the_holder_of_the_token_can_refuse_until_the_deal(world, how):
    host, holder = playing(world)
    holder.cut()
    claimer = claim(world, holder)
    host.send(claimer.me.answer(True))
    world.wait(limits.CLAIM_SECONDS)
    holder.connect()
    assert holder.me.stood_in and holder.now.may(claimer.me.answer(False))
    move = m.Act(m.PositionId.of(1, holder.view), "call")
    holder.send({"no": claimer.me.answer(False), "back": m.Back(), "move": move}[how])
    world.play_out()
    assert claimer.me.refused and (claimer.now.seat, holder.me.stood_in) == (NO_SEAT, False)


def test_a_holder_who_is_connected_has_time_to_refuse_before_the_seat_goes(world):
    host, holder, other = world.gather(open_setup(), "Ann", "Ben", "Gita")
    claimer = claim(world, holder)
    assert not other.now.may(claimer.me.answer(False))
    host.send(claimer.me.answer(True))
    world.wait(limits.CLAIM_SECONDS - 1)
    assert not holder.wire.hung_up
    world.wait(1)
    world.listen()
    assert holder.wire.refusal == "replaced" and claimer.me.name == "Ben"
    assert [person.name for person in host.now.lineup.people] == ["Ann", "Ben", "Gita"]


def test_between_matches_the_seat_comes_back_at_once_with_its_record(world):
    host, holder = playing(world, ONE_ROUND)
    holder.file_records = lambda: None
    world.play_out()
    holder.cut()
    claimer = claim(world, holder)
    host.send(claimer.me.answer(True))
    claimer.listen()
    assert claimer.now.seat == 1 and claimer.history[1].seats[1].own


def test_a_claim_ends_when_the_holder_leaves(world):
    host, holder = world.gather(open_setup(), "Ann", "Ben")
    claimer = claim(world, holder)
    holder.send(m.Leave())
    world.listen()
    assert claimer.me.wish is None and len(host.now.people) == 2


@pytest.mark.parametrize("alone", [False, True])
def test_a_host_who_lost_their_token_is_the_host_again_after_a_while(world, alone):
    guests = world.gather(open_setup("easy", rules=TWO_ROUNDS), *["Ann", "Ben"][: 2 - alone])
    host = guests[0]
    host.send(m.Start())
    host.cut()
    claimer = claim(world, host)
    helper = claimer if alone else guests[1]
    world.wait(limits.HOST_AWAY_SECONDS - 1)
    helper.send(claimer.me.answer(True))
    assert helper.wire.refusal == "not_allowed"
    world.wait(1)
    helper.send(claimer.me.answer(True))
    world.play_until(lambda: claimer.now.seat == 0)
    world.listen()
    assert claimer.me.host and not any(person.acting for person in claimer.now.people)


@pytest.mark.parametrize("screen", [False, True])
def test_the_seat_of_the_game_that_holds_the_table_cannot_be_claimed(tmp_path, screen):
    world = World(tmp_path, at_home=True)
    host = world.come("Ann", opening(open_setup(), screen=screen))
    assert claim(world, host).wire.refusal == "not_allowed"
