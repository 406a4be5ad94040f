"""Everybody at the table, with what the player can do about each."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.options import MAX_SEATS
from game.match.record import Seat
from game.online.lineup import Place
from game.online.messages import Person, Remove
from game.online.rights import Stage
from game.presenter.lobby import Role, role
from game.presenter.seat_requests import offers, questions
from game.text import lobby as words
from game.text import seat_requests, table_options
from game.text import window as window_words
from game.text.isolation import isolated
from game.text.new_match import HOW_STRONG
from game.text.seats import level_name, shown_name
from game.ui.paint import theme
from game.ui.screens.online.connection import Connection
from game.ui.screens.online.seat_requests import QuestionDialog, choose_offer
from game.ui.screens.shared.seat_choice import level_entries
from game.ui.toolkit.app import App
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, icon_button
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.pick_list import Entry, PickList
from game.ui.widgets.portrait import portrait
from game.ui.widgets.scroll import Column

_HEIGHT, _GAP = 88, 8
_INKS = {"here": theme.JADE, "quiet": theme.MUTED, "missing": theme.ROSE}


class Roster:
    """Two to a row: the players, a place for one more bot, and then those who have no seat."""

    def __init__(self, app: App, connection: Connection) -> None:
        self._app, self._connection = app, connection

    def draw(self, canvas: Canvas, column: Column) -> None:
        now, players = self._connection.now, self._players()
        may_add = self._may_change_bots() and len(players) < MAX_SEATS
        others = [Place(Seat(each.name, None, each.emblem), each) for each in now.watchers]
        others += map(Place, () if now.stage is Stage.PLAYING else now.lineup.spare_bots)
        seats = [place.seat for place in (*players, *others)]
        # Empty seats show that there is room, unless the advice on getting in needs it.
        is_open = now.stage is not Stage.PLAYING and not self._connection.nobody_gets_in
        cells = _cells(column, max(len(seats) + may_add, now.lineup.most * is_open))
        if may_add:
            rect, label = cells.pop(len(players)).inflate(0, -3), table_options.ADD_BOT
            button(canvas, "add bot", rect, label, self._add_bot, "quiet", "plus")
        for at, place in enumerate((*players, *others)):
            self._draw_place(canvas, cells[at], place, seats, at, plays=at < len(players))
        for cell in cells[len(seats) :]:
            canvas.box(cell, theme.LINE, alpha=0.35, line=1.5)
            canvas.icon("phone", cell.center, 30, theme.LINE)

    def _players(self) -> Sequence[Place]:
        now = self._connection.now
        if now.link is None or now.stage is not Stage.PLAYING:
            return now.lineup.places
        return [Place(seat, now.person_at(at)) for at, seat in enumerate(now.link.seats)]

    def _draw_place(
        self, canvas: Canvas, cell: FRect, place: Place, seats: Sequence[Seat], at: int, plays: bool
    ) -> None:
        name, about = self._describe(place)
        is_filled = plays and not place.open
        canvas.box(
            cell, theme.RAISED if is_filled else theme.LINE, alpha=0.6, line=1.5 * (not is_filled)
        )
        with canvas.faded(1 if is_filled else 0.45):
            portrait(canvas, seats, at, (cell.x + 42, cell.centery), 66)
        has_button = self._draw_button(canvas, (cell.right - 28, cell.centery), place)
        x, y, width = cell.x + 84, cell.centery, cell.w - 92 - 44 * has_button
        size = canvas.size_to_fit(name, width, (theme.HEADING, theme.BODY, theme.SMALL), "medium")
        canvas.text(name, (x, y - 12), size, theme.CREAM, "medium", "midleft", width)
        canvas.text(
            about.text, (x, y + 18), theme.SMALL, _INKS[about.tone], anchor="midleft", width=width
        )

    def _describe(self, place: Place) -> tuple[str, Role]:
        if place.person is not None:
            return place.person.name, role(self._connection.now, place.person)
        if place.open:
            return str(words.OPEN_SEAT), Role(words.BOT_IF_EMPTY, "quiet")
        level = level_name(place.seat.level)
        about = words.BOT.format(level=level) if level else words.GONE
        return shown_name(place.seat), Role(about, "quiet")

    def _draw_button(self, canvas: Canvas, at: tuple[float, float], place: Place) -> bool:
        """Returns whether the place has one."""
        app, connection, person = self._app, self._connection, place.person
        asked = [
            each for each in questions(connection.now) if each.asker == person and each.answers
        ]
        if asked:
            answer = partial(app.push, QuestionDialog(app, connection, asked[0]))
            key = f"answer for {asked[0].asker.id}"
            icon_button(canvas, key, at, "chat", seat_requests.TITLE, answer, "primary")
        elif person and person == connection.now.me and offers(connection.now):
            choose = partial(choose_offer, app, connection)
            icon_button(canvas, "my seat", at, "down", seat_requests.YOUR_SEAT, choose)
        elif person and connection.now.may(Remove(person.id)):
            tip, ask = words.REMOVE.format(name=isolated(person.name)), self._ask_to_remove
            icon_button(canvas, f"remove {person.id}", at, "close", tip, partial(ask, person))
        elif not (person or place.open) and self._may_change_bots():
            key, change = f"bot {place.seat.emblem}", partial(self._change_bot, place.seat)
            icon_button(canvas, key, at, "down", table_options.CHANGE, change)
        else:
            return False
        return True

    def _may_change_bots(self) -> bool:
        now = self._connection.now
        return now.in_charge and now.stage is not Stage.PLAYING

    def _add_bot(self) -> None:
        self._connection.configure(self._connection.setup.with_bot(self._app.settings.difficulty))

    def _change_bot(self, bot: Seat) -> None:
        connection = self._connection
        entries = level_entries(
            lambda level: connection.configure(connection.setup.with_bot(level, bot.emblem))
        )
        entries.append(
            Entry(
                "remove bot",
                table_options.REMOVE_BOT,
                lambda: connection.configure(connection.setup.without_bot(bot.emblem)),
                icon="trash",
            )
        )
        self._app.push(PickList(self._app, HOW_STRONG, entries, f"pick {bot.level}"))

    def _ask_to_remove(self, person: Person) -> None:
        remove = partial(self._connection.client.ask, Remove(person.id))
        answers = Answer(window_words.CANCEL), Answer(words.REMOVE_THEM, remove, "danger")
        title = words.REMOVE_TITLE.format(name=isolated(person.name))
        self._app.push(Dialog(self._app, title, words.REMOVE_BODY, answers))


def _cells(column: Column, count: int) -> list[FRect]:
    width = (column.width - _GAP) / 2
    rows = [column.row(_HEIGHT, _GAP) for _ in range(0, count, 2)]
    cells = [row.move_to(x=x, width=width) for row in rows for x in (row.x, row.right - width)]
    return cells[:count]
