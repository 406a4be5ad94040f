"""Setting up a match: the variant, the opponents, its length and the deal."""

from functools import partial

from pygame import FRect

from game.bots.cast import CHARACTER_OF
from game.core.options import MAX_SEATS, typed_number
from game.dealing import fresh_deal
from game.match.record import Seat
from game.storage.matches.unfinished import unfinished_matches
from game.text import cast
from game.text import new_match as words
from game.text import seats as seat_words
from game.text.language import Text
from game.text.seats import shown_name
from game.ui.art.emblems import emblem
from game.ui.art.faces import Mood
from game.ui.paint import theme
from game.ui.screens.new_match.company import CompanyScene
from game.ui.screens.new_match.deal import deal_match, opponents_for
from game.ui.screens.new_match.rated import draw_rated
from game.ui.screens.shared.length_choice import HEIGHT as LENGTH_HEIGHT
from game.ui.screens.shared.match_choices import MatchChoicesScene, heading
from game.ui.screens.shared.seat_choice import choose_player
from game.ui.screens.shared.table_advice import (
    cannot_deal,
    rules_in_force,
)
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.choices import HEIGHT, segments
from game.ui.widgets.page import page
from game.ui.widgets.pick_list import list_button
from game.ui.widgets.text_field import FieldRules, text_field

_CHOICE_WIDTH = 470
_DEAL_DIGITS = 18


