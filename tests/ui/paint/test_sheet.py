import pygame

from game.ui.art.icons import app_icon
from game.ui.paint.sheet import Sheet


def test_a_sheet_gives_what_plain_scaling_does_as_its_picture_shrinks_and_grows():
    picture, sheet = app_icon(64), Sheet()
    for size in ((40, 41), (1, 64), (63, 7), (200, 190), (9, 9)):
        ours, plain = sheet.scaled(picture, size), pygame.transform.scale(picture, size)
        on_cloth = [pygame.Surface(size) for _ in range(2)]
        for cloth, each in zip(on_cloth, (ours, plain), strict=True):
            cloth.fill((0, 90, 60))
            cloth.blit(each)
        assert ours.get_masks() == plain.get_masks()
        assert on_cloth[0].get_buffer().raw == on_cloth[1].get_buffer().raw
