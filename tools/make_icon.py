"""Writes assets/icon/yaniv.{png,ico,icns} from the drawing: python tools/make_icon.py"""

import pygame
from PIL import Image

from game.resources import resource
from game.ui.art.icons import app_icon

WINDOWS_SIZES = (256, 128, 64, 48, 32, 24, 16)
MACOS_SIZES = (1024, 512, 256, 128, 64, 32)


def picture(px: int) -> Image.Image:
    """Each size is drawn afresh, which is sharper than shrinking the largest."""
    return Image.frombytes("RGBA", (px, px), pygame.image.tobytes(app_icon(px), "RGBA"))


def main() -> None:
    folder = resource("assets/icon")
    folder.mkdir(exist_ok=True)
    picture(512).save(folder / "yaniv.png", optimize=True)
    largest, *rest = map(picture, WINDOWS_SIZES)
    largest.save(folder / "yaniv.ico", sizes=[(px, px) for px in WINDOWS_SIZES], append_images=rest)
    largest, *rest = map(picture, MACOS_SIZES)
    largest.save(folder / "yaniv.icns", append_images=rest)


if __name__ == "__main__":
    main()
