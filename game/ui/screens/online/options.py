"""The host's choices: the rules, the length of the match, and the times."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.lengths import USUAL, lengths
from game.core.options import MIN_SEATS, Rules
from game.online.rights import Stage
from game.presenter.lobby import time_choices
from game.text import new_match as new_match_words
from game.text import table_options as words
from game.text.language import Text
from game.text.table import title_of
from game.text.variants import shown
from game.ui.destinations import ToSettings
from game.ui.screens.online.connection import Connection
from game.ui.screens.shared.length_choice import HEIGHT as LENGTH_HEIGHT
from game.ui.screens.shared.length_choice import LengthChoice
from game.ui.screens.shared.seating import notes_for
from game.ui.screens.shared.table_advice import endless_warning, rules_in_force
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.choices import HEIGHT, segments, toggle
from game.ui.widgets.page import PADDING, closable_sheet
from game.ui.widgets.pick_list import Entry, PickList, list_button
from game.ui.widgets.scroll import Column

_WIDTH, _CONTROL_WIDTH, _GAP = 860, 480, 14


class OptionsScene(Scene):
    """Each change goes to the table at once. In mid-match, only some of the times can change."""

    overlay = True
    default_focus = "close"

    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app)
        self._connection, self._length = connection, LengthChoice(app)
        self._usual, self._length.chosen = self._find_length()
        self._sent_length = self._length.chosen
        self._own_rules = self._as_played()

    def update(self, elapsed: float) -> None:
        now = self._connection.now
        if not now.in_charge:
            self.app.pop()
        elif now.stage is not Stage.PLAYING:
            self._length.update(self._usual, max(MIN_SEATS, len(now.lineup.places)))
            if self._length.chosen != self._sent_length:
                self._sent_length = self._length.chosen
                self._change("rules", self._length.rules(self._usual))

    def resumed(self) -> None:
        if self._own_rules != self._as_played():  # they were changed in the settings
            self._use_variant(self.app.variant.name)

    def leave(self) -> None:
        self._length.cancel()

    def draw(self, canvas: Canvas) -> None:
        now, setup = self._connection.now, self._connection.setup
        times, in_play = time_choices(now, setup), now.stage is Stage.PLAYING
        warning = None if in_play else endless_warning(setup.rules)
        warned = warning.height(canvas, _WIDTH - 2 * PADDING) if warning else 0
        rows = [HEIGHT] * len(times) + ([] if in_play else [HEIGHT, LENGTH_HEIGHT, HEIGHT])
        height = 2 * PADDING + 52 + sum(rows) + _GAP * len(rows) + warned
        room = closable_sheet(canvas, words.TITLE, self.back, _WIDTH, height)
        column = Column(room.x, room.y + 4, room.w, room)
        if not in_play:
            self._draw_rules(canvas, column)
        for field, label, choices in times:
            place, change = _labelled(canvas, column, label), partial(self._change, field)
            segments(canvas, field, place, choices, getattr(setup, field), change)
        if not in_play:
            flip = partial(self._change, "aids", not setup.aids)
            toggle(
                canvas, "aids", _labelled(canvas, column, words.ASSISTS).midright, setup.aids, flip
            )
        if warning:
            warning.draw(canvas, column.row(warned))

    def _draw_rules(self, canvas: Canvas, column: Column) -> None:
        place, title = (
            _labelled(canvas, column, new_match_words.VARIANT),
            self._connection.setup.notes,
        )
        list_button(
            canvas, "variant", place.move_to(width=260), title_of(title), self._list_variants
        )
        place = FRect(place.x + 272, place.y, place.w - 272, place.h)
        edit = partial(self.app.go, ToSettings())
        button(canvas, "house rules", place, new_match_words.HOUSE_RULES, edit, icon="edit")
        people = max(1, len(self._connection.now.lineup.people))
        self._length.draw(canvas, column.row(LENGTH_HEIGHT, _GAP), self._usual, people)

    def _list_variants(self) -> None:
        entries = [
            Entry(
                f"variant {each.name}",
                shown(each.title),
                partial(self._use_variant, each.name),
                shown(each.description),
            )
            for each in self.app.catalogue.variants
        ]
        chosen = f"variant {self._connection.setup.variant}"
        self.app.push(PickList(self.app, new_match_words.VARIANT, entries, chosen))

    def _use_variant(self, name: str) -> None:
        """With the player's house rules, at the length that is chosen."""
        app = self.app
        app.change_settings(variant=name)
        self._usual, self._own_rules = rules_in_force(app), self._as_played()
        rules, notes = self._length.rules(self._usual), notes_for(app, name)
        self._connection.configure(
            self._connection.setup._replace(variant=name, rules=rules, notes=notes)
        )

    def _change(self, field: str, value: Any) -> None:
        self._connection.configure(self._connection.setup._replace(**{field: value}))

    def _as_played(self) -> object:
        return self.app.settings.as_played(self.app.variant)

    def _find_length(self) -> tuple[Rules, str]:
        """The table's length, and the usual rules behind it if they are this player's."""
        setup = self._connection.setup
        if variant := self.app.catalogue.get(setup.variant):
            usual = replace(self.app.settings.rules_for(variant), decks=setup.rules.decks)
            for name, rules in lengths(usual).items():
                if rules == setup.rules:
                    return usual, name
        return setup.rules, USUAL


def _labelled(canvas: Canvas, column: Column, label: Text) -> FRect:
    """Returns the room beside the label."""
    row = column.row(HEIGHT, _GAP)
    width = row.w - _CONTROL_WIDTH - 12
    canvas.text(label, row.midleft, weight="medium", anchor="midleft", width=width)
    return row.move_to(width=_CONTROL_WIDTH).move_to(right=row.right)
