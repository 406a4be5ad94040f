"""The mode of a match between one person and bots."""

from functools import partial

from game.career.trek.ledger import TrekNote
from game.match.match import Match
from game.match.record import own_seat
from game.match.request import MatchRequest
from game.match.secret_deal import shown_deal_number
from game.storage.matches.saver import Saver
from game.ui.destinations import ToMatch, ToTrek
from game.ui.screens.match.earned import result_of
from game.ui.screens.match.hosting import Hosting
from game.ui.screens.match.pause import PauseScene, ways_out
from game.ui.screens.match.rounds import Rounds
from game.ui.screens.match.stars import with_stars
from game.ui.screens.match.trek_table import on_the_trek
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.app import App


class SoloMatch:
    def __init__(self, app: App, match: Match, saver: Saver) -> None:
        self._app, self._match = app, match
        self._hosting = hosting = Hosting(app, match, saver, allows_help=True)
        link = hosting.host.join(own_seat(match.seats))
        mode, scores = hosting.mode(self._pause), hosting.scorekeeping(self._show_standings)
        mode = with_stars(mode, app, match, lambda: self.table.board)
        if note := TrekNote.read(match.notes.trek):
            mode = on_the_trek(app, mode, note, lambda: self.table.board)
        self.table: TableScene = Rounds(app, link, mode, scores).table

    def _pause(self) -> None:
        restart = None if self._match.notes.trek else partial(self._play_again, same_deal=True)
        entries = ways_out(self._app, self._match, self._hosting.give_up, restart)
        deal = shown_deal_number(self._match)
        self._app.push(PauseScene(self._app, self.table.show_help, entries, deal=deal))

    def _show_standings(self) -> None:
        if self._match.notes.trek:
            self._app.go_home()
            self._app.go(ToTrek(self._match.notes.entry))
            return
        app, seat, entry = self._app, self.table.view.seat, self._hosting.entry
        same_deal, rematch = partial(self._play_again, True), partial(self._play_again, False)
        app.push(result_of(app, self._match, seat, entry, same_deal, rematch))

    def _play_again(self, same_deal: bool) -> None:
        """Starts another match under the same rules, against the same opponents."""
        app, match, faces = self._app, self._match, tuple(self._match.seats[1:])
        levels = tuple(seat.level or app.settings.difficulty for seat in faces)
        seed = match.seed if same_deal else None
        notes = match.notes.afresh(same_deal)
        app.go(ToMatch(MatchRequest(match.variant, match.rules, levels, seed, faces, notes)))
