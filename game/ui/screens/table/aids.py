"""The coach at the table: the hint, and the odds on the call button."""

from game.coach.hint import hint
from game.coach.odds import call_odds
from game.core.moves import CALL, Move
from game.match.seat import SeatLink, SeatPosition
from game.presenter.turn import call_caption
from game.text import table as words
from game.text.hints import hint_sentence, risk_caption
from game.text.seats import subjects
from game.ui.screens.table.coach_query import CoachQuery
from game.ui.screens.table.hud import Prompt
from game.ui.toolkit.app import App


class Aids:
    def __init__(self, app: App, link: SeatLink, allowed: bool) -> None:
        self._app, self._link, self._allowed = app, link, allowed
        self._hint = CoachQuery(app.worker, hint)
        self._odds = CoachQuery(app.worker, call_odds)
        # The worker starts and loads the coach during the deal, so no first answer is slow.
        if not link.position.view.is_public:
            app.worker.submit(call_odds, link.position.view)

    @property
    def hinting(self) -> bool:
        return self._hint.waiting or self._hint.answer is not None

    @property
    def hinted_move(self) -> Move | None:
        return self._hint.answer.move if self._hint.answer else None

    def turn_began(self) -> None:
        position = self._link.position
        if self._allowed and self._app.settings.aid_odds and CALL in position.legal:
            self._odds.ask(position.view)

    def ask_hint(self) -> None:
        self._hint.ask(self._link.position.view)

    def poll(self) -> Move | None:
        """The hint's move, on the tick that it arrives."""
        odds, hinted = self._odds.arrived(), self._hint.arrived()
        if odds or hinted:
            self._app.redraw()
        return self.hinted_move if hinted else None

    def forget(self) -> None:
        self._hint.forget()
        self._odds.forget()

    def prompt(self) -> Prompt | None:
        if self._hint.answer is None:
            return Prompt(words.THINKING, "advice") if self._hint.waiting else None
        names = subjects(self._link.seats)
        word = words.call_word(self._link.notes)
        return Prompt(hint_sentence(self._hint.answer, names, word), "advice")

    def call_caption(self, position: SeatPosition) -> str:
        if CALL in position.legal and self._odds.answer is not None and self._app.settings.aid_odds:
            return risk_caption(self._odds.answer)
        return call_caption(position, self._link.seats)
