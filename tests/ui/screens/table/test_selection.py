"""What selecting and dragging cards does to the hand, and what it shows."""

import pygame
import pytest

from game.core.notation import cards_text
from game.ui.paint import theme
from game.ui.screens.table.layout import place_cards
from game.ui.screens.table.tableau import faces
from tests.ui.player import card_key, sit_at, waits

RIVAL = "2C 3D 9S JS QH"


def hand(table):
    return cards_text(faces(table.board.tableau.hand))


def drag_through(game, source, *targets, drop=True):
    start, points = game.pixel(source), [game.pixel(target) for target in targets]
    game.app.clock += 0.4
    game.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
    for point in points:
        game.post(pygame.MOUSEMOTION, pos=point)
        game.tick()
    if not drop:
        game.press("escape")
    game.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)
    game.tick()


@pytest.mark.parametrize(
    ("path", "drop"),
    [(("card 2", "pile 0"), True), (("card 1", "card 4"), True), (("card 1",), False)],
    ids=["thrown", "brought back", "called off"],
)
def test_a_card_that_only_passes_over_the_hand_leaves_it_sorted(launch, path, drop):
    game = launch()
    table = sit_at(game, "5H 6H 7S KD 3S", RIVAL, pile="AD")
    drag_through(game, "card 4", *path, drop=drop)
    assert hand(table) == "3S 5H 6H 7S KD"
    if not table.turn.selection.tokens:
        game.click(card_key(table, "KD"))
    game.click("pile 0")
    game.until(lambda: waits(game))
    assert hand(table) == "AD 3S 5H 6H 7S"


def test_a_throw_across_an_arranged_hand_keeps_its_order(launch):
    game = launch()
    table = sit_at(game, "5H 6H 7S KD 3S", RIVAL, pile="AD")
    drag_through(game, "card 0", "card 2")
    drag_through(game, "card 4", "card 1", "pile 0")
    game.click("pile 0")
    game.until(lambda: waits(game))
    assert hand(table) == "5H 6H 3S 7S AD"


@pytest.mark.parametrize(
    ("cards", "is_throw"), [("KD KS", True), ("KD 10H", False), ("4C 5C", False)]
)
def test_only_a_throw_glows_and_shows_what_it_would_leave(launch, cards, is_throw):
    game = launch()
    table = sit_at(game, "KD KS 10H 4C 5C", RIVAL)
    for card in cards.split():
        game.click(card_key(table, card))
    board = table.board
    placed = place_cards(board.tableau, table.turn.highlights(None), board.plan(game.app.canvas))
    glowing = [token for token, at in placed.items() if at.glow == theme.SAFFRON]
    assert len(glowing) == (3 if is_throw else 0)  # with the card that can be taken
    assert ("19 + new card" if is_throw else "39") in game.words
    assert ("+ new card" in game.words) == is_throw
