from dataclasses import replace

from game.career.achievements import achievements
from game.career.entries import STARS
from game.career.trail import stops
from game.core.deal import Deal
from game.core.notation import parse_cards
from game.match.match import Match
from game.match.record import Notes, Record, RoundRecord, Seat
from game.storage.matches.saver import Saver
from game.text import trail as words
from game.ui.automation.autoplay import match_of, waits
from game.ui.destinations import ToTrail
from game.ui.screens.match.solo import SoloMatch
from game.ui.screens.trail.scene import TrailScene
from tools.trail_walk import walk


def test_the_whole_trail_is_played_from_the_menu_and_its_stars_outlast_a_restart(
    launch, short_matches
):
    game, visited = launch(), []
    for stop, _ in walk(game, short_matches):
        assert game.scene.place == stop.name and "Win the match" in game.words
        visited.append(stop.name)
    assert visited == list(stops()) and isinstance(game.scene, TrailScene)
    stars = achievements(game.app.progress).star_count
    game = launch()
    game.click("trail")
    assert stars >= 12 and f"{stars} of 36" in game.words
    game.click("prize slate")
    game.click("prize orchard")
    assert (game.app.settings.cloth, game.app.settings.card_back) == ("slate", "mandala")


def test_the_way_to_the_next_stop_is_seen_on_the_map_before_it_opens(launch):
    game = launch(pace="normal")
    game.app.progress.add(STARS, "tea_house win", True)
    game.app.go(ToTrail("pokhara"))
    game.wait(1)
    assert isinstance(game.scene, TrailScene)
    game.wait(1)
    assert "Stop 2 of 12" in game.words
    game.press("escape")
    game.tick()
    assert isinstance(game.scene, TrailScene)


def test_a_new_player_has_the_first_stop_and_the_first_cloths_only(launch):
    game = launch()
    game.click("settings")
    game.click("page look")
    game.click("cloth madder")
    game.click("cloth slate")
    assert game.app.settings.cloth == "madder" and "3 stars" in game.words
    game.press("escape")
    game.click("trail")
    game.click("stop pokhara")
    assert isinstance(game.scene, TrailScene) and "Win at the previous stop" in game.words


def test_a_stops_rules_are_kept_once_and_its_match_is_continued_with_the_same_host(launch):
    game = launch(name="Pasang")
    game.click("trail")
    game.click("stop tea_house")
    game.click("keep")
    game.click("keep")
    (kept,) = (variant for variant in game.app.catalogue.variants if variant.own)
    assert (kept.title, kept.rules) == ("The tea house", stops()["tea_house"].variant.rules)
    game.click("play")
    game.until(lambda: waits(game))
    record = match_of(game.scene).record()
    assert record.seats[1:] == stops()["tea_house"].company and "hint" in game.spots
    game = launch()
    game.click("trail")
    game.click("stop tea_house")
    game.click("play")
    assert match_of(game.scene).record() == record


def at_the_tea_house(game):
    """With a hand to call, in a match that three calls do not end."""
    rules, host = replace(stops()["tea_house"].variant.rules, target=500), Seat("Host", "easy")
    hands = parse_cards("AC AD AH AS 2C"), parse_cards("KC QD JH 9S 8C")
    dealt = RoundRecord(Deal(1, 0, hands, parse_cards("2D"), (), (), 1), ())
    notes = Notes(stop="tea_house", entry="00000000000001-a")
    record = Record(
        "trail", replace(rules, call_limit=6), (Seat("You"), host), (0, 0), (dealt,), 1, notes
    )
    game.app.push(SoloMatch(game.app, Match.replay(record), Saver()).table)
    game.until(lambda: waits(game))


def calls_so_far(count):
    return words.SO_FAR.format(feat=words.STAR_NAMES["call_stands"], count=count, needed=3)


def test_the_table_shows_each_star_and_counts_a_call_only_once_the_hands_are_shown(launch):
    game = launch(pace="fast")
    at_the_tea_house(game)
    table = game.scene
    assert all(str(words.STAR_NAMES[name]) in game.words for name in stops()["tea_house"].stars)
    game.click("call")
    while not table.board.moment.scored:
        assert calls_so_far(0) in game.words
        game.tick(0.1)
    game.until(lambda: waits(game))
    assert calls_so_far(1) in game.words


def test_a_hint_bars_the_rounds_feats_though_the_game_is_closed_before_the_move(launch):
    game = launch()
    at_the_tea_house(game)
    game.hover("hint")
    assert game.app.canvas.tip[0] == words.HINT_RULE
    game.click("hint")
    game = launch()
    game.click("continue")
    game.until(lambda: waits(game))
    match = match_of(game.scene)
    game.click("call")
    game.until(lambda: "next" in game.spots)
    assert match.results[0].winner == 0 and calls_so_far(0) in game.words
