import pytest
from pygame import FRect

from game.storage.settings.values import default_settings
from game.ui.paint import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Controls, Pointer


def redrawn(*, happened=False, word="one", size=(960, 600), moving=False, spot=False, pure=False):
    """Whether a part that showed "one" is drawn afresh when the scene next is."""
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
        second, first.moving = first, True
        assert not second.go_on(0)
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
    assert redrawn(happened=True, pure=True, moving=True)


class Track:
    """A scene in which a dot runs ten units a second, up to 50, between two words."""

    def __init__(self, and_then=lambda canvas, x: None, lane_moves=False):
        self.canvas = Canvas(theme.BASE_SIZE, default_settings(), Controls(Pointer()))
        self.x, self.drawn, self._and_then, self.lane_moves = 0, 0, and_then, lane_moves
        self.draw()

    def draw(self):
        self.drawn += 1
        canvas = self.canvas
        canvas.text("start", (0, 100))
        with canvas.faded(0.4), canvas.clipped(FRect(0, 0, 80, 20)):
            canvas.part("lane", self._draw_lane)
        canvas.text("finish", (0, 200))

    def _draw_lane(self, canvas):
        canvas.moving |= self.lane_moves
        canvas.icon("star", (0, 50), 10)
        canvas.part("dot", self._draw_dot)

    def _draw_dot(self, canvas):
        self.x = min(50, self.x + 10 * canvas.elapsed)
        canvas.icon("star", (self.x + 5, 5), 10)
        canvas.moving |= self.x < 50
        self._and_then(canvas, self.x)

    def second(self):
        if not self.canvas.go_on(1):
            self.draw()
        return self.canvas.strokes[2][1:]


@pytest.mark.parametrize("lane_moves", [False, True])
def test_a_moving_part_goes_on_without_its_scene_and_stays_faded_and_clipped(lane_moves):
    track = Track(lane_moves=lane_moves)
    before = track.canvas.strokes
    kept = before.copy()
    assert [track.second() for _ in range(2)] == [
        ((x, 0, 10, 10), 102, (0, 0, 80, 20)) for x in (10, 20)
    ]
    assert track.drawn == 1 and before == kept
    assert [old == new for old, new in zip(before, track.canvas.strokes, strict=True)] == [
        True,
        True,
        False,
        True,
    ]
    assert track.canvas.opacity == 1 and track.canvas.in_motion


def test_the_frames_end_as_the_last_part_comes_to_rest():
    track = Track()
    assert [track.second()[0][0] for _ in range(5)] == [10, 20, 30, 40, 50]
    assert track.drawn == 1 and not track.canvas.in_motion


@pytest.mark.parametrize(
    ("add", "is_there"),
    [
        (lambda c: c.note_text("lap", FRect(0, 0, 9, 9)), lambda c: c.texts[1][0] == "lap"),
        (lambda c: c.spot("dot", FRect(0, 0, 9, 9)), lambda c: "dot" in c.controls.spots),
        (lambda c: c.cover(FRect(0, 100, 99, 9)), lambda c: len(c.texts) == 1),
    ],
)
def test_a_part_that_changes_more_than_pictures_has_the_scene_drawn_and_still_moves_only_once(
    add, is_there
):
    track = Track(lambda canvas, x: x >= 20 and add(canvas))
    assert [track.second()[0][0] for _ in range(2)] == [10, 20]
    assert track.drawn == 2 and is_there(track.canvas)
    assert track.second()[0][0] == 30


def test_a_part_that_gains_or_loses_pictures_leaves_the_next_in_its_place():
    canvas = Canvas(theme.BASE_SIZE, default_settings(), Controls(Pointer()))

    def draw_row(canvas, y, counts):
        canvas.moving = True
        for _ in range(next(counts)):
            canvas.icon("star", (5, y + 5), 10)

    canvas.part("upper", draw_row, 0, iter((1, 3, 0, 1)))
    canvas.icon("star", (5, 15), 10)
    canvas.part("lower", draw_row, 20, iter((1, 0, 2, 1)))
    for rows in ([0, 0, 0, 10], [10, 20, 20], [0, 10, 20]):
        assert canvas.go_on(1)
        assert [place[1] for _, place, _, _ in canvas.strokes] == rows


def test_a_part_goes_on_moving_when_the_part_around_it_comes_to_rest():
    track = Track(lane_moves=True)
    track.lane_moves = False
    assert [track.second()[0][0] for _ in range(3)] == [10, 20, 30]
    assert len(track.canvas.strokes) == 4
