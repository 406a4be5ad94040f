"""What every screen that sets up a match offers: the variant, and the match's length."""

from functools import partial

from pygame import FRect

from game.core.options import Rules
from game.text import find_rules
from game.text import new_match as words
from game.text.language import Text
from game.ui.destinations import ToFindRules, ToSettings
from game.ui.paint import theme
from game.ui.screens.shared.length_choice import LengthChoice
from game.ui.screens.shared.table_advice import (
    cannot_deal,
    endless_warning,
    pack_advice,
    rules_in_force,
)
from game.ui.screens.shared.variant_list import VariantList
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.button import button, button_width
from game.ui.widgets.choices import HEIGHT
from game.ui.widgets.form_scene import FormScene
from game.ui.widgets.notice import Notice
from game.ui.widgets.page import panel

_LIST_WIDTH = 440
_MARGIN = 24


class MatchChoicesScene(FormScene):
    default_focus = "start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._variants = VariantList(app, described=True)
        self.length = LengthChoice(app)
        self._counts_shown: set[int] = set()

    @property
    def seat_count(self) -> int:
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        """Those of this match: the variant, the house rules and the chosen length."""
        return self.length.rules(rules_in_force(self.app))

    @property
    def advice(self) -> Notice | None:
        """A warning or, once the player has changed the number of players, a word on the packs."""
        app, seats = self.app, self.seat_count
        warning = cannot_deal(app, seats) or endless_warning(self.rules)
        return warning or (pack_advice(app, seats) if len(self._counts_shown) > 1 else None)

    def update(self, elapsed: float) -> None:
        self._counts_shown.add(self.seat_count)
        self.length.update(rules_in_force(self.app), self.seat_count)

    def leave(self) -> None:
        super().leave()
        self.length.cancel()

    def draw_panels(self, canvas: Canvas, room: FRect) -> FRect:
        """Fills the left one with the variants, and returns the room inside the right one."""
        left = FRect(room.x, room.y, _LIST_WIDTH, room.height)
        right = FRect(left.right + 16, room.y, room.width - _LIST_WIDTH - 16, room.height)
        panel(canvas, left)
        panel(canvas, right)
        self._draw_variants(canvas, left.inflate(-2 * _MARGIN, -2 * _MARGIN))
        return right.inflate(-2 * _MARGIN, -2 * _MARGIN)

    def _draw_variants(self, canvas: Canvas, room: FRect) -> None:
        heading(canvas, words.VARIANT, (room.x, room.y + HEIGHT / 2))
        label, find = find_rules.title(), partial(self.app.go, ToFindRules())
        place = FRect(0, room.y, button_width(canvas, label, "compass"), HEIGHT - 2)
        button(
            canvas, "find rules", place.move_to(right=room.right - 4), label, find, icon="compass"
        )
        self._variants.draw(canvas, FRect(room.x, room.y + 50, room.w + 20 - 4, room.h - 114))
        edit = FRect(room.x, room.bottom - 48, room.w * 0.6 - 6, 48)
        read = FRect(edit.right + 12, edit.y, room.w * 0.4 - 10, 48)
        house_rules = partial(self.app.go, ToSettings())
        button(canvas, "house rules", edit, words.HOUSE_RULES, house_rules, icon="edit")
        button(canvas, "rules", read, words.RULES, self.show_help, icon="book")


def heading(canvas: Canvas, text: Text, midleft: Point) -> None:
    canvas.text(text, midleft, theme.HEADING, weight="bold", anchor="midleft")
