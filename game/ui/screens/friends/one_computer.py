"""Setting up a match for several people at one computer."""

from pygame import FRect

from game.match.names import is_among
from game.match.record import people_in
from game.text import friends as words
from game.text import new_match as new_match_words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.seats import shown_name
from game.text.table_options import ASSISTS
from game.ui.destinations import ToSharedMatch
from game.ui.paint import theme
from game.ui.screens.friends.lineup import Lineup
from game.ui.screens.shared.length_choice import HEIGHT as LENGTH_HEIGHT
from game.ui.screens.shared.match_choices import MatchChoicesScene
from game.ui.screens.shared.table_advice import cannot_deal, rules_in_force
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button
from game.ui.widgets.choices import HEIGHT, toggle
from game.ui.widgets.page import page

_ROW = HEIGHT + 10
_TALLEST_LINEUP = 380


class OneComputerScene(MatchChoicesScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.lineup = Lineup(app, self.typing)
        self.aids = False

    @property
    def seat_count(self) -> int:
        return self.lineup.count

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_panels(canvas, page(canvas, words.HERE, self.back))
        foot = FRect(room.x, room.bottom - 60, room.w, 60)
        length = FRect(room.x, foot.top - 10 - LENGTH_HEIGHT, room.w, LENGTH_HEIGHT)
        advice = self.advice
        height = advice.height(canvas, room.w) if advice else 0
        spare = length.top - height - 12 - _ROW - room.y
        seats = room.move_to(h=min(_TALLEST_LINEUP, spare))
        self.lineup.draw(canvas, seats)
        self._draw_aids(canvas, FRect(room.x, seats.bottom + 12, room.w, HEIGHT))
        self.length.draw(
            canvas, length, rules_in_force(self.app), len(people_in(self.lineup.seats))
        )
        if advice:
            advice.draw(canvas, FRect(room.x, length.top - 10 - height, room.w, height))
        place = FRect(foot.right - 280, foot.y, 280, foot.h)
        dealt, label = cannot_deal(self.app, self.lineup.count) is None, new_match_words.START
        button(canvas, "start", place, label, self._start, "primary", "cards", dealt, theme.HEADING)

    def _draw_aids(self, canvas: Canvas, row: FRect) -> None:
        switch = toggle(canvas, "aids", row.midright, self.aids, self._flip_aids)
        at = switch.left - 14, row.centery
        canvas.text(ASSISTS, at, weight="medium", anchor="midright")

    def _flip_aids(self) -> None:
        self.aids = not self.aids

    def _start(self) -> None:
        too_many = cannot_deal(self.app, self.lineup.count)
        if refusal := too_many.text if too_many else self._deal():
            self.app.notify(refusal)

    def _deal(self) -> Text | None:
        """Returns why it cannot, if it cannot."""
        seats = tuple(
            seat._replace(name=seat.name or words.PLAYER_NUMBER.format(number=number))
            for number, seat in enumerate(self.lineup.seats, 1)
        )
        if len(people_in(seats)) < 2:
            return words.NEEDS_TWO_PEOPLE
        names = [shown_name(seat) for seat in seats]
        for at, name in enumerate(names):
            if is_among(name, names[at + 1 :]):
                return words.SAME_NAME.format(name=isolated(name))
        app = self.app
        app.go(ToSharedMatch(app.variant.name, self.rules, seats, self.aids))
        return None
