"""The gallery's pictures of playing with friends."""

from collections.abc import Iterator

from game.bots.greedy import greedy
from game.core.options import Rules
from game.online.messages import Phrase, Say
from game.ui.automation.autoplay import play, table_of, waits
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.shared.table_advice import put_in_force
from tools.driver import Driver
from tools.guests import Guests, on_loopback


def friends_shots(game: Driver) -> Iterator[str]:
    before = game.app.settings
    game.app.change_settings(pace="instant", name="Maya")
    put_in_force(game.app, Rules(match_end="rounds", match_rounds=1))
    game.app.go_home()
    game.tick()
    game.click("friends")
    yield "ways"
    game.click("join")
    game.type("not a code")
    game.press("return")
    yield "join"
    game.click("back")
    with on_loopback():
        yield from _invitation(game)
    yield from _one_computer(game)
    game.app.go_home()
    game.app.change_settings(before)


def _invitation(game: Driver) -> Iterator[str]:
    guests = Guests(game)
    game.click("invite")
    game.click("server True")
    yield "invite-server"
    for key in ("server False", "players 4", "kind 2", "pick person", "clock 90"):
        game.click(key)
    yield "invite"
    game.click("start")
    talker, leaver = guests.join("Sunita"), guests.join("Omer")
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
    yield "who-is-here"
    game.press("escape", "escape")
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
    game.click("menu")
    game.click("answer 1")
    guests.close()
    guests.until(lambda: "friends" in game.spots)
    game.click("friends")


def _one_computer(game: Driver) -> Iterator[str]:
    game.click("here")
    yield "one-computer"
    game.click("start")
    game.wait(1)
    yield "between-turns"
    game.click("show")
    while "pass" not in game.spots:
        if waits(game):
            play(game, greedy(table_of(game).view))
        game.tick(0.05)
    game.wait(1)
    yield "pass"
