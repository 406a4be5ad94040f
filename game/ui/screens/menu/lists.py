"""The menu's two lists: the ways to learn, and all that is seldom needed."""

from functools import partial

from game.text import saved_matches
from game.text import window as words
from game.ui.destinations import (
    ToDrills,
    ToHistory,
    ToLesson,
    ToRulebook,
    ToSavedMatches,
    ToSettings,
    ToTactics,
)
from game.ui.toolkit.app import App
from game.ui.widgets.pick_list import Entry, PickList


def open_learn(app: App) -> None:
    ways = (
        ("lesson", words.LESSON, ToLesson(), words.ABOUT_LESSON, "school"),
        ("tactics", words.TACTICS, ToTactics(), words.ABOUT_TACTICS, "star"),
        ("drills", words.DRILLS, ToDrills(), words.ABOUT_DRILLS, "target"),
        ("rules", words.RULES, ToRulebook(), words.ABOUT_RULES, "book"),
    )
    entries = [
        Entry(key, name, partial(app.go, to), about, icon) for key, name, to, about, icon in ways
    ]
    app.push(PickList(app, words.LEARN, entries))


def open_more(app: App, has_saves: bool) -> None:
    saves = Entry("saved", saved_matches.TITLE, partial(app.go, ToSavedMatches()), icon="history")
    entries = [
        Entry("settings", words.SETTINGS, partial(app.go, ToSettings()), icon="settings"),
        Entry("history", words.HISTORY, partial(app.go, ToHistory()), icon="chart"),
        *([saves] if has_saves else []),
        Entry("quit", words.QUIT, app.quit, icon="exit"),
    ]
    app.push(PickList(app, words.MORE, entries, width=440))
