"""A lobby with no planned seats, whose people, bots and rules change through the evening."""

import pytest

from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.record import Notes
from game.online import limits
from game.online import messages as m
from game.online.codes import SERVER_SECRET
from game.online.errors import Denial, OnlineError
from game.online.rights import Stage
from game.online.setup import BOT_EMBLEMS, bot_seat
from game.text.seats import OPPONENTS
from tests.online.world import ONE_ROUND, Wire, World, open_setup, opening, setup_of


def names(guest):
    return [place.seat.name for place in guest.now.lineup.places]


def test_a_tables_bots_have_the_names_that_the_game_translates():
    assert {emblem: bot_seat("easy", emblem).name for emblem in BOT_EMBLEMS} == OPPONENTS


def test_whoever_comes_takes_a_seat_and_bots_make_room_until_the_ninth_watches(world):
    [host] = world.gather(open_setup("easy", "hard"), "P0")
    assert names(host) == ["P0", "Pasang", "Mira"]
    guests = [world.come(f"P{number}") for number in range(1, 7)]
    assert names(host)[-2:] == ["P6", "Pasang"]
    assert [bot.name for bot in host.now.lineup.spare_bots] == ["Mira"]
    _, ninth = world.come("P7"), world.come("P8")
    assert host.now.lineup.waiting == host.now.watchers == (ninth.me,)
    assert not ninth.now.may(m.Ready())
    guests[0].send(m.SitOut())
    host.send(m.Start())
    world.listen()
    assert [seat.name for seat in world.match.seats] == [f"P{n}" for n in range(9) if n != 1]
    assert (ninth.now.seat, guests[0].view.is_public) == (7, True)


def test_those_for_whom_the_rules_have_no_cards_get_in_when_the_host_adds_a_pack(world):
    setup = open_setup(rules=Rules(hand_size=7))
    host, *_ = world.gather(setup, *"ABCDEFGH")
    lineup, code = host.now.lineup, host.now.code
    assert len(lineup.places) == lineup.most == 8 - len(lineup.waiting) < 8
    host.send(m.Configure.of(setup._replace(rules=Rules(hand_size=7, decks=2))))
    host.send(m.Start())
    assert (len(world.match.seats), host.now.code) == (8, code)


def test_a_match_needs_two_seats_and_a_person(world):
    screen = world.come("TV", opening(open_setup("easy", "easy"), screen=True))
    assert not screen.now.may(m.Start())
    alone = world.come("Ann")
    alone.send(m.Configure.of(open_setup()))
    for request in (m.Start(), m.Ready()):
        alone.send(request)
    assert world.table.timed is None


def test_between_matches_people_bots_and_rules_change_and_the_link_does_not(world):
    host, stays, leaves = world.gather(open_setup("easy", rules=ONE_ROUND), "A", "B", "C")
    code = host.now.code
    host.send(m.Start())
    world.play_out()
    leaves.send(m.Leave())
    newcomer = world.come("D")
    new = host.now.setup.without_bot("yak").with_bot("easy", "owl").with_bot("normal", "owl")
    new = new._replace(rules=Rules(hand_size=3), notes=Notes("Quick"), turn_seconds=20, aids=True)
    stays.send(m.Configure.of(new))
    assert stays.wire.refusal == "not_allowed"
    host.send(m.Configure.of(new))
    world.restart()
    assert (stays.now.setup, stays.now.stage, stays.view.rules) == (new, Stage.OVER, ONE_ROUND)
    assert newcomer.now.finished.results == world.match.results and not newcomer.history
    for guest in (host, stays, newcomer):
        guest.send(m.Ready())
    assert [seat[:2] for seat in newcomer.now.link.seats] == [
        *((name, None) for name in "ABD"),
        ("Dolma", "normal"),
    ]
    assert (len(newcomer.view.hand), newcomer.now.link.notes.title) == (3, "Quick")
    assert newcomer.now.code == code


def test_a_guest_who_was_away_gets_their_record_though_seats_and_rules_have_changed(world):
    host, leaves, drops = world.gather(open_setup(rules=ONE_ROUND), "A", "B", "C")
    host.send(m.Start())
    world.play_until(lambda: len(world.match.state.history) >= 3)
    drops.cut()
    host.send(m.StandIn(2))
    world.play_until(lambda: host.now.finished)
    leaves.send(m.Leave())
    host.send(m.Configure.of(open_setup(rules=Rules(hand_size=3))))
    host.send(m.Start())
    world.restart()
    assert drops.now.seat == 1 and drops.history[1].rules == ONE_ROUND
    assert [seat.own for seat in drops.history[1].seats] == [None, None, True]


