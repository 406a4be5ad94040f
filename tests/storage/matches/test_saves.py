import json
import os
import threading

import pytest

from game.core.legality import legal_moves
from game.match.match import Match
from game.storage.disk import lock
from game.storage.disk.cache import read_cache, write_cache
from game.storage.disk.crash_log import write_crash_log
from game.storage.disk.paths import user_folders
from game.storage.disk.trash import restore
from game.storage.errors import BadFile, StorageError
from game.storage.matches import save_file
from game.storage.matches.finished import (
    delete_match,
    export_match,
    finished_matches,
    load_match,
    load_record,
)
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches
from tests.patience import PATIENCE
from tests.storage.helpers import advance, codes, finished_match, new_match, put, stored


def records():
    return [load_record(saved.path) for saved in unfinished_matches().matches]


def test_a_continued_match_has_the_same_position_and_the_same_cards_to_come():
    match = advance(new_match(), 40)
    continued = open_match(stored(match)).match
    assert continued.state == match.state
    assert advance(continued, 60).record() == advance(match, 60).record()


def test_a_home_folder_may_have_spaces_and_other_alphabets(tmp_path, monkeypatch):
    monkeypatch.setenv("YANIV_HOME", str(tmp_path / "דנה כהן" / "मेरो खेल"))
    match = new_match()
    stored(match, 2)
    assert records() == [match.record()]


def test_unfinished_matches_are_listed_newest_first_without_being_replayed(monkeypatch):
    matches = [advance(new_match(seed), 30) for seed in (3, 1, 2)]
    for match in matches:
        stored(match)
    monkeypatch.setattr(Match, "replay", None)
    listed = unfinished_matches().matches
    assert [saved.seed for saved in listed] == [2, 1, 3]
    newest, match = listed[0], matches[-1]
    assert (newest.title, newest.seats) == ("Classic Yaniv", match.seats)
    assert (newest.scores, newest.round_number) == (match.scores, match.state.deal.number)


def test_a_record_put_there_by_hand_is_listed_too():
    match = advance(new_match(), 30)
    path = stored(match)
    document = json.loads(path.read_bytes())
    del document["standing"]
    put(path, json.dumps(document))
    assert [saved.scores for saved in unfinished_matches().matches] == [match.scores]


@pytest.mark.parametrize("stated", [None, [9], [-1], ["0"], 3])
def test_wins_and_streaks_are_listed_even_if_the_save_misstates_them(stated):
    match = new_match(match_end="wins")
    while len(match.results) < 2:
        advance(match)
    path = stored(match)
    document = json.loads(path.read_bytes())
    if stated is not None:
        document["standing"]["round_winners"] = stated
        put(path, json.dumps(document))
    assert [saved.scoreboard for saved in unfinished_matches().matches] == [match.scoreboard]


def test_a_match_moves_to_the_history_when_it_ends():
    match, saver = new_match(target=20), Saver()
    while not match.is_over:
        saver.save(advance(match))
        saver.flush()
    saver.close()
    assert [load_match(file.path).winners for file in finished_matches()] == [match.winners]
    assert [path.name for path in user_folders().unfinished.iterdir()] == [".lock"]


def test_a_match_that_is_given_up_counts_as_finished():
    match, saver, _ = open_match(stored(new_match(), 2))
    match.notes = match.notes._replace(given_up=True)
    saver.save(match)
    saver.close()
    assert records() == []
    assert [load_record(file.path).notes.given_up for file in finished_matches()] == [True]


def test_a_finished_match_that_a_kill_left_among_the_unfinished_is_filed():
    path = stored(finished_match())
    path.rename(user_folders().unfinished / path.name)
    assert records() == []
    assert [file.path for file in finished_matches()] == [path]


def test_saving_returns_while_the_disk_is_stuck_and_only_the_newest_move_follows(monkeypatch):
    stuck, free, written = threading.Event(), threading.Event(), []
    write = save_file.write_atomically

    def slow(path, data, previous):
        stuck.set()
        free.wait(PATIENCE)
        written.append(data)
        write(path, data, previous)

    monkeypatch.setattr(save_file, "write_atomically", slow)
    match, saver = new_match(), Saver()
    saver.save(match)
    assert stuck.wait(PATIENCE)
    for _ in range(5):
        saver.save(advance(match))
    assert saver.busy and not saver.flush(timeout=0)
    free.set()
    assert saver.close() is None
    assert len(written) == 2 and records() == [match.record()]


