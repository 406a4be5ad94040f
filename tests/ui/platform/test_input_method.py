from types import SimpleNamespace

import pygame
import pytest
from pygame import Event, FRect, Rect

from game.ui.platform import input_method
from game.ui.platform.input_method import InputMethod


def method_on(monkeypatch, system):
    pygame.display.init()
    monkeypatch.setattr(input_method, "sys", SimpleNamespace(platform=system))
    return InputMethod()


@pytest.mark.parametrize(
    ("system", "box"), [("win32", Rect(400, 200, 4, 80)), ("darwin", Rect(200, 100, 2, 40))]
)
def test_the_box_is_given_in_the_units_that_the_system_takes(monkeypatch, system, box):
    boxes = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", boxes.append)
    method_on(monkeypatch, system).type_at(FRect(400, 200, 4, 80), density=2)
    assert boxes == [box]


@pytest.mark.parametrize(("system", "whole"), [("linux", "abcdef"), ("win32", "def")])
def test_a_composition_is_put_together_where_it_comes_in_pieces(monkeypatch, system, whole):
    method = method_on(monkeypatch, system)
    for text, start in (("abc", 0), ("def", 3)):
        method.compose(Event(pygame.TEXTEDITING, text=text, start=start))
    assert method.composing == whole
