"""Finds the matches of a trek's tables."""

from contextlib import suppress

from game.career.trek import ledger
from game.career.trek.walk import Trek
from game.match.record import Record
from game.storage.errors import StorageError
from game.storage.matches.finished import finished_matches, load_record
from game.storage.matches.unfinished import SavedMatch, unfinished_matches
from game.ui.screens.shared.giving_up import give_up_saved
from game.ui.toolkit.app import App


def save_of(trek: Trek) -> SavedMatch | None:
    """Of the table that the player is at."""
    saves = unfinished_matches().matches if trek.is_at_table else ()
    return next((saved for saved in saves if saved.notes.entry == trek.legs[-1].entry), None)


def give_up_trek(app: App, trek: Trek) -> None:
    ledger.give_up(app.progress, trek)
    if saved := save_of(trek):
        give_up_saved(app, saved)


def record_of(entry: str) -> Record | None:
    """An entry starts with its time in milliseconds, so the search starts there."""
    began = int(entry[:14]) * 10**6 if entry[:14].isdecimal() else 0
    for file in sorted(finished_matches(), key=lambda file: abs(file.modified_ns - began)):
        with suppress(OSError, StorageError):
            if entry.encode() in file.path.read_bytes():
                return load_record(file.path)
    return None
