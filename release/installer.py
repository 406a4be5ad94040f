"""Packs a built Windows app as an installer, with NSIS. `installer.nsi` says what that does."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from game import __version__
from game.text import installer as words
from game.text import language, window
from release.licences import ROOT

SCRIPT = Path(__file__).with_name("installer.nsi")
INSTALLER_NAME = f"yaniv-{__version__}-windows-x86_64-setup.exe"
LANGUAGES = {"en": "English", "he": "Hebrew"}  # NSIS has no Nepali. The first is the fallback.

_ICONS = ROOT / "assets" / "icon"
_PICTURE_SIZE = (328, 628)  # twice what NSIS shows, for dense screens
_ESCAPES = str.maketrans({"$": "$$", '"': '$\\"', "\n": "$\\n"})


def make_installer(app: Path, installer: Path, version: str = __version__) -> Path:
    if not shutil.which("makensis"):
        raise SystemExit("The installer is made with NSIS. Install it, with makensis on the PATH.")
    with tempfile.TemporaryDirectory() as work:
        generated, picture = Path(work, "generated.nsh"), Path(work, "picture.bmp")
        _draw_picture(picture)
        macros = {
            "Languages": language_lines(),
            "AddFiles": adding_lines(app),
            "RemoveFiles": removing_lines(app),
            "RemoveFolders": tidying_lines(app),
        }
        text = (
            "\n".join((f"!macro {name}", *lines, "!macroend\n")) for name, lines in macros.items()
        )
        generated.write_text("".join(text), "utf-8-sig")
        values = {
            "APP": app.resolve(),
            "COPYRIGHT": next(
                line for line in (ROOT / "LICENSE").read_text().splitlines() if "(c)" in line
            ),
            "GENERATED": generated,
            "ICON": _ICONS / "yaniv.ico",
            "INSTALLER": installer.resolve(),
            "KILOBYTES": sum(file.stat().st_size for file in _files(app)) // 1024,
            "PICTURE": picture,
            # NSIS for Windows makes only 32-bit installers, and a 64-bit Wine cannot run those.
            "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
            "VERSION": version,
        }
        defines = [f"-D{name}={value}" for name, value in values.items()]
        subprocess.run(["makensis", "-V2", "-WX", *defines, SCRIPT], check=True)
    return installer


def language_lines() -> Iterator[str]:
    sentences = {
        name: each for name, each in vars(words).items() if isinstance(each, language.Message)
    }
    for code, called in LANGUAGES.items():
        yield f"!insertmacro MUI_LANGUAGE {called}"
        with language.speaking(language.named(code)):
            texts = {name: str(each) for name, each in (sentences | {"NAME": window.TITLE}).items()}
        for name, text in texts.items():
            yield f'LangString {name} ${{LANG_{called.upper()}}} "{text.translate(_ESCAPES)}"'


def adding_lines(app: Path) -> Iterator[str]:
    """The deepest first, so that the programs appear only when all that they need is there."""
    folder = None
    for file in _files(app):
        if file.parent != folder:
            folder = file.parent
            yield f"SetOutPath {_installed(app, folder)}"
        yield f'File "${{APP}}{os.sep}{file.relative_to(app)}"'


def removing_lines(app: Path) -> Iterator[str]:
    """Names every file, so that whatever the player has put among them stays."""
    for file in reversed(_files(app)):
        yield f"Delete {_installed(app, file)}"


def tidying_lines(app: Path) -> Iterator[str]:
    """RMDir removes a folder only if it is empty."""
    for folder in sorted((path for path in app.rglob("*") if path.is_dir()), reverse=True):
        yield f"RMDir {_installed(app, folder)}"


def _files(app: Path) -> list[Path]:
    files = (path for path in app.rglob("*") if path.is_file())
    return sorted(files, key=lambda file: (-len(file.parts), file))


def _installed(app: Path, path: Path) -> str:
    inside = (part.translate(_ESCAPES) for part in path.relative_to(app).parts)
    return f'"{PureWindowsPath("$INSTDIR", *inside)}"'


def _draw_picture(path: Path) -> None:
    """For the side of the first and last pages: the icon, on its own background."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    picture = pygame.Surface(_PICTURE_SIZE, depth=24)
    icon = pygame.transform.smoothscale(pygame.image.load(_ICONS / "yaniv.png"), (320, 320))
    picture.fill(icon.get_at((50, 30)))
    picture.blit(icon, icon.get_rect(center=picture.get_rect().move(0, -50).center))
    pygame.image.save(picture, path)
