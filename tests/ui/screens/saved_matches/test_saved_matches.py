from datetime import datetime

import pytest

from game.storage.matches.finished import finished_matches, load_record
from game.storage.matches.unfinished import unfinished_matches
from game.text.saved_matches import when
from game.text.window import PROBLEMS_TITLE
from game.ui.automation.autoplay import match_of
from tests.ui.forms import choose_by_keys, store_match


@pytest.fixture
def driver(launch):
    driver = launch(name="Dana")
    store_match(driver, ("easy",), seed=11)
    store_match(driver, ("normal", "hard"), seed=22)
    choose_by_keys(driver, "more")
    choose_by_keys(driver, "saved")
    return driver


def test_each_unfinished_match_is_listed_and_any_can_be_continued(driver):
    listed = unfinished_matches().matches
    for part in ("Deal 11", "Deal 22", "Round 1", "Dana", "Hard", listed[0].seats[1].name):
        assert part in driver.words
    driver.press("down", "return")
    assert match_of(driver.scene).seed == listed[1].seed


def test_giving_up_asks_first_and_then_files_the_match_in_the_history(driver):
    first, second = unfinished_matches().matches
    driver.click("give up 0")
    driver.press("return")
    assert len(unfinished_matches().matches) == 2
    choose_by_keys(driver, "give up 0")
    driver.press("right", "return")
    assert [each.seed for each in unfinished_matches().matches] == [second.seed]
    (filed,) = (load_record(each.path) for each in finished_matches())
    assert filed.seed == first.seed and filed.notes.given_up
    driver.click("give up 0")
    driver.click("answer 1")
    assert "no unfinished matches" in driver.words


def test_a_match_whose_file_has_gone_says_so_and_leaves_the_list(driver):
    unfinished_matches().matches[0].path.unlink()
    driver.click("continue 0")
    assert str(PROBLEMS_TITLE) in driver.words
    driver.press("escape")
    assert "continue 0" in driver.spots and "continue 1" not in driver.spots


def test_a_save_is_dated_by_the_calendar_and_not_by_the_hours_since():
    now = datetime(2026, 3, 20, 0, 10)
    assert when(datetime(2026, 3, 20, 0, 5), now) == "Today at 00:05"
    assert when(datetime(2026, 3, 19, 23, 50), now) == "Yesterday at 23:50"
    assert when(datetime(2026, 3, 17, 9, 0), now) == "3 days ago"
    assert when(datetime(2026, 1, 2, 9, 0), now) == "2 Jan 2026"
