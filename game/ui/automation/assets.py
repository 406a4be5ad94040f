"""Touches every shipped picture, font and sound, so that a self-test finds any that is missing."""

import wave

from game.career.drills.shipped import shipped_drills
from game.career.trail import stops
from game.presenter.emblems import EMBLEMS
from game.presenter.qr import qr_squares
from game.ui.art.badges import medallion
from game.ui.art.cards import BACKS, card_back, card_face, card_glow, card_shadow
from game.ui.art.cloth import cloth
from game.ui.art.emblems import emblem
from game.ui.art.icons import ICONS, app_icon, icon
from game.ui.art.menu import logo, menu_backdrop
from game.ui.art.places import PLACES
from game.ui.art.room import room_picture
from game.ui.art.trail_map import trail_map
from game.ui.paint import theme
from game.ui.platform.audio import SOUNDS, sound_file
from game.ui.typography.faces import WEIGHTS
from game.ui.typography.fonts import render_text

_SMALL = 40


def load_everything() -> None:
    """Raises if a file is missing or unreadable. Needs no window and no sound device."""
    for name in SOUNDS:
        with wave.open(str(sound_file(name))) as sound:
            sound.readframes(sound.getnframes())
    for weight in WEIGHTS:
        render_text("A♠→ (א) क्ष", _SMALL, theme.CREAM, weight)
    for card in range(53):
        card_face(card, _SMALL)
    for name in BACKS:
        card_back(name, _SMALL)
    card_shadow(_SMALL)
    card_glow(_SMALL, theme.SAFFRON)
    for name in theme.CLOTHS:
        cloth(name, (160, 100))
        menu_backdrop(name, (160, 100))
    list(trail_map((160, 100)))
    for name in stops():
        medallion(name, _SMALL, True)
    for name in PLACES:
        room_picture(next(iter(theme.CLOTHS)), name, (160, 100))
    for name in EMBLEMS:
        emblem(name, _SMALL)
    for name in ICONS:
        icon(name, _SMALL, theme.CREAM)
    qr_squares("https://cards.example.org/")
    shipped_drills()
    app_icon(_SMALL)
    logo(_SMALL)