class NewMatchScene(MatchChoicesScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished = sum(not saved.notes.rated for saved in unfinished_matches().matches)
        self._asked_deal: int | None = None
        # Drawn now, as the deal's number also decides who the opponents are.
        self._fresh_deal = fresh_deal()

    @property
    def _deal(self) -> int:
        return self._fresh_deal if self._asked_deal is None else self._asked_deal

    @property
    def seat_count(self) -> int:
        return self.app.settings.opponents + 1

    def draw(self, canvas: Canvas) -> None:
        room = page(canvas, words.TITLE, self.back)
        self._draw_table(canvas, self.draw_panels(canvas, room))
        rated = draw_rated(canvas, self.app, (room.right, room.top - 44))
        if self._unfinished:
            kept = words.unfinished_are_kept(self._unfinished)
            x = room.x + 92 + canvas.text_width(words.TITLE, theme.TITLE, "bold")
            if x + canvas.text_width(kept, theme.SMALL) < rated.left - theme.SPACE:
                canvas.text(kept, (x, room.top - 40), theme.SMALL, theme.MUTED, anchor="midleft")

    def _draw_table(self, canvas: Canvas, room: FRect) -> None:
        app, row = self.app, FRect(room.x, room.y, room.w, HEIGHT)
        heading(canvas, words.OPPONENTS, row.midleft)
        counts = {count: str(count) for count in range(1, MAX_SEATS)}
        choice = FRect(row.right - _CHOICE_WIDTH, row.y, _CHOICE_WIDTH, HEIGHT)
        segments(canvas, "opponents", choice, counts, app.settings.opponents, self._seat)
        foot = FRect(room.x, room.bottom - 64, room.w, 64)
        length = FRect(room.x, foot.top - 20 - LENGTH_HEIGHT, room.w, LENGTH_HEIGHT)
        levels = row.move_to(top=length.top - 28 - HEIGHT - canvas.line_height(theme.SMALL))
        cloth = FRect(room.x, row.bottom + 14, room.w, levels.top - row.bottom - 30)
        if advice := self.advice:
            height = advice.height(canvas, room.w)
            advice.draw(canvas, cloth.move_to(y=cloth.bottom - height, h=height))
            cloth.h -= height + 10
        self._draw_opponents(canvas, cloth)
        self._draw_difficulty(canvas, levels)
        self.length.draw(canvas, length, rules_in_force(app))
        if not app.settings.rated:
            self._draw_deal(canvas, foot)
        place = FRect(foot.right - 280, foot.y, 280, foot.h)
        dealt = not cannot_deal(app, self.seat_count)
        label, size = words.START, theme.HEADING
        button(canvas, "start", place, label, self._start, "primary", "cards", dealt, size)

    def _draw_opponents(self, canvas: Canvas, rect: FRect) -> None:
        settings = self.app.settings
        canvas.box(rect, theme.CLOTHS[settings.cloth].lit, 16, 0.75)
        canvas.box(rect.inflate(-12, -12), theme.SAFFRON_BRIGHT, 11, 0.22, line=1)
        opponents = opponents_for(settings, self._deal)
        width = min(180, (rect.width - 24) / len(opponents))
        for place, seat in enumerate(opponents):
            x = rect.centerx + width * (place - len(opponents) / 2)
            self._draw_opponent(canvas, FRect(x, rect.y, width, rect.height), place, seat)

    def _draw_opponent(self, canvas: Canvas, room: FRect, place: int, seat: Seat) -> None:
        diameter, name = min(room.width - 16, room.height - 108, 150), canvas.line_height()
        rect = FRect(0, 0, room.width - 6, diameter + name + 44).move_to(center=room.center)
        key, face = f"seat {place + 1}", FRect(rect.topleft, (rect.width, diameter + name + 6))
        on_face = canvas.spot(key, face, partial(self._choose_company, place), group="seat")
        lift = 3 * canvas.eased(f"{key} lit", on_face.hovered)
        mood: Mood = "pleased" if on_face.hovered or on_face.focused else "calm"
        picture = emblem(seat.emblem or "yak", canvas.px(diameter), mood)
        drawn = canvas.picture(picture, (rect.centerx, rect.y - lift), "midtop")
        if mood == "pleased":
            canvas.tip = cast.HABITS[CHARACTER_OF[seat.emblem or "yak"]].title, drawn
        if on_face.focused:
            canvas.focus_ring(drawn, diameter / 2)
        at = rect.centerx, rect.y + diameter + 8
        canvas.text(
            shown_name(seat), at, theme.BODY, weight="medium", anchor="midtop", width=rect.width
        )
        pill = FRect(0, 0, min(rect.width, 124), 32).move_to(midbottom=rect.midbottom)
        choose = partial(choose_player, self.app, seat.level, partial(self._set_level, place))
        level = seat_words.level_name(seat.level)
        list_button(canvas, f"level {place + 1}", pill, level, choose, group="level")

    def _draw_difficulty(self, canvas: Canvas, row: FRect) -> None:
        levels = set(self.app.settings.opponent_levels())
        shared = levels.pop() if len(levels) == 1 else None
        heading(canvas, words.DIFFICULTY, row.midleft)
        choice = FRect(row.right - _CHOICE_WIDTH, row.y, _CHOICE_WIDTH, HEIGHT)
        pointed_at = segments(
            canvas, "difficulty", choice, seat_words.LEVEL_NAMES, shared, self._set_difficulty
        )
        if level := pointed_at or shared:
            at = row.x, row.bottom + 10
            canvas.text(seat_words.LEVEL_LINES[level], at, theme.SMALL, width=row.width)

    def _draw_deal(self, canvas: Canvas, row: FRect) -> None:
        label = canvas.text(words.DEAL, row.midleft, theme.SMALL, theme.MUTED, anchor="midleft")
        field = FRect(0, 0, 160, HEIGHT).move_to(midleft=(label.right + 14, row.centery))
        asked = "" if self._asked_deal is None else str(self._asked_deal)
        entry = FieldRules("deal", asked, self._ask_for_deal, _DEAL_DIGITS, words.ANY_DEAL)
        text_field(canvas, self.typing, entry, field, centred=True)
        if self.controls.hover == "deal" or (
            self.controls.focus == "deal" and self.app.pointer.keyboard
        ):
            canvas.tip = words.DEAL_TIP, field

    def _choose_company(self, place: int) -> None:
        self.app.push(CompanyScene(self.app, opponents_for(self.app.settings, self._deal), place))

    def _seat(self, opponents: int) -> None:
        self.app.change_settings(opponents=opponents)

    def _set_difficulty(self, level: str) -> None:
        self.app.change_settings(difficulty=level, levels=())

    def _set_level(self, place: int, level: str | None) -> None:
        levels = list(self.app.settings.opponent_levels())
        levels[place] = level or levels[place]
        if len(set(levels)) == 1:
            self._set_difficulty(levels[0])
        else:
            self.app.change_settings(levels=tuple(levels))

    def _ask_for_deal(self, text: str) -> Text | None:
        number = typed_number("".join(text.replace(",", " ").lstrip(" #").split()))
        if number is None and text.strip():
            return words.BAD_DEAL
        self._asked_deal = number
        return None

    def _start(self) -> None:
        deal_match(self.app, self.rules, self._deal)
