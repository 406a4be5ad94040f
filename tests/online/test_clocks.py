"""The clocks that keep a table from stalling."""

import pytest

from game.core.deal import Deal, completed
from game.core.events import Drew, Played, Slapped
from game.core.moves import KEEP
from game.core.notation import parse_cards
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.match.record import Mark
from game.online import limits
from tests.online.world import setup_of


def deal_a_slap(monkeypatch):
    """`normal` would throw seat 0's king, draw another and slap it. Returns the rules."""
    rules = Rules(slapdown=True)
    hands = parse_cards("9C QS KH 6D 7C"), parse_cards("KD 8S 2S 5D 3S")
    deal = Deal(1, 0, hands, parse_cards("JH"), parse_cards("KC"))
    deal = completed(deal, rules, Scoreboard((0, 0), ()))
    monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_: deal)
    return rules


def test_a_turn_clock_that_runs_out_has_one_move_made_and_marked(world):
    world.seat(setup_of("friend", "friend", turn_seconds=20))
    world.wait(20)
    assert not world.match.state.history
    world.wait(limits.GRACE_SECONDS)
    assert [each.mark for each in world.match.record().marked] == [Mark.TIMED_OUT]


def test_play_goes_on_when_the_clock_makes_a_throw_and_a_slap(world, monkeypatch):
    guests = world.seat(
        setup_of("friend", "friend", rules=deal_a_slap(monkeypatch), turn_seconds=10)
    )
    world.wait(10 + limits.GRACE_SECONDS)
    for guest, told in zip(guests, ([Played, Drew, Slapped], [Played, Slapped]), strict=True):
        guest.listen()
        assert list(map(type, guest.now.link.receive().events)) == told
        assert guest.view == world.match.view(guest.now.seat)
    assert guests[1].now.link.position.legal


def test_with_no_clock_a_slap_and_a_score_sheet_still_do_not_wait_for_ever(world):
    world.seat(setup_of("friend", "friend", rules=Rules(slapdown=True, target=1000)))
    world.play_until(lambda: world.match.state.slap_card is not None)
    world.wait(limits.THROW_SECONDS + limits.SLAP_CHOICES[0])
    assert world.match.record().rounds[-1].moves[-1] is KEEP
    world.play_until(lambda: world.match.state.result)
    world.wait(limits.SHEET_CHOICES[0])
    assert world.match.state.result is None


@pytest.mark.parametrize("counted_by", ["now", "asleep"])
@pytest.mark.parametrize("first", ["tick", "message", "drop"])
def test_a_server_that_wakes_gives_the_player_on_the_clock_a_whole_turn(world, counted_by, first):
    """Some systems' steady clock counts the sleep, and others' does not."""
    guests = world.seat(setup_of("friend", "friend", turn_seconds=20))
    mover, other = guests[world.match.state.to_move], guests[1 - world.match.state.to_move]
    world.wait(19)
    setattr(world, counted_by, getattr(world, counted_by) + 3600)
    {"tick": world.registry.tick, "message": other.connect, "drop": other.cut}[first]()
    mover.listen()
    assert mover.now.deadline == world.now + 20
    world.wait(20)
    assert not world.match.state.history
    world.wait(limits.GRACE_SECONDS)
    assert world.match.state.history


def test_a_server_that_wakes_keeps_the_seat_of_a_guest_who_had_just_dropped(world):
    _, drops = world.seat(setup_of("friend", "friend"), start=False)
    drops.cut()
    world.now += 3600
    world.wait(limits.LOBBY_SEAT_SECONDS - 1)
    assert len(world.table.seating.members) == 2
    world.wait(limits.SLEEP_SECONDS)
    assert len(world.table.seating.members) == 1
