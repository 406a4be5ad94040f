"""Packs a built Linux app as a .deb."""

import gzip
import hashlib
import os
import shutil
import subprocess
import tempfile
import textwrap
from datetime import date
from pathlib import Path

from game import __version__
from game.text import language
from game.text import listing as words
from release.archive import archive_name, unpacked_size
from release.licences import ROOT
from release.listing import APP_ID, AUTHORS, appstream_listing, menu_entries
from release.system_libraries import relations

DEB_NAME = archive_name("linux").replace(".tar.gz", ".deb")
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)


def make_deb(app: Path, deb: Path, home_page: str | None) -> Path:
    if not shutil.which("dpkg-deb"):
        raise SystemExit("The .deb is made with dpkg-deb. Install dpkg, and build again.")
    with tempfile.TemporaryDirectory() as work:
        tree = Path(work)
        _add_program(app, tree / "usr")
        _add_to_the_desktop(tree / "usr" / "share", home_page)
        _add_documents(app, tree / "usr" / "share")
        files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
        _write(tree / "DEBIAN" / "control", _control(app, unpacked_size(tree), home_page))
        sums = (f"{_md5(file)}  {file.relative_to(tree)}\n" for file in files)
        _write(tree / "DEBIAN" / "md5sums", "".join(sums))
        for path in (tree, *tree.rglob("*")):  # whatever the builder's umask
            if not path.is_symlink():
                path.chmod(
                    0o755 if path.is_dir() or path == tree / "usr/lib/yaniv/yaniv" else 0o644
                )
        command = "dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "--build", tree, deb
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return deb


def _add_program(app: Path, usr: Path) -> None:
    shutil.copytree(app / "_internal", usr / "lib" / "yaniv" / "_internal", symlinks=True)
    shutil.copy(app / "yaniv", usr / "lib" / "yaniv")
    (usr / "bin").mkdir()
    (usr / "bin" / "yaniv").symlink_to("../lib/yaniv/yaniv")


def _add_to_the_desktop(share: Path, home_page: str | None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from game.ui.art.icons import app_icon

    for name, text in menu_entries().items():
        _write(share / "applications" / name, text)
    listing = appstream_listing(home_page, date.today())
    _write(share / "metainfo" / f"{APP_ID}.metainfo.xml", listing)
    for px in ICON_SIZES:
        (folder := share / "icons" / "hicolor" / f"{px}x{px}" / "apps").mkdir(parents=True)
        pygame.image.save(app_icon(px), folder / "yaniv.png")


def _add_documents(app: Path, share: Path) -> None:
    folder = share / "doc" / "yaniv"
    shutil.copytree(app / "licences", folder / "licences")
    others = "\nThe licences of the work that comes with Yaniv are listed in licences/README.txt.\n"
    _write(folder / "copyright", (ROOT / "LICENSE").read_text("utf-8") + others)
    changes = (ROOT / "CHANGELOG.md").read_bytes()
    (folder / "changelog.gz").write_bytes(gzip.compress(changes, mtime=0))
    overrides = Path(__file__).with_name("lintian-overrides").read_text("utf-8")
    _write(share / "lintian" / "overrides" / "yaniv", overrides)


def _control(app: Path, size: int, home_page: str | None) -> str:
    with language.speaking(language.ENGLISH):
        features = (
            textwrap.fill(f"* {each}", 78, subsequent_indent="  ") for each in words.FEATURES
        )
        about = textwrap.fill(str(words.ABOUT), 78), ".", textwrap.indent("\n".join(features), " ")
        description = f"{words.SUMMARY}\n" + textwrap.indent("\n".join(about), " ")
    fields = {
        "Package": "yaniv",
        "Version": __version__,
        "Architecture": subprocess.check_output(
            ["dpkg", "--print-architecture"], text=True
        ).strip(),
        "Maintainer": AUTHORS,
        "Installed-Size": str(size // 1024),
        **relations(app),
        "Section": "games",
        "Priority": "optional",
        "Homepage": home_page,
        "Description": description,
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items() if value)


def _md5(file: Path) -> str:
    return hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
