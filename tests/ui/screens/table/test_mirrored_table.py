import pygame
import pytest

from game.core.notation import parse_cards
from game.ui.screens.table.tableau import faces
from tests.ui.player import sit_at

HANDS = ("AS 5H 9C", "KS KH QD", "2S 2H 2D", "3S 3H 3D")


@pytest.mark.parametrize("anticlockwise", [False, True])
def test_hebrew_turns_the_controls_round_but_not_the_cards_or_the_play(launch, anticlockwise):
    game = launch(language="he", anticlockwise=anticlockwise)
    table = sit_at(game, *HANDS)
    across = [game.pixel(key)[0] for key in ("call", "card 0", "card 1", "card 2", "hint")]
    assert across == sorted(across)
    canvas = game.app.canvas
    following = canvas.mirror.rect(table.board.plan(canvas).seats[1].plate)
    assert (following.x > canvas.rect.centerx) == anticlockwise


def test_in_hebrew_a_card_goes_where_the_arrow_or_the_pointer_takes_it(launch):
    game = launch(language="he")
    tableau = sit_at(game, *HANDS).board.tableau
    game.press("left", mod=pygame.KMOD_SHIFT)
    assert faces(tableau.hand) == parse_cards("AS 9C 5H")
    game.drag("card 0", "card 2")
    assert faces(tableau.hand) == parse_cards("9C 5H AS")
