"""The gallery's pictures of playing with friends."""

from collections.abc import Iterator
from unittest.mock import patch

from game.bots.greedy import greedy
from game.core.options import Rules
from game.online.client import Client
from game.online.messages import Ask, Phrase, Say, Start, Wish
from game.online.setup import TableSetup
from game.ui.automation.autoplay import play, table_of, waits
from game.ui.destinations import ToJoin
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.shared.seating import notes_for
from game.ui.screens.shared.table_advice import put_in_force
from game.ui.screens.table.scene import TableScene
from tools.driver import Driver
from tools.guests import Guests, on_loopback


def friends_shots(game: Driver) -> Iterator[str]:
    before = game.app.settings
    game.app.change_settings(pace="instant", name="")
    put_in_force(game.app, Rules(match_end="rounds", match_rounds=1, slapdown=True))
    game.app.go_home()
    game.tick()
    game.click("friends")
    yield "ways"
    game.click("join")
    game.type("not a code")
    game.press("return")
    yield "join"
    game.click("back")
    game.click("server")
    yield "server"
    game.click("close")
    # The same deals each time, so that no round ends before its picture is taken.
    with on_loopback(), patch("game.online.server.secret_seed", lambda: 3):
        game.click("invite")
        yield "name"
        game.type("Maya")
        game.press("return")
        yield from _hosting(game)
        yield from _screen(game)
        yield from _watching(game)
    yield from _one_computer(game)
    game.app.go_home()
    game.app.change_settings(before)


def _hosting(game: Driver) -> Iterator[str]:
    guests = Guests(game)
    guests.code()
    game.tick(31)
    yield "lobby-nobody"
    game.click("connection")
    yield "connection"
    game.press("escape")
    talker, leaver = guests.join("Sunita"), guests.join("Omer")
    guests.change("add bot")
    game.click("options")
    guests.change("turn_seconds 90")
    yield "options"
    game.press("escape")
    game.wait(8)
    yield "lobby"
    game.click("start")
    guests.until(lambda: "card 0" in game.spots and waits(game))
    talker.ask(Say(Phrase.GOOD_LUCK))
    leaver.close()
    guests.until(lambda: "stand in 2" in game.spots)
    yield "table"
    game.click("say")
    yield "phrases"
    game.press("escape", "escape")
    yield "pause"
    game.click("people")
    guests.join("Dana").ask(Ask(Wish(person=guests.id_of("Omer"))))
    guests.until(lambda: f"answer for {guests.id_of('Dana')}" in game.spots)
    game.wait(8)
    yield "players"
    game.click(f"answer for {guests.id_of('Dana')}")
    yield "seat-request"
    game.click("answer 1")
    guests.until(lambda: not any(each.wish for each in guests.now.people))
    game.press("escape")
    game.app.quit()
    yield "host-quits"
    game.press("escape")
    game.click("stand in 2")
    while not isinstance(game.scene, RoundResultScene):
        play(game, greedy(table_of(game).view))
        guests.until(lambda: waits(game))
    yield "score-sheet"
    game.click("next")
    guests.until(lambda: isinstance(game.scene, MatchResultScene))
    game.click("rematch")
    game.wait(2)
    yield "standings"
    game.click("lobby")
    yield "lobby-between-matches"
    _close(game, guests)


def _screen(game: Driver) -> Iterator[str]:
    guests = Guests(game)
    game.click("screen")
    for name in ("Maya", "Sunita", "Omer"):
        guests.join(name)
    while "add bot" in game.spots:
        guests.change("add bot")
    game.wait(8)
    yield "screen-lobby"
    game.click("start")
    guests.until(lambda: isinstance(game.scene, TableScene) and game.scene.view.throws > 8)
    guests.timed = False
    guests.until(lambda: guests.now.person_at(table_of(game).board.view.to_move))
    yield "screen-table"
    guests.timed = True
    guests.until(lambda: isinstance(game.scene, MatchResultScene))
    yield "screen-standings"
    _close(game, guests)


def _watching(game: Driver) -> Iterator[str]:
    guests, app = Guests(game), game.app
    setup = TableSetup("classic", Rules(), notes_for(app, "classic")).with_bot("hard")
    host = Client.invite_here("127.0.0.1", setup, "Sunita", 0)
    guests.until(lambda: host.situation.may(Start()))
    host.ask(Start())
    guests.until(lambda: host.situation.link)
    app.go(ToJoin(str(host.situation.code)))
    guests.until(lambda: "my seat" in game.spots)
    yield "watching"
    game.click("my seat")
    yield "asking"
    game.press("escape", "escape")
    game.click("give up")
    guests.until(lambda: "friends" in game.spots)
    host.leave()
    host.wait_until_ended()
    game.click("friends")


def _close(game: Driver, guests: Guests) -> None:
    game.press("escape")
    game.click("answer 1")
    guests.close()
    guests.until(lambda: "friends" in game.spots or "invite" in game.spots)
    if "friends" in game.spots:
        game.click("friends")


def _one_computer(game: Driver) -> Iterator[str]:
    game.click("here")
    yield "one-computer"
    game.click("start")
    game.until(lambda: "show" in game.spots)
    game.wait(1)
    yield "between-turns"
    game.click("show")
    while "pass" not in game.spots:
        if waits(game):
            play(game, greedy(table_of(game).view))
        game.tick(0.05)
    game.wait(1)
    yield "pass"
