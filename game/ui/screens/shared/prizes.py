"""A cloth or a card back that stars win, in small."""

from pygame import Surface

from game.career.achievements import Prize
from game.ui.art.badges import cloth_sample
from game.ui.art.cards import CARD_RATIO, card_back


def prize_picture(prize: Prize, height: int) -> Surface:
    if prize.setting == "cloth":
        return cloth_sample(prize.value, round(height * 0.9))
    return card_back(prize.value, round(height / CARD_RATIO))
