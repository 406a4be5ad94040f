import pygame
import pytest

from game.ui.platform import sdl
from tests.ui.player import sit_at


def test_a_turn_is_played_by_keys_under_a_layout_with_no_latin_letters(launch, monkeypatch):
    game = launch()
    table = sit_at(game, "AS 9H KC", "KS KH QD")
    monkeypatch.setattr(sdl, "layout_keys", lambda: set(map(ord, "३द")))
    for key, place in (("३", pygame.KSCAN_3), ("द", pygame.KSCAN_D)):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            game.post(kind, key=ord(key), scancode=place, mod=0)
    game.tick()
    assert table.view.history


@pytest.mark.parametrize("mod", [pygame.KMOD_LGUI, pygame.KMOD_RCTRL, pygame.KMOD_LALT])
def test_a_key_held_with_a_modifier_is_not_the_tables(launch, mod):
    game = launch(muted=False)
    table = sit_at(game, "AS AH 2C", "KS KH QD")
    focus = table.controls.focus
    game.press("m", "y", "1", "return", "tab", "escape", "f1", mod=mod)
    assert not game.app.settings.muted and table.view.result is None
    assert (game.scene, table.controls.focus, table.turn.selection.tokens) == (table, focus, [])


@pytest.mark.parametrize("mod", [pygame.KMOD_LSHIFT, pygame.KMOD_CAPS | pygame.KMOD_NUM])
def test_shift_and_the_locks_leave_a_key_as_it_is(launch, mod):
    game = launch(muted=False)
    sit_at(game, "AS AH 2C", "KS KH QD")
    game.press("m", mod=mod)
    assert game.app.settings.muted


def test_a_trackpad_scrolls_as_far_as_a_wheel_turned_by_the_same_amount(launch):
    def scrolled(step):
        game = launch()
        game.press("f1")
        for _ in range(3):  # pygame passes on only the steps that complete a notch
            game.post(pygame.MOUSEWHEEL, y=-1, precise_y=step)
        game.tick()
        return game.scene.controls.shown_scrollers[-1].offset

    assert scrolled(-0.125) == scrolled(-1) == 192


def test_a_maximised_size_is_not_saved_even_on_closing(launch, monkeypatch):
    game = launch(window_size=(990, 640))
    game.app.display.take_new_size()
    monkeypatch.setattr(sdl, "window_flags", lambda window: sdl.MAXIMISED)
    game.resize((1024, 740))
    game.close()
    assert game.app.settings.window_size == (990, 640)
