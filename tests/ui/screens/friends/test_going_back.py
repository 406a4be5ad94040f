"""Joining by a pasted message, and getting one's own seat back and nobody else's."""

import os
import subprocess
import sys
import time

import pygame
import pytest

from game.online import messages as m
from game.online.client import Client
from game.online.codes import Code
from game.online.tickets import Ticket, tickets
from game.text import friends
from game.ui.destinations import ToJoin
from game.ui.screens.table.scene import TableScene
from tests.online.world import setup_of
from tests.patience import wait_until
from tests.storage.helpers import new_match, stored
from tools.guests import Guests

DAY = 24 * 60 * 60
AT_THE_MENU = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and print(event))
from tools.driver import Driver
game = Driver()
print("with Maya" in game.words)
game.close()
print([name for name in ("websockets", "asyncio", "ssl") if name in sys.modules])
"""


@pytest.fixture
def host():
    host = Client.invite_here("127.0.0.1", setup_of("friend", "friend", "friend"), "Maya", 0)
    wait_until(lambda: host.situation.code)
    yield host
    host.leave()
    host.wait_until_ended()


@pytest.fixture
def ann_dropped(host):
    ann = Client.join(host.situation.code, "Ann")
    wait_until(lambda: ann.situation.code)
    ann.close()
    ann.wait_until_ended()


def seated_as(game):
    guests = Guests(game)
    guests.code()
    now = guests.lobby.connection.now
    return now.me.name


def ticket_of(days_old=0, **more):
    code = Code("ws://127.0.0.1:1", "0123ABCD")
    ticket = Ticket("a1", "t" * 22, "Ann", code, title="Hostel", people=("Maya", "Ann"), **more)
    ticket.save()
    os.utime(ticket.folder / "ticket.json", (time.time() - days_old * DAY,) * 2)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_long_message_is_pasted_and_its_code_seats_the_guest(launch, host, monkeypatch, by_keys):
    message = f"[20:41] Maya: {'בואו לשחק! ' * 60}\n*{host.situation.code}* hurry"
    monkeypatch.setattr("game.ui.platform.clipboard.pasted", lambda: message)
    game = launch(name="Omer")
    for key in ("friends", "join", "code" if by_keys else "paste"):
        game.click(key)
    if by_keys:
        game.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL | pygame.KMOD_GUI)
        game.tick()
    assert str(host.situation.code) in game.words
    game.press("return")
    assert seated_as(game) == "Omer"


def test_a_name_given_with_the_code_takes_a_seat_of_its_own(launch, host, ann_dropped):
    game = launch(name="Ann")
    game.app.go(ToJoin(str(host.situation.code), "Robot"))
    assert seated_as(game) == "Robot"
    assert [ticket.name for ticket in tickets()] == ["Ann"]


@pytest.mark.parametrize(("answer", "name"), [("answer 1", "Annie"), ("answer 2", "Ann")])
def test_a_player_with_a_new_name_is_asked_which_seat(launch, host, ann_dropped, answer, name):
    game = launch(name="Annie", large_text=True)
    game.app.go(ToJoin(str(host.situation.code)))
    game.tick()
    assert friends.WHICH_SEAT.format(earlier="Ann", name="Annie") in game.words
    game.click(answer)
    assert seated_as(game) == name


def test_continue_goes_back_to_the_friends_who_wait(launch, host, ann_dropped):
    host.ask(m.Start())
    stored(new_match())
    game = launch(large_text=True)
    assert "with Maya" in game.words and game.layout_faults() == []
    game.click("saved")
    assert "continue 0" in game.spots
    game.press("escape")
    game.click("continue")
    Guests(game).until(lambda: isinstance(game.scene, TableScene))
    assert seated_as(game) == "Ann"


def test_continue_hosts_the_players_own_table_again(launch, host):
    host.ask(m.Start())
    wait_until(lambda: host.situation.link)
    host.close()
    host.wait_until_ended()
    game = launch()
    game.click("continue")
    assert seated_as(game) == "Maya"


@pytest.mark.parametrize(
    ("age", "saved_age", "offered"),
    [(0.1, 0, True), (3, 4, True), (3, 2, False), (8, 9, False)],
)
def test_an_older_table_gives_way_to_a_saved_match(launch, age, saved_age, offered):
    os.utime(stored(new_match()), (time.time() - saved_age * DAY,) * 2)
    ticket_of(age)
    game = launch()
    assert ("with Maya" in game.words) is offered
    if not offered:
        game.click("continue")
        assert isinstance(game.scene, TableScene)


@pytest.mark.parametrize("why", ["over", "program"])
def test_a_match_that_is_over_or_a_programs_seat_is_not_offered(launch, why):
    ticket_of(**{why: True})
    game = launch()
    assert "continue" not in game.spots
    game.click("friends")
    assert ("go back 0" in game.spots) is (why == "over")


def test_the_menu_offers_a_table_with_no_socket_and_no_network_library():
    ticket_of()
    said = subprocess.check_output([sys.executable, "-c", AT_THE_MENU], text=True).splitlines()
    assert [line for line in said if not line.startswith("pygame")] == ["True", "[]"]
