"""Where the parts of the public table are. It is drawn larger, for a television across a room."""

from functools import lru_cache

from pygame import FRect

from game.ui.art.cards import CARD_RATIO
from game.ui.paint.theme import HAND_CARD
from game.ui.screens.table.plan import NOTE_HEIGHT, PLATE, SeatPlan, TablePlan
from game.ui.toolkit.canvas import scale_for

_LEAST, _MOST = (1040, 590), (1240, 720)  # in its own units
_MARGIN = 22
_CORNERS = 80  # the height of the title and the corner buttons
_SMALL_CARD, _LARGE_CARD = 60, 84
_BUTTON_HEIGHT = 52
# How many sit at each side, and along the top.
_SEATING = {2: (1, 0), 3: (1, 1), 4: (2, 0), 5: (2, 1), 6: (2, 2), 7: (3, 1), 8: (3, 2)}


@lru_cache(maxsize=4)
def plan_public_table(
    pixels: tuple[int, int], seats: int, hand_size: int, anticlockwise: bool = False
) -> TablePlan:
    scale = min(pixels[0] / _LEAST[0], pixels[1] / _LEAST[1])
    window = FRect(0, 0, pixels[0] / scale, pixels[1] / scale)
    area = FRect(0, 0, min(window.w, _MOST[0]), min(window.h, _MOST[1]))
    area.center = window.center
    at_side, at_top = _SEATING[seats]
    # Wider cards would hide each other's ranks when a full hand is turned up.
    side_card = _SMALL_CARD if at_side == 3 else _LARGE_CARD - 7 * max(0, hand_size - 5)
    sides = FRect(area.x, area.y + _CORNERS, area.w, area.h - _CORNERS - 6)
    left = _column(sides, area.left + _MARGIN, at_side, side_card)
    right = _column(sides, area.right - _MARGIN + 10 - PLATE[0], at_side, side_card)
    top = [
        _seat(area.centerx + 5 + 254 * (place - at_top / 2), area.top + 14, _SMALL_CARD)
        for place in range(at_top)
    ]
    clockwise = [*left[::-1], *top, *right]

    x, width = left[0].plate.right + 12, right[0].plate.left - left[0].plate.right - 34
    foot = FRect(x, area.bottom - 14 - _BUTTON_HEIGHT, width, _BUTTON_HEIGHT)
    far_edge = top[0].note.bottom + 12 if top else area.top + _CORNERS + 10
    middle = FRect(x, far_edge, width, foot.top - 12 - far_edge)
    piles_y = max(middle.centery - 40, area.top + 290)
    prompt = FRect(x, piles_y + 128, width, 56)
    half = foot.move_to(width=width / 2 - 6)
    return TablePlan(
        seats=tuple(clockwise[::-1] if anticlockwise else clockwise),
        stock=(middle.centerx - 132, piles_y),
        pile=(middle.centerx + 92, piles_y),
        stage=(middle.centerx + 92, min(piles_y + 200, area.bottom - 104)),
        labels_y=piles_y + 110,
        prompt=prompt,
        # Nobody plays from this screen, so the few buttons that it has share its foot.
        chips=foot,
        total=foot,
        tools=foot,
        actions=foot,
        call=foot,
        middle=middle,
        go_on=half.move_to(right=foot.right),
        beside_go_on=half,
        review=half,
        skip=foot.inflate(300 - width, 0),
        subtitle=half,
        pile_card=HAND_CARD,
        zoom=scale / scale_for(pixels),
    )


def _column(room: FRect, x: float, count: int, card_width: float) -> list[SeatPlan]:
    """From the top down, with the spare height shared out around them."""
    height, pitch = _seat(0, 0, card_width).note.bottom, room.height / count
    return [
        _seat(x, room.top + pitch * (place + 0.5) - height / 2, card_width)
        for place in range(count)
    ]


def _seat(x: float, y: float, card_width: float) -> SeatPlan:
    """Where room is short, the note lies on the foot of the cards."""
    plate = FRect((x, y), PLATE)
    fan = FRect(x, plate.bottom + 6, plate.width, card_width * CARD_RATIO)
    overlap = 26 if card_width == _SMALL_CARD else -6
    return SeatPlan(plate, fan, FRect(x, fan.bottom - overlap, plate.w, NOTE_HEIGHT), card_width)
