"""The window against real connections, on 127.0.0.1."""

import subprocess
import sys

from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.record import own_seat
from game.online import messages as m
from game.online.client import Client
from game.online.codes import Code
from game.online.seat_player import SeatPlayer
from game.storage.matches.finished import finished_matches, load_record
from game.text import lobby as words
from game.ui.automation.autoplay import play, waits
from game.ui.destinations import ToJoin
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.review.scene import ReviewScene
from game.ui.screens.table.scene import TableScene
from tests.online.world import setup_of
from tests.patience import wait_until
from tools.friends_shots import friends_shots
from tools.guests import Guests

ALONE = """
import socket, sys
sys.addaudithook(lambda event, _: event in ("socket.bind", "socket.connect") and print(event))
from game.bots.greedy import greedy
from game.core.options import Rules
from game.match.request import MatchRequest
from game.ui.automation.autoplay import play_round
from tools.driver import Driver
game = Driver(request=MatchRequest("classic", Rules(), ("easy",), 1))
play_round(game, greedy)
game.close()
print([name for name in ("websockets", "asyncio", "ssl", "game.online") if name in sys.modules])
"""


def play_to_the_end(game, guests):
    while not isinstance(game.scene, MatchResultScene):
        if isinstance(game.scene, TableScene) and waits(game):
            play(game, greedy(game.scene.view))
        elif "next" in game.spots:
            game.click("next")
        guests.until(lambda: waits(game))


def test_a_guest_types_the_code_drops_comes_back_after_a_restart_and_reviews(launch):
    setup = setup_of("friend", "easy", "friend", rules=Rules(match_end="rounds", match_rounds=1))
    host = Client.invite_here("127.0.0.1", setup, "Maya", 0)
    wait_until(lambda: host.situation.code)
    game = launch(name="Omer")
    for key in ("friends", "join", "code"):
        game.click(key)
    game.type(str(host.situation.code).lower().replace("-", " "))
    game.press("return")
    Guests(game).until(lambda: "Waiting for Maya" in game.words)
    host.ask(m.Start())
    Guests(game).until(lambda: isinstance(game.scene, TableScene))
    hand = game.scene.view.hand
    game = launch()
    for key in ("friends", "go back 0"):
        game.click(key)
    guests = Guests(game)
    guests.players[host] = SeatPlayer(greedy)
    guests.until(lambda: isinstance(game.scene, TableScene))
    assert (game.scene.view.hand, "hint" in game.spots) == (hand, False)
    play_to_the_end(game, guests)
    game.click("review")
    assert isinstance(game.scene, ReviewScene) and game.scene.session.seat == 2
    wait_until(lambda: len(finished_matches()) == 2)
    assert {own_seat(load_record(each.path).seats) for each in finished_matches()} == {0, 2}
    guests.close()


def test_a_host_is_warned_before_quitting_and_resumes_the_match(launch):
    game = launch(name="Maya")
    for key in ("friends", "invite"):
        game.click(key)
    guests = Guests(game)
    friend = guests.join("Omer")
    game.click("start")
    guests.timed = False
    guests.until(lambda: isinstance(game.scene, TableScene))
    hand, code = game.scene.view.hand, guests.code()
    game.app.quit()
    game.tick()
    assert str(words.HOST_TITLE) in game.words
    game.click("answer 1")
    guests.until(lambda: not game.app.running)
    game = launch()
    for key in ("friends", "go back 0"):
        game.click(key)
    again = Guests(game)
    again.until(lambda: again.lobby.connection.others(lambda each: each.present))
    table = next(scene for scene in game.app.scenes if isinstance(scene, TableScene))
    assert (table.view.hand, again.code()) == (hand, code)
    friend.leave()


def test_a_guest_wears_the_emblem_of_their_settings(launch):
    host = Client.invite_here("127.0.0.1", setup_of("friend", "friend"), "Maya", 0, "sun")
    wait_until(lambda: host.situation.code)
    game = launch(name="Omer", emblem="drum")
    game.app.go(ToJoin(str(host.situation.code), "Omer"))
    Guests(game).until(lambda: "Waiting for Maya" in game.words)
    assert [person.emblem for person in Guests(game).lobby.connection.now.people] == ["sun", "drum"]
    host.leave()


def test_a_host_wears_the_emblem_of_their_settings(launch):
    game = launch(name="Maya", emblem="drum")
    for key in ("friends", "invite"):
        game.click(key)
    guests = Guests(game)
    guests.code()
    now = guests.lobby.connection.now
    assert [person.emblem for person in now.people] == ["drum"]


def test_a_mistyped_code_is_told_apart_from_a_table_that_is_not_there(launch):
    host = Client.invite_here("127.0.0.1", setup_of("friend", "friend"), "Maya", 0)
    wait_until(lambda: host.situation.code)
    code, game = str(Code(host.situation.code.address, "0" * 8)), launch(name="Omer")
    game.app.go(ToJoin(code[:-1]))
    game.tick()
    mistyped = game.words
    game.app.go(ToJoin(code))
    Guests(game).until(lambda: "answer 0" in game.spots)
    unknown = game.scene.body
    host.leave()
    host.wait_until_ended()
    game.click("answer 0")
    game.click("join")
    Guests(game).until(lambda: "answer 0" in game.spots)
    assert "firewall" in game.scene.body and "firewall" not in mistyped + unknown


def test_every_screen_fits_the_smallest_window_with_large_text(launch):
    game = launch(large_text=True)
    for name in friends_shots(game):
        game.tick()
        assert game.layout_faults() == [], name


def test_alone_the_game_opens_no_socket_and_loads_no_network_code():
    said = subprocess.check_output([sys.executable, "-c", ALONE], text=True).splitlines()
    assert [line for line in said if not line.startswith("pygame")] == ["[]"]
