import pygame
import pytest

from game.ui.paint.shapes import box_slices

RGBA = (200, 90, 30, 180)


def assembled(width, height, radius, line):
    """The slices are added up, so a gap and an overlap both show."""
    box = pygame.Surface((width, height), pygame.SRCALPHA)
    for piece, x, y in box_slices(width, height, radius, RGBA, line):
        assert box.get_rect().contains(piece.get_rect(topleft=(x, y)))
        box.blit(piece, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    return box


@pytest.mark.parametrize("line", [0, 3])
@pytest.mark.parametrize("size", [(24, 24), (140, 43), (408, 216), (701, 455)])
def test_a_box_of_any_size_is_solid_between_its_round_corners(size, line):
    box = assembled(*size, 12, line)
    area = box.get_rect()
    expected = pygame.Surface(size, pygame.SRCALPHA)
    expected.fill(RGBA)
    if line:
        expected.fill((0, 0, 0, 0), area.inflate(-2 * line, -2 * line))
    for band in (area.inflate(-24, 0), area.inflate(0, -24)):
        alphas = (
            pygame.image.tobytes(each.subsurface(band), "RGBA")[3::4] for each in (box, expected)
        )
        assert all(abs(got - wanted) <= 1 for got, wanted in zip(*alphas, strict=True))
    assert {box.get_at((x, y)).a for x in (0, area.w - 1) for y in (0, area.h - 1)} == {0}
    assert tuple(box.get_at((area.centerx, 1))) == pytest.approx(RGBA, abs=1)


def test_an_outline_thicker_than_its_box_fills_it():
    box = assembled(300, 4, 12, 5)
    assert [box.get_at((150, y)).a for y in range(4)] == pytest.approx([RGBA[3]] * 4, abs=1)
