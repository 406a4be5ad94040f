"""Builds the app for this system, and packs it as an archive and as this system installs it.

python -m release [--output dist] [--folder-only] [--home-page URL]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from release.archive import archive_name, check_size, pack, write_checksum
from release.deb import DEB_NAME, make_deb
from release.disk_image import IMAGE_NAME, make_disk_image
from release.installer import INSTALLER_NAME, make_installer
from release.licences import UnknownLibrary, write_licences
from release.listing import write_menu_entries

ROOT = Path(__file__).resolve().parents[1]


def build(output: Path) -> Path:
    """Returns the folder that the player will unpack."""
    folder = output / "Yaniv"
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={work}", f"--distpath={output}"]
        command = [sys.executable, "-m", "PyInstaller", *options, str(ROOT / "build.spec")]
        subprocess.run(command, check=True)
    if sys.platform == "darwin":
        shutil.rmtree(folder)  # the bundle has its own copy
        folder.mkdir()
        (output / "Yaniv.app").rename(folder / "Yaniv.app")
    elif sys.platform == "linux":
        write_menu_entries(folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    parser.add_argument(
        "--folder-only", action="store_true", help="build the app, and pack nothing"
    )
    parser.add_argument("--home-page", metavar="URL", help="for the .deb and its listing")
    args = parser.parse_args()
    output = args.output.resolve()
    try:
        folder = build(output)
        write_licences(folder)
    except subprocess.CalledProcessError:
        raise SystemExit("PyInstaller failed; its message is above.") from None
    except UnknownLibrary as error:
        raise SystemExit(
            f"No licence is known for {error}. Add it to release/licences.py."
        ) from None
    if (
        sys.platform != "darwin"
    ):  # a Mac's libraries are larger, and its app has never been measured
        check_size(folder)
    if args.folder_only:
        return
    archive = pack(folder, output / archive_name())
    print(archive, write_checksum(archive), sep="\n")
    if sys.platform == "win32":
        installer = make_installer(folder, output / INSTALLER_NAME)
    elif sys.platform == "darwin":
        installer = make_disk_image(folder, output / IMAGE_NAME)
    else:
        installer = make_deb(folder, output / DEB_NAME, args.home_page)
    print(installer, write_checksum(installer), sep="\n")


if __name__ == "__main__":
    main()
