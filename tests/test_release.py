import hashlib
import os
import runpy
import subprocess
import sys
import tarfile
import tomllib
from functools import cache
from unittest.mock import MagicMock

import pytest
import yaml
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from game import __version__
from game.__main__ import restore_library_path
from release.archive import LARGEST_APP, archive_name, check_size, pack, write_checksum
from release.licences import NOTICES, PACKAGES, PARTS, ROOT, UnknownLibrary, write_licences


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


def test_an_app_past_the_limit_of_size_stops_the_build(app):
    check_size(app)
    with open(app / "_internal" / "large", "wb") as file:
        file.truncate(LARGEST_APP)
    with pytest.raises(SystemExit, match="MB unpacked"):
        check_size(app)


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


def test_every_dependency_ships_its_licence():
    covered = {name.lower() for name in (*PACKAGES, *(part.name for part in PARTS))}
    packages, game = locked()
    needed = {each["name"] for each in game["dependencies"]}
    theirs = (each.get("dependencies", ()) for each in packages if each["name"] in needed)
    assert needed | {each["name"] for group in theirs for each in group} <= covered


def test_the_app_packs_its_dependencies_and_no_tool_that_is_installed_beside_them(mac_recipe):
    left_out = set(mac_recipe["Analysis"]["excludes"])
    assert {"pytest", "hypothesis", "brotli", "PIL"} <= left_out
    assert not {"game", "pygame", "yaml", "numpy", "segno", "psutil"} & left_out


@pytest.fixture
def mac_recipe(monkeypatch):
    """What build.spec asks of PyInstaller on a Mac."""
    steps = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    steps["Analysis"].return_value.binaries = [("libSDL2.dylib", "libSDL2.dylib", "BINARY")]
    osx = MagicMock(macosx_version_min=lambda file: (11, 0))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "PyInstaller.utils.osx", osx)
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(sys, "path", [*sys.path])
        runpy.run_path(str(ROOT / "build.spec"), steps | {"SPECPATH": str(ROOT)})
    return {name: step.call_args.kwargs for name, step in steps.items()}


def test_the_mac_app_has_the_modules_that_its_network_code_needs(mac_recipe):
    """truststore asks for the version of macOS, which Python reads from a property list."""
    script = (
        "import sys; sys.modules.update(dict.fromkeys(sys.argv[1:]));"
        "import plistlib, truststore, psutil, filelock, game.online.client;"
        "print(plistlib.loads(plistlib.dumps('15.1')))"
    )
    command = sys.executable, "-c", script, *mac_recipe["Analysis"]["excludes"]
    assert subprocess.check_output(command, text=True, cwd=ROOT) == "15.1\n"


def test_the_mac_app_says_why_it_uses_the_local_network(mac_recipe):
    reason = mac_recipe["BUNDLE"]["info_plist"]["NSLocalNetworkUsageDescription"]
    assert type(reason) is str and "friends" in reason


@pytest.mark.parametrize("players_own", [None, "/opt/lib"])
def test_a_program_that_the_app_starts_has_the_players_library_path(players_own, monkeypatch):
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/app/_internal"})
    if players_own:
        os.environ["LD_LIBRARY_PATH_ORIG"] = players_own
    restore_library_path()
    assert os.environ.get("LD_LIBRARY_PATH") == players_own


@cache
def locked():
    """Every package in the lock file, and the game's own entry."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    return packages, next(package for package in packages if package["name"] == "yaniv")


def lacking_a_wheel(python, platforms):
    """The game's locked dependencies that would have to be compiled on such a system."""
    packages, game = locked()
    fitting = {*cpython_tags(python, None, platforms), *compatible_tags(python, None, platforms)}
    urls = (wheel["url"] for package in packages for wheel in package.get("wheels", ()))
    wheels = (parse_wheel_filename(url.rpartition("/")[2]) for url in urls)
    served = {name for name, _, _, tags in wheels if tags & fitting}
    return {each["name"] for each in game["dependencies"]} - served


def test_the_lock_has_wheels_for_windows_on_arm_and_holds_no_system_back():
    assert not lacking_a_wheel((3, 12), ["win_arm64"])
    _, game = locked()
    assert "sys_platform" not in str(game)


@pytest.mark.parametrize(
    ("target", "processor", "called"),
    [("aarch64", "arm64", "Apple Silicon"), ("x86_64", "x86_64", "Intel")],
)
def test_each_mac_is_built_for_the_macos_that_the_readme_names(target, processor, called):
    workflow = yaml.safe_load((ROOT / ".github" / "workflows" / "build.yml").read_text("utf-8"))
    builds = workflow["jobs"]["build"]["strategy"]["matrix"]["include"]
    (oldest,) = (each["oldest-macos"] for each in builds if target in each.get("mac", ""))
    assert f"macOS {oldest} on {called}" in (ROOT / "README.md").read_text("utf-8")
    version = tuple(map(int, oldest.split(".")))
    assert not lacking_a_wheel((3, 11), list(mac_platforms(version, processor)))
