"""What the table does not do by accident: call, or keep a card while the player is away."""

from dataclasses import replace

import pygame
import pytest

from game.core.moves import CALL, KEEP
from game.ui.automation.autoplay import match_of
from game.ui.platform.display import Display
from game.ui.screens.table.slap_timer import SLAP_SECONDS
from tests.ui.player import act_by_keys, card_key, request, sit_at, waits

WAYS_TO_CALL = {
    "its key": lambda game: game.press("y"),
    "a click": lambda game: game.click("call"),
    "a double click": lambda game: game.click("call", times=2),
    "Enter on the button": lambda game: act_by_keys(game, "call"),
}


def moves(table):
    return match_of(table).record().rounds[0].moves


def may_call(game):
    return sit_at(game, "AS AD 3H", "AC AH JK", pile="JK")


@pytest.mark.parametrize("way", WAYS_TO_CALL)
def test_no_call_is_made_until_a_lifted_card_is_put_back(launch, way):
    game = launch()
    table = may_call(game)
    game.click(card_key(table, "3H"))
    assert "deselect your cards first" in game.words
    WAYS_TO_CALL[way](game)
    assert not moves(table) and "first deselect your cards" in game.words
    game.press("escape")
    WAYS_TO_CALL[way](game)
    assert moves(table) == (CALL,)


def test_after_a_slip_onto_y_the_throw_can_still_be_finished(launch):
    game = launch()
    table = may_call(game)
    game.click(card_key(table, "3H"))
    game.press("y", "t")
    assert moves(table)[0].take is not None


def test_a_hint_to_call_puts_lifted_cards_back(launch):
    game = launch()
    table = sit_at(game, "AS JK JK", "KS KH QD")
    game.press("1", "h")
    game.until(lambda: table.aids.hinted_move)
    game.press("y")
    assert moves(table) == (CALL,)


def test_the_click_that_raises_the_window_does_not_call(launch):
    game = launch()
    table = may_call(game)
    game.post(pygame.WINDOWFOCUSGAINED)
    game.click("call")
    assert not moves(table) and "Click again" in game.words
    game.click("call")
    assert moves(table) == (CALL,)


def test_a_click_that_began_while_others_played_does_not_call(launch):
    game = launch(pace="normal")
    table = sit_at(game, "AS AD KH", "KS QH JD", stock="2C 9H")
    game.click(card_key(table, "KH"))
    game.click("stock")
    button = {"pos": game.pixel("call"), "button": 1}
    game.post(pygame.MOUSEBUTTONDOWN, **button)
    game.until(lambda: waits(game))
    game.post(pygame.MOUSEBUTTONUP, **button)
    game.tick()
    assert CALL in table.turn.legal and CALL not in moves(table)


@pytest.mark.parametrize("alone", [True, False])
def test_the_slap_timer_waits_for_the_window_unless_others_wait_too(launch, monkeypatch, alone):
    game = launch()
    table = sit_at(game, "KH KD 9C", "QC JD 8S", stock="KS", moves=["KH KD > stock"], slapdown=True)
    table.mode = replace(table.mode, live=not alone)
    with monkeypatch.context() as away:
        away.setattr(Display, "in_front", False)
        game.post(pygame.WINDOWFOCUSLOST)
        for _ in range(7):
            game.tick(1)
        assert (KEEP not in moves(table)) == alone
        assert not (alone and game.app.canvas.moving)
    game.tick(SLAP_SECONDS)
    assert KEEP in moves(table)


def test_no_button_has_the_focus_during_a_showdown_until_the_player_moves_it_there(launch):
    game = launch(pace="normal")
    table = may_call(game)
    game.until(lambda: table.turn.is_mine)
    game.press("y")
    game.until(lambda: table.board.moment.cleared)
    assert table.controls.focus is None
    game.press("tab")
    assert table.controls.focus == "pause"


def test_after_a_deal_the_focus_is_in_the_hand_even_if_another_seat_starts(launch):
    game = launch(request=request(4, seed=2), pace="normal")
    table = game.scene
    game.wait(0.5)
    assert table.view.starter != table.view.seat
    assert table.board.moment.dealing and table.controls.focus is None
    game.until(lambda: not table.board.moment.dealing)
    assert table.controls.focus == "card 0"
