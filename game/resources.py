"""Finds the files that ship with the game."""

from contextlib import suppress
from functools import cache
from pathlib import Path


def resource(relative: str) -> Path:
    """The path of a file under assets/ or config/, in a wheel, a frozen app or a checkout."""
    package = Path(__file__).resolve().parent
    bundled = package / "_data"
    return (bundled if bundled.is_dir() else package.parent) / relative


def catalogue_path(language: str) -> Path:
    return resource("assets/translations") / f"{language}.mo"


@cache
def translated_languages() -> tuple[str, ...]:
    """The codes of the languages that have a compiled catalogue."""
    with suppress(OSError):
        files = resource("assets/translations").iterdir()
        return tuple(sorted(file.stem for file in files if file.suffix == ".mo"))
    return ()
