"""The lobby in the window, against real connections on 127.0.0.1."""

import asyncio
import socket
import threading
import urllib.request

import pygame
import pytest
import zxingcpp
from PIL import Image

from game.bots.greedy import greedy
from game.core.lengths import lengths
from game.core.options import Rules
from game.match.record import Notes
from game.online.addresses import OwnAddress
from game.online.client import Client
from game.online.codes import read_code
from game.online.messages import Configure
from game.online.remote_seat import RemoteSeat
from game.online.server import serving
from game.online.setup import TableSetup
from game.online.tickets import Ticket
from game.presenter.lobby import absence
from game.text import friends, invitation, page_table, table_options
from game.text import lobby as words
from game.ui.automation.autoplay import play, waits
from game.ui.destinations import ToJoin
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.online.scene import LobbyScene
from game.ui.screens.shared.table_advice import put_in_force
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.compositor import Compositor
from tests.ui.forms import fill
from tests.ui.screens.friends.test_network import play_to_the_end
from tools.by_keys import act_by_keys
from tools.guests import Guests

ONE_ROUND = Rules(match_end="rounds", match_rounds=1)


def open_table(game, way="invite", rules=None):
    if rules:
        put_in_force(game.app, rules)
    game.click("friends")
    game.click(way)
    guests = Guests(game)
    guests.until(lambda: "copy" in game.spots)
    return guests


def scanned(game, shrunk_to=None):
    """What a camera reads in the window."""
    game.wait(0.2)
    surface = game.app.display.surface
    Compositor().paint(surface, game.app.canvas.strokes)
    image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    [code] = zxingcpp.read_barcodes(image.resize(shrunk_to) if shrunk_to else image)
    assert not code.extra.get("IsMirrored")
    return code.text


@pytest.mark.parametrize("language", ["en", "he"])
def test_one_click_opens_a_table_whose_qr_code_leads_to_its_page(launch, language):
    game = launch(name="Maya", language=language, large_text=True)
    guests = open_table(game)
    link = scanned(game)
    assert link == guests.code().link == scanned(game, shrunk_to=(320, 200))
    assert link in game.words and str(guests.code()) in game.words
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(link, timeout=60) as page:
        assert page.headers.get_content_type() == "text/html"


def test_a_host_with_no_name_is_asked_for_one_and_a_screen_is_not(launch):
    game = launch()
    game.click("friends")
    game.click("invite")
    game.type("Maya")
    game.press("return")
    Guests(game).until(lambda: "copy" in game.spots)
    assert Guests(game).now.me.name == "Maya"
    game = launch(name="")
    assert open_table(game, "screen").now.lineup.places == ()


def test_copy_gives_a_sentence_that_seats_whoever_pastes_it(launch, monkeypatch):
    copied = []
    monkeypatch.setattr("game.ui.platform.clipboard.copy", lambda text: not copied.append(text))
    game = launch(name="Maya")
    guests = open_table(game)
    game.click("copy")
    assert copied == [invitation.MESSAGE.format(link=guests.code().link)]
    friend = Client(Ticket.new("Omer", read_code(copied[0])))
    guests.until(lambda: "Omer" in game.words)
    friend.leave()


def test_bots_rules_and_times_change_with_the_same_link_and_a_removal_changes_it(launch):
    game = launch(name="Maya")
    guests = open_table(game)
    friend, link = guests.join("Omer"), scanned(game)
    for _ in range(2):
        guests.change("add bot")
    first, second = guests.now.setup.bots
    game.click(f"bot {first.emblem}")
    guests.change("remove bot")
    game.click(f"bot {second.emblem}")
    guests.change("pick expert")
    game.click("options")
    guests.change("length short")
    game.click("variant")
    for key in ("variant hostel", "turn_seconds 40", "slap_seconds 15", "sheet_seconds 60", "aids"):
        guests.change(key)
    guests.until(lambda: friend.situation.setup == guests.now.setup)
    setup = friend.situation.setup
    assert setup.rules == lengths(game.app.catalogue.get("hostel").rules)["short"]
    assert [(bot.emblem, bot.level) for bot in setup.bots] == [(second.emblem, "expert")]
    assert (setup.turn_seconds, setup.slap_seconds, setup.sheet_seconds) == (40, 15, 60)
    assert setup.aids
    game.press("escape")
    game.click("options")
    guests.change("length usual")  # it has remembered that these are the short rules
    assert guests.now.setup.rules == game.app.catalogue.get("hostel").rules
    game.press("escape")
    assert scanned(game) == link
    game.click(f"remove {guests.id_of('Omer')}")
    game.click("answer 1")
    guests.until(lambda: guests.code().link != link)
    assert scanned(game) == guests.code().link


