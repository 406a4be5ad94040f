import shutil
import subprocess
import sys
from itertools import combinations

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from game.core.cards import CLUBS, DIAMONDS, HEARTS, JACK, JOKER, KING, QUEEN, SPADES, card_of
from game.presenter.emblems import EMBLEMS
from game.resources import resource
from game.ui.art.cards import BACKS, card_back, card_face, card_glow, card_shadow
from game.ui.art.cloth import cloth
from game.ui.art.emblems import emblem
from game.ui.art.icons import ICONS, app_icon, icon
from game.ui.art.menu import logo, menu_backdrop
from game.ui.automation.assets import load_everything
from game.ui.paint import svg, theme


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def picture(surface):
    return Image.frombytes("RGBA", surface.get_size(), pixels(surface))


def difference(first, second):
    """The mean difference between two pictures' colours, from 0 to 255."""
    return sum(ImageStat.Stat(ImageChops.difference(picture(first), picture(second))).mean[:3]) / 3


def luminance(colour):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (level / 255 for level in colour[:3])
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def brightest(surface):
    counts = picture(surface).getcolors(surface.width * surface.height)
    return max((colour for _, colour in counts), key=luminance)


def inked(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (40, 40, 40, 255))


@pytest.mark.parametrize("width", [23, 61, 130])
def test_every_card_has_its_exact_size_round_corners_and_no_hole(width):
    cards = [card_face(card, width) for card in (0, 9, 24, JOKER)]
    for card in cards + [card_back(name, width) for name in BACKS]:
        assert card.get_size() == (width, round(width * 1.4))
        assert card.get_at((0, 0)).a < 128
        assert picture(card.subsurface(card.get_rect().inflate(-8, -8))).getextrema()[3][0] == 255


def test_the_left_edge_of_a_small_card_tells_it_from_every_other():
    corners = {pixels(card_face(card, 70).subsurface(0, 0, 19, 34)) for card in range(53)}
    assert len(corners) == 53


@pytest.mark.parametrize("rank", range(2, 11))
@pytest.mark.parametrize("suit", [CLUBS, HEARTS])
def test_a_number_card_shows_as_many_separate_pips_as_its_rank(rank, suit):
    middle = card_face(card_of(rank, suit), 200).subsurface(52, 0, 96, 280)
    ink = theme.CARD_RED if suit == HEARTS else theme.CARD_BLACK
    assert len(inked(middle, ink).connected_components(20)) == rank


@pytest.mark.parametrize("width", [69, 70, 154, 178])
@pytest.mark.parametrize("rank", [2, 4, 10])
def test_the_pips_with_no_middle_row_lie_exactly_the_same_both_ways_up(rank, width):
    face = card_face(card_of(rank, HEARTS), width)
    assert difference(face, pygame.transform.flip(face, True, True)) < 0.1


def test_courts_are_two_headed_and_no_two_share_a_figure():
    courts = [card_of(rank, suit) for rank in (JACK, QUEEN, KING) for suit in range(4)]
    faces = [card_face(card, 70) for card in [*courts, JOKER]]
    for face in faces:
        assert pixels(face) == pixels(pygame.transform.flip(face, True, True))
    heads = [face.subsurface(22, 6, 42, 30) for face in faces]
    assert min(difference(*pair) for pair in combinations(heads, 2)) > 15


@pytest.mark.parametrize(
    ("suit", "usual", "own"),
    [
        (CLUBS, theme.CARD_BLACK, theme.CARD_GREEN),
        (DIAMONDS, theme.CARD_RED, theme.CARD_BLUE),
        (HEARTS, theme.CARD_RED, theme.CARD_RED),
        (SPADES, theme.CARD_BLACK, theme.CARD_BLACK),
    ],
)
def test_the_four_colour_deck_gives_each_suit_its_own_ink(suit, usual, own):
    for rank in (1, 7, KING):
        assert card_face(card_of(rank, suit), 70).get_at((10, 25))[:3] == usual
        assert card_face(card_of(rank, suit), 70, True).get_at((10, 25))[:3] == own


@pytest.mark.parametrize("card", [-1, 53])
def test_a_card_that_is_not_in_the_pack_has_no_face(card):
    with pytest.raises(ValueError, match="no such card"):
        card_face(card, 70)


