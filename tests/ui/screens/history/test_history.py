import shutil

import pytest

from game.coach.findings import OwnChoice
from game.core.moves import CALL
from game.match.record import Seat
from game.match.request import MatchRequest
from game.storage.disk.paths import export_folder, user_folders
from game.storage.matches.finished import load_record
from game.ui.destinations import ToMatch, ToReview
from tests.career.records import file_match, file_text, played

SIZES = (960, 600), (1920, 1080), (3440, 1440), (1024, 1280)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    """Every move loses nothing. The real coach is tested in tests/career."""
    best = OwnChoice(1, 1, 0, CALL, CALL, None)
    monkeypatch.setattr("game.career.history.judge_round", lambda file, number, seat: [best])


@pytest.fixture
def history(launch):
    def open_it(**settings):
        driver = launch(**settings)
        driver.click("history")
        driver.until(lambda: driver.scene.history.progress is None)
        return driver

    return open_it


def test_an_empty_history_leads_to_a_new_match(history):
    driver = history()
    assert "No finished matches yet" in driver.words
    driver.press("return")
    assert type(driver.scene).__name__ == "NewMatchScene"


def test_a_row_says_what_the_match_was(history):
    file_match(played(4, ("easy", "hard"), variant="dhumbal", assisted=True, hints=True))
    file_match(played(5, moves=1, given_up=True))
    words = history().words
    for expected in ("Dhumbal", "Easy to Hard", "5 Mar 2025", "Deal 4", "100%", "hints"):
        assert expected in words
    assert "aids" not in words
    assert "Gave up in round 1" in words


def test_without_a_cache_it_opens_at_once_and_shows_its_progress(history, monkeypatch):
    monkeypatch.setattr("game.career.history._BYTES_AT_ONCE", 0)
    monkeypatch.setattr("game.career.history._BYTES_A_JOB", 0)
    for seed in range(4):
        file_match(played(seed))
    driver = history()
    whole = driver.words
    driver.press("escape")
    shutil.rmtree(user_folders().cache)
    driver.click("history")
    assert "Loading matches: 0 of 4" in driver.words
    driver.until(lambda: "Reviewing your moves: 1 of 4" in driver.words)
    driver.until(lambda: driver.words == whole)


def test_a_match_opens_in_review(history, monkeypatch):
    file_match(match := played(1))
    opened = []
    driver = history()
    monkeypatch.setattr(driver.app, "go", opened.append)
    driver.press("return")
    assert opened == [ToReview(match.record())]


def test_a_match_is_played_again_with_its_own_deal_and_rules(history, monkeypatch):
    file_match(match := played(9, ("easy", "expert"), variant="quick"))
    asked = []
    driver = history()
    monkeypatch.setattr(driver.app, "go", asked.append)
    driver.click("again/match-9.json")
    wanted = MatchRequest("quick", match.rules, ("easy", "expert"), 9, match.seats[1:])
    assert asked == [ToMatch(wanted)]


def test_a_record_with_no_deal_number_says_why_it_cannot_be_played_again(history):
    file_match(played(1), seed=None)
    driver = history()
    driver.click("again/match-1.json")
    assert "cannot play this deal again" in driver.words


def test_an_export_says_where_it_went_and_opens_the_folder(history, opened_folders):
    file_match(match := played(1))
    driver = history()
    driver.click("export/match-1.json")
    (copy,) = export_folder().iterdir()
    assert load_record(copy) == match.record()
    assert str(copy) in driver.scene.body
    driver.press("return")
    assert opened_folders == [export_folder()]


def test_a_double_click_deletes_one_match_and_undo_brings_it_back(history):
    paths = [file_match(played(seed)) for seed in (1, 2)]
    driver = history()
    before = driver.words
    driver.click("delete/match-2.json", times=2)
    assert [path.exists() for path in paths] == [True, False]
    assert "Matches 1 " in driver.words
    driver.click("undo/match-2.json")
    assert paths[1].exists()
    assert driver.words == before


def test_the_keyboard_reaches_every_match_and_deletes_and_undoes(history):
    paths = [file_match(played(seed)) for seed in range(14)]
    driver = history()
    driver.press(*["down"] * 13)
    assert driver.scene.controls.focus == "open/match-0.json"
    driver.press("home", "down", "right", "delete")
    assert not paths[12].exists()
    driver.press("return", "end", "page up")
    assert paths[12].exists()
    assert driver.scene.controls.focus.startswith("open/")


def test_a_damaged_record_is_reported_beside_the_others(history):
    file_match(played(1))
    file_text("{", "torn.json")
    driver = history()
    assert "Deal 1" in driver.words
    driver.click("problems")
    assert "torn.json" in driver.scene.body
    driver.press("escape")
    driver.click("delete/torn.json")
    assert "problems" not in driver.spots


@pytest.mark.parametrize("action", ["open", "again", "export", "delete"])
def test_a_record_that_has_gone_from_the_disk_is_named(history, action):
    path = file_match(played(1))
    driver = history()
    path.unlink()
    driver.click(f"{action}/match-1.json")
    assert "match-1.json" in driver.scene.body


def test_choosing_a_variant_narrows_the_list_until_escape(history):
    file_match(played(1, variant="quick"))
    file_match(played(2))
    driver = history()
    driver.click("statistics")
    driver.click("variant quick")
    driver.click("matches")
    assert "Deal 1" in driver.words and "Deal 2" not in driver.words
    driver.press("escape")
    assert "Deal 2" in driver.words


def test_the_arrow_keys_read_the_chart(history):
    for seed in range(3):
        file_match(played(seed, assisted=seed == 1))
    driver = history()
    driver.click("statistics")
    driver.press("tab", "tab", "tab", "left")
    assert driver.app.canvas.tip[0] == "100% accuracy on 2 Mar 2025, with hints or assists"


@pytest.mark.parametrize("large_text", [False, True])
def test_nothing_overlaps_at_any_size(history, large_text):
    driver = history(large_text=large_text)
    assert driver.layout_faults() == []
    long = "Wolfeschlegelsteinhausenbergerdorff"
    for seed in range(7):
        match = played(seed, ("easy",) * seed + ("expert",), variant=f"{long}{seed}", assisted=True)
        seats = tuple(Seat(long, seat.level) for seat in match.seats)
        file_match(match, seats=seats, seed=10**17 + seed)
    file_text("", f"{long * 5}.json", 5)
    driver = history(large_text=large_text)
    for key in ("matches", "statistics", f"variant {long}6"):
        driver.click(key)
        for size in SIZES:
            driver.resize(size)
            assert driver.layout_faults() == []


def test_a_rated_match_is_marked(history):
    file_match(played(4))
    assert "Rated match" not in history().words
    file_match(played(5, rated=True))
    assert history().words.count("Rated match") == 1
