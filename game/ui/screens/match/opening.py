"""Puts a match on the table: a new one, or one from a save."""

from functools import partial
from pathlib import Path

from game.core.options import Rules
from game.dealing import deal_match
from game.match.match import Match
from game.match.record import Seat, people_in
from game.match.request import MatchRequest
from game.match.secret_deal import secret_seed
from game.storage.matches.opening import open_match
from game.storage.matches.saver import Saver
from game.storage.matches.status import SaveStatus
from game.text import window as words
from game.text.problems import explain
from game.ui.destinations import ToUnsaved
from game.ui.screens.match.entry import after_any_rated_match, entered
from game.ui.screens.match.shared_table import SharedMatch
from game.ui.screens.match.solo import SoloMatch
from game.ui.screens.shared.seating import notes_for
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.problems import show_problems


def start_match(app: App, request: MatchRequest) -> None:
    after_any_rated_match(app, lambda: _show_table(app, new_match(app, request), Saver()))


def start_shared_match(
    app: App, variant: str, rules: Rules, seats: tuple[Seat, ...], aids: bool
) -> None:
    notes = notes_for(app, variant)._replace(assisted=aids)
    _show_table(app, Match.new(variant, rules, seats, secret_seed(), notes), Saver())


def resume_match(app: App, path: Path) -> None:
    """Opens a save. If it is damaged, offers its last good copy or says why there is none."""
    held = app.saves.newer_than(path)
    match, saver, problems = open_match(path, held)
    if match is None or saver is None:
        app.scene.resumed()  # so that it lists the saves afresh
        show_problems(app, problems)
    elif held and SaveStatus.of(match).finished:  # all that is left is to save it
        app.go(ToUnsaved(quitting=False))
    elif problems:
        resume = Answer(words.OPEN_GOOD_COPY, partial(_show_table, app, match, saver), "primary")
        later = Answer(words.NOT_NOW, lambda: app.report(saver.close()))
        body = "\n".join(map(explain, problems))
        app.push(Dialog(app, words.DAMAGED_TITLE, body, (later, resume)))
    else:
        _show_table(app, match, saver)


def new_match(app: App, request: MatchRequest) -> Match:
    notes = notes_for(app, request.variant)
    if request.notes is not None:
        notes = entered(app, request.notes._replace(started=notes.started))
    return deal_match(request, app.settings, notes)


def _show_table(app: App, match: Match, saver: Saver) -> None:
    app.go_home()
    if len(people_in(match.seats)) > 1:
        app.push(SharedMatch(app, match, saver).table)
    else:
        app.push(SoloMatch(app, match, saver).table)
