"""The player's stay at a table on the network, which its lobby, match and standings all share."""

from collections.abc import Callable
from enum import Enum, auto

from game.online.client import Client
from game.online.messages import Person
from game.online.setup import TableSetup
from game.online.situation import Situation, Status
from game.text import lobby as words
from game.text.isolation import isolated
from game.text.language import Text
from game.ui.toolkit.app import App
from game.ui.toolkit.controls import Action
from game.ui.widgets.dialog import Answer, Dialog


class Stage(Enum):
    LOBBY = auto()
    MATCH = auto()
    AFTER = auto()


class _LeavingDialog(Dialog):
    pass


class Company:
    def __init__(self, app: App, client: Client) -> None:
        self._app, self.client = app, client
        self.now = Situation()  # the same all through a frame
        self.on_leaving: Action | None = None  # what follows, once the player has chosen to go

    @property
    def setup(self) -> TableSetup:
        """Known from the moment that the player is seated."""
        assert self.now.setup is not None
        return self.now.setup

    @property
    def stage(self) -> Stage:
        if self.now.link is None:
            return Stage.LOBBY
        return Stage.MATCH if self.now.finished is None else Stage.AFTER

    def person(self, seat: int) -> Person | None:
        return self.now.person_at(seat)

    def others(self, wanted: Callable[[Person], object] = bool) -> list[str]:
        """The names of the other people who still have a seat."""
        others = (
            each for each in self.now.people if each.id != self.now.person_id and not each.gone
        )
        return [each.name for each in others if wanted(each)]

    def keeps_friends_waiting(self) -> bool:
        """To start the match, for a move, or to go on to the next round or a rematch."""
        now, me = self.now, self.now.me
        if now.status is not Status.SEATED or not self.others(lambda each: each.present):
            return False
        if now.link is None:
            return now.in_charge
        if now.link.position.view.result is None:
            return bool(now.link.position.legal)
        return bool(me and not me.ready and self.others(lambda each: each.present and each.ready))

    def refresh(self) -> None:
        """Takes in what the network has brought, and announces what no screen shows."""
        before, now, app = self.now, self.client.situation, self._app
        if now is before:
            return
        self.now = now
        app.redraw()
        if before.code and now.code != before.code and now.in_charge:
            app.notify(words.NEW_CODE)
        if now.unsaved and not before.unsaved:
            app.notify(words.HOST_UNSAVED)
        was_here = {each.id for each in before.people if each.present}
        for name in self.others(lambda each: each.present and each.id not in was_here):
            if before.status is Status.SEATED:
                app.audio.play("turn")
                app.notify(words.HAS_COME.format(name=isolated(name)))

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
        if for_good or not (self.stage is Stage.MATCH or in_doubt):
            self.client.leave()
        else:
            self.client.close()

    def _someone_lacks_record(self) -> bool:
        return self.stage is Stage.AFTER and bool(self.others(lambda each: not each.present))

    def _warning(self, for_good: bool) -> tuple[Text, Text, Text] | None:
        me, hosts = self.now.me, self.client.is_host and bool(self.others())
        if self.now.status is Status.ENDED:
            return None
        if self.stage is Stage.MATCH and self.client.is_host and self.now.unsaved and not for_good:
            return words.HOST_TITLE, words.HOST_STOPS_UNSAVED, words.STOP_THE_MATCH
        if self.stage is not Stage.MATCH:
            closes = hosts or (self.stage is Stage.LOBBY and me and me.host and self.others())
            return (words.CLOSES_TITLE, words.CLOSES, words.CLOSE_THE_TABLE) if closes else None
        if hosts and for_good:
            return words.HOST_TITLE, words.HOST_ENDS, words.CLOSE_THE_TABLE
        if hosts:
            return words.HOST_TITLE, words.HOST_STOPS, words.STOP_THE_MATCH
        return (words.FOR_GOOD_TITLE, words.FOR_GOOD_BODY, words.LEAVE) if for_good else None
