"""Who gets the record of which match."""

import pytest

from game.match.record import Mark, own_seat
from game.online import limits
from game.online import messages as m
from game.online.journal import Journal
from tests.online.world import ONE_ROUND, setup_of


def finish(world, guests):
    world.play_until(lambda: all(guest.now.finished for guest in guests), guests)
    return world.match


def rematch(world, guests):
    guests[0].send(m.Start())
    for guest in guests:
        guest.listen()
    return finish(world, guests)


def drop_after_a_turn(world, **setup):
    stays, drops = world.seat(setup_of("friend", "friend", rules=ONE_ROUND, **setup))
    world.play_until(lambda: len(world.match.state.history) >= 2)
    drops.cut()
    return stays, drops


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("rematches", [0, 1, 2, limits.OWED_RECORDS + 2])
def test_a_guest_who_comes_back_gets_the_match_that_they_played_and_no_other(
    world, rematches, restarts
):
    stays, drops = drop_after_a_turn(world)
    stays.send(m.StandIn(1))
    first = finish(world, [stays])
    for _ in range(rematches):
        rematch(world, [stays])
    if restarts:
        world.start_server()
        drops.restart()
    drops.connect()
    assert list(drops.history) == [1] and len(stays.history) == 1 + rematches
    assert drops.history[1].record().rounds == first.record().rounds
    assert own_seat(drops.history[1].seats) == 1
    assert drops.now.finished.results == world.match.results  # the standings are shown anyway


def test_a_match_that_the_turn_clock_played_wholly_is_not_the_guests(world):
    stays, drops = drop_after_a_turn(world, turn_seconds=10)
    finish(world, [stays])
    second = rematch(world, [stays])
    assert {each.mark for each in second.record().marked} == {Mark.TIMED_OUT}
    drops.connect()
    assert list(drops.history) == [1]


def test_a_guest_who_comes_back_in_the_middle_of_a_rematch_gets_both(world):
    stays, drops = drop_after_a_turn(world)
    stays.send(m.StandIn(1))
    finish(world, [stays])
    rematch(world, [stays])
    stays.send(m.Start())
    drops.connect()
    finish(world, [stays, drops])
    assert list(drops.history) == [1, 3]


def test_records_are_kept_for_a_guest_whose_link_died_unnoticed_as_they_were_sent(world):
    stays, drops = world.seat(setup_of("friend", "friend", rules=ONE_ROUND))
    drops.file_records = lambda: None
    finish(world, [stays, drops])
    del drops.file_records
    drops.cut()
    drops.restart()
    stays.listen()
    stays.send(m.Start())
    drops.connect()
    assert list(drops.history) == [1]


@pytest.mark.parametrize(("files", "kept"), [(True, 0), (False, limits.OWED_RECORDS)])
def test_the_tables_file_keeps_only_a_few_records_that_are_not_filed(world, tmp_path, files, kept):
    [guest] = world.seat(setup_of("friend", "easy", rules=ONE_ROUND))
    if not files:
        guest.file_records = lambda: None
    finish(world, [guest])
    for _ in range(limits.OWED_RECORDS + 2):
        rematch(world, [guest])
    guest.send(m.Start())
    [stored] = Journal(tmp_path).tables()
    assert len(stored.owed) == kept
