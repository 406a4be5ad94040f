"""Plays on the page by touch, finding each thing by its role and its English name."""

from game.core.moves import CALL, KEEP, SLAP
from game.core.notation import parse_cards
from game.text import table as words
from game.text.cards import spoken_name
from tests.browser.harness import button

DOUBLE_TAP = 300  # milliseconds: a second tap that comes sooner may be taken for a bounce


def hand(page):
    return page.get_by_role("group", name="Your hand", exact=True)


def discard_pile(page):
    return page.get_by_role("group", name="Discard pile", exact=True)


def select(page, cards):
    for card in parse_cards(cards) if isinstance(cards, str) else cards:
        hand(page).get_by_role("button", name=spoken_name(card), pressed=False).first.tap()


def call(page):
    button(page, "Yaniv!").tap()
    page.wait_for_timeout(DOUBLE_TAP)
    button(page, "Yaniv!").tap()


def make(page, move):
    if move is CALL:
        call(page)
    elif move in (SLAP, KEEP):
        button(page, words.SLAP if move is SLAP else words.KEEP).tap()
    else:
        select(page, move.cards)
        if move.take is None:
            button(page, "Deck").tap()
        else:
            named = {"name": spoken_name(move.take), "disabled": False}
            discard_pile(page).get_by_role("button", **named).first.tap()
