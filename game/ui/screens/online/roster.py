"""The table's code and its seats: in the lobby, and on a sheet during the match."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.options import MAX_SEATS
from game.match.record import Seat
from game.online.messages import Person, Remove
from game.text import lobby as words
from game.text import window as window_words
from game.text.isolation import isolated
from game.text.language import Text
from game.text.seats import level_name, shown_name
from game.ui.paint import theme
from game.ui.platform import clipboard
from game.ui.screens.online.company import Company, Stage
from game.ui.toolkit.app import App, Scene
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.button import button, icon_button
from game.ui.widgets.choices import well
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.page import closable_sheet
from game.ui.widgets.portrait import portrait

CODE_HEIGHT = 116
_SEAT_PITCH = 80
_GAP = 8


class RosterScene(Scene):
    overlay = True

    def __init__(self, app: App, company: Company) -> None:
        super().__init__(app)
        self._company = company

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._company.now.lineup.places) // 2)
        height = 116 + CODE_HEIGHT + rows * _SEAT_PITCH
        room = closable_sheet(canvas, words.WHO_IS_HERE, self.back, 800, height)
        draw_code(canvas, room, self.app, self._company)
        seats = FRect(room.x, room.y + CODE_HEIGHT, room.w, room.h - CODE_HEIGHT)
        draw_seats(canvas, seats, self.app, self._company)


def draw_code(canvas: Canvas, room: FRect, app: App, company: Company) -> None:
    """It takes CODE_HEIGHT of the room."""
    code, box = str(company.now.code), FRect(room.x, room.y, room.w - 142, 72)
    well(canvas, box)
    secret, at_sign, address = code.partition("@")
    fits = (
        size for size in (theme.TITLE, 30) if canvas.text_width(secret, size, "bold") < box.w - 24
    )
    size = next(fits, theme.HEADING) if not address else theme.HEADING
    at = box.centerx, box.centery - (13 if address else 0)
    canvas.text(secret, at, size, theme.SAFFRON_BRIGHT, "bold", "center", box.w - 16)
    if address:
        at = box.centerx, box.centery + 18
        canvas.text(at_sign + address, at, theme.SMALL, anchor="center", width=box.w - 16)
    place = FRect(box.right + 12, box.y, 130, box.h - 3)
    button(canvas, "copy", place, words.COPY, partial(_copy, app, code), icon="copy")
    about = words.ON_A_SERVER if address else words.AT_HOME
    about = about if company.stage is Stage.LOBBY else words.TO_COME_BACK
    at = room.x + 2, box.bottom + 20
    canvas.text(about, at, theme.SMALL, theme.MUTED, anchor="midleft", width=room.w)


def draw_seats(canvas: Canvas, room: FRect, app: App, company: Company) -> None:
    link = company.now.link
    seats = link.seats if link else [place.seat for place in company.now.lineup.places]
    columns = 1 if len(seats) <= MAX_SEATS // 2 and link is None else 2
    width = (room.w + _GAP) / columns
    for seat in range(len(seats)):
        down, across = divmod(seat, columns)
        at = room.x + across * width, room.y + down * _SEAT_PITCH
        _draw_seat(canvas, FRect(at, (width - _GAP, _SEAT_PITCH - _GAP)), app, company, seats, seat)


def absence(person: Person) -> Text:
    """Empty for somebody who is there."""
    if person.present:
        return ""
    return words.GONE if person.gone else words.BOT_PLAYS if person.stood_in else words.MISSING


def _draw_seat(
    canvas: Canvas, cell: FRect, app: App, company: Company, seats: Sequence[Seat], seat: int
) -> None:
    now = company.now
    person = now.person_at(seat) if now.link else now.lineup.places[seat].person
    is_open = now.link is None and now.lineup.places[seat].open
    name, ink = shown_name(seats[seat]), theme.MUTED
    if person is not None:
        own = words.YOU_INVITER if person.host else words.YOU
        there = own if person == now.me else words.INVITER if person.host else words.HERE
        name, about = person.name, absence(person) or there
        ink = theme.JADE if person.present else theme.ROSE
    elif is_open:
        name, about = str(words.OPEN_SEAT), words.BOT_IF_EMPTY
    else:
        about = words.BOT.format(level=level_name(seats[seat].level))
    canvas.box(cell, theme.LINE if is_open else theme.RAISED, alpha=0.6, line=1.5 * is_open)
    with canvas.faded(0.3 if is_open else 1):
        portrait(canvas, seats, seat, (cell.x + 38, cell.centery), 56)
    x, width = cell.x + 78, cell.w - 86
    if person and now.may(Remove(person.id)):
        at, tip = (cell.right - 30, cell.centery), words.REMOVE.format(name=isolated(name))
        ask = partial(_ask_to_remove, app, company, person)
        icon_button(canvas, f"remove {seat}", at, "close", tip, ask)
        width -= 46
    colour = theme.MUTED if is_open else theme.CREAM
    canvas.text(name, (x, cell.centery - 12), theme.BODY, colour, "medium", "midleft", width)
    canvas.text(about, (x, cell.centery + 15), theme.SMALL, ink, anchor="midleft", width=width)


def _copy(app: App, code: str) -> None:
    app.notify(words.COPIED if clipboard.copy(code) else words.CANNOT_COPY)


def _ask_to_remove(app: App, company: Company, person: Person) -> None:
    remove = partial(company.client.ask, Remove(person.id))
    answers = Answer(window_words.CANCEL), Answer(words.REMOVE_THEM, remove, "danger")
    title = words.REMOVE_TITLE.format(name=isolated(person.name))
    app.push(Dialog(app, title, words.REMOVE_BODY, answers))
