"""A review on the table: step through the moves, with a verdict on each of the player's own."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.coach.review import JudgedMove
from game.coach.verdict import Label, Verdict
from game.core.moves import Move, Play
from game.text import review as words
from game.text.language import Text
from game.text.table import round_and_goal
from game.text.variants import shown
from game.ui.destinations import ToRulebook
from game.ui.paint import theme
from game.ui.screens.review import transport
from game.ui.screens.review.retry import try_again
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.review.top_moves import draw_top_moves
from game.ui.screens.review.verdict_card import draw_verdict
from game.ui.screens.table import hud
from game.ui.screens.table.board import Board
from game.ui.screens.table.hud import CornerButton, Prompt
from game.ui.screens.table.layout import Highlights
from game.ui.screens.table.plan import PLATE, TablePlan
from game.ui.screens.table.selection import matching
from game.ui.screens.table.tableau import Token
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button


class MovesScene(Scene):
    default_focus = "next"

    def __init__(
        self,
        app: App,
        session: ReviewSession,
        start: JudgedMove | None = None,
        way_back: Text = "",
    ) -> None:
        super().__init__(app)
        self._way_back = way_back
        self.shows_hands = False
        self.use(session, start.round_number if start else min(session.rounds))
        if start:
            self.go_to(self._place_of(start))

    @property
    def judged(self) -> JudgedMove | None:
        """The verdict on the move that is due, if it is the reviewed seat's."""
        return self.session.judged.get((self.round_number, self.keyframes[self.place].number))

    def use(self, session: ReviewSession, round_number: int) -> None:
        """Shows the start of one of that session's rounds."""
        self.session, self.place = session, 0
        self._enter(round_number)
        view = self.keyframes[0].state.view(session.seat)
        self.board = Board(self.app, session.seats, session.notes, view)

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.keyframes) - 1))
        self.board.reveal(None)
        self.board.show(self.keyframes[self.place].state.view(self.session.seat))
        self._reveal()

    def step_on(self) -> None:
        if self.place == len(self.keyframes) - 1:
            self.turn_round(1)
            return
        if self.board.busy:
            self.go_to(self.place)
        events = self.keyframes[self.place].events
        self.place += 1
        self.board.act_out(events, self.keyframes[self.place].state.view(self.session.seat))
        self._reveal()

    def step_back(self) -> None:
        if self.place:
            self.go_to(self.place - 1)
        elif self.round_number - 1 in self.session.rounds:
            self._enter(self.round_number - 1)
            self.go_to(len(self.keyframes) - 1)

    def turn_round(self, step: int) -> None:
        if self.round_number + step in self.session.rounds:
            self._enter(self.round_number + step)
            self.go_to(0)

    def seek_fault(self, step: int) -> None:
        if (fault := self._fault(step)) is None:
            self.app.notify(words.NO_MORE_FAULTS)
        else:
            self._enter(fault.round_number)
            self.go_to(self._place_of(fault))

    def toggle_hands(self) -> None:
        if self.round_number == self.session.secret_round:
            self.app.notify(words.STILL_SECRET)
        else:
            self.shows_hands = not self.shows_hands
            self._reveal()

    def retry(self) -> None:
        if self.judged is None:
            self.app.notify(words.RETRY_OWN_MOVES)
        else:
            try_again(self.app, self.session, self.judged)

    def update(self, elapsed: float) -> None:
        self.board.update(elapsed)

    def animate(self, elapsed: float) -> None:
        judged = None if self.board.busy else self.judged
        self.board.animate(elapsed, self._highlights(judged.verdict) if judged else None)

    def pressed(self) -> None:
        self.board.hurry()

    def key(self, event: Event) -> bool:
        event = self.app.canvas.mirror.key(event)  # the arrows follow the unmirrored controls
        actions: dict[int, Action] = {
            pygame.K_RIGHT: self.step_on,
            pygame.K_LEFT: self.step_back,
            pygame.K_DOWN: partial(self.seek_fault, 1),
            pygame.K_UP: partial(self.seek_fault, -1),
            pygame.K_PAGEDOWN: partial(self.turn_round, 1),
            pygame.K_PAGEUP: partial(self.turn_round, -1),
            pygame.K_HOME: partial(self.go_to, 0),
            pygame.K_END: partial(self.go_to, len(self.keyframes)),
            pygame.K_a: self.toggle_hands,
            pygame.K_t: self.retry,
        }
        if event.key in actions:
            actions[event.key]()
        return event.key in actions

    def show_help(self) -> None:
        record = self.session.rounds[self.round_number]
        self.app.go(ToRulebook(record.rules, record.notes))

    def draw(self, canvas: Canvas) -> None:
        board, session = self.board, self.session
        plan = board.plan(canvas)
        judged = None if board.busy else self.judged
        board.draw(canvas)
        if judged:
            verdict, call_word = judged.verdict, session.notes.call_word
            rect = FRect(plan.prompt.topleft, (plan.prompt.w, plan.chips.bottom - plan.prompt.top))
            draw_verdict(canvas, rect, verdict, session.names, call_word, judged.mark)
            draw_top_moves(canvas, plan, verdict, call_word)
            transport.draw_chance(canvas, plan, verdict)
        elif not board.busy:
            hud.draw_prompt(canvas, plan.prompt, Prompt(self._narration()))
        self._draw_controls(canvas, plan)
        if session.seat not in board.view.out:
            hud.draw_total(canvas, plan.total, board.view, board.hand_total(), None)
        back = CornerButton("back", "back", self._way_back or words.BACK_TO_SUMMARY, self.back)
        goal = round_and_goal(self.round_number, board.view.rules)
        hud.draw_corners(canvas, [words.REVIEW, shown(session.notes.title), goal], back, [])
        board.draw_above(canvas)

    def _enter(self, round_number: int) -> None:
        self.round_number, self.keyframes = round_number, self.session.keyframes(round_number)

    def _place_of(self, move: JudgedMove) -> int:
        return [keyframe.number for keyframe in self.keyframes].index(move.number)

    def _reveal(self) -> None:
        shown = self.shows_hands and self.round_number != self.session.secret_round
        self.board.reveal(self.keyframes[self.place].state.hands if shown else None)

    def _fault(self, step: int) -> JudgedMove | None:
        here = self.round_number, self.keyframes[self.place].number
        faults = [move for move in self.session.review.moves if move.is_fault]
        if step > 0:
            return next((move for move in faults if move[:2] > here), None)
        return next((move for move in reversed(faults) if move[:2] < here), None)

    def _narration(self) -> Text:
        view, session = self.board.view, self.session
        if view.result is not None:
            return words.round_ending(view.result, session.names)
        if self.place == len(self.keyframes) - 1:
            return words.END_OF_RECORD
        return words.to_move(view, session.names)

    def _highlights(self, verdict: Verdict) -> Highlights:
        """The move that was played is lifted, and a better one glows blue."""
        thrown, taken, drew = self._tokens(verdict.move)
        highlights = Highlights(thrown, offered=taken, barred=self.board.untakeable())
        glow = theme.SAFFRON if drew else None
        if verdict.label is Label.BEST:
            return highlights._replace(stock_glow=glow)
        thrown, taken, drew = self._tokens(verdict.best.move)
        return highlights._replace(pointed=thrown + taken, stock_glow=theme.SKY if drew else glow)

    def _tokens(self, move: Move) -> tuple[list[Token], list[Token], bool]:
        """The throw, the take from the pile, and whether the take is from the stock."""
        if not isinstance(move, Play):
            return [], [], False
        tableau, covered = self.board.tableau, self.board.untakeable()
        swapped = [t for t, card in self.board.moment.swappable().items() if (card,) == move.cards]
        within_reach = swapped + [token for token in tableau.latest if token not in covered]
        taken = [] if move.take is None else matching((move.take,), within_reach)
        return matching(move.cards, tableau.hand), taken, move.take is None

    def _draw_controls(self, canvas: Canvas, plan: TablePlan) -> None:
        rounds, number, last = self.session.rounds, self.round_number, len(self.keyframes) - 1
        secret = number == self.session.secret_round
        moves = {
            place: move
            for place, keyframe in enumerate(self.keyframes)
            if (move := self.session.judged.get((number, keyframe.number)))
        }
        controls = transport.Transport(
            round_number=number,
            place=self.place,
            last=last,
            moves=moves,
            go_to=self.go_to,
            rounds=[(partial(self.turn_round, s), number + s in rounds) for s in (-1, 1)],
            steps=[
                (partial(self.seek_fault, -1), self._fault(-1) is not None),
                (self.step_back, self.place > 0 or number - 1 in rounds),
                (self.step_on, self.place < last or number + 1 in rounds),
                (partial(self.seek_fault, 1), self._fault(1) is not None),
            ],
        )
        transport.draw_transport(canvas, plan, controls)
        rect = FRect(plan.call.left, plan.call.bottom - 52, PLATE[0], 52)
        may_retry = self.judged is not None and not secret
        button(canvas, "retry", rect, words.TRY_AGAIN, self.retry, "primary", "reset", may_retry)
        shown = self.shows_hands and not secret
        label, icon = (words.HIDE_HANDS, "eye_off") if shown else (words.SHOW_HANDS, "eye")
        button(canvas, "hands", plan.tools, label, self.toggle_hands, "quiet", icon, not secret)
