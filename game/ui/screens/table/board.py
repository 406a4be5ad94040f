"""The cloth, the seats and the cards of one seat's view, and the acting out of its events."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.bots.beliefs import known_cards
from game.core.cards import Card, Cards, points
from game.core.events import Event
from game.core.throws import open_places
from game.core.view import View
from game.match.record import Notes, Seat
from game.presenter.turn import pile_caption
from game.text import table as words
from game.text.language import Text
from game.ui.art.cards import FIGURES
from game.ui.art.places import HOME
from game.ui.art.room import room_picture
from game.ui.paint import theme
from game.ui.paint.theme import HAND_CARD
from game.ui.screens.table import plates, signs
from game.ui.screens.table.choreography import Choreography, Script
from game.ui.screens.table.layout import Highlights, Pose, hold_up, place_cards, stock_pose
from game.ui.screens.table.moment import at_rest
from game.ui.screens.table.plan import TablePlan, in_mirror, plan_table
from game.ui.screens.table.public_plan import plan_public_table
from game.ui.screens.table.sprites import Sprites, scaled
from game.ui.screens.table.tableau import Tableau, Token, faces
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.card_pictures import CardPictures
from game.ui.widgets.page import backdrop

SPEEDS = {"relaxed": 0.65, "normal": 1.0, "fast": 1.9, "instant": math.inf}
_HURRIED = 7.0
_CARDS_A_LAYER = 12


class Board:
    def __init__(
        self, app: App, seats: Sequence[Seat], notes: Notes, view: View, aids: bool = True
    ) -> None:
        self._app, self.seats, self._notes, self._aids = app, seats, notes, aids
        self.place = HOME
        self.covered_hands: set[int] = set()  # the seats on whose cards a button lies
        self.under_the_pad = False  # the score pad is open, and hides the player's total
        self.captions: dict[int, Text] = {}  # on a plate, in place of the level
        self._revealed: Sequence[Cards] | None = None
        self._laid_out_for: object = None  # the window's size and direction
        self._animated = False  # or else everything jumps to its place in this frame
        self._room_is_ready = False
        self._highlights = Highlights()
        self.show(view)

    @property
    def view(self) -> View:
        """The position on show, which trails the match while the board is busy."""
        return self.moment.view

    @property
    def tableau(self) -> Tableau:
        return self.moment.tableau

    @property
    def busy(self) -> bool:
        return bool(self._scripts)

    def show(self, view: View) -> None:
        """Jumps to a position, dropping whatever was being acted."""
        self.moment = at_rest(view)
        self._choreography = Choreography(
            self.moment, self.seats, self._notes, self._app.audio.play
        )
        self._scripts: deque[Script] = deque()
        self._sprites = Sprites()
        self._pause, self._hurried, self._jumped = 0.0, False, True
        self.refresh()

    def deal(self, view: View, first: bool = False) -> None:
        """Gathers the cards and deals `view`. The `first` deal starts from an empty table."""
        if first:
            self.tableau.hands, self.tableau.latest = [[] for _ in self.seats], []
        self._act(self._choreography.deal(view))
        self._app.chores.plan("deal", self._draw_deal_ahead(view))

    def act_out(self, events: Sequence[Event], view: View, chosen: Sequence[Token] = ()) -> None:
        """Acts out the events of one move, as this seat saw them, which lead to `view`."""
        self._act(self._choreography.turn(events, view, chosen))

    def reveal(self, hands: Sequence[Cards] | None) -> None:
        """For review: every seat's cards, turned up whenever the board is at rest."""
        self._revealed = hands
        self.refresh()

    def refresh(self) -> None:
        """Brings the order of the hand, and the faces shown, in line with the settings."""
        view, settings = self.view, self._app.settings
        self.tableau.sort_hand(settings.hand_order)
        if not self.busy and view.result is None:
            aided = self._aids and settings.aid_known and not view.is_public
            known = known_cards(view) if aided else None
            shown = self._revealed or known
            for seat in set(range(len(self.seats))) - {view.seat}:
                self.tableau.show_faces(seat, shown[seat] if shown else ())
        self._app.redraw()

    def hurry(self) -> None:
        self._hurried = self.busy

    def update(self, elapsed: float) -> None:
        if not self._scripts:
            return
        step = scaled(elapsed, self._speed())
        if self.moment.banner:
            self.moment.banner.age += step
        self._pause -= step
        while self._scripts and self._pause <= 0:
            pause = next(self._scripts[0], None)
            if pause is None:
                self._scripts.popleft()
                self._hurried &= self.busy
            self._pause += pause or 0
            self.refresh()

    def plan(self, canvas: Canvas) -> TablePlan:
        """All that is placed by it, the board included, is drawn at its `zoom`."""
        # A mirror would reverse the direction of play, so it is given the reverse.
        anticlockwise = canvas.settings.anticlockwise != canvas.mirror.turns
        view, seats = self.view, len(self.seats)
        if view.is_public:
            return plan_public_table(canvas.pixels, seats, view.rules.hand_size, anticlockwise)
        return plan_table(canvas.rect.size, seats, view.seat, anticlockwise)

    @contextmanager
    def among_cards(self, canvas: Canvas) -> Iterator[TablePlan]:
        """Cards keep their order in every language. Gives the plan as it lies in the window."""
        plan = self.plan(canvas)
        with canvas.unmirrored(canvas.rect):
            yield in_mirror(plan, canvas.mirror) if canvas.mirror.turns else plan

    def pictures(self, canvas: Canvas) -> CardPictures:
        return CardPictures(canvas, self._app.chores)

    def untakeable(self) -> list[Token]:
        """The cards of the latest throw that the next player cannot take."""
        latest, tokens = self.view.latest, self.tableau.latest
        if latest is None or faces(tokens) != latest.cards:
            return []
        reachable = [tokens[place] for place in open_places(latest, self.view.rules)]
        return [token for token in tokens if token not in (*reachable, *self.moment.swappable())]

    def animate(self, elapsed: float, highlights: Highlights | None = None) -> None:
        """Works out where each card belongs, and moves it that way. Call before each frame."""
        canvas, settings = self._app.canvas, self._app.settings
        self._animated = not (self._jumped or settings.reduced_motion or settings.pace == "instant")
        self._jumped, self._highlights = False, highlights or Highlights(barred=self.untakeable())
        with canvas.zoomed(self.plan(canvas).zoom):
            self._lay_out(canvas)
        window = canvas.rect.size, canvas.mirror
        glides = self._animated and window == self._laid_out_for
        self._laid_out_for = window
        self._sprites.advance(elapsed, self._speed() if glides else math.inf)
        self._ask_for_room(canvas)

    def draw(self, canvas: Canvas) -> None:
        plan = self.plan(canvas)
        self._draw_room(canvas)
        for seat in range(len(self.seats)):
            self._draw_seat(canvas, plan, seat)
        if not self.moment.cleared:
            self._draw_piles(canvas, plan)
        with canvas.unmirrored(canvas.rect):
            self._sprites.draw(canvas, self.pictures(canvas))
            for token, sign in signs.card_signs(self.moment):
                self._sprites.draw_sign(canvas, token, sign)
        for seat in range(len(self.seats)):
            self._draw_note(canvas, plan, seat)
        signs.draw_seat_signs(canvas, plan, self.moment, words.call_word(self._notes))
        signs.draw_stock_sign(canvas, plan, self.moment)

    def draw_above(self, canvas: Canvas) -> None:
        """What passes over the table's words and buttons: cards in the air, and the banner."""
        with canvas.unmirrored(canvas.rect):
            self._sprites.draw_airborne(canvas, self.pictures(canvas))
        if self.moment.banner:
            plan = self.plan(canvas)
            at = plan.middle.centerx * plan.zoom, (plan.pile[1] + 64) * plan.zoom
            with canvas.zoomed(1):  # it is large enough, and its pictures were drawn ahead
                self.moment.banner.draw(canvas, at)

    def draw_card(self, canvas: Canvas, card: int, pose: Pose, dim: bool = False) -> None:
        """A picture of a card that is not one of the table's own, such as a preview."""
        picture = self.pictures(canvas).still(card, pose.width, pose.angle, dim)
        canvas.picture(picture, (pose.x, pose.y))

    def _lay_out(self, canvas: Canvas) -> None:
        with self.among_cards(canvas) as laid:
            placed = place_cards(self.tableau, self._highlights, laid, self.moment.dealing)
        if (seat := self.moment.held_up) is not None:
            placed |= hold_up(self.tableau.hands[seat], laid)
        if self.moment.cleared:
            placed = {token: at for token, at in placed.items() if at.zone != "pile"}
        self._sprites.aim(placed, stock_pose(laid))

    def _ask_for_room(self, canvas: Canvas) -> None:
        """A table does not wait for scenery that is slow to draw: it opens on a plain cloth."""
        room = canvas.settings.cloth, self.place, canvas.pixels
        self._room_is_ready |= room_picture.peek(*room) is not None
        if not self._room_is_ready:
            self._app.chores.want(room, partial(room_picture, *room))

    def _draw_deal_ahead(self, view: View) -> Iterator[object]:
        """Draws the deal's cards in the pause before it, one a step."""
        canvas = self._app.canvas
        plan = self.plan(canvas)
        cards: list[tuple[Card | None, float]] = [
            *((None, width) for width in sorted({seat.card_width for seat in plan.seats})),
            *((card, HAND_CARD) for card in view.hand),
            # At the usual size, the figures were drawn when the window opened.
            *((card, plan.pile_card) for card in (*FIGURES * view.is_public, *view.opening)),
        ]
        for card, width in cards:
            with canvas.zoomed(plan.zoom):
                picture = CardPictures(canvas).still(card, width, 0)
            yield picture

    def _act(self, script: Script) -> None:
        if not self._scripts:
            self._pause = 0
        self._scripts.append(script)
        self.update(0)

    def _speed(self) -> float:
        return SPEEDS[self._app.settings.pace] * (_HURRIED if self._hurried else 1)

    def _draw_room(self, canvas: Canvas) -> None:
        if self._room_is_ready:
            backdrop(canvas, self.place)
        else:
            with canvas.background():
                canvas.box(canvas.rect.inflate(8, 8), theme.CLOTHS[canvas.settings.cloth].shade, 1)
            canvas.moving = True

    def _draw_seat(self, canvas: Canvas, plan: TablePlan, seat: int) -> None:
        now, place = self.moment, plan.seats[seat]
        standing = plates.PlateFigures(
            now.scoreboard,
            now.view.rules,
            now.active == seat,
            seat in now.out,
            self.captions.get(seat, ""),
            now.mood(seat),
            from_afar=now.view.is_public,
        )
        plates.draw_plate(canvas, place.plate, self.seats, seat, standing, self._animated)

    def _draw_note(self, canvas: Canvas, plan: TablePlan, seat: int) -> None:
        """A seat's count of cards and its last move, or what its hand came to."""
        now, place = self.moment, plan.seats[seat]
        hand, mine = self.tableau.hands[seat], seat == self.view.seat
        at = plan.chips.move(0, 34).center if mine else place.note.center
        if seat == now.held_up:
            cards = Pose(*plan.middle.center, plan.pile_card).rect
            plates.draw_owner(canvas, (cards.centerx, cards.top - 40), self.seats, seat)
            at = cards.centerx, cards.bottom + 28
        if now.result is not None and seat in now.shown:
            if not self.under_the_pad:
                plates.draw_shown(canvas, at, seat, now.result, now.scored)
        elif hand and not (mine or now.dealing or seat == now.held_up):
            with canvas.unmirrored(place.fan):
                plates.draw_count(canvas, place, len(hand), seat in self.covered_hands)
            if move := now.last_moves.get(seat):
                plates.draw_move(canvas, place.note.center, place.note.w, *move)

    def _draw_piles(self, canvas: Canvas, plan: TablePlan) -> None:
        now, highlights, pictures = self.moment, self._highlights, self.pictures(canvas)
        for at, has_cards in (
            (plan.stock, self.tableau.stock_size),
            (plan.pile, self.tableau.buried),
        ):
            if not has_cards:
                canvas.box(Pose(*at, plan.pile_card - 4).rect, theme.NIGHT, 10, 0.2)
        if highlights.stock_glow:
            canvas.picture(pictures.halo(highlights.stock_glow, plan.pile_card, 0), plan.stock)
        if layers := min(4, math.ceil(self.tableau.stock_size / _CARDS_A_LAYER)):
            canvas.picture(pictures.stack(plan.pile_card, layers), plan.stock)
        label(canvas, words.stock_count(self.tableau.stock_size), plan.stock[0], plan, 190)
        if not now.dealing:
            label(canvas, pile_caption(self.view, self.seats, now.thrower), plan.pile[0], plan, 270)

    def hand_total(self) -> int:
        return points(faces(self.tableau.hand), self.view.rules)


def label(canvas: Canvas, text: Text, x: float, plan: TablePlan, width: float) -> FRect:
    """The caption under a pile."""
    at = x, plan.labels_y
    return canvas.text(text, at, theme.TINY, theme.MUTED, anchor="center", width=width)
