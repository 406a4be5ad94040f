"""Matches keep the order in which they were played, though the clock is set back."""

import os
import time

import pytest

from game.career.history import History
from game.storage.disk.paths import user_folders
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches
from game.worker import InlineWorker
from tests.career.records import file_match, played
from tests.storage.helpers import advance, new_match, put, stored
from tests.storage.test_formats import FIXTURES

DAY = 24 * 60 * 60


@pytest.fixture
def save_on(monkeypatch):
    """Saves with the clock, and so the file's time, at a number of days from now."""
    today = time.time()

    def save(day, match, saver=None):
        now, saver = today + day * DAY, saver or Saver()
        monkeypatch.setattr(time, "time", lambda: now)
        saver.save(match)
        assert saver.close() is None
        os.utime(saver.path, (now, now))
        return saver.path

    return save


def offered():
    return [saved.seed for saved in unfinished_matches().matches]


def history():
    found, worker = History(), InlineWorker()
    while found.progress and found.progress.reading:
        found.work(worker)
    return [match.seed for match in found.matches]


def given_up(seed):
    """Its record says that it began `seed` days after a day in the past."""
    return played(seed, moves=0, given_up=True)


def test_continue_offers_the_match_last_played(save_on):
    first = save_on(0, new_match(1))
    save_on(-1, new_match(2))
    save_on(-2, new_match(3))
    assert offered() == [3, 2, 1]
    match, saver, _ = open_match(first)
    save_on(-3, advance(match), saver)
    assert offered() == [1, 3, 2]


def test_the_clock_may_go_back_in_the_middle_of_a_match(save_on):
    match, saver = new_match(1), Saver()
    for day in (0, 5, -1):
        save_on(day, advance(match), saver)
    save_on(-1, new_match(2))
    assert offered() == [2, 1]


def test_a_save_with_no_stamp_goes_by_its_time_and_a_new_one_still_comes_first(save_on):
    old = put(user_folders().unfinished / "old.json", (FIXTURES / "save-1.json").read_bytes())
    os.utime(old, (time.time() + DAY,) * 2)
    new = save_on(0, new_match())
    assert [saved.path for saved in unfinished_matches().matches] == [new, old]


def test_opening_a_match_without_a_move_leaves_its_file_as_it_is():
    path = stored(new_match(), 2)
    before = path.read_bytes()
    match, saver, _ = open_match(path)
    saver.save(match)
    assert saver.close() is None and path.read_bytes() == before


def test_the_history_is_in_the_order_in_which_matches_were_started(save_on):
    file_match(given_up(9))
    unfinished = save_on(0, played(8, moves=0))
    for day, seed in enumerate((7, 6, 5), 1):
        save_on(-day, given_up(seed))
    match, saver, _ = open_match(unfinished)
    match.notes = match.notes._replace(given_up=True)
    save_on(-4, match, saver)
    assert history() == [5, 6, 7, 8, 9]