def test_rules_with_too_few_cards_say_so_and_offer_a_second_pack(launch):
    game = launch(name="Maya")
    guests = open_table(game, rules=Rules(hand_size=7))
    while not guests.now.lineup.spare_bots:
        guests.change("add bot")
    assert table_options.cards_for_only(guests.now.lineup.most) in game.words
    guests.change("second pack")
    assert not guests.now.lineup.spare_bots and "second pack" not in game.spots


def test_a_host_alone_cannot_deal_and_after_a_while_is_told_what_to_check(launch):
    game = launch(name="Maya")
    guests = open_table(game)
    game.click("start")
    assert str(words.NEEDS_PLAYERS) in game.app.toasts.shown
    assert str(invitation.NOBODY_YET) not in game.words
    game.tick(31)
    assert str(invitation.NOBODY_YET) in game.words
    guests.join("Omer")
    assert str(invitation.NOBODY_YET) not in game.words
    guests.close()


def test_the_link_follows_another_network_and_a_public_address(launch, monkeypatch):
    networks = [OwnAddress("127.0.0.1", "Wi-Fi"), OwnAddress("127.0.0.2", "Hotspot")]
    monkeypatch.setattr("game.online.addresses.own_addresses", lambda: networks)
    game = launch(name="Maya")
    guests = open_table(game)
    for key in ("connection", "network", "network 127.0.0.2", "close"):
        game.click(key)
    guests.until(lambda: "http://127.0.0.2:" in game.words)
    guests.join("Omer")
    game.click("connection")
    fill(game, "public address", " HTTPS://four-long-random-words.example.org/ ")
    guests.until(lambda: guests.now.public_address)
    game.click("close")
    assert scanned(game) == f"https://four-long-random-words.example.org/#{guests.code().secret}"
    assert game.layout_faults() == []
    guests.close()


def test_between_matches_the_lobby_comes_back_and_the_next_match_has_its_changes(launch):
    game = launch(name="Maya")
    guests = open_table(game, rules=ONE_ROUND)
    guests.join("Omer")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene))
    play_to_the_end(game, guests)
    game.click("lobby")
    assert isinstance(game.scene, LobbyScene)
    guests.join("Dana")
    guests.change("add bot")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene))
    assert [seat.name for seat in game.scene.link.seats if not seat.level] == [
        "Maya",
        "Omer",
        "Dana",
    ]
    assert len(game.scene.link.seats) == 4
    guests.close()


def test_a_screen_shows_a_whole_match_with_nobody_at_its_keys(launch):
    game = launch(name="Maya")
    guests = open_table(game, "screen", Rules(match_end="rounds", match_rounds=2))
    guests.join("Maya"), guests.join("Omer")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene))
    table = game.scene
    assert table.view.is_public and "say" not in game.spots
    assert not pygame.display.get_allow_screensaver()
    game.click("people")
    assert scanned(game) == guests.code().link
    game.press("escape")
    guests.until(lambda: isinstance(game.scene, MatchResultScene))
    assert len(table.link.results) == 2
    game.tick()
    [name] = (rect for text, rect in game.app.canvas.texts if text == "Omer")
    assert name.height > 1.4 * game.app.canvas.line_height()
    guests.close()
    game.app.go_home()
    assert pygame.display.get_allow_screensaver()


def test_a_screen_resumes_its_match_and_shows_the_invitation_until_everybody_is_back(launch):
    game = launch()
    guests = open_table(game, "screen")
    guests.join("Maya"), guests.join("Omer")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene) and game.scene.view.history)
    game = launch()
    game.click("continue")
    again = Guests(game)
    again.until(
        lambda: isinstance(game.scene, TableScene) and not again.lobby.connection.others(absence)
    )
    assert game.scene.view.is_public and game.scene.view.history
    guests.close()


