"""Watching, asking for a seat and answering, in the window."""

import pytest

from game.bots.greedy import greedy
from game.core.options import Rules
from game.core.view import NO_SEAT
from game.match.record import Notes
from game.online import messages as m
from game.online.client import Client
from game.online.seat_player import SeatPlayer
from game.online.setup import TableSetup
from game.online.tickets import Ticket
from game.presenter.seat_requests import offers
from game.text import results
from game.text import seat_requests as words
from game.ui.automation.autoplay import play, waits
from game.ui.destinations import ToJoin
from game.ui.screens.online.seat_requests import QuestionDialog
from game.ui.screens.table.scene import TableScene
from tests.ui.screens.friends.test_lobby import open_table
from tools.guests import Guests


@pytest.fixture
def host():
    setup = TableSetup("classic", Rules(), Notes()).with_bot("easy")
    host = Client.invite_here("127.0.0.1", setup, "Maya", 0)
    while not host.situation.may(m.Start()):
        host.wait(1)
    yield host
    host.leave()
    host.wait_until_ended()


def choose(game, guests, wish):
    game.click("my seat")
    game.click(f"offer {[offer.request for offer in offers(guests.now)].index(m.Ask(wish))}")


def test_a_latecomer_watches_is_refused_asks_again_and_plays_the_next_round(launch, host):
    game = launch(name="Dana")
    guests = Guests(game)
    host.ask(m.Start())
    guests.until(lambda: host.situation.link)
    game.app.go(ToJoin(host.situation.code.link))
    guests.until(lambda: "my seat" in game.spots)
    assert game.scene.view.is_public and str(words.YOU_WATCH) in game.words
    for yes, told in ((False, words.YOU_WERE_REFUSED), (True, words.YOU_PLAY_NEXT_ROUND)):
        choose(game, guests, m.Wish(seat=1))
        guests.until(lambda: host.situation.people[-1].wish)
        host.ask(host.situation.people[-1].answer(yes))
        guests.until(lambda told=told: str(told) in game.words)
    guests.players[host] = SeatPlayer(greedy)
    guests.until(lambda: isinstance(game.scene, TableScene) and game.scene.view.hand)
    assert (game.scene.view.seat, game.scene.view.round_number) == (1, 2)
    game.press("c")
    assert results.JOINED_IN.format(round=2) in game.words


def test_the_host_is_asked_after_their_own_move_and_enter_does_not_answer(launch):
    game = launch(name="Maya")
    guests = open_table(game)
    guests.join("Omer")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene) and waits(game))
    guests.timed, late = False, guests.join("Dana")
    late.ask(m.Ask(m.Wish()))
    guests.until(lambda: guests.now.people[-1].wish)
    assert isinstance(game.scene, TableScene)
    play(game, greedy(game.scene.view))
    guests.until(lambda: isinstance(game.scene, QuestionDialog))
    game.press("return")
    game.wait(1)
    assert isinstance(game.scene, TableScene) and not guests.now.people[-1].refused
    game.press("escape")
    for key in ("people", f"answer for {guests.id_of('Dana')}", "answer 2"):
        game.click(key)
    guests.until(lambda: late.situation.me.playing)
    guests.close()


@pytest.mark.parametrize("first_is_there", [True, False])
def test_a_screen_asks_about_a_seat_only_if_no_phone_can_answer(launch, first_is_there):
    game = launch()
    guests = open_table(game, "screen")
    first, other = guests.join("Dana"), guests.join("Omer")
    if not first_is_there:
        first.close()
        guests.until(lambda: not guests.now.person(guests.id_of("Dana")).present)
    other.ask(m.Ask(m.Wish(person=guests.id_of("Dana"))))
    guests.until(lambda: guests.now.people[-1].wish)
    assert isinstance(game.scene, QuestionDialog) != first_is_there
    guests.close()


def test_the_holder_of_a_seat_is_told_of_a_claim_and_refuses_it(launch, host):
    game = launch(name="Omer")
    guests = Guests(game)
    game.app.go(ToJoin(host.situation.code.link))
    guests.code()
    other = Client(Ticket.new("Eve", host.situation.code))
    guests.until(lambda: other.situation.me)
    other.ask(m.Ask(m.Wish(person=guests.now.person_id)))
    guests.until(lambda: isinstance(game.scene, QuestionDialog))
    assert [answer.label for answer in game.scene.answers[1:]] == [words.REFUSE]
    game.click("answer 1")
    guests.until(lambda: other.situation.me.refused)
    other.leave()


def test_somebody_on_another_computer_asks_for_their_seat_and_gets_it(launch, host):
    game = launch(name="Laptop")
    guests = Guests(game)
    ticket = Ticket.new("Omer", host.situation.code)
    omer = Client(ticket)
    guests.until(lambda: omer.situation.me)
    host.ask(m.Start())
    guests.until(lambda: omer.situation.link)
    seat, person = omer.situation.seat, omer.situation.person_id
    omer.close()
    omer.wait_until_ended()
    ticket.forget()  # it stayed on the other computer
    game.app.go(ToJoin(host.situation.code.link))
    guests.until(lambda: "my seat" in game.spots)
    assert guests.now.seat == NO_SEAT
    choose(game, guests, m.Wish(person=person))
    guests.until(lambda: host.situation.people[-1].wish)
    host.ask(host.situation.people[-1].answer(True))
    guests.players[host] = SeatPlayer(greedy)
    guests.until(lambda: isinstance(game.scene, TableScene) and game.scene.view.hand)
    assert (game.scene.view.seat, game.scene.view.round_number) == (seat, 2)
