"""A save that is missing for one launch, as when its drive is not plugged in."""

import shutil
from datetime import date

import pytest

from game.bots.levels import bot_for
from game.career.achievements import achievements
from game.storage.disk.paths import user_folders
from game.ui.automation.autoplay import play_match, waits
from tests.ui.screens.career.test_rated import BRIEF


@pytest.fixture
def after_a_launch_without_it(launch, tmp_path, short_matches):
    def begin_and_come_back(*keys):
        game = launch(house_rules=BRIEF, opponents=3, difficulty="easy", rated=True)
        for key in keys:
            game.click(key)
        game.until(lambda: waits(game))
        game.close()
        away = user_folders().unfinished.rename(tmp_path / "away")
        game = launch()
        game.wait(1)
        game.close()
        shutil.copytree(away, user_folders().unfinished, dirs_exist_ok=True)
        return launch()

    return begin_and_come_back


def test_a_first_try_is_offered_again_and_counts(after_a_launch_without_it):
    game = after_a_launch_without_it("daily", "play")
    [tried] = achievements(game.app.progress).first_tries.values()
    assert not tried.is_open
    game.click("daily")
    assert game.app.scene.try_on(date.today()).is_open  # so the calendar shows it as under way
    game.click("play")
    play_match(game, bot_for("hard"))
    [tried] = achievements(game.app.progress).first_tries.values()
    assert tried.place and tried.scores


def test_a_rated_match_is_a_last_place_until_it_is_finished(after_a_launch_without_it):
    game = after_a_launch_without_it("new match", "start")
    [lost] = achievements(game.app.progress).rated_matches
    game.click("new match")
    game.click("start")
    assert "You have an unfinished rated match" in game.words
    game.click("answer 2")
    play_match(game, bot_for("hard"))
    [played] = achievements(game.app.progress).rated_matches
    assert lost.outcome.places[0] == 4 > played.outcome.places[0]
