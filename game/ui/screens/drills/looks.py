"""Each theme's place and cards, and the banner that they make."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.career.drills.shipped import Theme
from game.core.notation import parse_card
from game.ui.art.places import HOME, view_of
from game.ui.art.trim import weave
from game.ui.paint import theme
from game.ui.paint.shapes import box_slices
from game.ui.paint.svg import Size
from game.ui.toolkit.canvas import Canvas
from game.ui.widgets.card_pictures import CardPictures
from game.ui.widgets.late_pictures import LatePictures


class Look(NamedTuple):
    place: str
    cards: str  # a dash is a back


LOOKS: dict[Theme | None, Look] = {
    None: Look(HOME, "- - QH"),
    Theme.CALL: Look("kathmandu", "AS 2H 2C"),
    Theme.TAKE: Look("chitwan", "- 7C 7D"),
    Theme.FEEDING: Look("varanasi", "KS - KH"),
    Theme.JOKERS: Look("kasol", "9H 10H JK"),
    Theme.BONUS: Look("goa", "5D 10S 10H"),
    Theme.ENDING: Look("jaffa", "- - AS"),
}


def draw_banner(
    canvas: Canvas, rect: FRect, late: LatePictures, look: Look, lift: float = 0
) -> None:
    """A view of the place, with a fan of cards rising from its foot by `lift` more."""
    size = canvas.px(rect.width), canvas.px(rect.height)
    pictures, width = CardPictures(canvas), round(rect.height * 0.46)
    with canvas.unmirrored(rect), canvas.clipped(rect):
        late.show(canvas, look.place, rect.center, _view, look.place, size, canvas.px(19))
        for off, name in enumerate(look.cards.split(), -1):
            x = rect.right - width * (1.3 - 0.42 * off)
            y = rect.bottom - width * (0.36 - 0.06 * abs(off)) - lift
            card = None if name == "-" else parse_card(name)
            late.show(canvas, f"{look.place} {off}", (x, y), pictures.still, card, width, -13 * off)
    band = weave(canvas.px(rect.width - 16), canvas.px(8), theme.SAFFRON)
    canvas.picture(band, rect.midbottom)


def _view(place: str, size: Size, radius: int) -> Surface:
    """Rounded at the top, with the chief landmark to the left of the cards."""
    across = 190 * size[0] / size[1]
    picture = Surface(size, pygame.SRCALPHA)
    for piece, x, y in box_slices(size[0], size[1] + radius, radius, (255, 255, 255, 255), 0):
        picture.blit(piece, (x, y))
    view = Surface(size, pygame.SRCALPHA)
    view.blit(view_of(place, (-300 - across * 0.28, -172, across, 190), size))
    picture.blit(view, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
