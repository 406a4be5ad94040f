"""The mode of a second try at a position from a review. Nothing of it is saved."""

from concurrent.futures import Future

from pygame import FRect

from game.coach.keyframes import rewound
from game.coach.review import JudgedMove
from game.coach.verdict import Verdict, judge
from game.core.moves import Move
from game.core.view import View
from game.match.host import Host
from game.storage.settings.keys import TableAction
from game.text import review as words
from game.text.language import Text
from game.text.table import round_and_goal
from game.ui.paint import theme
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.review.verdict_card import draw_verdict
from game.ui.screens.shared.badges import COLOURS, badge, draw_move
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import PADDING, sheet

_WIDTH = 800
_CARD = 120


def try_again(app: App, session: ReviewSession, move: JudgedMove) -> None:
    if move.round_number == session.secret_round:
        app.notify(words.NO_RETRY_YET)
    else:
        app.push(Retry(app, session, move).table)


class Retry:
    def __init__(self, app: App, session: ReviewSession, first: JudgedMove) -> None:
        self._app, self.session, self.first = app, session, first
        self.second: Verdict | None = None
        self._judging: Future[Verdict] | None = None
        self._compared = self._ended = False
        self.first_result = session.keyframes(first.round_number)[-1].state.result
        match = rewound(session.rounds[first.round_number], session.keyframe_at(first))
        host = Host(match, app.worker)
        mode = Mode(
            owner=self,
            deals=False,  # the player has seen these cards
            times_slaps=False,
            actions={TableAction.PAUSE: self._pause},
            attempt=self._attempt,
            heading=self._heading,
            prompt=self._prompt,
            bots_may_move=lambda: self._compared,
            on_tick=[self._tick],
            on_round_over=self._round_over,
            on_close=host.close,
        )
        self.table = TableScene(app, host.join(session.seat), mode)

    def once_more(self) -> None:
        self._app.replace(Retry(self._app, self.session, self.first).table)

    def _attempt(self, move: Move) -> None:
        before = self.table.view
        if self.table.play(move) and self._judging is None:
            self._judging = self._app.worker.submit(judge, before, move)

    def _tick(self, elapsed: float) -> None:
        if self._judging is not None and self._judging.done():
            self.second = self._judging.result()
        due = self._ended or not self._compared
        if self.second is not None and due and not self.table.board.busy:
            self._compared, self._ended = True, False
            self._app.push(ComparisonScene(self._app, self, self.second))

    def _round_over(self) -> None:
        self._ended = True

    def _heading(self, view: View) -> list[Text]:
        goal = round_and_goal(self.first.round_number, view.rules)
        return [words.TRY_AGAIN, words.NOT_SAVED, goal]

    def _prompt(self) -> Prompt | None:
        turn = self.table.turn
        if self._judging is None and turn.is_mine and not turn.selection.tokens:
            return Prompt(words.retry_prompt(self.first.verdict, self.session.notes.call_word))
        return None

    def _pause(self) -> None:
        app = self._app
        if self._judging is None:
            app.pop()  # nothing has been tried, so nothing is lost
            return
        answers = (
            Answer(words.KEEP_PLAYING),
            Answer(words.ONCE_MORE, self.once_more),
            Answer(words.BACK_TO_REVIEW, app.pop, "primary"),
        )
        app.push(Dialog(app, words.TRY_AGAIN, words.PAUSED, answers))


class ComparisonScene(Scene):
    """The new choice beside the old one and, once the round is over, the two scores."""

    overlay = True

    def __init__(self, app: App, retry: Retry, second: Verdict) -> None:
        super().__init__(app)
        self._retry, self._second = retry, second
        self._result = retry.table.view.result
        self.default_focus = "play on" if self._result is None else "review"

    def back(self) -> None:
        if self._result is None:
            self.app.pop()
        else:
            self._to_review()

    def draw(self, canvas: Canvas) -> None:
        session, first = self._retry.session, self._retry.first.verdict
        outcome, width = self._outcome(), _WIDTH - 2 * PADDING
        extra = canvas.paragraph_height(outcome, width) + 20 if outcome else 0
        room = sheet(canvas, _WIDTH, 2 * PADDING + 56 + _CARD + 76 + extra + HEIGHT)
        title = words.comparison(first, self._second)
        colour = COLOURS[self._second.label]
        canvas.text(title, room.topleft, theme.HEADING, colour, "bold", width=room.width)
        card = FRect(room.left, room.top + 56, room.width, _CARD)
        draw_verdict(canvas, card, self._second, session.names, session.notes.call_word)
        self._draw_first(canvas, FRect(room.left, card.bottom + 14, room.width, 44), first)
        if outcome:
            canvas.paragraph(outcome, (room.left, card.bottom + 76), width)
        answers = [
            ("once more", words.ONCE_MORE, self._once_more),
            ("review", words.BACK_TO_REVIEW, self._to_review),
            *([("play on", words.PLAY_ON, self.app.pop)] if self._result is None else []),
        ]
        each = (room.width - 2 * 12) / 3
        for place, (key, label, action) in enumerate(answers, 3 - len(answers)):
            rect = FRect(room.left + place * (each + 12), room.bottom - HEIGHT, each, HEIGHT)
            button(canvas, key, rect, label, action, "primary" if place == 2 else "normal")

    def _draw_first(self, canvas: Canvas, row: FRect, first: Verdict) -> None:
        y, call_word = row.centery, self._retry.session.notes.call_word
        canvas.text(words.FIRST_TIME, (row.left + 84, y), theme.SMALL, theme.MUTED, anchor="center")
        draw_move(canvas, first.move, (row.left + 186, y), 230, call_word)
        summary = words.label_and_cost(first)
        shown = canvas.text(summary, (row.right - 8, y), theme.SMALL, anchor="midright", width=270)
        badge(canvas, first.label, (shown.left - 20, y), 24)

    def _outcome(self) -> str:
        now, then, seat = self._result, self._retry.first_result, self._retry.session.seat
        if now is None:
            return ""
        return words.retry_outcome(now, then, seat, self._retry.table.view.rules)

    def _once_more(self) -> None:
        self.app.pop()
        self._retry.once_more()

    def _to_review(self) -> None:
        self.app.pop()
        self.app.pop()
