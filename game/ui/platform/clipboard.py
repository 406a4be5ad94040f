"""The system's clipboard. Some desktops have none."""

import pygame


def copy(text: str) -> bool:
    """Returns whether there was a clipboard to take it."""
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, UnicodeError):
        return False
    return True


def pasted() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeError):
        return ""
