"""A cloth or a card back that stars win, in small."""

from game.career.achievements import Prize
from game.ui.art.badges import cloth_sample
from game.ui.art.cards import CARD_RATIO, card_back
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Point


def draw_prize(canvas: Canvas, prize: Prize, at: Point, height: float) -> None:
    if prize.setting == "cloth":
        canvas.picture(cloth_sample(prize.value, canvas.px(height * 0.9)), at)
    else:
        canvas.picture(card_back(prize.value, canvas.px(height / CARD_RATIO)), at)
