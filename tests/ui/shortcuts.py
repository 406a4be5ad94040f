"""Spares the tests the slowest work inside SDL. All of the game's own drawing code still runs."""

from functools import cache, lru_cache
from importlib import import_module
from io import BytesIO
from unittest.mock import patch

import pygame

_load_svg = pygame.image.load_sized_svg
_TURNS = {name: getattr(pygame.transform, name) for name in ("rotate", "rotozoom")}


def keep_more_words_and_boxes():
    """The game keeps enough for one screen, and the tests go back and forth between them all."""
    with patch("game.ui.paint.cache.lru_cache", lambda maxsize: lru_cache(12 * maxsize)):
        import_module("game.ui.paint.shapes")
        import_module("game.ui.typography.fonts")


@lru_cache(maxsize=4096)
def _rendered(document, size):
    return _load_svg(BytesIO(document), size)


def render_each_svg_once(monkeypatch):
    """The pictures are the true ones. The game keeps fewer, to save memory."""
    monkeypatch.setattr(
        pygame.image, "load_sized_svg", lambda file, size: _rendered(file.read(), size).copy()
    )


@cache
def _turned_size(name, size, *how):
    return _TURNS[name](pygame.Surface(size, pygame.SRCALPHA), *how).size


def turn_pictures(monkeypatch, truly):
    """Unless `truly`, a turned picture has the right size and is blank."""
    for name, turn in _TURNS.items():

        def blank(picture, *how, name=name):
            return pygame.Surface(_turned_size(name, picture.size, *how), pygame.SRCALPHA)

        monkeypatch.setattr(pygame.transform, name, turn if truly else blank)
