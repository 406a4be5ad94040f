import weakref

import pygame

from game.ui.paint.cache import picture_cache


def square(side):
    return pygame.Surface((side, side))


def test_a_picture_is_kept_for_just_as_long_as_something_shows_it():
    draw = picture_cache(keep=0)(square)
    shown = draw(9)
    assert draw(9) is shown
    gone = weakref.ref(shown)
    del shown
    assert gone() is None


def test_of_the_pictures_that_nothing_shows_only_the_last_used_are_kept():
    draw = picture_cache(keep=2)(square)
    made = {side: weakref.ref(draw(side)) for side in (1, 2, 1, 3)}
    assert [side for side, picture in made.items() if picture()] == [1, 3]


def test_a_picture_on_show_is_not_drawn_again_however_many_others_are():
    draw = picture_cache(keep=2)(square)
    shown = [draw(side=side) for side in range(9)]
    assert [draw(side=side) for side in range(9)] == shown
    assert [picture.width for picture in shown] == list(range(9))


def test_a_peek_finds_what_is_ready_and_draws_nothing():
    draw = picture_cache(keep=2)(square)
    assert draw.peek(9) is None
    shown = draw(9)
    assert draw.peek(9) is shown
    draw.clear()
    assert draw.peek(9) is None
    assert draw(9) is not shown
