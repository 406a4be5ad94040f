"""The typefaces: Rubik, and Noto Sans for Devanagari. Says which of them draws a character."""

import unicodedata
from functools import lru_cache
from typing import Literal

import pygame

from game.resources import resource

Weight = Literal["regular", "medium", "bold"]
WEIGHTS: tuple[Weight, ...] = ("regular", "medium", "bold")

Script = Literal["Latn", "Hebr", "Arab", "Deva"]
# "drawn" is what no font has, and "unseen" what only steers the letters around it.
Kind = Script | Literal["drawn", "unseen"]

PROBE_SIZE = 200
DEVANAGARI_ENLARGED = 1.06  # its letters are finer than Rubik's, and look smaller beside them
_NEVER_A_LETTER = "\uffff"


@lru_cache(maxsize=48)
def font(px: int, weight: Weight, script: Script) -> pygame.Font:
    pygame.font.init()
    if not font.cache_info().currsize:
        # Fonts die with pygame, which forgets this request each time it quits.
        pygame.register_quit(font.cache_clear)
    family = "Rubik"
    if script == "Deva":
        family, px = "NotoSansDevanagari", round(px * DEVANAGARI_ENLARGED)
    opened = pygame.Font(resource(f"assets/fonts/{family}-{weight.title()}.ttf"), max(1, px))
    if script != "Latn":
        opened.set_script(script)
    if script in ("Hebr", "Arab"):
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=2048)
def kind_of(character: str) -> Kind:
    if " " <= character <= "~":
        return "Latn"
    category = unicodedata.category(character)
    if category == "Cf":
        return "unseen"
    if category[0] == "C" or category in ("Zl", "Zp") or character > _NEVER_A_LETTER:
        return "drawn"
    if "\u0900" <= character <= "\u097f":
        return "Deva"
    # A letter that the font lacks has the measurements of its "missing" box.
    own, missing = font(PROBE_SIZE, "regular", "Latn").metrics(character + _NEVER_A_LETTER)
    if own is None or own == missing:
        return "drawn"
    side = unicodedata.bidirectional(character)
    return "Hebr" if side == "R" else "Arab" if side == "AL" else "Latn"
