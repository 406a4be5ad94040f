"""The archive of a built app, in the form that each system opens with a double click."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from game import __version__

LARGEST_APP = 100_000_000  # in bytes, unpacked

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_PROCESSORS = {"amd64": "x86_64", "aarch64": "arm64"}


def archive_name(system: str = sys.platform, processor: str = platform.machine()) -> str:
    ending = "zip" if system in _SYSTEMS else "tar.gz"
    processor = _PROCESSORS.get(processor.lower(), processor.lower())
    return f"yaniv-{__version__}-{_SYSTEMS.get(system, system)}-{processor}.{ending}"


def unpacked_size(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())


def check_size(folder: Path) -> None:
    if (size := unpacked_size(folder)) > LARGEST_APP:
        raise SystemExit(f"The app is {size / 1e6:.1f} MB unpacked, past {LARGEST_APP / 1e6:.0f}.")


def pack(folder: Path, archive: Path) -> Path:
    if archive.suffix == ".gz":
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)
    elif sys.platform == "darwin":
        # A bundle's links and signature survive only Apple's own archiver.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    return archive


def write_checksum(archive: Path) -> Path:
    """In the form that `sha256sum --check` reads."""
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    path = archive.with_name(f"{archive.name}.sha256")
    path.write_bytes(f"{digest}  {archive.name}\n".encode())
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
