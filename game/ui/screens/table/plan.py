"""Where the parts of the table are, for a window size and a number of seats."""

from functools import lru_cache
from typing import Any, NamedTuple

from pygame import FRect

from game.ui.art.cards import CARD_RATIO
from game.ui.paint.theme import HAND_CARD, PILE_CARD
from game.ui.toolkit.controls import Point
from game.ui.toolkit.mirror import Mirror

PLATE = (236, 64)
NOTE_HEIGHT = 36
STAGE_WIDTH = 190

_MOST = (1680, 960)
_MARGIN = 20
# How many opponents sit at each side, and along the top.
_SEATING = {1: (0, 1), 2: (0, 2), 3: (1, 1), 4: (1, 2), 5: (1, 3), 6: (2, 2), 7: (2, 3)}


class SeatPlan(NamedTuple):
    plate: FRect
    fan: FRect
    note: FRect  # the last move, or the hand's total once it is shown
    card_width: float


class TablePlan(NamedTuple):
    seats: tuple[SeatPlan, ...]
    stock: Point
    pile: Point
    stage: Point  # where a throw waits, beside the latest one
    labels_y: float
    prompt: FRect
    chips: FRect
    total: FRect
    tools: FRect
    actions: FRect  # the bottom right corner, down to and including the call button
    call: FRect
    middle: FRect  # between all the hands, and clear of them
    go_on: FRect  # the score pad's chief button
    beside_go_on: FRect
    review: FRect
    skip: FRect  # for when nobody has a hand here
    subtitle: FRect  # at the showdown, for words that have no room beside their speaker
    pile_card: float = PILE_CARD
    zoom: float = 1  # of the canvas, in whose units all this is


@lru_cache(maxsize=4)
def plan_table(
    size: tuple[float, float], seats: int, viewer: int, anticlockwise: bool = False
) -> TablePlan:
    width, height = min(size[0], _MOST[0]), min(size[1], _MOST[1])
    area = FRect((size[0] - width) / 2, (size[1] - height) / 2, width, height)
    spare, middle = height - 800, area.centerx
    piles_y = area.top + 326 + spare * 0.45
    reach = 256 + (width - 1280) * 0.06
    edge = _MARGIN + (width - 1280) * 0.1
    left, right = area.left + edge, area.right - edge - PLATE[0]

    own_plate = FRect((left, area.bottom - 24 - PLATE[1]), PLATE)
    own_fan = FRect(0, 0, 660, HAND_CARD * CARD_RATIO).move_to(midbottom=(middle, area.bottom - 28))
    total = FRect(left, own_plate.top - 80, PLATE[0], 64)  # clear of a streak's pips
    chips = FRect(area.left + _MARGIN, own_fan.top - 84, width - 2 * _MARGIN, 48)
    call = FRect(right, own_plate.bottom - 80, PLATE[0], 80)
    # Not where the call button was, since a click there may be meant to hurry the showdown.
    go_on = total.move_to(left=call.left, bottom=call.top - 4)

    at_side, at_top = _SEATING[seats - 1]
    card_width = 60 if at_side == 2 else 66
    side_ys = {0: [], 1: [piles_y - 128], 2: [piles_y - 236, piles_y - 26]}[at_side]
    gap = 248 + (width - 1280) * 0.16 if at_top == 3 else 380
    corners = [
        *((left, y) for y in reversed(side_ys)),
        *(
            (middle - PLATE[0] / 2 + gap * (place - (at_top - 1) / 2), area.top + 20 + spare * 0.1)
            for place in range(at_top)
        ),
        *((right, y) for y in side_ys),
    ]
    clockwise = [
        SeatPlan(own_plate, own_fan, total, HAND_CARD),
        *(_opponent(corner, card_width) for corner in corners),
    ]
    far_edge = _opponent((0, area.top + 20 + spare * 0.1), card_width).note.bottom + 10
    across = min(900, right - left - PLATE[0] - 32)
    way = -1 if anticlockwise else 1
    return TablePlan(
        seats=tuple(clockwise[way * (seat - viewer) % seats] for seat in range(seats)),
        stock=(middle - reach, piles_y),
        pile=(middle, piles_y),
        stage=(middle + reach, piles_y),
        labels_y=piles_y + 97,
        prompt=FRect(middle - 364, chips.top - 68, 728, 66),
        chips=chips,
        total=total,
        tools=FRect(left, total.top - 52, PLATE[0], 44),
        actions=FRect(right, chips.bottom + 8, PLATE[0], call.bottom - chips.bottom - 8),
        call=call,
        middle=FRect(middle - across / 2, far_edge, across, own_fan.top - 10 - far_edge),
        go_on=go_on,
        beside_go_on=FRect(go_on.left, go_on.top - 60, go_on.width, 48),
        review=FRect(left, go_on.bottom - 48, go_on.width, 48),
        skip=FRect(0, 0, 300, 56).move_to(center=own_fan.center),
        subtitle=total.move_to(height=76).move_to(bottom=total.top - 20),
    )


def in_mirror(plan: TablePlan, mirror: Mirror) -> TablePlan:
    def moved(value: Any) -> Any:
        if isinstance(value, FRect):
            return mirror.rect(value)
        return mirror.point(value) if isinstance(value, tuple) else value

    seats = tuple(SeatPlan(*map(moved, seat)) for seat in plan.seats)
    return TablePlan(seats, *map(moved, plan[1:]))


def _opponent(corner: Point, card_width: float) -> SeatPlan:
    plate = FRect(corner, PLATE)
    fan = FRect(plate.left, plate.bottom + 6, plate.width, card_width * CARD_RATIO)
    return SeatPlan(plate, fan, FRect(plate.x, fan.bottom + 6, plate.w, NOTE_HEIGHT), card_width)