def test_in_mid_match_the_host_can_lengthen_the_slap_and_the_score_pad_and_nothing_else(world):
    setup = open_setup(rules=Rules(slapdown=True, target=1000))
    host, guest = world.gather(setup, "A", "B")
    host.send(m.Start())
    link = host.now.link
    for other in (setup._replace(aids=True), setup.with_bot("easy")):
        host.send(m.Configure.of(other))
        assert host.wire.refusal == "not_allowed"
    host.send(m.Configure.of(setup._replace(slap_seconds=15)))
    world.play_until(lambda: world.match.state.slap_card is not None)
    world.wait(15)
    assert world.match.state.slap_card is not None
    world.play_until(lambda: world.match.state.result)
    host.send(m.Configure.of(setup._replace(sheet_seconds=120)))
    guest.listen()
    assert guest.now.deadline > world.now + 110 and host.now.link is link
    world.wait(110)
    assert world.match.state.result
    world.wait(10)
    assert world.match.state.result is None


def test_the_screen_takes_no_seat_and_the_first_phone_runs_the_evening_from_the_sofa(world):
    screen = world.come("TV", opening(open_setup(rules=ONE_ROUND), screen=True))
    first, second = world.come("Ann", sleeps=True), world.come("Ben", sleeps=True)
    assert [each.now.in_charge for each in world.guests] == [True, True, False]
    assert not (first.now.may(m.Remove(screen.me.id)) or screen.now.wishes or first.now.watchers)
    first.send(m.Configure.of(first.now.setup.with_bot("easy")))
    first.send(m.Start())
    world.play_out()
    assert screen.view == world.match.state.public_view() and not screen.history
    world.restart()
    for phone in (first, second):
        phone.send(m.Ready())
    screen.listen()
    assert (screen.now.link.number, screen.now.seat, len(screen.now.link.seats)) == (2, NO_SEAT, 3)


def test_bots_wait_for_the_screen_to_show_a_turn_but_not_for_a_watcher(world):
    screen = world.come("TV", opening(open_setup("easy", "easy"), screen=True))
    phone = world.come("Ann")
    phone.send(m.Start())
    world.come("Watcher")
    world.play_until(lambda: world.match.state.to_move == 0)
    world.step([phone])
    before = world.match.state
    world.step([phone])
    assert world.match.state is before
    world.step([screen])
    assert world.match.state is not before


def test_a_planned_table_starts_when_it_is_full_and_turns_a_program_away(world):
    Wire(world.registry).say(opening(setup_of("easy", "friend", "friend")))
    program = m.Join(world.secret, "", "", program=True)
    robot = world.come("Robot", program)
    assert [place.open for place in robot.now.lineup.places] == [False, False, True]
    person = world.come("Ann")
    assert [seat.name for seat in world.match.seats] == ["Pasang", "Robot", "Ann"]
    assert (robot.now.in_charge, person.now.in_charge) == (False, True)
    with pytest.raises(OnlineError) as refusal:
        world.come("Another", program)
    assert refusal.value.code is Denial.TABLE_FULL


def test_a_full_table_makes_room_only_by_forgetting_a_watcher_who_has_gone(world):
    world.seat(setup_of("friend", "friend"))
    watchers = [world.come(f"W{number}") for number in range(limits.PEOPLE - 2)]
    world.guests[1].cut()
    with pytest.raises(OnlineError) as refusal:
        world.come("One more")
    assert refusal.value.code is Denial.TABLE_FULL
    watchers[3].cut()
    people = [person.name for person in world.come("One more").now.people]
    assert len(people) == limits.PEOPLE and "W3" not in people


def test_a_public_address_goes_into_the_link_with_a_secret_as_long_as_a_servers(tmp_path):
    world = World(tmp_path, at_home=True)
    host, guest = world.gather(open_setup(), "A", "B")
    short = world.secret
    guest.send(m.Publish("evil.example"))
    assert guest.wire.refusal == "not_allowed"
    host.send(m.Publish(" https://Laptop.tail1.ts.net/ "))
    world.restart()
    assert len(short) < len(world.secret) == SERVER_SECRET
    assert guest.now.invitation.link == f"https://laptop.tail1.ts.net/#{world.secret}"
    assert world.registry.public_addresses() == {"wss://laptop.tail1.ts.net"}
    with pytest.raises(OnlineError):
        world.come("Guesser", m.Join(short, "", ""))
    host.send(m.Publish(""))
    assert host.now.invitation == host.now.code and not world.registry.public_addresses()
