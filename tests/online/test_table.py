import pytest

from game.core.options import Rules
from game.match.record import Mark, Notes, Seat
from game.online import limits
from game.online import messages as m
from game.online.errors import Denial, OnlineError
from tests.online.world import Guest, Wire, opening, setup_of

ONE_ROUND = Rules(match_end="rounds", match_rounds=1)


def test_bots_fill_the_open_seats_and_only_the_inviter_starts(world):
    inviter = Guest(world, "Maya", opening(setup_of("friend", "friend", "friend", "hard")))
    guest = Guest(world, "maya")
    guest.send(m.Start())
    assert world.table.timed is None
    inviter.send(m.Start())
    assert [(seat.name, seat.level) for seat in world.match.seats] == [
        ("Maya", None),
        ("maya 2", None),
        ("Noa", "normal"),
        ("Tashi", "hard"),
    ]
    with pytest.raises(OnlineError) as refusal:
        Guest(world, "Late", m.Join(world.secret, "", "", program=True))
    assert refusal.value.code is Denial.ALREADY_STARTED


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("דנה", "דנה\u200f", "דנה 2"),
        ("Ren\u00e9e", "Rene\u0301e", "Ren\u00e9e 2"),
        ("Ann", "A\u200bnn\u202e", "Ann 2"),
        ("Ann", "\u200f", "Mira"),
        ("Ann", "\u3164 \u2800", "Mira"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered_and_a_blank_one_is_replaced(
    world, first, second, shown
):
    Guest(world, first, opening(setup_of("friend", "friend")))
    guest = Guest(world, second)
    assert [person.name for person in guest.now.people] == [first, shown]


def test_no_mark_of_direction_in_an_inviters_words_reaches_a_guest(world):
    setup = setup_of("friend", "easy", notes=Notes("Fri\u202eday", "Go\x1b!"))
    setup = setup._replace(bots=(Seat("\u2067Bot", "easy"),))
    [guest] = world.seat(setup)
    assert guest.now.setup.notes == Notes("Friday", "Go !")
    assert guest.now.link.seats[1].name == "Bot"


def test_people_keep_the_emblems_that_they_bring_but_not_a_taken_one_or_a_bots(world):
    inviter = Guest(world, "Maya", opening(setup_of(*["friend"] * 6), emblem="kite"))
    for name, emblem in {"Omer": "kite", "Gita": "peak", "Ram": "yak", "Tal": "../rim"}.items():
        Guest(world, name, m.Join(world.secret, "", "", emblem=emblem))
    world.start_server()
    inviter.connect()
    brought = ["kite", None, "peak", None, None]
    assert [person.emblem for person in inviter.now.people] == brought
    inviter.send(m.Start())
    assert [seat.emblem for seat in inviter.now.link.seats] == [*brought, "elephant"]


def test_removing_a_guest_changes_the_code_and_their_token_is_worth_nothing(world):
    inviter, guest = world.seat(setup_of("friend", "friend"), start=False)
    old = world.secret
    inviter.send(m.Remove(1))
    assert guest.wire.refusal == "removed"
    again = Wire(world.registry)
    again.say(m.Join(old, guest.token, guest.name))
    assert again.refusal == "unknown_table"
    assert inviter.now.code.secret == world.secret != old


def test_a_bot_stands_in_for_a_missing_guest_until_they_are_back(world):
    stays, drops = world.seat(setup_of("friend", "friend"))
    stays.send(m.StandIn(1))
    assert stays.wire.refusal == "not_allowed"
    drops.cut()
    stays.send(m.StandIn(1))
    assert [(each.present, each.stood_in) for each in stays.now.people][1] == (False, True)
    world.play_until(lambda: len(world.match.state.history) >= 4, [stays])
    marked = world.match.record().marked
    assert {each.mark for each in marked} == {Mark.STAND_IN}
    drops.connect()
    world.play_until(lambda: world.match.results)
    assert world.match.record().marked == marked


def test_a_rematch_keeps_the_table_together_on_a_new_secret_deal(world):
    guests = world.seat(setup_of("friend", "easy", "friend", rules=ONE_ROUND))
    world.play_out()
    first = world.match
    guests[0].send(m.Ready())
    assert world.match is first
    guests[1].send(m.Ready())
    assert (world.match.seats, world.match.is_over) == (first.seats, False)
    assert world.match.seed != first.seed


@pytest.mark.parametrize("friends", [2, 3])
def test_a_rematch_does_not_start_for_one_person_whose_friends_have_left(world, friends):
    *stay, leaves = world.seat(setup_of(*["friend"] * friends, rules=ONE_ROUND))
    world.play_out()
    first = world.match
    for guest in stay:
        guest.send(m.Ready())
    leaves.send(m.Leave())
    if len(stay) == 1:
        stay[0].listen()
        assert world.match is first and not any(each.ready for each in stay[0].now.people)
        stay[0].send(m.Ready())
    assert not world.match.is_over


@pytest.mark.parametrize("away_first", [False, True])
def test_coming_back_does_not_ask_again_for_a_rematch_that_the_last_friend_left(world, away_first):
    stays, leaves = world.seat(setup_of("friend", "friend", rules=ONE_ROUND))
    world.play_out()
    first = world.match
    stays.send(m.Ready())
    if away_first:
        stays.cut()
    leaves.send(m.Leave())
    stays.listen()
    stays.cut()
    stays.connect()
    stays.speak()
    assert world.match is first
    stays.cut()
    stays.ask(m.Ready())  # but one that is asked for alone outlasts a break
    stays.connect()
    stays.speak()
    assert not world.match.is_over


def test_an_idle_table_is_closed_and_leaves_the_disk(world, tmp_path):
    world.seat(setup_of("friend", "friend"), start=False)
    world.wait(limits.IDLE_SECONDS)
    world.wait(1)
    assert (world.registry.tables, list(tmp_path.glob("*.table"))) == ([], [])