@pytest.fixture
def server(tmp_path):
    """Its address. It has a password."""
    sock, stop = socket.create_server(("127.0.0.1", 0)), threading.Event()

    async def serve():
        async with serving(sock, tmp_path / "tables", "our words"):
            await asyncio.to_thread(stop.wait)

    address, thread = (
        f"127.0.0.1:{sock.getsockname()[1]}",
        threading.Thread(target=asyncio.run, args=[serve()]),
    )
    thread.start()
    yield address
    stop.set()
    thread.join()


def test_a_screen_opens_a_table_on_a_server_once_it_has_the_address(launch, server):
    game = launch()
    for key in ("friends", "server", "screen", "open"):
        game.click(key)
    assert str(friends.NEEDS_SERVER) in game.words
    game.type(server)
    game.press("tab")
    game.type("our words")
    game.press("return")
    guests = Guests(game)
    guests.until(lambda: "copy" in game.spots)
    assert scanned(game).startswith(f"http://{server}/#") and "connection" not in game.spots
    assert guests.now.me.screen and game.app.settings.server == server
    game.press("escape")
    guests.until(lambda: "invite" in game.spots)


def test_a_table_is_opened_changed_and_dealt_by_keys_alone(launch):
    game = launch(name="Maya", language="he")
    for key in ("friends", "invite"):
        act_by_keys(game, key)
    guests = Guests(game)
    guests.until(lambda: "add bot" in game.spots)
    for key in ("add bot", "options", "turn_seconds 20"):
        act_by_keys(game, key)
        guests.until(lambda: guests.now.setup.bots)
    guests.until(lambda: guests.now.setup.turn_seconds == 20)
    game.press("escape")
    act_by_keys(game, "start")
    guests.until(lambda: isinstance(game.scene, TableScene))


def test_while_friends_read_the_score_pad_the_focus_waits_for_the_next_hand(launch, monkeypatch):
    game = launch(name="Maya")
    guests = open_table(game, rules=Rules(hand_size=3, call_limit=15))
    guests.join("Omer")
    monkeypatch.setattr(RemoteSeat, "ask_next_round", lambda link: None)
    game.click("start")

    def play_on():
        if isinstance(game.scene, TableScene) and waits(game):
            play(game, greedy(game.scene.view))
        return isinstance(game.scene, RoundResultScene)

    guests.until(play_on)
    game.press("return")
    game.wait(1)
    game.press("return")
    assert isinstance(game.scene, TableScene) and game.scene.controls.focus is None
    guests.close()


def test_the_lobby_uses_the_tables_call_word_and_lets_its_list_say_who_has_come(launch):
    setup = TableSetup("dhumbal", Rules(), Notes(call_word="Enough!"))
    host = Client.invite_here("127.0.0.1", setup, "Maya", 0)
    game = launch(name="Omer", language="he")
    guests = Guests(game)
    guests.until(lambda: host.situation.code)
    game.app.go(ToJoin(host.situation.code.link))
    guests.until(lambda: "copy" in game.spots)
    assert "Enough" in str(page_table.DESELECT_TO_CALL)
    host.ask(Configure.of(setup._replace(notes=Notes(call_word="Basta!"))))
    guests.until(lambda: guests.now.setup != setup)
    assert "Basta" in str(page_table.DESELECT_TO_CALL)
    guests.join("Dana")
    assert "Dana" in game.words and not game.app.toasts.shown
    guests.close()
    host.leave()


def test_a_guest_beside_a_screen_acts_as_host_in_the_app(launch):
    screen = Client.invite_here(
        "127.0.0.1", TableSetup("classic", Rules(), Notes()), "", 0, screen=True
    )
    game = launch(name="Omer")
    guests = Guests(game)
    guests.until(lambda: screen.situation.code)
    game.app.go(ToJoin(screen.situation.code.link))
    guests.until(lambda: "add bot" in game.spots)
    assert "connection" not in game.spots
    guests.change("add bot")
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene))
    assert game.scene.view.hand
    screen.leave()
