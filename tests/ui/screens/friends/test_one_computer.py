import zlib

import pytest

from game.bots.greedy import greedy
from game.core.deal import Deal, completed
from game.core.notation import parse_cards
from game.core.options import Rules
from game.core.scoreboard import Scoreboard
from game.match.record import Seat
from game.storage.matches.finished import finished_matches, load_record
from game.storage.matches.unfinished import unfinished_matches
from game.ui.automation.autoplay import play, waits
from game.ui.destinations import ToSharedMatch
from game.ui.screens.match.match_result import MatchResultScene
from game.ui.screens.table.scene import TableScene
from tests.ui.forms import fill

SEATS = Seat("Maya", None, "lotus"), Seat("Omer", None, "yak")


def deal(game, monkeypatch, *hands):
    """Maya starts. A third hand is a bot's, which sits between her and Omer."""
    rules, blank = Rules(hand_size=3), Scoreboard.blank(len(hands))
    dealt = Deal(1, 0, tuple(map(parse_cards, hands)), parse_cards("9D"), parse_cards("QC"))
    monkeypatch.setattr("game.match.match.shuffled_deal", lambda *_: completed(dealt, rules, blank))
    seats = SEATS if len(hands) == 2 else (SEATS[0], Seat("Noa", "easy"), SEATS[1])
    game.app.go(ToSharedMatch("classic", rules, seats, True))
    return game.scene


def show(game):
    game.until(lambda: "show" in game.spots)
    game.wait(0.8)
    game.click("show")


def test_the_room_watches_a_bots_move_and_a_doubled_key_shows_no_hand(launch, monkeypatch):
    game = launch()
    table = deal(game, monkeypatch, "AS 9H KC", "QS QH 8C", "KS 3D 4D")
    show(game)
    game.press("3", "d")
    game.wait(1)
    assert table.view.seat == 0 and len(table.view.history) == 1
    game.press("return")
    game.until(lambda: "show" in game.spots)
    game.press("return")
    assert table.view.is_public and len(table.view.history) == 2
    game.wait(0.8)
    game.press("return")
    assert table.view.seat == 2


def test_a_pause_hides_the_hand_and_a_call_is_acted_out_for_the_room(launch, monkeypatch):
    game = launch()
    table = deal(game, monkeypatch, "AS 2H AC", "KS 3D 4D")
    show(game)
    game.press("escape")
    assert table.view.is_public
    game.press("escape")
    show(game)
    game.press("y")
    game.until(lambda: "next" in game.spots)
    assert table.view.is_public and table.view.result.caller == 0 and "review" in game.spots
    game.click("next")
    assert table.view.is_public and table.view.round_winners == (0,)


def frames_after_mayas_turn(launch, monkeypatch, maya, omer="KS 3D 4D"):
    """Every frame from the hiding of her cards to Omer's log, hint and pause."""
    game = launch(paints=True, pace="fast", aid_known=True, aid_seen=True, aid_odds=True)
    deal(game, monkeypatch, maya, omer)
    show(game)
    game.until(lambda: waits(game))
    game.press("h")
    game.wait(0.3)
    game.press("escape", "3", "d")
    game.until(lambda: "pass" in game.spots)
    frames = []
    for keys in (
        ["return"],
        ["l"],
        ["escape"],
        ["return"],
        [],
        ["h"],
        ["l"],
        ["escape", "c"],
        ["escape"],
    ):
        game.press(*keys)
        for _ in range(3):
            while game.app.chores.do_wanted():  # or a card may still be roughly turned
                game.tick(0)
            game.tick(0)
            frames.append(zlib.crc32(game.app.display.surface.get_buffer()))
            game.tick(0.1)
    assert game.scene.view.seat == 1
    return frames


def test_no_frame_that_the_next_person_sees_depends_on_the_last_ones_hand(launch, monkeypatch):
    frames = frames_after_mayas_turn(launch, monkeypatch, "AS 2H KC")
    assert frames == frames_after_mayas_turn(launch, monkeypatch, "7S 8H KC")
    assert frames != frames_after_mayas_turn(launch, monkeypatch, "AS 2H KC", "KS 3D 4H")


def test_two_people_and_a_bot_play_to_the_end_across_a_restart(launch):
    game = launch(name="Maya", house_rules={"classic": {"target": 20}})
    for key in ("friends", "here", "start"):
        game.click(key)
    game = launch()
    game.click("continue")
    assert game.scene.view.is_public
    for _ in range(2000):
        game.wait(0.8 if "show" in game.spots else 0.05)
        if isinstance(game.scene, MatchResultScene):
            break
        assert "hint" not in game.spots and "Deal " not in game.words
        if key := next((key for key in ("show", "pass", "next") if key in game.spots), None):
            game.click(key)
        elif isinstance(game.scene, TableScene) and waits(game):
            play(game, greedy(game.scene.view))
    [stored] = finished_matches()
    record = load_record(stored.path)
    assert [seat.level for seat in record.seats] == [None, None, "normal"]
    assert record.seed.bit_length() > 64 and str(record.seed) not in game.words


@pytest.mark.parametrize(
    ("own", "typed"), [("דנה", "דנה\u200f"), ("Ren\u00e9e", "Rene\u0301e"), ("Ann", "A\u200dnn")]
)
def test_two_names_that_look_the_same_are_refused(launch, own, typed):
    game = launch(name=own)
    game.click("friends")
    game.click("here")
    fill(game, "name 1", typed)
    game.click("start")
    assert "Two players are called" in game.words


def test_a_name_that_shows_nothing_is_no_name(launch):
    game = launch(name="Maya")
    game.click("friends")
    game.click("here")
    fill(game, "name 1", "\u200f")
    game.click("start")
    [saved] = unfinished_matches().matches
    assert saved.seats[1].name == "Player 2"
