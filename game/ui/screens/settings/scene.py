"""The settings: house rules, play, look and sound, and keys. Each change is saved at once."""

from pygame import FRect

from game.text import settings as words
from game.ui.screens.settings.house_rules import HouseRulesPage
from game.ui.screens.settings.keys_page import KeysPage
from game.ui.screens.settings.preferences import Preferences
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.choices import tabs, tabs_width
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.page import page


class SettingsScene(FormScene):
    def __init__(self, app: App, in_match: bool = False) -> None:
        super().__init__(app)
        preferences = Preferences(app, self.typing)
        self._rules = HouseRulesPage(app, self.typing, in_match)
        self._pages = {
            "rules": self._rules.draw,
            "play": preferences.draw_play,
            "look": preferences.draw_look,
            "keys": KeysPage(app).draw,
        }
        # In mid-match, what the player came for is what takes effect at once.
        self.show_page("play" if in_match else "rules")

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.TITLE, self.back)
        width = tabs_width(canvas, words.PAGES) + 48
        bar = FRect(room.right - 16 - width, room.top - 70, width, 54)
        tabs(canvas, "page", bar, words.PAGES, self._page, self.show_page)
        self._pages[self._page](canvas, room)

    def back(self) -> None:
        if not (self._page == "rules" and self._rules.options.end_search()):
            super().back()

    def show_page(self, name: str) -> None:
        self._page, self.default_focus = name, f"page {name}"
