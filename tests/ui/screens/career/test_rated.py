import re

import pytest

from game.bots.greedy import greedy
from game.career.achievements import achievements
from game.career.rating import close_table
from game.match.record import Notes
from game.storage.disk.paths import user_folders
from game.storage.matches.unfinished import unfinished_matches
from game.text import rating as words
from game.ui.automation.autoplay import match_of, play_match, waits
from game.ui.destinations import ToSavedMatches
from tests.storage.test_progress import fill_the_disk
from tools.driver import sit_at

BRIEF = {"classic": {"target": 20, "hand_size": 3, "call_limit": 15}}


@pytest.fixture
def game(launch, short_matches):
    """At the table of a rated match."""
    game = launch(house_rules=BRIEF, opponents=1, aid_seen=True)
    game.click("new match")
    game.click("rated")
    game.click("start")
    game.until(lambda: waits(game))
    return game


def changes(game):
    return [each.change for each in achievements(game.app.progress).rated_matches]


def shows_the_rating(game):
    return str(round(achievements(game.app.progress).rating.value)) in game.words


def test_a_rated_match_has_no_help_and_its_result_is_shown_charted_and_used(game):
    assert "hint" not in game.spots and "Cards seen" not in game.words
    assert str(match_of(game.scene).seed) not in game.words
    assert not re.search(r"Deal (\d|number)", game.words)  # a bot may say "Deal!"
    play_match(game, greedy)
    assert len(changes(game)) == 1 and words.placement(1, 5) in game.words
    assert not shows_the_rating(game)
    for _ in range(4):
        game.click("rematch")
        play_match(game, greedy)
    assert words.placement(5, 5) in game.words and shows_the_rating(game)
    assert str(words.YOURS_PROVISIONAL) in game.words
    assert words.change(changes(game)[-1]) not in game.words.split()
    game.click("rematch")
    play_match(game, greedy)
    assert words.change(changes(game)[-1]) in game.words.split() and "Placement" not in game.words
    game.click("same deal")
    assert not match_of(game.scene).notes.rated
    game.app.go_home()
    game.tick()
    game.click("history")
    game.click("rating")
    assert "6 rated matches" in game.words and "Likely range" in game.words
    game.click("play rated")
    game.app.change_settings(opponents=3, difficulty="expert")
    game.tick()
    game.click("close table")
    rating = achievements(game.app.progress).rating
    assert game.app.settings.opponent_levels() == close_table(rating, 3) != ("expert",) * 3


def test_giving_up_is_a_loss(game):
    game.click("pause")
    game.click("give up")
    game.click("answer 1")
    assert changes(game)[0] < 0 and not shows_the_rating(game)
    game.click("new match")
    assert words.placement(2, 5) in game.words and not shows_the_rating(game)
    game.click("back")
    game.click("history")
    game.click("rating")
    assert words.rating_comes(5) in game.words and not shows_the_rating(game)
    assert words.change(changes(game)[0]) not in game.words


def test_quitting_is_no_loss_but_leaving_it_for_another_match_is(game, launch):
    game = launch(rated=False)
    game.wait(1)
    game.click("new match")
    game.click("start")
    game.press("escape")
    assert changes(game) == []
    game.click("start")
    game.click("answer 1")
    assert changes(game)[0] < 0
    assert [saved.notes.rated for saved in unfinished_matches().matches] == [False]


def test_the_player_hears_of_a_full_disk_and_of_a_damaged_file_and_loses_nothing(
    game, launch, monkeypatch
):
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        play_match(game, greedy)
        game.wait(0.5)
        assert "cannot be saved" in game.words
    game.app.progress.changed()  # as the writer does by itself, by the real clock
    assert game.app.progress.flush()
    before = changes(game)
    game.close()
    user_folders().progress.write_text("{")
    user_folders().progress.with_suffix(".previous").unlink(missing_ok=True)
    game = launch()
    game.wait(1.5)
    assert "was damaged" in game.words and changes(game) == before


def warns_of_the_rating(game):
    return "last place" in game.words and "rating" in game.words


@pytest.mark.parametrize("way", ["give up", "restart"])
def test_the_pause_menu_says_beforehand_what_costs_the_rating(game, way):
    game.click("pause")
    game.click(way)
    assert warns_of_the_rating(game) and changes(game) == [] and not game.layout_faults()
    game.click("answer 1")
    assert changes(game)[0] < 0
    if way == "restart":  # which is not rated
        game.click("pause")
        game.click("give up")
        assert not warns_of_the_rating(game)


def test_so_do_the_list_of_unfinished_matches_and_starting_another(game):
    game.app.go_home()
    game.app.go(ToSavedMatches())
    game.tick()
    game.click("give up 0")
    assert warns_of_the_rating(game)
    game.app.go_home()
    game.tick()
    game.click("new match")
    game.click("start")
    assert warns_of_the_rating(game) and changes(game) == []


def test_a_player_who_is_eliminated_has_their_place_and_is_not_warned(launch):
    game = launch()
    table = sit_at(game, "AS AH 2C", "AD AC JK", "KS KH QD", scores=(199, 0, 0))
    match_of(table).notes = Notes(rated=True)
    game.click("call")
    game.until(lambda: "skip" in game.spots)
    game.press("escape")
    game.click("give up")
    assert "Give up this match?" in game.words and not warns_of_the_rating(game)
