import pygame
import pytest
from pygame import Rect

from game.ui.platform import display as module
from game.ui.platform import sdl
from game.ui.platform.display import Display

# The usable part of a screen in the window's units: 1920×1080 with a task bar, at each scale.
SCREENS = {
    "100%": Rect(0, 0, 1920, 1032),
    "125%": Rect(0, 0, 1536, 816),
    "150%": Rect(0, 0, 1280, 672),
    "200%": Rect(0, 0, 960, 492),
    "a menu bar above and a Dock at the left": Rect(70, 25, 1370, 875),
}
TITLE_BAR = 32


@pytest.fixture
def open_on(monkeypatch):
    """Opens a window that takes the screen for a real one."""
    opened = []

    def open_display(screen, size=None):
        monkeypatch.setattr(module, "_UNSEEN_DRIVERS", ())
        monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", ",".join(map(str, screen)))
        opened.append(Display(size))
        return opened[-1]

    yield open_display
    for display in opened:
        display.close()


def with_title_bar(window, height=TITLE_BAR):
    (x, y), (width, inner) = window.position, window.size
    return Rect(x, y - height, width, inner + height)


@pytest.mark.parametrize("remembered", [None, (2204, 1377), (960, 600), (200, 200)])
@pytest.mark.parametrize("screen", SCREENS)
def test_a_window_opens_within_the_usable_part_of_the_screen(open_on, screen, remembered):
    window = open_on(SCREENS[screen], remembered).window
    assert SCREENS[screen].contains(with_title_bar(window))
    assert window.minimum_size == ((944, 444) if screen == "200%" else (960, 600))
    assert Rect((0, 0), window.size).contains((0, 0), window.minimum_size)


def test_a_remembered_size_that_fits_is_kept(open_on):
    assert open_on(SCREENS["100%"], (1111, 777)).window.size == (1111, 777)


def test_it_fits_the_screen_that_the_system_chose_and_the_frame_it_gave(open_on, monkeypatch):
    main, other = Rect(0, 0, 3840, 2100), Rect(3840, 0, 1366, 728)
    monkeypatch.setattr(sdl, "usable_area", lambda window=None: other if window else main)
    monkeypatch.setattr(sdl, "borders", lambda window: [74, 0, 0, 0])
    assert other.contains(with_title_bar(open_on(main, (3000, 1800)).window, 74))


@pytest.mark.parametrize(
    ("size", "flags", "kept"),
    [
        ((1500, 900), 0, True),
        ((1920, 1009), sdl.MAXIMISED, False),
        ((1920, 1080), 0, False),  # the system's full screen
        ((960, 1080), 0, False),  # and half of it
    ],
)
def test_only_a_size_of_the_players_own_is_kept(open_on, monkeypatch, size, flags, kept):
    display = open_on(SCREENS["100%"])
    display.window.size = size
    monkeypatch.setattr(sdl, "window_flags", lambda window: flags)
    assert display.take_new_size() == (size if kept else None)


def test_a_size_cut_down_for_a_small_screen_does_not_replace_the_remembered_one(open_on):
    assert open_on(SCREENS["150%"], (1800, 950)).take_new_size() is None


@pytest.mark.parametrize(
    ("flags", "in_front"),
    [(sdl.HAS_KEYBOARD, True), (0, False), (sdl.HAS_KEYBOARD | sdl.MINIMISED, False)],
)
def test_it_is_in_front_only_if_shown_and_holding_the_keys(open_on, monkeypatch, flags, in_front):
    display = open_on(SCREENS["100%"])
    monkeypatch.setattr(sdl, "window_flags", lambda window: flags)
    assert display.in_front == in_front


def test_the_screen_saver_may_start(open_on):
    pygame.display.quit()
    open_on(SCREENS["100%"])
    assert pygame.display.get_allow_screensaver()


def test_a_macs_dock_gets_an_icon_as_large_as_it_can_show(open_on, monkeypatch):
    sizes = []
    monkeypatch.setattr(module, "IS_MAC", True)
    monkeypatch.setattr(module, "app_icon", lambda px: sizes.append(px) or pygame.Surface((1, 1)))
    open_on(SCREENS["100%"])
    assert sizes == [512]
