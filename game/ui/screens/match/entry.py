"""What a match is played for: entering it in the player's progress as it begins and goes on."""

from collections.abc import Callable
from datetime import date

from game.career.achievements import PRIZES, Prize, achievements
from game.career.entries import STARS, entries_of, new_entry
from game.career.trail import WIN
from game.match.match import Match
from game.match.record import Notes
from game.storage.matches.unfinished import unfinished_matches
from game.text import rating as words
from game.text import trail, window
from game.ui.destinations import ToResumedMatch
from game.ui.screens.shared.giving_up import give_up_saved, with_its_cost
from game.ui.toolkit.app import App
from game.ui.widgets.dialog import Answer, Dialog


def entered(app: App, notes: Notes) -> Notes:
    """The notes of a new match, with an entry if it counts."""
    if not (notes.stop or notes.daily or notes.rated or notes.trek):
        return notes
    app.progress.refresh()
    if notes.daily and achievements(app.progress).first_try(date.fromisoformat(notes.daily)):
        return notes
    return notes._replace(entry=new_entry(app.progress))


def after_any_rated_match(app: App, start: Callable[[], object]) -> None:
    """Calls `start`, unless a rated match is under way and the player would rather keep it."""
    app.progress.refresh()
    entries = achievements(app.progress).open_rated
    saves = unfinished_matches().matches if entries else ()
    rated = next((saved for saved in saves if saved.notes.entry in entries), None)
    if rated is None:
        start()
        return

    def give_up() -> None:
        give_up_saved(app, rated)
        start()

    answers = (
        Answer(window.CANCEL),
        Answer(words.GIVE_UP_AND_START, give_up, "danger"),
        Answer(words.GO_BACK_TO_IT, lambda: app.go(ToResumedMatch(rated.path)), "primary"),
    )
    app.push(Dialog(app, words.LEAVE_TITLE, with_its_cost(words.LEAVE_BODY, rated), answers))


class MatchEntry:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._entered: tuple[int, bool] | None = None
        self.new_stars: list[str] = []  # earned at this sitting
        self._told = 0

    @property
    def new_prizes(self) -> list[Prize]:
        count = achievements(self._app.progress).star_count
        return [prize for prize in PRIZES if count - len(self.new_stars) < prize.stars <= count]

    @property
    def begun(self) -> bool:
        return self._entered is not None

    def enter(self) -> None:
        """Cheap unless a round has ended, or the match has been given up."""
        match = self._match
        if match.notes.entry and self._entered != (
            now := (len(match.results), match.notes.given_up)
        ):
            self._entered, ledger, entries = now, self._app.progress, entries_of(match)
            fresh = (key for key in entries[STARS] if key not in ledger.section(STARS))
            self.new_stars += (key.partition(" ")[2] for key in fresh)
            ledger.merge(entries)

    def announce(self) -> None:
        """The feats of the round that has just been shown."""
        for star in self.new_stars[self._told :]:
            if star != WIN:
                self._app.notify(trail.STAR_EARNED.format(feat=trail.STAR_NAMES[star]))
                self._app.audio.play("bonus")
        self._told = len(self.new_stars)
