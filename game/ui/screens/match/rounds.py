"""What every whole match adds to a mode: the scores, the score pad, table talk and skipping."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.career.last_words import varied
from game.core.scoring import RoundResult
from game.core.view import NO_SEAT
from game.match.record import Record, people_in
from game.match.remarks import Remark, greeting, remarks
from game.match.seat import SeatLink
from game.storage.settings.keys import TableAction
from game.text import cast
from game.text import table as words
from game.ui.screens.match.round_result import RoundResultScene, SheetActions
from game.ui.screens.match.score_pad import Pad
from game.ui.screens.match.scores import ScoresScene
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button


class Scorekeeping(NamedTuple):
    """Where a match's results come from, and what its score pad leads to."""

    record: Callable[[], Record]  # only its rules, its seats and its first scores are read
    results: Callable[[], Sequence[RoundResult]]
    show_standings: Action
    next_round: Action | None = None  # in place of the table's own
    review: Callable[[int], object] | None = None  # opens the last round, for this seat
    rush: Action = lambda: None  # the player is skipping to the result
    note: Callable[[], str] | None = None  # above the pad's buttons
    shared: bool = False  # several people read this screen, so it calls nobody "you"
    watching: bool = False  # nobody at this screen plays, so it has no say in going on


class Rounds:
    def __init__(self, app: App, link: SeatLink, mode: Mode, scores: Scorekeeping) -> None:
        self._app, self._mode, self._scores = app, mode, scores
        self._due: Action | None = None
        with_rounds = replace(
            mode,
            actions={TableAction.SCORES: self._show_scores, **mode.actions},
            prompt=lambda: mode.prompt() or self._prompt(),
            overlays=(self._draw_skip, *mode.overlays),
            on_tick=(self._follow_match, *mode.on_tick),
            on_round_over=self._round_over,
        )
        self.table = TableScene(app, link, with_rounds)
        view = link.position.view
        if view.round_number == 1 and not view.history:
            self._say(greeting(link.seats, view.starter))

    def when_uncovered(self, show: Action) -> None:
        """Calls `show` once no menu is over the table, unless the next round has begun by then."""
        self._due = show

    def _follow_match(self, elapsed: float) -> None:
        app, table = self._app, self.table
        if table.view.result is None:
            if table.score_pad is not None and table.score_pad in app.scenes:
                app.remove(table.score_pad)  # the others have gone on
            self._due = table.score_pad = None
        elif self._due is not None and app.scene is table:
            show, self._due = self._due, None
            show()

    def _round_over(self) -> None:
        if self.table.skipping:
            self._skip_past_result()
        else:
            self.when_uncovered(self._show_pad)
            self._mode.on_round_over()

    def _show_pad(self) -> None:
        table, scores = self.table, self._scores
        pad = Pad(table.view.rules, table.link.seats, tuple(scores.results()))
        result, seat = pad.results[-1], table.view.seat
        if table.view.is_public:
            seat = next((each for each in people_in(pad.seats) if each in result.shown), seat)
        may_skip = self._only_bots_are_left(result.out) and not result.winners
        # The public table has room for only one button beside the chief one.
        may_review = seat in result.shown and not (may_skip and table.view.is_public)
        actions = SheetActions(
            next_round=None if scores.watching else scores.next_round or table.next_round,
            show_standings=scores.show_standings,
            pause=partial(table.do, TableAction.PAUSE),
            show_rules=table.show_help,
            corner_key=table.corner_key,
            skip_to_result=self._skip if may_skip else None,
            review=partial(scores.review, seat) if scores.review and may_review else None,
            note=scores.note,
        )
        table.board.moment.cleared = True
        self._say(remarks(pad.seats, pad.results)[-1])
        table.score_pad = RoundResultScene(
            self._app, pad, self._reader(), actions, table.board.plan, table.draw_corners
        )
        self._app.push(table.score_pad)

    def _show_scores(self) -> None:
        board, scores = self.table.board, self._scores
        results = scores.results()[: board.view.round_number - (not board.moment.scored)]
        self._app.push(ScoresScene(self._app, scores.record(), results, self._reader()))

    def _reader(self) -> int | None:
        return None if self._scores.shared or self.table.view.is_public else self.table.view.seat

    def _prompt(self) -> Prompt | None:
        view = self.table.board.view
        if self.table.skipping:
            return Prompt(words.SKIPPING.format(round=view.round_number))
        return Prompt(words.WATCHING) if view.seat in view.out else None

    def _say(self, remark: Remark | None) -> None:
        if remark is not None and self._app.settings.talk:
            self.table.speech.say(remark.seat, partial(cast.said, varied(remark)))

    def _only_bots_are_left(self, out: Sequence[int]) -> bool:
        people = {self.table.view.seat, *people_in(self.table.link.seats)} - {NO_SEAT}
        return people <= set(out) and not self._scores.watching

    def _draw_skip(self, canvas: Canvas) -> None:
        board = self.table.board
        hidden = self.table.skipping or board.under_the_pad
        if not hidden and self._only_bots_are_left(board.view.out):
            rect = board.plan(canvas).skip
            button(canvas, "skip", rect, words.SKIP, self._skip, "primary", "last")

    def _skip(self) -> None:
        self._scores.rush()
        self.table.start_skipping()

    def _skip_past_result(self) -> None:
        table = self.table
        if table.view.result and table.view.result.winners:
            table.skipping = False
            self._scores.show_standings()
        else:
            table.link.ask_next_round()
