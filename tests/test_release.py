import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tarfile

import pytest

from game import __version__
from release.archive import archive_name, pack, write_checksum
from release.licences import NOTICES, PARTS, ROOT, UnknownLibrary, write_licences


@pytest.fixture
def app(tmp_path):
    folder = tmp_path / "खेल $5 100%" / "Yaniv"
    (folder / "_internal").mkdir(parents=True)
    for name in ("libSDL2-2-50d19f93.0.so.0", "libpng16-16.dll", "math.cpython-311-darwin.so"):
        (folder / "_internal" / name).write_bytes(b"code")
    return folder


@pytest.mark.parametrize(
    ("system", "processor", "ending"),
    [
        ("linux", "x86_64", "linux-x86_64.tar.gz"),
        ("win32", "AMD64", "windows-x86_64.zip"),
        ("darwin", "arm64", "macos-arm64.zip"),
    ],
)
def test_an_archive_is_named_with_its_version_and_system(system, processor, ending):
    assert archive_name(system, processor) == f"yaniv-{__version__}-{ending}"


def test_an_archive_holds_one_folder_and_its_checksum_is_true(app, tmp_path):
    archive = pack(app, tmp_path / "yaniv.tar.gz")
    with tarfile.open(archive) as tar:
        assert {name.split("/")[0] for name in tar.getnames()} == {"Yaniv"}
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert write_checksum(archive).read_text() == f"{digest}  yaniv.tar.gz\n"


def test_the_licences_are_those_of_what_is_bundled(app):
    write_licences(app, ("numpy", "PyYAML"))
    written = {path.stem for path in (app / "licences").iterdir()}
    assert {"yaniv", "rubik", "python", "numpy", "pyyaml", "lgpl-2.1", "sdl2", "png"} <= written
    assert "flac" not in written
    assert "OpenBLAS" in (app / "licences" / "numpy.txt").read_text(encoding="utf-8")


def test_a_library_with_no_known_licence_stops_the_build(app):
    (app / "_internal" / "libreadline.so.8").write_bytes(b"code")
    with pytest.raises(UnknownLibrary, match="libreadline"):
        write_licences(app, ())


def test_every_notice_is_used_and_every_part_has_its_notices():
    named = {notice for part in PARTS for notice in part.notices}
    assert named == {path.stem for path in NOTICES.iterdir()}


@pytest.mark.skipif(sys.platform != "linux", reason="menu entries are Linux's")
def test_the_menu_entry_names_the_program_wherever_it_was_unpacked(app, tmp_path):
    shutil.copytree(ROOT / "release" / "linux", app, dirs_exist_ok=True)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([app / "add-to-menu.sh"], env=environment, check=True, capture_output=True)
    lines = (tmp_path / "applications" / "yaniv.desktop").read_text("utf-8").splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    command = entry["Exec"].replace("\\\\", "\\").replace("%%", "%").replace("\\$", "$")
    assert shlex.split(command) == [str(app / "yaniv")]
    assert entry["Icon"] == str(app / "yaniv.png")
