import pytest
from pygame import FRect

from game.storage.settings.values import default_settings
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls, Pointer


def redrawn(*, happened=False, word="one", size=(960, 600), moving=False, spot=False, pure=False):
    """Whether a part that showed "one" is drawn afresh in the next frame."""
    controls, drawn = Controls(Pointer()), []

    def draw(canvas, word):
        drawn.append(word)
        canvas.text(word, (0, 0))
        canvas.moving |= moving
        if spot:
            canvas.spot("button", FRect(0, 0, 9, 9))

    first, second = (Canvas(each, default_settings(), controls) for each in ((960, 600), size))
    first.part("label", draw, "one", pure=pure)
    if happened or second.pixels != first.pixels:
        second.follow(first)
    else:
        second = first
        second.go_on(0)
    second.part("label", draw, word, pure=pure)
    assert [text for text, _ in second.texts] == [word]
    assert len(second.strokes) == 1
    return len(drawn) == 2


@pytest.mark.parametrize("pure", [False, True])
def test_a_part_is_repeated_unless_it_moves_or_its_arguments_or_the_window_change(pure):
    assert not redrawn(pure=pure)
    assert redrawn(pure=pure, moving=True)
    assert redrawn(pure=pure, word="two")
    assert redrawn(pure=pure, size=(1000, 700))


def test_after_input_only_a_pure_part_with_no_spot_is_repeated():
    assert redrawn(happened=True)
    assert not redrawn(happened=True, pure=True)
    assert redrawn(happened=True, pure=True, spot=True)


def test_large_text_shrinks_as_far_as_the_usual_size_before_it_is_cut_short(launch):
    line, app = "90 seconds a turn, and then a bot moves", launch().app
    usual = app.canvas.text_width(line)
    app.change_settings(large_text=True)
    app.compose()
    canvas = app.canvas
    large = canvas.text_width(line)
    assert usual < large
    for room in (large, (usual + large) / 2, usual):
        assert usual <= canvas.text(line, (0, 0), width=room).width <= room + 1
        assert canvas.texts[-1][0] == line
    canvas.text(line, (0, 0), width=usual * 0.9)
    assert canvas.texts[-1][0].endswith("…")
