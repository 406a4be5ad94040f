"""The table with a real match on it: saved after every move, and played to its standings."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.match.host import Host
from game.match.match import Match
from game.match.request import MatchRequest
from game.storage.matches.saver import Saver
from game.text import table as words
from game.ui.destinations import ToMatch, ToReview
from game.ui.screens.match.match_result import MatchResultScene, ScoresScene
from game.ui.screens.match.pause import PauseScene
from game.ui.screens.match.round_result import RoundResultScene, SheetActions
from game.ui.screens.table.hud import CornerButton, Prompt
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button

_SLOW_DISK_SECONDS = 0.5


class MatchTableScene(TableScene):
    def __init__(self, app: App, match: Match, saver: Saver) -> None:
        self.match, self._saver = match, saver
        app.saves.add(saver)
        self._skipping = False
        self._saved_at = app.clock
        self._host = Host(match, app.worker, on_change=self._save)
        super().__init__(app, self._host.join(0))
        self._save()

    def play_again(self, same_deal: bool) -> None:
        """Starts another match under the same rules, against the same opponents."""
        match, faces = self.match, tuple(self.match.seats[1:])
        levels = tuple(seat.level or self.app.settings.difficulty for seat in faces)
        seed = match.seed if same_deal else None
        self.app.go(ToMatch(MatchRequest(match.variant, match.rules, levels, seed, faces)))

    def give_up(self) -> None:
        self.match.notes = self.match.notes._replace(given_up=not self.match.is_over)
        self._save()

    def skip_to_result(self) -> None:
        self._skipping = True
        self._host.rush()

    def show_standings(self) -> None:
        record, results, seat = self.match.record(), self.match.results, self.view.seat
        same_deal, rematch = partial(self.play_again, True), partial(self.play_again, False)
        self.app.push(MatchResultScene(self.app, record, results, seat, same_deal, rematch))

    def update(self, elapsed: float) -> None:
        if self._skipping:
            self._skip_on()
        else:
            super().update(elapsed)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.view.seat in self.board.view.out and not self._skipping:
            fan = self.board.plan(canvas).seats[self.view.seat].fan
            rect = FRect(0, 0, 300, 56).move_to(center=fan.center)
            button(canvas, "skip", rect, words.SKIP, self.skip_to_result, "primary", "last")

    def key(self, event: Event) -> bool:
        if event.key == pygame.K_c:
            self._show_scores()
            return True
        return super().key(event)

    def ask_hint(self) -> None:
        super().ask_hint()
        if self.aids.hint_was_asked and not self.match.notes.hints:
            self._save()

    def leave(self) -> None:
        super().leave()
        self._host.close()
        self.app.report(self.app.saves.close(self._saver))

    def heading(self) -> list[str]:
        number = self.match.seed
        return super().heading() + (
            [] if number is None else [words.DEAL_NUMBER.format(number=number)]
        )

    def corner_buttons(self) -> list[CornerButton]:
        scores = CornerButton("scores", "chart", words.SCORES, self._show_scores)
        return [scores, *super().corner_buttons()]

    def prompt(self) -> Prompt:
        if self._skipping:
            return Prompt(words.SKIPPING.format(round=self.board.view.round_number))
        if self.view.seat in self.board.view.out:
            return Prompt(words.WATCHING)
        return super().prompt()

    def bots_may_move(self) -> bool:
        # With one move at a time on its way to the disk, a crash can cost no more than that one.
        return not self._saver.busy or self.app.clock - self._saved_at > _SLOW_DISK_SECONDS

    def round_over(self) -> None:
        actions = SheetActions(
            next_round=self.next_round,
            show_standings=self.show_standings,
            skip_to_result=self.skip_to_result,
            review=self._review_round,
            pause=self.pause,
            show_rules=self.show_help,
        )
        seats, result, view = self.link.seats, self.match.results[-1], self.view
        self.app.push(RoundResultScene(self.app, view.rules, seats, result, view.seat, actions))

    def pause(self) -> None:
        restart = partial(self.play_again, same_deal=True)
        self.app.push(PauseScene(self.app, self.show_help, self.give_up, restart))

    def _review_round(self) -> None:
        self.app.go(ToReview(self.match.record(), len(self.match.results)))

    def _show_scores(self) -> None:
        finished = self.board.view.round_number - (not self.board.moment.scored)
        record = self.match.record()
        self.app.push(ScoresScene(self.app, record, self.match.results[:finished]))

    def _save(self) -> None:
        if self.aids.hint_was_asked:
            self.match.notes = self.match.notes._replace(assisted=True, hints=True)
        if self.app.settings.uses_aids:
            self.match.notes = self.match.notes._replace(assisted=True, aids=True)
        self._saver.save(self.match)
        self._saved_at = self.app.clock

    def _skip_on(self) -> None:
        self.link.caught_up()
        if self.view.result is None and self.link.receive() is None:
            return
        self.board.show(self.view)
        if self.match.is_over:
            self._skipping = False
            self.show_standings()
        else:
            self.link.ask_next_round()
            self.link.receive()
