"""Small pictures of what a setting does, made from the game's own art."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.core.cards import Card
from game.core.notation import parse_cards
from game.text import settings as words
from game.ui.art import cards
from game.ui.art.badges import star
from game.ui.art.cloth import add_weave, lit_cloth
from game.ui.paint import theme
from game.ui.paint.cache import picture_cache
from game.ui.paint.shapes import box_slices
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point
from game.ui.widgets.card_pictures import CardPictures
from game.ui.widgets.small_cards import small_cards, small_cards_width

_ON_CLOTH = dict(zip(theme.CLOTHS, parse_cards("QH KS JC AD QS KD"), strict=True))
_KNOWN = (None, *parse_cards("2H"), None)
_SEEN = parse_cards("AC AD AH AS")


def cloth(canvas: Canvas, name: str, rect: FRect) -> None:
    lay_cloth(canvas, name, rect)
    with canvas.unmirrored(rect):
        canvas.picture(CardPictures(canvas).still(_ON_CLOTH[name], 48, -6), rect.center)


def card_back(canvas: Canvas, name: str, rect: FRect) -> None:
    lay_cloth(canvas, canvas.settings.cloth, rect)
    width = canvas.px(min(rect.width - 14, (rect.height - 36) / 1.4))
    canvas.picture(cards.card_shadow(width), rect.center)
    canvas.picture(cards.card_back(name, width), rect.center)


def price(canvas: Canvas, stars: int, rect: FRect) -> None:
    """Over a cloth or a back that is not won yet."""
    canvas.box(rect, theme.NIGHT, alpha=0.5)
    tag = FRect(0, 0, 64, 28).move_to(midbottom=rect.move(0, -6).midbottom)
    canvas.box(tag, theme.NIGHT, 14)
    canvas.picture(star(canvas.px(20), True), (tag.x + 16, tag.centery))
    canvas.text(str(stars), (tag.x + 42, tag.centery), theme.SMALL, weight="bold", anchor="center")


def hand(canvas: Canvas, held: Sequence[Card], centre: Point) -> None:
    """Draws a sample hand, whose cards slide to their new places when the order changes."""
    with canvas.unmirrored(FRect(centre, (0, 0))):
        for place, card in enumerate(held):
            off = canvas.eased(f"sample {card}", place - (len(held) - 1) / 2, 0.09)
            picture = CardPictures(canvas).still(card, 92, 0)
            canvas.picture(picture, (centre[0] + 66 * off, centre[1]))


def aid(canvas: Canvas, name: str, rect: FRect) -> None:
    lay_cloth(canvas, canvas.settings.cloth, rect)
    if name in ("aid_known", "aid_seen"):
        row, height, dimmed = (_KNOWN, 46, ()) if name == "aid_known" else (_SEEN, 35, (0, 3))
        left = rect.centerx - small_cards_width(len(row), height) / 2
        small_cards(canvas, row, (left, rect.centery), height, dimmed)
    elif name == "aid_odds":
        canvas.box(rect.inflate(-18, -48), theme.SAFFRON, 20)
        canvas.text(words.SAMPLE_ODDS, rect.center, theme.SMALL, theme.INK, "bold", "center")
    else:
        canvas.icon("star", (rect.centerx, rect.centery - 15), 30, theme.SAFFRON_BRIGHT)
        at = rect.centerx, rect.centery + 19
        canvas.text(words.SAMPLE_BONUS, at, theme.SMALL, weight="medium", anchor="center")


def lay_cloth(canvas: Canvas, name: str, rect: FRect) -> None:
    size = canvas.px(rect.width), canvas.px(rect.height)
    canvas.picture(_swatch(name, size, canvas.px(theme.RADIUS)), rect.topleft, "topleft")


@picture_cache(keep=0)
def _swatch(name: str, size: tuple[int, int], radius: int) -> Surface:
    woven = lit_cloth(name, size, (0.5, 0.45))
    add_weave(woven)
    swatch = Surface(size, pygame.SRCALPHA)
    for piece, x, y in box_slices(*size, radius, (0, 0, 0, 255), 0):
        swatch.blit(piece, (x, y))
    swatch.blit(woven, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    return swatch
