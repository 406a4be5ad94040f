"""What a table did to the trek's score and, if it was won, the rules that can be packed."""

from functools import partial

from pygame import FRect

from game.career.trek.forks import TABLES
from game.career.trek.ledger import enter_bag
from game.career.trek.walk import Trek
from game.match.record import Seat
from game.text import results, seats, window
from game.text import trek as words
from game.text.language import Text
from game.text.trek_rules import RULES
from game.ui.art.faces import Mood
from game.ui.destinations import ToReview
from game.ui.paint import theme
from game.ui.paint.theme import Colour
from game.ui.paint.tween import clamp, ease_in_out
from game.ui.screens.shared.trek_parts import draw_bag, draw_bar, draw_key, draw_rule, score_colour
from game.ui.screens.trek.saves import record_of
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Action
from game.ui.widgets.button import button, button_width
from game.ui.widgets.page import panel
from game.ui.widgets.portrait import portrait
from game.ui.widgets.ribbon import ribbon

_PACKING_HEIGHT = 216
# When the table's points have been added, and then when the prize has been taken off.
_ADDED_SECONDS, _COUNTED_SECONDS = 0.9, 1.8


class TableResultScene(Scene):
    overlay = True

    def __init__(self, app: App, trek: Trek, leg: int, walk_on: Action | None) -> None:
        """Without `walk_on`, it only looks back at the table."""
        super().__init__(app)
        self._trek, self._walk_on = trek, walk_on
        self._number, self._leg, self._table = leg, trek.legs[leg], trek.table_of(leg)
        self._packs = walk_on is not None and trek.may_pack
        self._picked: str | None = None  # waits for a place in a full bag
        self._opened = app.clock
        self.default_focus = f"pack {self._table.house_rules[0]}" if self._packs else "go on"
        if walk_on is not None and self._leg.is_won:
            app.audio.play("bonus")

    @property
    def _title(self) -> Text:
        leg, limit = self._leg, self._trek.season.limit
        if leg.before + leg.scores[0] >= limit:
            return words.SAVED if leg.after < limit else words.ENDS_HERE
        return words.PLACES[min(leg.place, len(words.PLACES)) - 1]

    def back(self) -> None:
        if self._picked is None:
            self.app.pop()
        self._picked = None

    def draw(self, canvas: Canvas) -> None:
        height = 468 + _PACKING_HEIGHT * self._packs
        frame = FRect(0, 0, 1000, height).move_to(center=canvas.rect.move(0, 14).center)
        panel(canvas, frame)
        band = FRect(0, 0, 560, 72).move_to(center=frame.midtop)
        ribbon(canvas, band, theme.CRIMSON if self._leg.is_won else theme.RAISED, theme.SAFFRON)
        title = self._title
        canvas.text(title, band.center, theme.TITLE, theme.CREAM, "bold", "center", band.w - 32)
        room = frame.inflate(-72, 0)
        place = words.place_name(self._trek.number, self._number)
        where = f"{place} · {words.table_number(self._number)}"
        canvas.text(where, (room.centerx, room.y + 66), theme.SMALL, theme.MUTED, anchor="center")
        self._draw_players(canvas, FRect(room.x, room.y + 92, room.width, 72))
        self._draw_sum(canvas, FRect(room.x, room.y + 182, room.width, 180))
        if self._packs:
            self._draw_packing(
                canvas, FRect(room.x, room.y + 376, room.width, _PACKING_HEIGHT - 16)
            )
        self._draw_buttons(canvas, FRect(room.x, frame.bottom - 82, room.width, 54))

    def _draw_players(self, canvas: Canvas, row: FRect) -> None:
        settings, scores = canvas.settings, self._leg.scores
        players = Seat(settings.name or seats.YOU, None, settings.emblem), *self._table.opponents
        order = sorted(range(min(len(players), len(scores))), key=scores.__getitem__)
        for place, seat in enumerate(order):
            rect = FRect(0, row.y, 220, row.height)
            rect.centerx = row.centerx + 236 * (place - (len(order) - 1) / 2)
            canvas.box(rect, theme.NIGHT, rect.height / 2, 0.55)
            if seat == 0:
                canvas.box(rect, theme.SAFFRON, rect.height / 2, line=2)
            mood: Mood = "winning" if scores[seat] == min(scores) else "calm"
            portrait(canvas, players, seat, (rect.x + 36, rect.centery), 60, mood)
            x, y, name = rect.x + 78, rect.centery, seats.shown_name(players[seat])
            canvas.text(name, (x, y - 15), theme.SMALL, anchor="midleft", width=124)
            at = x, y + 13
            total = canvas.text(
                str(scores[seat]), at, theme.HEADING, weight="bold", anchor="midleft"
            )
            if mood == "winning":
                canvas.icon("crown", (total.right + 20, at[1]), 22, theme.SAFFRON_BRIGHT)

    def _draw_sum(self, canvas: Canvas, rect: FRect) -> None:
        leg, limit = self._leg, self._trek.season.limit
        seconds = _COUNTED_SECONDS
        if self._walk_on is not None and not canvas.settings.reduced_motion:
            seconds = self.app.clock - self._opened
            canvas.moving |= seconds < _COUNTED_SECONDS
        added = leg.before + leg.scores[0]
        score = leg.before + leg.scores[0] * ease_in_out(seconds / _ADDED_SECONDS)
        score -= (added - leg.after) * ease_in_out(clamp(2 * (seconds - _COUNTED_SECONDS) + 1))
        terms: list[tuple[Text, str, Colour]] = [
            (words.BEFORE, str(leg.before), theme.CREAM),
            (words.THIS_TABLE, f"+{leg.scores[0]}", theme.CREAM),
            *[(words.FIRST_PLACE, f"−{leg.prize}", theme.JADE)] * leg.is_won,
            (words.SCORE, str(round(score)), score_colour(score, limit)),
        ]
        canvas.box(rect, theme.NIGHT, 14, 0.55)
        for place, (name, figure, ink) in enumerate(terms):
            x = rect.centerx + 210 * (place - (len(terms) - 1) / 2)
            canvas.text(
                name, (x, rect.y + 24), theme.SMALL, theme.MUTED, anchor="center", width=200
            )
            size = theme.HERO if place == len(terms) - 1 else theme.TITLE
            canvas.text(figure, (x, rect.y + 72), size, ink, "bold", "center")
        bar = FRect(rect.x + 28, rect.y + 116, rect.width - 56, 16)
        draw_bar(canvas, bar, score, limit)
        y, left = bar.bottom + 24, limit - round(score)
        canvas.text(words.LIMIT.format(limit=limit), (bar.right, y), theme.SMALL, anchor="midright")
        said = words.room_left(left) if left > 0 else words.AT_THE_LIMIT
        if left > 0 and (to_go := TABLES - 1 - self._number):
            said = f"{said} · {words.tables_to_go(to_go)}"
        canvas.text(
            said, (bar.left, y), theme.SMALL, score_colour(score, limit), "medium", "midleft"
        )

    def _draw_packing(self, canvas: Canvas, rect: FRect) -> None:
        picked, bag = self._picked, self._trek.bag
        asked = words.BAG_IS_FULL.format(rule=RULES[picked].name) if picked else words.PACK_ONE
        at = rect.x, rect.y + 22
        canvas.text(
            asked,
            at,
            theme.BODY,
            theme.SAFFRON,
            "medium",
            "midleft",
            rect.width - (0 if picked else 290),
        )
        if not picked:
            draw_bag(canvas, self._trek, (rect.right, at[1]), 120)
        rules = bag if picked else self._table.house_rules
        width = min(456, (rect.width + 16) / len(rules) - 16)
        for place, rule in enumerate(rules):
            card = FRect(0, rect.y + 54, width, rect.height - 54)
            card.centerx = rect.centerx + (width + 16) * (place - (len(rules) - 1) / 2)
            key = f"leave {rule}" if picked else f"pack {rule}"
            action = partial(self._pack, picked, rule) if picked else partial(self._pick, rule)
            card.y += 2 * button(canvas, key, card, "", action).pressed
            draw_rule(canvas, rule, FRect(card.x + 14, card.y + 12, card.width - 28, card.h - 48))
            foot = FRect(card.x, card.bottom - 34, card.width, 34)
            with canvas.clipped(foot):
                canvas.box(card, theme.SAFFRON)
            canvas.box(card, theme.SAFFRON, line=2)
            label = words.LEAVE if picked else words.PACK
            canvas.text(label, foot.center, theme.BODY, theme.INK, "medium", "center")

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        rect = row.move_to(width=button_width(canvas, results.REVIEW_MATCH, "school"))
        button(canvas, "review", rect, results.REVIEW_MATCH, self._review, icon="school")
        rect = FRect(row.right - 300, row.y, 300, row.height)
        if self._packs:
            draw_key(canvas, *row.center)
            rect = FRect(row.right - 230, row.y, 230, row.height)
            button(canvas, "go on", rect, words.PACK_NOTHING, partial(self._pack, None))
        elif self._walk_on is None:
            button(canvas, "go on", rect, window.CLOSE, self.back, "primary")
        else:
            label = window.CONTINUE if self._trek.is_over else words.WALK_ON
            button(canvas, "go on", rect, label, self._go_on, "primary", size=theme.HEADING)

    def _pick(self, rule: str) -> None:
        if not self._trek.is_bag_full:
            self._pack(rule)
        else:
            self._picked, self.controls.focus = rule, f"leave {self._trek.bag[0]}"

    def _pack(self, rule: str | None, instead_of: str | None = None) -> None:
        enter_bag(self.app.progress, self._trek.packing(rule, instead_of))
        self._go_on()

    def _go_on(self) -> None:
        self.app.pop()
        if self._walk_on is not None:
            self._walk_on()

    def _review(self) -> None:
        if record := record_of(self._leg.entry):
            self.app.go(ToReview(record))
        else:
            self.app.notify(words.RECORD_IS_GONE)
