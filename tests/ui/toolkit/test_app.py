import gc
import os
import subprocess
import sys
import weakref
from random import Random

import pygame
import pytest

from game.core.cards import ACE, JACK, RANK
from game.text.table import YOU_CALL
from game.ui import launch as launcher
from game.ui.art.room import room_picture
from game.ui.automation.autoplay import match_of
from game.ui.destinations import ToMatch
from game.ui.toolkit.compositor import Compositor
from game.ui.widgets import deck
from game.ui.widgets.dialog import Dialog
from tests.patience import PATIENCE
from tests.ui.player import play_round, request, sit_at, waits


def test_repainting_only_what_changed_gives_the_same_pixels_as_a_full_repaint(launch):
    room_picture.clear()  # so that the deal begins on the plain cloth
    game, random = launch(request=request(4), paints=True, pace="fast"), Random(1)
    whole = game.app.display.surface.copy()
    for _ in range(60):
        game.post(pygame.MOUSEMOTION, pos=(random.randrange(960), random.randrange(600)))
        game.press(random.choice(["1", "2", "d", "tab", "l", "escape"]))
        game.tick(0.06)
        Compositor().paint(whole, game.app.canvas.strokes)
        assert whole.get_buffer().raw == game.app.display.surface.get_buffer().raw


def test_spare_time_draws_ahead_so_that_no_frame_has_to_draw_a_figure(launch, monkeypatch):
    game = launch(size=(1001, 626), request=request())
    assert sum(iter(game.app.do_chore, False)) > 53
    drawn, draw = [], deck.card_face
    monkeypatch.setattr(
        deck, "card_face", lambda card, *how: drawn.append(card) or draw(card, *how)
    )
    play_round(game)
    assert drawn and all(ACE < RANK[card] < JACK for card in drawn)


def test_cards_are_turned_between_frames_if_there_is_time(launch, monkeypatch):
    game, turned, turn = launch(paints=True), [], pygame.transform.rotozoom
    sit_at(game, "AS 2H 9C JD KC", "KS KH QD 4C 5C")
    game.wait(2)
    monkeypatch.setattr(pygame.transform, "rotozoom", lambda *how: turned.append(1) or turn(*how))
    game.press("5", "d")
    in_frames = len(turned)
    for _ in range(10):
        while game.app.do_chore():
            pass
        before = len(turned)
        game.tick()
        in_frames += len(turned) - before
    assert in_frames == 0 < len(turned)


def test_with_no_time_to_spare_the_table_still_comes_to_rest_on_the_same_pixels(launch):
    game = launch(paints=True)
    sit_at(game, "AS 2H 9C JD KC", "KS KH QD 4C 5C")
    game.wait(2)
    assert not game.app.canvas.moving
    hurried = game.app.display.surface.get_buffer().raw
    while game.app.do_chore():
        pass
    game.app.redraw()
    game.tick()
    assert game.app.display.surface.get_buffer().raw == hurried


@pytest.mark.parametrize("room_is_ready", [False, True])
def test_a_new_table_fades_in_over_a_cloth_that_stays_as_it_is(launch, room_is_ready):
    room_picture.clear()
    if room_is_ready:
        launch(request=request()).screenshot(None)
    game = launch(request=request(), paints=True, pace="normal")
    window = game.app.display.surface.get_rect()
    for _ in range(3):
        strokes = game.app.canvas.strokes
        cloth = [pygame.Rect(place) for _, place, alpha, _ in strokes if alpha == 255]
        assert (len(cloth) == 1) == room_is_ready and cloth[0].unionall(cloth).contains(window)
        assert max(alpha for _, _, alpha, _ in strokes[len(cloth) :]) < 255
        game.tick()
    game.wait(0.3)
    assert max(alpha for _, _, alpha, _ in game.app.canvas.strokes[len(cloth) :]) == 255


def test_nothing_keeps_a_table_that_was_left(launch):
    game = launch(request=request())
    game.tick()
    table = weakref.ref(game.scene)
    game.app.go_home()
    game.wait(1)
    while game.app.do_chore():
        pass
    gc.collect()
    assert table() is None


def test_two_pictures_that_change_places_in_depth_are_repainted():
    red, blue, target = (pygame.Surface((4, 4)) for _ in range(3))
    red.fill("red")
    blue.fill("blue")
    strokes = [(picture, (0, 0, 4, 4), 255, None) for picture in (red, blue)]
    compositor = Compositor()
    compositor.paint(target, strokes)
    compositor.paint(target, strokes[::-1])
    assert target.get_at((0, 0)) == pygame.Color("red")


def test_nothing_is_drawn_while_the_game_waits_and_a_click_shows_in_the_next_frame(launch):
    game = launch(pace="normal")
    sit_at(game, "AS 9H KC", "KS KH QD")
    game.wait(2)
    assert not any(game.app.step(0.03) for _ in range(30))
    game.hover("card 1")
    game.wait(1)
    before = game.app.canvas.strokes
    game.click("card 1")
    assert game.app.canvas.strokes != before


def test_an_unexpected_error_is_logged_and_the_match_can_be_continued(launch, home, monkeypatch):
    game = launch(request=request())
    game.until(lambda: waits(game))
    state = match_of(game.scene).state
    monkeypatch.setattr(game.scene, "update", lambda elapsed: 1 / 0)
    monkeypatch.setattr(Dialog, "update", lambda self, elapsed: self.app.quit())
    launcher.run(game.app)
    [log] = home.rglob("*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in game.scene.body
    game.click("answer 0")
    game.click("continue")
    assert match_of(game.scene).state == state


def test_a_tip_from_the_table_does_not_show_through_a_sheet(launch):
    game = launch()
    table = sit_at(game, "AS 9H KC", "KS KH QD")
    table.controls.focus, game.app.pointer.keyboard = "log", True
    game.app.redraw()
    game.tick()
    assert game.app.canvas.tip
    game.press("escape")
    assert game.scene.overlay and game.app.canvas.tip is None


def test_a_held_enter_key_acts_once(launch):
    game = launch()
    table = sit_at(game, "AS 9H KC", "KS KH QD")
    for _ in range(2):
        game.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.tick()
    assert len(table.turn.selection.tokens) == 1


def test_the_window_size_is_remembered(launch):
    game = launch()
    game.resize((1000, 700))
    game.wait(2)
    game.app.do_chore()
    assert game.app.settings.window_size == (1000, 700)


def test_the_first_launch_offers_the_lesson_once(launch):
    game = launch(lesson_offered=False)
    assert "New to Yaniv?" in game.words
    game.press("escape")
    assert game.app.settings.lesson_offered


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_exits():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "game"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert done.returncode == 1
    assert "could not find a screen" in done.stderr
    assert "Traceback" not in done.stderr


def test_sentences_use_the_call_word_of_the_match_in_view_and_else_of_the_chosen_variant(launch):
    game = launch(language="ne", variant="dhumbal")
    assert "धुम्बल" in str(YOU_CALL)
    game.app.go(ToMatch(request(variant="classic")))
    game.press("escape")
    assert "यानिभ" in str(YOU_CALL)
    game.app.go_home()
    assert "धुम्बल" in str(YOU_CALL)
    game.app.change_settings(words={"dhumbal": {"call_word": "Jhyap!"}})
    assert "झ्याप" in str(YOU_CALL)
