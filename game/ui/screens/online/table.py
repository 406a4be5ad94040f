"""The mode of a match that is hosted over the network. It goes on beneath every menu."""

from functools import partial

from pygame import FRect

from game.match.record import Record
from game.online.messages import Back, Say, StandIn
from game.online.remote_seat import RemoteSeat
from game.online.situation import Status
from game.presenter.at_table import waiting
from game.presenter.lobby import absence
from game.presenter.seat_requests import offers, own_standing
from game.storage.settings.keys import TableAction
from game.text import lobby as words
from game.text import seat_requests
from game.ui.paint import theme
from game.ui.screens.match.pause import PauseEntry, PauseScene
from game.ui.screens.match.rounds import Rounds, Scorekeeping
from game.ui.screens.online.chatter import Listener, PhrasesScene
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.lobby_page import LobbyPage
from game.ui.screens.online.seat_requests import choose_offer
from game.ui.screens.online.standings import OnlineResultScene
from game.ui.screens.online.turn_clock import TurnClock
from game.ui.screens.table.chips import AllChipsScene
from game.ui.screens.table.hud import Prompt
from game.ui.screens.table.mode import Mode
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button

_HURRY_BEHIND, _JUMP_BEHIND = 2, 10  # updates that wait to be acted out
_LAST_PAD_SECONDS = 8


