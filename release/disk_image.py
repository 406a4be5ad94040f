"""Packs a built Mac app as a disk image, with a link to Applications to drag it onto."""

import subprocess
import tempfile
import time
from pathlib import Path

from release.archive import archive_name, unpacked_size

IMAGE_NAME = archive_name("darwin").replace(".zip", ".dmg")
_PAUSES = (0, 5, 10, 15, 20, 25, 30, 35, 40, 45)  # in seconds, before each try


def make_disk_image(app: Path, image: Path) -> Path:
    with tempfile.TemporaryDirectory() as work:
        contents = Path(work, "Yaniv")  # whose mode, unlike a temporary folder's, lets anyone in
        subprocess.run(["ditto", app, contents], check=True)  # keeps links and the signature
        (contents / "Applications").symlink_to("/Applications")
        # hdiutil's own guess is sometimes too small. Empty space is compressed away.
        megabytes = 2 * unpacked_size(app) // 2**20 + 20
        command = ["hdiutil", "create", "-ov", "-volname", "Yaniv", "-srcfolder", str(contents)]
        command += ["-fs", "HFS+", "-format", "UDZO", "-size", f"{megabytes}m", str(image)]
        # On GitHub's Macs it often fails with "Resource busy", while macOS scans the new files.
        for pause in _PAUSES:
            time.sleep(pause)
            if subprocess.run(command, check=False).returncode == 0:
                return image
    raise SystemExit("hdiutil failed; its message is above.")