@pytest.mark.parametrize("width", [41, 130])
def test_shadow_and_halo_centre_on_the_card_and_fade_out_before_their_edge(width):
    for under in (card_shadow(width), card_glow(width, theme.SAFFRON)):
        across, down = under.get_size()
        assert across - width == down - round(width * 1.4) > 0
        assert (across - width) % 2 == 0
        assert under.get_at((across // 2, down // 2)).a > 100
        assert under.get_at((0, down // 2)).a <= 3
        assert under.get_at((across // 2, down - 1)).a <= 3


def test_emblems_are_round_and_easy_to_tell_apart_when_small():
    medallions = [emblem(name, 40) for name in EMBLEMS]
    for medallion in medallions:
        assert pygame.mask.from_surface(medallion).count() == pytest.approx(1257, rel=0.04)
    assert min(difference(*pair) for pair in combinations(medallions, 2)) > 20


def test_each_icon_is_its_own_shape_in_the_colour_asked_and_clear_of_the_edge():
    icons = [icon(name, 48, theme.JADE) for name in ICONS]
    assert len({pixels(each) for each in icons}) == len(ICONS)
    for each in icons:
        assert inked(each, theme.JADE).count() > 60
        assert pygame.Rect(1, 1, 46, 46).contains(each.get_bounding_rect())


@pytest.mark.parametrize("size", [(1, 1), (401, 301), (860, 240)])
def test_backdrops_fill_any_window_and_are_opaque(size):
    for backdrop in (cloth("pine", size), menu_backdrop("pine", size)):
        assert backdrop.get_size() == size
        assert picture(backdrop).getextrema()[3] == (255, 255)
    assert logo(size[1]).get_height() == size[1]


def test_text_is_readable_on_panels_buttons_and_card_stock():
    lights = (theme.CREAM, theme.MUTED, theme.SAFFRON, theme.ROSE, theme.JADE, theme.SKY)
    panels = (theme.NIGHT, theme.PANEL, theme.RAISED, theme.HOVER)
    inks = (theme.INK, theme.CARD_RED, theme.CARD_BLACK, theme.CARD_GREEN, theme.CARD_BLUE)
    pairs = [(text, panel) for text in lights + theme.SEAT_COLOURS for panel in panels]
    pairs += [(ink, theme.CARD_STOCK) for ink in inks]
    pairs += [(theme.INK, theme.SAFFRON), (theme.INK, theme.SAFFRON_BRIGHT)]
    pairs += [(theme.CREAM, theme.CRIMSON)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("name", theme.CLOTHS)
def test_text_is_readable_on_the_brightest_pixel_of_each_cloth(name):
    ground = brightest(cloth(name, theme.BASE_SIZE))
    for text in (theme.CREAM, theme.MUTED, theme.SAFFRON_BRIGHT):
        assert contrast(text, ground) >= 4.5


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1434, 600)])
def test_text_is_readable_anywhere_on_the_left_of_the_menu(size):
    left = menu_backdrop("pine", size).subsurface(0, 0, round(size[0] * 0.42), size[1])
    assert contrast(theme.MUTED, brightest(left)) >= 4.5


def test_the_icon_files_show_the_icon_that_the_game_draws():
    for suffix, px in (("png", 512), ("ico", 256), ("icns", 1024)):
        with Image.open(resource(f"assets/icon/yaniv.{suffix}")) as file:
            stored = pygame.image.frombytes(file.convert("RGBA").tobytes(), file.size, "RGBA")
        assert stored.get_size() == (px, px)
        assert difference(stored, app_icon(px)) < 1


def test_the_catalogue_opens_every_drawing_that_ships():
    load_everything()
    assert svg.drawing.cache_info().currsize == len(list(resource("assets/art").rglob("*.svg")))


@pytest.mark.parametrize(
    "lost", ["art/courts/queen-clubs.svg", "sounds/win.wav", "fonts/Rubik-Medium.ttf"]
)
def test_the_catalogue_names_a_missing_file(lost, tmp_path):
    for folder in ("art", "sounds", "fonts"):
        shutil.copytree(resource(f"assets/{folder}"), tmp_path / "_data/assets" / folder)
    (tmp_path / "_data/assets" / lost).unlink()
    # A new process, because this one has everything cached.
    script = (
        "import sys, game.resources; game.resources.__file__ = sys.argv[1]\n"
        "from game.ui.automation.assets import load_everything; load_everything()"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "resources.py")]
    complaint = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()[-1]
    assert complaint.startswith("FileNotFoundError")
    assert lost.split("/")[-1] in complaint
