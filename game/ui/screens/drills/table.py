"""The mode of one drill. A wrong move is not made, and a right one is."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.bots.beliefs import known_cards
from game.bots.greedy import greedy
from game.career.drills.book import DrillBook, Entry
from game.core.moves import CALL, Move
from game.core.scoring import clockwise
from game.core.view import View
from game.dealing import seats_for
from game.match.host import Host
from game.match.match import Match
from game.storage.settings.keys import TableAction
from game.text import drills as words
from game.text import table as table_words
from game.text import window
from game.text.hints import hint_sentence
from game.text.language import Text
from game.text.seats import subjects
from game.text.tactics import tactic_words
from game.ui.screens.drills.looks import LOOKS
from game.ui.screens.drills.result import HEIGHT, Result, draw_result, draw_stakes
from game.ui.screens.drills.sitting import Sitting
from game.ui.screens.shared.seating import notes_for
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.mode import Mode
from game.ui.screens.table.scene import TableScene
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.worker import InlineWorker


class DrillPlay:
    def __init__(self, app: App, entries: Sequence[Entry], place: int) -> None:
        self._app, self._entries, self._place = app, entries, place
        self.entry, self._book = entries[place], DrillBook(app.progress)
        match = _seated(app, self.entry)
        idle = dict.fromkeys(range(len(match.seats)), greedy)  # nobody else gets to move
        link = Host(match, InlineWorker(), idle).join(match.state.to_move)
        self.sitting = Sitting(self._book, self.entry, link.position.view, app.worker)
        self._result: Result | None = None
        self._result_since = 0.0
        mode = Mode(
            owner=self,
            place=LOOKS[self.entry.theme].place,
            deals=False,
            hints=False,
            aids=False,
            times_slaps=False,
            actions={
                TableAction.HINT: self._show_answer,
                TableAction.PREVIOUS_DRILL: partial(self._open, place - 1),
                TableAction.NEXT_DRILL: partial(self._open, place + 1),
                TableAction.BACK_TO_DRILLS: app.pop,
            },
            way_out=TableAction.BACK_TO_DRILLS,
            attempt=self._attempt,
            heading=self._heading,
            prompt=self._prompt,
            pointed=self._pointed,
            overlays=[self._draw],
            bots_may_move=lambda: False,
            on_tick=[self._tick],
            on_close=self.sitting.close,
        )
        self.table = TableScene(app, link, mode)
        self.table.board.reveal(known_cards(link.position.view))

    def _attempt(self, move: Move) -> None:
        table, sitting = self.table, self.sitting
        meant = table.turn.allows(move) and not table.accidental_call(move)
        if sitting.made is not None:
            if table.turn.is_deciding_slap:
                table.play(move)
        elif meant and not sitting.drill.accepts(move):
            table.turn.selection.clear()
            table.refuse(sitting.refuse(move))
            if sitting.is_stuck:
                self._show_answer()
        elif table.play(move):
            sitting.make(move)

    def _show_answer(self) -> None:
        if self.sitting.made is None and self.table.turn.is_mine:
            self.table.refused = ""
            self.sitting.show_answer()
            self.table.turn.lay_out(self.sitting.drill.answer)

    def _tick(self, elapsed: float) -> None:
        app, table, sitting = self._app, self.table, self.sitting
        if sitting.why and sitting.why.arrived():
            app.redraw()
        acted = sitting.made and not (table.board.busy or table.turn.is_mine)  # with any slap
        if acted and sitting.explanation and self._result is None:
            ending = table.view.result
            caught = bool(ending and ending.catchers and sitting.made is CALL)
            self._result = sitting.result(subjects(table.link.seats), caught)
            self._result_since = app.clock
            table.shows_controls, table.controls.focus = False, "next"
            app.audio.play("bonus" if self._result.solved else "turn")
            app.redraw()

    def _heading(self, view: View) -> list[Text]:
        entry, title = self.entry, table_words.title_of(self.table.link.notes)
        place = words.place(self._place + 1, len(self._entries), entry.grade)
        if entry.tactic:
            return [window.TACTICS, place, tactic_words(entry.tactic).title]
        if entry.theme:
            return [words.theme_words(entry.theme).title, place, title]
        return [words.OWN_TITLE, place, table_words.round_and_goal(view.round_number, view.rules)]

    def _prompt(self) -> Prompt | None:
        link, turn, sitting = self.table.link, self.table.turn, self.sitting
        if sitting.made is not None:
            return None if turn.is_deciding_slap else Prompt("")
        if sitting.answer_shown and sitting.explanation:
            names, word = subjects(link.seats), table_words.call_word(link.notes)
            return Prompt(hint_sentence(sitting.explanation.hint, names, word), "advice")
        if sitting.answer_shown:
            return Prompt(table_words.THINKING, "advice")
        return None if turn.selection.tokens else Prompt(sitting.question())

    def _pointed(self) -> Move | None:
        sitting = self.sitting
        return sitting.drill.answer if sitting.answer_shown and sitting.made is None else None

    def _draw(self, canvas: Canvas) -> None:
        if self._result is not None:
            self._draw_result(canvas, self._result)
        elif self.sitting.made is None:
            self._draw_brief(canvas)

    def _draw_brief(self, canvas: Canvas) -> None:
        table, plan, view = self.table, self.table.board.plan(canvas), self.table.view
        room = FRect(plan.actions.topleft, (plan.actions.w, plan.call.top - 12 - plan.actions.top))
        stakes = words.stakes(view.rules)
        if len(playing := clockwise(view.seat, len(view.scores), view.out)) > 2:
            stakes.append(words.plays_next(subjects(table.link.seats)[playing[1]]))
        draw_stakes(canvas, room, stakes)
        rect = FRect(plan.tools.topleft, (plan.tools.width - 52, plan.tools.height))
        label = words.SHOW_ANSWER
        button(canvas, "answer", rect, label, self._show_answer, "quiet", "hint", group="tools")

    def _draw_result(self, canvas: Canvas, result: Result) -> None:
        table = self.table
        plan, word = table.board.plan(canvas), table_words.call_word(table.link.notes)
        table.draw_corners(canvas)
        card = FRect(plan.prompt.left - 8, plan.prompt.top + 6, plan.prompt.width + 16, HEIGHT)
        if table.view.result is not None:  # the piles are done with, and the player's score is here
            card = card.inflate(0, 44).move_to(center=plan.pile)
        draw_result(canvas, card, result, word, self._app.clock - self._result_since)
        place = self._next_place()
        if place is None:
            button(canvas, "next", plan.call, words.FINISH, self._app.pop, "primary")
        else:
            button(canvas, "next", plan.call, words.NEXT, partial(self._open, place), "primary")

    def _next_place(self) -> int | None:
        """The next that would count or, after mere practice, simply the next."""
        for place, entry in enumerate(self._entries[self._place + 1 :], self._place + 1):
            if not self.sitting.counted or self._book.status(entry).is_open(date.today()):
                return place
        return None

    def _open(self, place: int) -> None:
        if 0 <= place < len(self._entries):
            self._app.replace(DrillPlay(self._app, self._entries, place).table)


def _seated(app: App, entry: Entry) -> Match:
    """A shipped drill is given the player's name, and some opponents."""
    drill = entry.drill
    match, record = drill.match(), drill.record
    if entry.theme is None:
        return match
    seat, levels = match.state.to_move, tuple(each.level or "" for each in record.seats[1:])
    seats = seats_for(app.settings.name, levels, int(entry.key, 16))
    turned = (*seats[-seat:], *seats[:-seat])
    return Match.replay(replace(record, seats=turned, notes=notes_for(app, record.variant)))
