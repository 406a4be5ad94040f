"""The player's connection to a table on the network, shared by its lobby and its matches."""

from collections.abc import Callable

from game.core.view import NO_SEAT
from game.online.client import Client
from game.online.messages import Configure, Person
from game.online.rights import Stage
from game.online.setup import TableSetup
from game.online.situation import Situation, Status
from game.presenter.lobby import arrivals, news
from game.text import lobby as words
from game.text.language import Text
from game.ui.toolkit.app import App
from game.ui.toolkit.controls import Action
from game.ui.widgets.dialog import Answer, Dialog

_SECONDS_BEFORE_ADVICE = 30


class _LeavingDialog(Dialog):
    pass


class Connection:
    def __init__(self, app: App, client: Client) -> None:
        self._app, self.client = app, client
        self.now = Situation()  # the same all through a frame
        self.on_leaving: Action | None = None  # what follows, once the player has chosen to go
        self.nobody_gets_in = False  # to a table in this game, which has been open for a while
        self._opened_at = app.clock

    @property
    def setup(self) -> TableSetup:
        """Known from the moment that the player is seated."""
        assert self.now.setup is not None
        return self.now.setup

    def configure(self, setup: TableSetup) -> None:
        self.client.ask(Configure.of(setup))

    def others(self, wanted: Callable[[Person], object] = bool) -> list[str]:
        """The names of the other people who have not left."""
        others = (each for each in self.now.people if each != self.now.me and not each.gone)
        return [each.name for each in others if wanted(each)]

    def keeps_friends_waiting(self) -> bool:
        """To start the match, for a move, or to go on to the next round or a rematch."""
        now, me = self.now, self.now.me
        if me is None or me.screen or now.status is not Status.SEATED:
            return False
        if now.link is None:
            return now.in_charge and bool(self.others(lambda each: each.present))
        if now.link.position.view.result is None:
            return bool(now.link.position.legal and self.others(lambda each: each.present))
        is_awaited = me.seat != NO_SEAT and not me.ready
        return is_awaited and bool(self.others(lambda each: each.present and each.ready))

    def refresh(self) -> None:
        """Takes in what the network has brought, and announces what no screen shows."""
        before, now, app = self.now, self.client.situation, self._app
        is_alone = self.client.is_host and now.link is None and len(now.people) == 1
        advises = is_alone and app.clock - self._opened_at > _SECONDS_BEFORE_ADVICE
        if now is before and advises == self.nobody_gets_in:
            return
        self.now, self.nobody_gets_in = now, advises
        app.redraw()
        if arrivals(before, now):
            app.audio.play("turn")
        for sentence in news(before, now):
            app.notify(sentence)

    def ask_to_leave(self, then: Action, for_good: bool = False) -> None:
        """Leaves at once if that costs nobody anything. `for_good` gives up a seat in a match."""
        app = self._app
        if isinstance(app.scene, _LeavingDialog):  # closing a window sends two requests
            app.pop()

        def go() -> None:
            self.on_leaving = then
            self.leave(for_good)

        if warning := self._warning(for_good):
            title, body, label = warning
            answers = Answer(words.STAY), Answer(label, go, "danger")
            app.push(_LeavingDialog(app, title, body, answers))
        else:
            go()

    def leave(self, for_good: bool = False) -> None:
        """The seat is kept while there may be a match to come back to."""
        in_doubt = self.now.setup is None or (self.client.is_host and self._someone_lacks_record())
        if for_good or not (self.now.stage is Stage.PLAYING or in_doubt):
            self.client.leave()
        else:
            self.client.close()

    def _someone_lacks_record(self) -> bool:
        return self.now.stage is Stage.OVER and bool(self.others(lambda each: not each.present))

    def _warning(self, for_good: bool) -> tuple[Text, Text, Text] | None:
        me, hosts = self.now.me, self.client.is_host and bool(self.others())
        if self.now.status is Status.ENDED:
            return None
        if (
            self.now.stage is Stage.PLAYING
            and self.client.is_host
            and self.now.unsaved
            and not for_good
        ):
            return words.HOST_TITLE, words.HOST_STOPS_UNSAVED, words.STOP_THE_MATCH
        if self.now.stage is not Stage.PLAYING:
            closes = hosts or (self.now.stage is Stage.LOBBY and me and me.host and self.others())
            return (words.CLOSES_TITLE, words.CLOSES, words.CLOSE_THE_TABLE) if closes else None
        if hosts and for_good:
            return words.HOST_TITLE, words.HOST_ENDS, words.CLOSE_THE_TABLE
        if hosts:
            return words.HOST_TITLE, words.HOST_STOPS, words.STOP_THE_MATCH
        gives_up_seat = for_good and self.now.seat != NO_SEAT
        return (words.FOR_GOOD_TITLE, words.FOR_GOOD_BODY, words.LEAVE) if gives_up_seat else None
