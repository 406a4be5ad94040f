"""Finds the files that ship with the game."""

from pathlib import Path


def resource(relative: str) -> Path:
    """The path of a file under assets/ or config/, in a wheel, a frozen app or a checkout."""
    package = Path(__file__).resolve().parent
    bundled = package / "_data"
    return (bundled if bundled.is_dir() else package.parent) / relative
