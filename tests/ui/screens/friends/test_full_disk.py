from game.bots.greedy import greedy
from game.core.options import Rules
from game.online import messages as m
from game.online.client import Client
from game.online.seat_player import SeatPlayer
from game.storage.matches.finished import finished_matches
from game.ui.destinations import ToJoin
from game.ui.screens.table.scene import TableScene
from game.ui.widgets.unsaved import UnsavedDialog
from tests.online.test_filing import full_disk
from tests.online.world import setup_of
from tests.patience import wait_until
from tests.ui.screens.friends.test_network import play_to_the_end
from tools.guests import Guests


def test_an_online_record_that_is_not_saved_is_marked_asked_about_and_saved_later(launch):
    setup = setup_of("friend", "friend", rules=Rules(match_end="rounds", match_rounds=1))
    host = Client.invite_here("127.0.0.1", setup, "Maya", 0)
    wait_until(lambda: host.situation.code)
    game = launch()
    game.app.go(ToJoin(str(host.situation.code), "Omer"))
    guests = Guests(game)
    guests.players[host] = SeatPlayer(greedy)
    guests.code()
    host.ask(m.Start())
    guests.until(lambda: isinstance(game.scene, TableScene))
    with full_disk(everywhere=True):
        play_to_the_end(game, guests)
        guests.until(lambda: len(game.app.saves.failures) == 2)  # Maya's disk is this one too
        game.tick()
        assert game.app.toasts.unsaved and not finished_matches()
        game.app.quit()
        guests.until(lambda: isinstance(game.scene, UnsavedDialog))
    assert len(finished_matches()) == 2
    game.click("answer 2")
    assert not game.app.running
    guests.close()
