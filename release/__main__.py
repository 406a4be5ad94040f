"""Builds the app for this system, and packs it with its licences and a checksum.

python -m release [--output dist] [--folder-only]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from release.archive import archive_name, pack, write_checksum
from release.installer import INSTALLER_NAME, make_installer
from release.licences import UnknownLibrary, write_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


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
        shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "assets" / "icon" / "yaniv.png", folder)
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--output", type=Path, default=ROOT / "dist")
    parser.add_argument(
        "--folder-only", action="store_true", help="build the app, and pack nothing"
    )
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
    if args.folder_only:
        return
    archive = pack(folder, output / archive_name())
    print(archive, write_checksum(archive), sep="\n")
    if sys.platform == "win32":
        installer = make_installer(folder, output / INSTALLER_NAME)
        print(installer, write_checksum(installer), sep="\n")


if __name__ == "__main__":
    main()
