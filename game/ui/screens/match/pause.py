"""The pause menu."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.match import Match
from game.text import table as words
from game.text import window
from game.text.language import Text
from game.ui.destinations import ToSettings
from game.ui.paint import theme
from game.ui.screens.shared.giving_up import with_its_cost
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import HEIGHT, button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import sheet

_GAP = 13


class PauseEntry(NamedTuple):
    key: str
    label: Text
    icon: str
    action: Action


class PauseScene(Scene):
    overlay = True
    default_focus = "resume"

    def __init__(
        self,
        app: App,
        show_rules: Action,
        more: Sequence[PauseEntry],
        title: Text = words.PAUSED,
        deal: int | None = None,
    ) -> None:
        super().__init__(app)
        self._deal = deal
        self._show_rules, self._title = show_rules, title
        settings = partial(app.go, ToSettings(in_match=True))
        self._entries = (
            PauseEntry("rules", window.RULES, "book", show_rules),
            PauseEntry("settings", window.SETTINGS, "settings", settings),
            *more,
        )

    def draw(self, canvas: Canvas) -> None:
        foot = 0 if self._deal is None else 28
        room = sheet(canvas, 420, 187 + foot + (HEIGHT + _GAP) * len(self._entries))
        if self._deal is not None:
            deal, under = words.DEAL_NUMBER.format(number=self._deal), room.move(0, 6).midbottom
            canvas.text(deal, under, theme.TINY, theme.MUTED, anchor="midbottom")
        at = room.centerx, room.top + 18
        size = canvas.size_to_fit(self._title, room.w, (theme.TITLE, theme.HEADING), "bold")
        canvas.text(self._title, at, size, weight="bold", anchor="center", width=room.w)
        rect = FRect(room.left, room.top + 64, room.width, 56)
        button(canvas, "resume", rect, words.RESUME, self.app.pop, "primary", "play")
        for key, label, icon, action in self._entries:
            rect = FRect(room.left, rect.bottom + _GAP, room.width, HEIGHT)
            button(canvas, key, rect, label, action, icon=icon)

    def show_help(self) -> None:
        self._show_rules()


def ways_out(
    app: App, match: Match, give_up: Action, restart: Action | None = None
) -> list[PauseEntry]:
    """`give_up` marks the match as given up. `restart` is called after it, to deal it again."""

    def ask(title: Text, body: Text, label: Text, then: Action) -> None:
        def confirm() -> None:
            give_up()
            then()

        answers = Answer(window.CANCEL), Answer(label, confirm, "danger")
        app.push(Dialog(app, title, with_its_cost(body, match), answers))

    ask_give_up = partial(ask, words.GIVE_UP_TITLE, words.GIVE_UP_BODY, words.GIVE_UP, app.go_home)
    entries = [
        PauseEntry("give up", words.GIVE_UP, "close", ask_give_up),
        PauseEntry("leave", words.SAVE_AND_LEAVE, "exit", app.go_home),
    ]
    if restart is not None:
        ask_restart = partial(ask, words.RESTART_TITLE, words.RESTART_BODY, words.RESTART, restart)
        entries.insert(0, PauseEntry("restart", words.RESTART, "reset", ask_restart))
    return entries
