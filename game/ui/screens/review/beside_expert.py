"""A daily deal on the review's table, as the player played it and as Expert did with the cards."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Event, FRect

from game.career.daily import round_scores
from game.coach.keyframes import Keyframe
from game.core.moves import Move
from game.match.match import Match
from game.match.record import Record, Seat
from game.text import daily_result as words
from game.text import table as table_words
from game.text.language import Text
from game.text.seats import level_name
from game.ui.paint import theme
from game.ui.screens.review.moves import MovesScene
from game.ui.screens.review.session import ReviewSession
from game.ui.screens.review.top_moves import alike
from game.ui.screens.shared.badges import draw_move
from game.ui.screens.table.plan import PLATE
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas

_SEAT = 0
_ROW = 76


class _Side:
    """One way that the deal was played."""

    def __init__(self, app: App, key: str, name: Text, record: Record) -> None:
        self.key, self.name, match = key, name, Match.replay(record)
        self.scores = round_scores(match, _SEAT)
        self.session = ReviewSession(match, None, _SEAT, app.worker)
        self._keyframes: dict[int, list[Keyframe]] = {}

    def keyframes(self, round_number: int) -> list[Keyframe]:
        if round_number not in self._keyframes:
            self._keyframes[round_number] = self.session.keyframes(round_number)
        return self._keyframes[round_number]

    def turns(self, round_number: int) -> list[int]:
        """The places at which the player's turns begin."""
        return [
            place
            for place, (state, _, move, _) in enumerate(self.keyframes(round_number))
            if move is not None and state.to_move == _SEAT and state.slap_card is None
        ]

    def moves(self, round_number: int) -> list[Move | None]:
        return [self.keyframes(round_number)[place].move for place in self.turns(round_number)]


class BesideExpertScene(MovesScene):
    """The table shows one side at a time. A card for each shows its move at the same turn."""

    def __init__(self, app: App, experts: Record, own: Record | None, round_number: int) -> None:
        """`own` is None if the player's match has been deleted."""
        name = level_name("expert")
        seats = Seat(name, None, app.settings.emblem), *experts.seats[1:]
        self.shown = _Side(app, "expert", name, replace(experts, seats=seats))
        self._sides = [_Side(app, "own", words.YOUR_PLAY, own)] if own else []
        self._sides.append(self.shown)
        super().__init__(app, self.shown.session, way_back=words.BACK_TO_CALENDAR)
        self._open_at_first_difference(round_number)

    def _open_at_first_difference(self, number: int) -> None:
        self.use(self.shown.session, number)
        moves = zip(*(side.moves(number) for side in self._sides), strict=False)
        turn = next((turn for turn, each in enumerate(moves) if not alike(each[0], each[-1])), 0)
        self.go_to(next(iter(self.shown.turns(number)[turn:]), 0))

    def switch(self, side: _Side) -> None:
        """To the same turn or, if that side's round was over by then, to its end."""
        turns, turn = side.turns(self.round_number), self._turn()
        self.shown = side
        self.use(side.session, self.round_number)
        self.go_to(turns[turn] if turn is not None and turn < len(turns) else len(self.keyframes))

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        # The verdicts on the side in view come first.
        waiting = (side for side in (self.shown, *self._sides) if not side.session.is_done)
        if (side := next(waiting, None)) and side.session.advance():
            self.app.redraw()

    def key(self, event: Event) -> bool:
        if event.key != pygame.K_e:
            return super().key(event)
        self.switch(self._sides[self._sides.index(self.shown) - 1])
        return True

    def leave(self) -> None:
        for side in self._sides:
            side.session.stop_working()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left = self.board.plan(canvas).call.left
        for row, side in enumerate(self._sides):
            self._draw_side(canvas, FRect(left, 20 + row * (_ROW + 6), PLATE[0], _ROW), side)

    def _turn(self) -> int | None:
        """Which of the player's turns is due, or else was the latest. None at the round's end."""
        if self.place == len(self.keyframes) - 1:
            return None
        return max(0, sum(at <= self.place for at in self.shown.turns(self.round_number)) - 1)

    def _draw_side(self, canvas: Canvas, rect: FRect, side: _Side) -> None:
        key, is_shown = f"side {side.key}", side is self.shown
        touch = canvas.spot(key, rect, partial(self.switch, side), group="side")
        canvas.box(rect, theme.HOVER if touch.hovered else theme.NIGHT, 14, 0.85)
        canvas.box(rect, theme.SAFFRON if is_shown else theme.LINE, 14, line=2 if is_shown else 1)
        room, y = rect.inflate(-28, 0), rect.top + 18
        points = table_words.points(side.scores[self.round_number - 1])
        figure = canvas.text(points, (room.right, y), theme.SMALL, anchor="midright")
        ink, width = theme.SAFFRON_BRIGHT if is_shown else theme.CREAM, figure.x - room.x - 8
        canvas.text(side.name, (room.x, y), theme.SMALL, ink, "bold", "midleft", width)
        turn, moves, at = self._turn(), side.moves(self.round_number), (room.x, rect.bottom - 25)
        if turn is not None and turn < len(moves) and (move := moves[turn]) is not None:
            draw_move(canvas, move, at, room.width, side.session.notes.call_word)
        else:
            canvas.text(words.ROUND_OVER, at, theme.TINY, theme.MUTED, "regular", "midleft", room.w)
        if (touch.hovered or touch.focused) and not is_shown:
            canvas.tip = words.SWITCH_SIDE, rect
        if touch.focused:
            canvas.focus_ring(rect, 14)
