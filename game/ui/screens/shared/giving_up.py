"""Giving a match up: what it costs, and doing it to one that is not on the table."""

from game.career.achievements import achievements
from game.career.entries import entries_of
from game.core.scoring import is_bust
from game.match.match import Match
from game.match.record import own_seat
from game.storage.matches.opening import open_match
from game.storage.matches.unfinished import SavedMatch
from game.text import rating as words
from game.text import trek
from game.text.language import Text
from game.ui.toolkit.app import App
from game.ui.widgets.problems import show_problems


def with_its_cost(warning: Text, match: Match | SavedMatch) -> Text:
    """Adds that the trek will end or the rating fall, unless the player's place is settled."""
    over = isinstance(match, Match) and match.is_over
    settled = over or is_bust(match.scores[own_seat(match.seats)], match.rules)
    if settled or not (match.notes.rated or match.notes.trek):
        return warning
    return f"{warning}\n\n{trek.ENDS_THE_TREK if match.notes.trek else words.COSTS_THE_RATING}"


def give_up_saved(app: App, saved: SavedMatch) -> None:
    match, saver, problems = open_match(saved.path, app.saves.newer_than(saved.path))
    if match is not None and saver is not None:
        match.notes = match.notes._replace(given_up=not match.is_over)
        saver.save(match)
        app.report(app.saves.close(saver))
        if match.notes.entry:
            app.progress.merge(entries_of(match))
        if match.notes.rated:
            tell_rating(app)
    app.scene.resumed()
    show_problems(app, problems)


def tell_rating(app: App) -> None:
    done = achievements(app.progress)
    if done.has_rating:
        app.notify(words.NOW.format(value=round(done.rating.value)))