class OnlineMatch:
    """`show_lobby` closes the match once it is over, for a change of players or rules."""

    def __init__(
        self, app: App, connection: Connection, link: RemoteSeat, show_lobby: Action
    ) -> None:
        self._app, self._connection, self._link, self._show_lobby = (
            app,
            connection,
            link,
            show_lobby,
        )
        now, setup, view = connection.now, connection.setup, link.position.view
        self._is_screen = now.me is not None and now.me.screen
        self._listener = Listener(app, now)
        self._clock = TurnClock(setup.turn_seconds)
        self._hand, self._was_my_turn = view.hand, False
        self._last_pad_shown = 0.0  # seconds
        self._waiting_page: LobbyPage | None = None
        actions: dict[TableAction, Action] = {
            TableAction.PAUSE: self._pause,
            TableAction.PLAYERS: self._show_players,
        }
        if not self._is_screen:
            actions[TableAction.SAY] = self._choose_phrase
        if not (setup.aids or view.is_public):
            actions[TableAction.HINT] = self._refuse_hint
        # A player finds the others and the link in the pause menu, and a room should see them.
        first = TableAction.PLAYERS if self._is_screen else TableAction.SAY
        mode = Mode(
            owner=self,
            hints=setup.aids,
            aids=setup.aids,
            live=True,
            slap_seconds=lambda: connection.setup.slap_seconds,
            actions=actions,
            buttons=(first, TableAction.SCORES, *Mode.buttons),
            prompt=self._prompt,
            overlays=[self._draw_clock, self._draw_stand_ins, self._draw_own_standing],
            on_tick=[self._tick],
            on_round_over=self._round_over,
        )
        scores = Scorekeeping(
            self._record,
            lambda: link.results,
            self._show_standings,
            note=self._clock.countdown,
            watching=view.is_public,
        )
        self._rounds = Rounds(app, link, mode, scores)
        self.table = self._rounds.table

    def wait_for_players(self) -> None:
        """Shows the invitation until everybody is back, as its link may have changed."""
        self._waiting_page = LobbyPage(self._app, self._connection)
        self._app.push(self._waiting_page)

    def _show_players(self) -> None:
        self._app.push(LobbyPage(self._app, self._connection))

    def _tick(self, elapsed: float) -> None:
        table, now = self.table, self._connection.now
        self._catch_up()
        self._follow_turn()
        behind = table.board.busy or self._link.updates
        self._clock.follow(table, None if behind else now.deadline)
        self._listener.follow(now, table.speech)
        table.board.captions = {each.seat: absence(each) for each in now.people}
        table.board.covered_hands = {
            each.seat for each in now.people if now.may(StandIn(each.seat))
        }
        if self._app.scene is self._waiting_page and not self._connection.others(absence):
            self._app.pop()
        if self._is_screen and now.finished and self._app.scene is table.score_pad:
            self._last_pad_shown += elapsed
            if self._last_pad_shown > _LAST_PAD_SECONDS:  # nobody is at the keys to go on
                self._app.pop()
                self._show_standings()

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
        now, table, view = self._connection.now, self.table, self.table.board.view
        if now.status is Status.RECONNECTING:
            return Prompt(words.RECONNECTING, "refusal")
        if now.may(Back()) and not view.is_public:
            return Prompt("")  # its button lies here
        if table.board.busy or table.skipping or table.turn.is_mine:
            return None
        awaited = waiting(now, view)
        if awaited is None or (view.is_public and not (awaited.is_warning or view.result)):
            return None
        return Prompt(awaited.text, "refusal" if awaited.is_warning else "plain")

    def _draw_clock(self, canvas: Canvas) -> None:
        self._clock.draw(canvas, self.table)

    def _draw_stand_ins(self, canvas: Canvas) -> None:
        connection, board = self._connection, self.table.board
        for seat, place in enumerate(() if board.under_the_pad else board.plan(canvas).seats):
            if seat in board.covered_hands:
                rect = FRect(0, 0, 188, 42).move_to(center=place.fan.move(0, -8).center)
                rect.x += 24 if canvas.mirrored else -24  # over the cards, which are not mirrored
                act = partial(connection.client.ask, StandIn(seat))
                button(canvas, f"stand in {seat}", rect, words.LET_BOT_PLAY, act, size=theme.SMALL)

    def _draw_own_standing(self, canvas: Canvas) -> None:
        """For somebody who watches, or for whom a bot is playing."""
        app, connection, board = self._app, self._connection, self.table.board
        now, plan = connection.now, board.plan(canvas)
        if board.under_the_pad or not offers(now):
            return
        if not board.view.is_public:
            if now.may(Back()):
                rect = plan.skip.move_to(center=plan.prompt.center)
                back = partial(connection.client.ask, Back())
                button(canvas, "come back", rect, seat_requests.BACK, back, "primary", "play")
            return
        choose, room = partial(choose_offer, app, connection), plan.beside_go_on
        label = seat_requests.ASK if now.wishes else seat_requests.YOUR_SEAT
        button(canvas, "my seat", plan.go_on, label, choose, "quiet", "cards")
        standing = "" if board.moment.result else own_standing(now)  # subtitles go there
        top = room.centery - canvas.paragraph_height(standing, room.w, theme.TINY) / 2
        canvas.paragraph(standing, (room.centerx, top), room.w, theme.TINY, anchor="midtop")

    def _record(self) -> Record:
        link, seats = self._link, tuple(self._link.seats)
        variant, rules = self._connection.setup.variant, link.position.view.rules
        return Record(variant, rules, seats, (0,) * len(seats), notes=link.notes)

    def _round_over(self) -> None:
        view = self.table.view
        if view.seat in view.out and self._connection.others(lambda each: each.present):
            self._link.ask_next_round()  # somebody who only watches holds nobody up

    def _show_standings(self) -> None:
        app, view = self._app, self.table.view
        match = self._connection.now.finished  # it comes a message behind the last move
        if match and app.scene is self.table:
            seat = None if view.is_public else view.seat
            app.push(OnlineResultScene(app, self._connection, match, seat, self._show_lobby))
        else:
            self._rounds.when_uncovered(self._show_standings)

    def _refuse_hint(self) -> None:
        self.table.refused = words.NO_HINTS

    def _choose_phrase(self) -> None:
        ask = self._connection.client.ask
        self._app.push(PhrasesScene(self._app, lambda phrase: ask(Say(phrase))))

    def _pause(self) -> None:
        app = self._app
        leave = partial(self._connection.ask_to_leave, app.go_home)

        def show_players() -> None:
            app.pop()
            self._show_players()

        entries = (
            PauseEntry("people", words.WHO_IS_HERE, "people", show_players),
            PauseEntry("give up", words.LEAVE_FOR_GOOD, "close", partial(leave, for_good=True)),
            PauseEntry("leave", words.LEAVE_FOR_NOW, "exit", leave),
        )
        app.push(PauseScene(app, self.table.show_help, entries, words.PLAY_GOES_ON))
