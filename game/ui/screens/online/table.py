"""The mode of a match that is hosted over the network. It goes on beneath every menu."""

from functools import partial

from pygame import FRect

from game.match.record import Record
from game.online.messages import Say, StandIn
from game.online.remote_seat import RemoteSeat
from game.online.situation import Status
from game.text import lobby as words
from game.text.isolation import isolated
from game.ui.paint import theme
from game.ui.screens.match.pause import PauseEntry, PauseScene
from game.ui.screens.match.rounds import Rounds, Scorekeeping
from game.ui.screens.online.chatter import Listener, PhrasesScene
from game.ui.screens.online.company import Company
from game.ui.screens.online.roster import RosterScene, absence
from game.ui.screens.online.standings import OnlineResultScene
from game.ui.screens.online.turn_clock import TurnClock
from game.ui.screens.table.chips import AllChipsScene
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.keys import TableAction
from game.ui.screens.table.mode import Mode
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button

_HURRY_BEHIND, _JUMP_BEHIND = 2, 10  # updates that wait to be acted out


class OnlineMatch:
    def __init__(self, app: App, company: Company, link: RemoteSeat) -> None:
        self._app, self._company, self._link = app, company, link
        self._listener = Listener(app, company.now.seat, company.now.phrases_said)
        self._clock = TurnClock(company.setup.turn_seconds)
        self._hand, self._was_my_turn = link.position.view.hand, False
        actions: dict[TableAction, Action] = {
            TableAction.PAUSE: self._pause,
            TableAction.SAY: self._choose_phrase,
        }
        if not company.setup.aids:
            actions[TableAction.HINT] = self._refuse_hint
        mode = Mode(
            owner=self,
            hints=company.setup.aids,
            aids=company.setup.aids,
            live=True,
            actions=actions,
            buttons=(TableAction.SAY, TableAction.SCORES, *Mode.buttons),
            prompt=self._prompt,
            overlays=[lambda canvas: self._clock.draw(canvas, self.table), self._draw_missing],
            on_tick=[self._tick],
            on_round_over=self._round_over,
        )
        scores = Scorekeeping(
            self._record, lambda: link.results, self._show_standings, note=self._clock.countdown
        )
        self._rounds = Rounds(app, link, mode, scores)
        self.table = self._rounds.table

    def _tick(self, elapsed: float) -> None:
        table, now = self.table, self._company.now
        self._catch_up()
        self._follow_turn()
        behind = table.board.busy or self._link.updates
        self._clock.follow(table, None if behind else now.deadline)
        self._listener.follow(now.phrases_said, table.speech)
        table.board.captions = {each.seat: absence(each) for each in now.people}

    def _catch_up(self) -> None:
        behind = len(self._link.updates)
        if behind >= _JUMP_BEHIND and not self.table.skipping:
            while self._link.receive():
                pass
            self.table.sit(self._link)
        elif behind >= _HURRY_BEHIND:
            self.table.board.hurry()

    def _follow_turn(self) -> None:
        """For a player who has something open over the table."""
        app, table = self._app, self.table
        if table.view.hand != self._hand:
            for scene in [each for each in app.scenes if isinstance(each, AllChipsScene)]:
                app.remove(scene)
        if table.turn.is_mine and not self._was_my_turn and app.scene is not table:
            app.notify(words.YOUR_TURN)
        self._hand, self._was_my_turn = table.view.hand, table.turn.is_mine

    def _prompt(self) -> Prompt | None:
        company, table, view = self._company, self.table, self.table.board.view
        if company.now.status is Status.RECONNECTING:
            return Prompt(words.RECONNECTING, "refusal")
        if table.board.busy or table.skipping or table.turn.is_mine:
            return None
        if view.result is not None:
            awaited = company.others(lambda each: not (each.ready or each.stood_in))
            return Prompt(words.waiting_for(awaited) if awaited else "")
        mover = company.person(view.to_move)
        if mover is None or mover.stood_in or mover.seat == view.seat:
            return None
        if not mover.present:
            return Prompt(words.WAITING_FOR_MISSING.format(name=isolated(mover.name)), "refusal")
        only_watches = view.seat in view.out or view.seat == view.caller
        return None if only_watches else Prompt(words.waiting_for([mover.name]))

    def _draw_missing(self, canvas: Canvas) -> None:
        company, plan = self._company, self.table.board.plan(canvas)
        if company.now.status is not Status.SEATED or company.now.finished:
            return
        for person in company.now.people:
            if company.now.may(StandIn(person.seat)):
                rect = FRect(0, 0, 188, 42).move_to(center=plan.seats[person.seat].fan.center)
                key = f"stand in {person.seat}"
                act = partial(company.client.ask, StandIn(person.seat))
                rect.x += 24 if canvas.mirrored else -24  # over the cards, which are not mirrored
                button(canvas, key, rect, words.LET_BOT_PLAY, act, size=theme.SMALL)

    def _record(self) -> Record:
        setup, seats = self._company.setup, tuple(self._link.seats)
        return Record(setup.variant, setup.rules, seats, (0,) * len(seats), notes=setup.notes)

    def _round_over(self) -> None:
        view = self.table.view
        if view.seat in view.out and self._company.others(lambda each: each.present):
            self._link.ask_next_round()  # somebody who only watches holds nobody up

    def _show_standings(self) -> None:
        match = self._company.now.finished  # it comes a message behind the last move
        if match and self._app.scene is self.table:
            self._app.push(OnlineResultScene(self._app, self._company, match))
        else:
            self._rounds.when_uncovered(self._show_standings)

    def _refuse_hint(self) -> None:
        self.table.refused = words.NO_HINTS

    def _choose_phrase(self) -> None:
        self._app.push(
            PhrasesScene(self._app, lambda phrase: self._company.client.ask(Say(phrase)))
        )

    def _pause(self) -> None:
        app, company = self._app, self._company
        roster, leave = RosterScene(app, company), partial(company.ask_to_leave, app.go_home)
        entries = (
            PauseEntry("people", words.WHO_IS_HERE, "people", partial(app.push, roster)),
            PauseEntry("give up", words.LEAVE_FOR_GOOD, "close", partial(leave, for_good=True)),
            PauseEntry("leave", words.LEAVE_FOR_NOW, "exit", leave),
        )
        app.push(PauseScene(app, self.table.show_help, entries, words.PLAY_GOES_ON))
