"""A window in the background says when friends are waiting for it. They connect on 127.0.0.1."""

from game.bots.greedy import greedy
from game.core.options import Rules
from game.online import messages as m
from game.ui.automation.autoplay import play, waits
from game.ui.platform.display import Display
from game.ui.screens.shared.table_advice import put_in_force
from game.ui.screens.table.scene import TableScene
from tools.guests import Guests


def test_the_title_tells_of_a_lobby_a_turn_the_next_round_and_a_rematch(launch, monkeypatch):
    monkeypatch.setattr(Display, "in_front", False)
    game = launch(name="Maya")
    put_in_force(game.app, Rules(match_end="rounds", match_rounds=2))
    guests = Guests(game)

    def awaited():
        game.tick()
        return "waiting for you" in game.app.display.window.title

    def friend_is_ready():
        return guests.lobby.connection.others(lambda each: each.ready)

    def play_round():
        guests.until(lambda: isinstance(game.scene, TableScene) and not game.scene.view.result)
        guests.until(lambda: waits(game))
        while isinstance(table := game.scene, TableScene):
            assert awaited()
            before = table.view
            play(game, greedy(before))
            guests.timed = False
            guests.until(lambda table=table, before=before: table.view != before)
            assert table.view.result or not awaited()
            guests.timed = True
            guests.until(lambda: waits(game))

    for key in ("friends", "invite"):
        game.click(key)
    guests.code()
    assert not awaited()
    friend = guests.join("Omer")
    assert awaited()
    game.click("start")
    play_round()
    guests.until(friend_is_ready)
    assert awaited()
    game.click("next")
    play_round()
    game.click("next")
    guests.until(lambda: "rematch" in game.spots)
    assert not awaited()
    friend.ask(m.Ready())
    guests.until(friend_is_ready)
    assert awaited()
    guests.close()
    guests.until(lambda: not awaited())


def test_the_offer_of_a_bot_leaves_the_count_of_a_short_hand_in_sight(launch):
    game = launch(name="Maya")
    put_in_force(game.app, Rules(hand_size=3))
    guests = Guests(game)
    for key in ("friends", "invite"):
        game.click(key)
    guests.code()
    friend = guests.join("Omer")
    game.click("start")
    guests.until(lambda: "card 0" in game.spots and waits(game))
    friend.close()
    guests.until(lambda: "stand in 1" in game.spots)
    offer = game.spots["stand in 1"].rect
    counts = [rect for text, rect in game.app.canvas.texts if text in ("2", "3")]
    assert any(rect.top < offer.bottom and rect.bottom > offer.top for rect in counts)
    assert offer.collidelist(counts) < 0
