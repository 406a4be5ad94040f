"""A match that this game hosts, and saves after every move."""

from game.core.view import View
from game.match.host import Host
from game.match.match import Match
from game.storage.matches.saver import Saver
from game.storage.settings.keys import TableAction
from game.text import daily, rating
from game.text.language import Text
from game.ui.art.places import HOME, PLACES
from game.ui.destinations import ToReview
from game.ui.screens.match.entry import MatchEntry
from game.ui.screens.match.rounds import Scorekeeping
from game.ui.screens.shared.giving_up import tell_rating
from game.ui.screens.table.hud import match_heading
from game.ui.screens.table.mode import Mode
from game.ui.toolkit.app import App
from game.ui.toolkit.controls import Action

_SLOW_DISK_SECONDS = 0.5


class Hosting:
    def __init__(self, app: App, match: Match, saver: Saver, allows_help: bool) -> None:
        self._app, self.match, self.saver = app, match, saver
        self._allows_help = allows_help and not match.notes.forbids_help
        self.entry = MatchEntry(app, match)
        self.host = Host(match, app.worker, on_change=self._save)
        self._save()

    def mode(self, pause: Action) -> Mode:
        stop = self.match.notes.stop
        return Mode(
            owner=self,
            place=stop if stop in PLACES else HOME,
            hints=self._allows_help,
            aids=self._allows_help,
            actions={TableAction.PAUSE: pause},
            buttons=(TableAction.SCORES, *Mode.buttons),
            heading=self._heading,
            bots_may_move=self._saved_or_waited_enough,
            on_hint=self._note_hint,
            on_round_over=self.entry.announce,
            on_close=self._close,
        )

    def scorekeeping(self, show_standings: Action) -> Scorekeeping:
        match = self.match
        return Scorekeeping(
            match.record,
            lambda: match.results,
            show_standings,
            review=self._review_round,
            rush=self.host.rush,
        )

    def give_up(self) -> None:
        match = self.match
        match.notes = match.notes._replace(given_up=not match.is_over)
        self._save()
        if match.notes.rated:
            tell_rating(self._app)

    def _heading(self, view: View) -> list[Text]:
        notes = self.match.notes
        lines = match_heading(notes, view)
        if notes.rated:
            lines.append(rating.RATED_MATCH)
        elif notes.daily:
            lines.append(daily.FIRST_ROW if notes.entry else daily.PRACTICE)
        return lines

    def _review_round(self, seat: int) -> None:
        self._app.go(ToReview(self.match.record(), len(self.match.results), seat))

    def _note_hint(self) -> None:
        notes, number = self.match.notes, self.match.state.deal.number
        if number not in notes.hinted_rounds:
            self.match.notes = notes.with_hint(number)
            self._save()

    def _saved_or_waited_enough(self) -> bool:
        # With one move at a time on its way to the disk, a crash can cost no more than that one.
        return not self.saver.busy or self._app.clock - self._saved_at > _SLOW_DISK_SECONDS

    def _save(self) -> None:
        match = self.match
        if self._app.settings.uses_aids and self._allows_help:
            match.notes = match.notes._replace(assisted=True, aids=True)
        self.saver.save(match)
        self._saved_at: float = self._app.clock
        if match.notes.entry and not self.entry.begun:
            self.saver.flush()  # so that no crash leaves a try that is used up and not saved
        self.entry.enter()

    def _close(self) -> None:
        self.host.close()
        self._app.report(self._app.saves.close(self.saver))
