"""The mode of the lesson: a teacher who talks, points, and lets one move through."""

from functools import partial
from typing import assert_never

from pygame import FRect

from game.career.achievements import achievements
from game.coach.lesson import Lesson, Slip
from game.coach.lesson_script import PUPIL, TEACHER, ScriptedMove, Topic
from game.core.moves import Choice, Move, Play
from game.core.view import View
from game.match.host import Host
from game.match.record import Notes, Seat
from game.storage.settings.keys import CARD_ACTIONS, TableAction
from game.text import lesson as words
from game.text import seats, trail, window
from game.text.language import Text
from game.text.table import title_of
from game.ui.destinations import Destination, ToNewMatch, ToRulebook, ToTrail
from game.ui.paint import theme
from game.ui.screens.lesson.bubble import draw_arrow, draw_bubble
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from game.ui.screens.table.selection import matching
from game.ui.screens.table.tableau import Token, faces
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, button_width, icon_button
from game.ui.widgets.dialog import Answer, Dialog
from game.worker import InlineWorker

_EMBLEM = "owl"


class Teacher:
    def __init__(self, app: App) -> None:
        self._app, variant = app, app.settings.as_played(app.variant)
        notes = Notes(variant.title, variant.call_word, variant.caught_word)
        pupil = Seat(app.settings.name or seats.YOU, None, app.settings.emblem)
        teacher = Seat(seats.OPPONENTS[_EMBLEM], seats.TEACHER_LEVEL, _EMBLEM)
        self.lesson = lesson = Lesson(variant.name, variant.rules, (pupil, teacher), notes)
        self.speech = words.greeting()
        self._still_to_tell = words.house_rules(lesson.taught_rules, lesson.topics)
        self._introducing = True
        self._round_is_over = False
        self._helped = False  # with the throw that the pupil is left to find
        self._spoke_at = self._pointed_at = app.clock
        self.arrows: list[str] = []  # the keys of the spots that are pointed at
        mode = Mode(
            owner=self,
            hints=False,
            times_slaps=False,
            actions={
                TableAction.HINT: self._help,
                TableAction.RULES: partial(app.go, ToRulebook(lesson.taught_rules, lesson.notes)),
                TableAction.PAUSE: self._ask_to_leave,
            },
            buttons=(),  # the teacher's bubble has that corner
            attempt=self._attempt,
            heading=lambda view: [words.TITLE, title_of(lesson.notes)],
            prompt=self._prompt,
            pointed=self._pointed,
            overlays=[self._draw_speech, self._draw_buttons, self._draw_arrows],
            on_tick=[self._tick],
            on_round_over=self._round_over,
        )
        host = Host(lesson, InlineWorker(), bots={TEACHER: self._reply})
        self.table = TableScene(app, host.join(PUPIL), mode)

    def _attempt(self, move: Move) -> None:
        table, turn, lesson = self.table, self.table.turn, self.lesson
        if self._round_is_over:
            return
        if turn.is_mine:
            self._introducing = False
            self._helped |= bool(turn.selection.tokens)
        if turn.allows(move) and lesson.due and (slip := lesson.slip(move)) is not None:
            self._helped = True
            if slip is not Slip.WRONG_TAKE:
                turn.selection.clear()
            table.refuse(words.correction(slip, lesson.due.move, lesson.notes))
        elif table.play(move):
            self._helped = False

    def _tick(self, elapsed: float) -> None:
        table, view = self.table, self.table.board.view
        if table.turn.is_mine and self._introducing:
            # Somebody who reaches for the cards has read enough.
            self._introducing = not table.turn.selection.tokens
            if self._introducing and self._say(words.aim(view)):
                table.controls.focus = "next"
        if due := self._due():
            self._say(words.step(due, view, self.lesson.notes))
        targets = self._next_clicks()
        if not set(targets) <= set(self.arrows):
            self._pointed_at = self._app.clock
        self.arrows = targets

    def _help(self) -> None:
        self._helped, self.table.refused = self._due() is not None, ""

    def _round_over(self) -> None:
        self._round_is_over = True
        self._say(words.outcome(self.lesson.results[-1], self.lesson.rules, self.lesson.notes))
        self.table.controls.focus = "next"

    def _prompt(self) -> Prompt:
        table, due, by_keys = self.table, self._due(), self._app.pointer.keyboard
        if due is None:
            return Prompt("")
        hand, (missing, extra) = table.board.tableau.hand, self._to_change(due.move)
        keys = self._app.settings.keys
        key_of = {token: keys[action] for token, action in zip(hand, CARD_ACTIONS, strict=False)}
        if self._left_to_find(due):
            text: Text = words.FIND_IT
        elif extra:
            text = words.put_back(extra[0].card or 0, key_of[extra[0]] if by_keys else None)
        elif missing:
            to_press = [key_of[token] for token in missing]
            has_chip = len(missing) > 1 and not table.turn.selection.tokens
            text = words.lift(faces(missing), to_press if by_keys else None, has_chip)
        else:
            text = words.finish_move(due.move, self.lesson.notes, keys if by_keys else None)
        return Prompt(text, "advice")

    def _pointed(self) -> Move | None:
        due = self._due()
        return None if due is None or self._left_to_find(due) else due.move

    def _draw_speech(self, canvas: Canvas) -> None:
        plan, age = self.table.board.plan(canvas), self._app.clock - self._spoke_at
        draw_bubble(canvas, plan, plan.seats[TEACHER].plate, self.speech, self.lesson.progress, age)

    def _draw_buttons(self, canvas: Canvas) -> None:
        if self._round_is_over or (self._introducing and self.table.turn.is_mine):
            all_said = self.lesson.is_complete and not self._still_to_tell
            onward = words.FINISH if all_said else words.NEXT
            rect = FRect(0, 0, 260, 52).move_to(center=self.table.board.plan(canvas).prompt.center)
            label = words.SHOW_ME if self._introducing else onward
            button(canvas, "next", rect, label, self._go_on, "primary")
        skip = FRect(20, 88, button_width(canvas, words.SKIP), 40)
        button(canvas, "skip", skip, words.SKIP, self._app.pop, "quiet", size=theme.SMALL)
        beside = self.table.corner_buttons(TableAction.MUTE, TableAction.RULES)
        for place, (key, icon, tip, act) in enumerate(beside):
            icon_button(canvas, key, (skip.right + 28 + 48 * place, skip.centery), icon, tip, act)

    def _draw_arrows(self, canvas: Canvas) -> None:
        for key in self.arrows:
            if spot := self.table.controls.spots.get(key):
                lower = 12 if spot.group == "piles" else 0  # clear of the teacher's last move
                draw_arrow(canvas, spot.rect.move(0, lower), self._app.clock - self._pointed_at)

    def _reply(self, view: View) -> Move:
        assert self.lesson.due is not None
        return self.lesson.due.move

    def _due(self) -> ScriptedMove | None:
        """The move that the pupil is being asked for right now."""
        return self.lesson.due if self.table.turn.is_mine and not self._introducing else None

    def _left_to_find(self, due: ScriptedMove) -> bool:
        return due.topic is Topic.PRACTICE and not self._helped and any(self._to_change(due.move))

    def _to_change(self, move: Move) -> tuple[list[Token], list[Token]]:
        """The cards still to select, and those selected by mistake."""
        if not isinstance(move, Play):
            return [], []
        selected = self.table.turn.selection.tokens
        wanted = matching(move.cards, self.table.board.tableau.hand)
        missing = [token for token in wanted if token not in selected]
        return missing, [token for token in selected if token not in wanted]

    def _next_clicks(self) -> list[str]:
        move, board = self._pointed(), self.table.board
        match move:
            case None:
                return []
            case Play():
                return self._clicks_for(move)
            case Choice.SLAP:
                return [f"card {faces(board.tableau.hand).index(board.view.slap_card)}"]
            case Choice.CALL | Choice.KEEP:
                return [move.value]
            case _:
                assert_never(move)

    def _clicks_for(self, move: Play) -> list[str]:
        tableau = self.table.board.tableau
        missing, extra = self._to_change(move)
        if missing or extra:
            return [f"card {tableau.hand.index(token)}" for token in extra[:1] or missing]
        return ["stock" if move.take is None else f"pile {faces(tableau.latest).index(move.take)}"]

    def _say(self, speech: words.TeacherWords) -> bool:
        """Returns whether it is news."""
        news = speech != self.speech
        if news:
            self.speech, self._spoke_at = speech, self._app.clock
            self._app.redraw()
        return news

    def _go_on(self) -> None:
        if self._introducing:
            self._introducing = False
        elif self.lesson.is_complete and self._still_to_tell:
            self._say(self._still_to_tell.pop(0))
        elif self.lesson.is_complete:
            self._offer_match()
        else:
            self._round_is_over = False
            self._say(words.new_deal())
            self.table.next_round()

    def _ask_to_leave(self) -> None:
        answers = Answer(words.STAY, None, "primary"), Answer(words.SKIP, self._app.pop)
        self._app.push(Dialog(self._app, words.PAUSED, words.PAUSED_BODY, answers))

    def _offer_match(self) -> None:
        app = self._app
        trail_stop = ToTrail(achievements(app.progress).open_stops[-1].name)
        answers = (
            Answer(window.NOT_NOW, app.pop),
            Answer(words.SET_UP, partial(self._leave_for, ToNewMatch())),
            Answer(trail.FIRST_STOP, partial(self._leave_for, trail_stop), "primary"),
        )
        farewell = words.farewell(self.lesson.taught_rules, app.settings.keys)
        app.push(Dialog(app, words.READY, farewell, answers))

    def _leave_for(self, destination: Destination) -> None:
        self._app.go_home()
        self._app.go(destination)
