"""Tables as each version stored them. The files in formats/ are never edited."""

import shutil
from pathlib import Path

from game.online import messages as m
from tests.online.world import World


def reopened(folder, file, *names):
    shutil.copyfile(Path(__file__).with_name("formats") / f"{file}.table", folder / "a.table")
    world = World(folder)
    return world, [world.come(name) for name in names]


def seats(world):
    return [(seat.name, seat.level) for seat in world.match.seats]


def test_a_lobby_with_planned_seats_starts_as_it_would_have(tmp_path):
    world, (ben, ann) = reopened(tmp_path, "1-lobby", "Ben", "Ann")
    assert (ann.me.host, ben.now.in_charge, len(ann.now.people)) == (True, False, 2)
    ann.send(m.Start())
    assert seats(world) == [("Ann", None), ("Mira", "hard"), ("Ben", None), ("Tashi", "normal")]


def test_a_table_with_no_host_still_starts_when_it_is_full(tmp_path):
    world, _ = reopened(tmp_path, "1-no-host", "Ann", "Ben")
    assert seats(world) == [("Pasang", "easy"), ("Ann", None), ("Ben", None)]


def test_a_match_whose_host_left_is_played_on_saved_anew_and_followed_by_another(tmp_path):
    world, (ben, gita) = reopened(tmp_path, "1-host-left", "Ben", "Gita")
    assert (ben.now.seat, gita.now.seat, ben.me.host) == (2, 3, True)
    assert ben.now.person_at(0).gone and len(ben.view.history) >= 4
    late = world.come("Late")
    world.restart()
    world.play_out()
    assert [list(each.history) for each in (ben, gita, late)] == [[1], [1], []]
    ben.send(m.Start())
    assert [name for name, level in seats(world) if level is None] == ["Ben", "Gita"]


def test_a_seat_that_was_promised_to_a_latecomer_is_theirs(tmp_path):
    world, (ann, _, gita) = reopened(tmp_path, "2-latecomer", "Ann", "Ben", "Gita")
    assert (ann.now.setup.slap_seconds, len(ann.view.history), gita.me.granted) == (10, 3, True)
    world.play_out()
    assert gita.history[1].seats[2].joined == 2
