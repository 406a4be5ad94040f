"""The system itself refuses these writes. Nothing is patched."""

import os
import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from game.core.options import Rules
from game.storage.errors import BadFile, StorageError
from game.storage.matches.finished import finished_matches, load_record
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.unfinished import unfinished_matches
from game.storage.settings.file import SettingsFile
from game.storage.variants.catalogue import find_variant
from game.storage.variants.own import save_variant
from tests.storage.helpers import (
    advance,
    finished_match,
    needs_fork,
    new_match,
    put,
    start_child,
    stored,
)

pytestmark = needs_fork
resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def full(home):
    """A file size limit stops every write part of the way through."""
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, usual[1]))
    yield "full"
    resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(home):
    home.mkdir(exist_ok=True)
    folders = [home, *(path for path in home.rglob("*") if path.is_dir())]
    for folder in folders:
        folder.chmod(0o500)
    yield "forbidden"
    for folder in folders:
        folder.chmod(0o700)


def as_a_player(story):
    """Runs in a child process, as an ordinary user, because root may write anywhere."""

    def work(place):
        if os.geteuid() == 0:
            os.chown(place, NOBODY, NOBODY)
            os.setuid(NOBODY)
        os.environ.update(YANIV_HOME=str(place / "home"), TMPDIR=str(place))
        story(place / "home")

    stored(new_match())
    SettingsFile()  # everything that ships with the game is now loaded
    with tempfile.TemporaryDirectory(dir="/tmp") as place:
        start_child(lambda: work(Path(place)))()


def records():
    return [load_record(saved.path) for saved in unfinished_matches().matches]


@pytest.mark.parametrize("trouble", [full, read_only])
def test_a_failed_save_is_reported_harms_nothing_and_is_made_good_by_the_next(trouble):
    def story(home):
        match, saver, _ = open_match(stored(new_match(), 1))
        before = match.record()
        with trouble(home) as reason:
            saver.save(advance(match))
            assert not saver.flush()
            assert saver.failure.details["reason"] == reason
            assert records() == [before]
        saver.save(advance(match))
        assert saver.flush() and saver.failure is None
        assert records() == [match.record()]
        assert not list(home.rglob("*.partial"))

    as_a_player(story)


@pytest.mark.parametrize("trouble", [full, read_only])
def test_settings_and_variants_survive_a_failed_save(trouble):
    def story(home):
        file, classic = SettingsFile(), find_variant("classic")
        file.save(replace(file.settings, volume=1))
        save_variant("Ours", Rules(decks=2), classic)
        with trouble(home) as reason:
            assert file.save(replace(file.settings, volume=2)).details["reason"] == reason
            assert (file.settings.volume, SettingsFile().settings.volume) == (2, 1)
            with pytest.raises(StorageError):
                save_variant("Ours", Rules(), classic, overwrite=True)
        assert find_variant("Ours").rules.decks == 2
        assert file.save(replace(file.settings, muted=True)) is None
        assert SettingsFile().settings.volume == 2

    as_a_player(story)


def test_quitting_tries_once_more_and_says_so_if_no_folder_has_room():
    def story(home):
        match, saver = new_match(), Saver()
        with full(home):
            saver.save(match)
            assert saver.close().code is BadFile.NOT_SAVED
        assert saver.close() is None
        assert records() == [match.record()]

    as_a_player(story)


def test_a_match_played_on_in_a_read_only_folder_is_rescued_and_later_goes_home():
    def story(home):
        path = stored(new_match(), 1)
        with read_only(home):
            for _ in range(2):
                (only,) = unfinished_matches().matches
                match, saver, _ = open_match(only.path)
                saver.save(advance(match, 3))
                problem = saver.close()
                assert problem.code is BadFile.RESCUED
                assert load_record(problem.details["kept_at"]) == match.record()
        assert [saved.path for saved in unfinished_matches().matches] == [path]
        assert records() == [advance(new_match(), 7).record()]
        assert not problem.details["kept_at"].exists()

    as_a_player(story)


def test_a_match_finished_in_a_read_only_folder_later_joins_the_history():
    def story(home):
        match, saver = finished_match(), Saver()
        with read_only(home):
            saver.save(match)
            assert saver.close().code is BadFile.RESCUED
        assert records() == []
        assert [load_record(file.path) for file in finished_matches()] == [match.record()]

    as_a_player(story)


@pytest.mark.parametrize("folder", [".", "matches", "matches/unfinished", "matches/finished"])
@pytest.mark.parametrize("ending", ["played out", "given up"])
def test_a_continued_match_that_ends_in_a_read_only_folder_is_only_in_the_history(folder, ending):
    def story(home):
        match, saver, _ = open_match(stored(new_match(target=20), 1))
        (home / "matches" / "finished").mkdir()
        match.notes = match.notes._replace(given_up=ending == "given up")
        while not (match.is_over or match.notes.given_up):
            advance(match)

        def only_in_the_history():
            history = [load_record(file.path) for file in finished_matches()]
            return (records(), history) == ([], [match.record()])

        with read_only(home / folder):
            saver.save(match)
            assert saver.close().code is BadFile.RESCUED
            assert only_in_the_history() and only_in_the_history()
        assert only_in_the_history()
        assert list(home.parent.rglob("*.json")) == list(home.glob("matches/finished/*"))

    as_a_player(story)


def test_the_previous_copy_is_offered_even_where_the_damaged_one_cannot_be_moved():
    def story(home):
        path = put(stored(new_match(), 2), "{")
        with read_only(home):
            match, saver, _ = open_match(path)
        assert match.record() == advance(new_match()).record()
        saver.save(advance(match))
        assert saver.close() is None and path.read_text() == "{"

    as_a_player(story)
