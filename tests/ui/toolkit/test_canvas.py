import pytest
from pygame import FRect

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls


def test_large_text_shrinks_as_far_as_the_usual_size_before_it_is_cut_short(launch):
    line, app = "90 seconds a turn, and then a bot moves", launch().app
    usual = app.canvas.text_width(line)
    app.change_settings(large_text=True)
    app.compose()
    canvas = app.canvas
    large = canvas.text_width(line)
    assert usual < large
    for room in (large, (usual + large) / 2, usual):
        width = canvas.text(line, (0, 0), width=room).width
        assert canvas.px(usual) <= canvas.px(width) and width <= room + 1
        assert canvas.texts[-1][0] == line
    canvas.text(line, (0, 0), width=usual * 0.9)
    assert canvas.texts[-1][0].endswith("…")


@pytest.mark.parametrize("code", ["en", "he"])
def test_what_is_zoomed_is_drawn_and_clicked_where_the_same_thing_twice_as_large_is(launch, code):
    app = launch((1280, 800), language=code).app

    def drawn(zoom, rect, size):
        canvas = Canvas(app.canvas.pixels, app.settings, Controls(app.pointer))
        with canvas.zoomed(zoom):
            canvas.text("12", rect.topleft, size)
            canvas.spot("it", rect)
            canvas.tip = "12", rect
        return canvas.strokes, canvas.texts, canvas.controls.spots, canvas.tip, canvas.rect

    assert drawn(2, FRect(100, 50, 60, 20), 12) == drawn(1, FRect(200, 100, 120, 40), 24)