def test_two_copies_that_continue_one_match_each_keep_their_own_moves():
    path = stored(new_match(), 2)
    copies = [open_match(path), open_match(path)]
    for turn in range(3):
        for choice, (match, saver, _) in enumerate(copies):
            match.play(legal_moves(match.view(match.state.to_move))[choice + turn])
            saver.save(match)
            assert saver.flush()
    assert [saver.close() for _, saver, _ in copies] == [None, None]
    assert len(records()) == 2
    assert set(records()) == {match.record() for match, _, _ in copies}


def test_a_copy_that_hangs_while_saving_does_not_stop_another(monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0)
    match, saver, _ = open_match(stored(new_match()))
    before = match.record()
    with lock.locked(user_folders().unfinished):
        saver.save(advance(match))
        assert saver.close() is None
    assert set(records()) == {before, match.record()}


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "illegal move": lambda data: data.replace(b'"moves": [', b'"moves": ["slap", '),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_one_before_is_offered(damage):
    path = stored(new_match(), 3)
    spoilt = DAMAGE[damage](path.read_bytes())
    match, saver, (problem,) = open_match(put(path, spoilt))
    assert problem.code is BadFile.RECOVERED
    assert problem.details["kept_at"].read_bytes() == spoilt
    assert match.record() == advance(new_match(), 2).record()
    saver.save(advance(match, 2))
    saver.close()
    assert records() == [match.record()]


def test_one_damaged_save_is_reported_once_and_hides_no_other():
    stored(new_match(1))
    put(stored(new_match(2), 1), "{")
    put(stored(new_match(3)), "[")
    listing = unfinished_matches()
    assert sorted(saved.seed for saved in listing.matches) == [1, 2]
    assert sorted(code.name for code in codes(listing.problems)) == ["DAMAGED", "RECOVERED"]
    assert sorted(path.read_text() for path in user_folders().damaged.iterdir()) == ["[", "{"]
    assert unfinished_matches() == (listing.matches, ())


def test_the_previous_copy_is_kept_on_a_disk_with_no_hard_links(monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    path = put(stored(new_match(), 2), "")
    assert open_match(path).match.record() == advance(new_match()).record()


def test_a_save_from_a_newer_version_is_reported_and_left_untouched():
    path = stored(new_match(), 1)
    newer = path.read_bytes().replace(b'"format": 1', b'"format": 2')
    put(path, newer)
    assert records() == []
    assert (
        codes(unfinished_matches().problems) == codes(open_match(path).problems) == [BadFile.NEWER]
    )
    assert path.read_bytes() == newer


def test_a_file_from_elsewhere_is_never_moved_or_written_to(tmp_path):
    broken = put(tmp_path / "broken.json", "{")
    assert codes(open_match(broken).problems) == [BadFile.BAD_RECORD] and broken.exists()
    data = stored(new_match()).read_bytes()
    match, saver, _ = open_match(theirs := put(tmp_path / "theirs.json", data))
    saver.save(advance(match))
    saver.close()
    assert theirs.read_bytes() == data and match.record() in records()


def test_the_history_is_listed_newest_first():
    paths = [stored(finished_match(seed)) for seed in (1, 2)]
    os.utime(paths[1], (1, 1))
    assert [file.path for file in finished_matches()] == paths


def test_an_export_never_replaces_a_file(tmp_path):
    path = stored(finished_match())
    first, second = export_match(path, tmp_path), export_match(path, tmp_path)
    assert first != second and first.read_bytes() == second.read_bytes() == path.read_bytes()


def test_a_deleted_match_can_be_brought_back():
    path = stored(finished_match())
    before = finished_matches()
    deleted = delete_match(path)
    assert finished_matches() == []
    with pytest.raises(StorageError):
        load_record(path)
    restore(deleted)
    assert finished_matches() == before


def test_the_cache_may_be_missing_or_blocked(home):
    assert read_cache("statistics") is None
    put(home / "cache", "in the way")
    assert not write_cache("statistics", b"1")
    (home / "cache").unlink()
    assert write_cache("statistics", b"2") and read_cache("statistics") == b"2"


def test_a_crash_is_logged_with_its_traceback_even_if_the_home_is_unusable(home, spare):
    put(home, "in the way")
    with pytest.raises(ValueError) as caught:
        int("\ud800")
    log = write_crash_log(caught.value)
    assert spare in log.parents
    assert "ValueError" in log.read_text() and "test_saves.py" in log.read_text()
    home.unlink()
    assert write_crash_log(caught.value).parent == home / "logs"
