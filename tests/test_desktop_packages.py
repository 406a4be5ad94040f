"""The quick checks of the Linux and Mac packages. tests/debian/ tries the real .deb."""

import configparser
import os
import re
import shlex
import subprocess
import sys
from datetime import date
from xml.etree import ElementTree

import pytest

from game.text import language
from game.text.installer import BROWSER_SHORTCUT
from release import disk_image
from release.listing import appstream_listing, write_menu_entries
from release.system_libraries import relations

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they run Linux's own programs")


@pytest.fixture
def app(tmp_path):
    (folder := tmp_path / "खेल $5 100%" / "Yaniv").mkdir(parents=True)
    return folder


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def entry_in(path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, "utf-8")
    return parser["Desktop Entry"]


def launched(path, says_where=True):
    """Unquotes the entry's command as a desktop does, and returns what it prints. Some desktops
    do not say where the entry is, and only start it from its folder."""
    command = entry_in(path)["Exec"].replace("\\\\", "\\").replace("\\$", "$")
    command = command if says_where else command.removesuffix("%k")
    words = [path if word == "%k" else word.replace("%%", "%") for word in shlex.split(command)]
    return subprocess.check_output(words, text=True, cwd="/" if says_where else path.parent).strip()


@pytest.mark.parametrize(
    ("name", "arguments"), [("yaniv.desktop", ""), ("yaniv-browser.desktop", " play --browser")]
)
def test_an_entry_starts_the_app_from_its_folder_and_from_the_menu(app, tmp_path, name, arguments):
    script(app / "yaniv", 'echo started "$@"')
    write_menu_entries(app)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([app / "add-to-menu.sh"], env=environment, check=True, capture_output=True)
    added = tmp_path / "applications" / name
    assert launched(app / name) == launched(added) == f"started{arguments}"
    assert launched(app / name, says_where=False) == f"started{arguments}"
    assert entry_in(added)["Icon"] == str(app / "yaniv.png")


@pytest.mark.parametrize("code", ["he", "ne"])
def test_the_menu_and_the_listing_are_in_every_language(app, code):
    write_menu_entries(app)
    entry = entry_in(app / "yaniv-browser.desktop")
    with language.speaking(language.named(code)):
        assert entry[f"Name[{code}]"] == str(BROWSER_SHORTCUT) != entry["Name"]
    assert "Jhyap" in entry[f"Keywords[{code}]"].split(";")
    listing = ElementTree.fromstring(appstream_listing(None, date(2027, 1, 1)))
    sentences = [each for each in listing.iter() if each.tag in ("name", "summary", "p", "li")]
    theirs = [each.text for each in sentences if code in each.attrib.values()]
    assert len(theirs) == sum(not each.attrib for each in sentences)
    assert not any(re.search("[a-z{]", text) for text in theirs)


def test_the_listing_has_a_home_page_only_if_it_is_given_one():
    day, page = date(2027, 1, 1), "https://example.org/yaniv?a&b"
    assert "://" not in appstream_listing(None, day)
    assert ElementTree.fromstring(appstream_listing(page, day)).findtext("url") == page


def test_what_sdl_loads_as_it_runs_is_declared_or_stops_the_build(app, tmp_path, monkeypatch):
    script(tmp_path / "objdump", "printf '  NEEDED  %s\\n' libc.so.6 libz.so.1 libSDL2-2.so.0")
    monkeypatch.setenv("PATH", str(tmp_path))
    (sdl := app / "libSDL2-2.so.0").write_bytes(b"\0libX11.so.6\0libwayland-client.so.0\0")
    glibc = os.confstr("CS_GNU_LIBC_VERSION").split()[1]
    assert relations(app) == {
        "Depends": f"libc6 (>= {glibc}), libx11-6, zlib1g, ca-certificates, xdg-utils",
        "Suggests": "libwayland-client0",
    }
    sdl.write_bytes(b"\0libXtst.so.6\0")
    with pytest.raises(SystemExit, match="libXtst"):
        relations(app)


@pytest.mark.parametrize("failures", [2, 99])
def test_the_disk_image_is_tried_again_while_hdiutil_is_busy(app, tmp_path, monkeypatch, failures):
    """With stand-ins for Apple's programs. This one's image is a list of what it was given."""
    (app / "Yaniv.app").mkdir()
    script(tmp_path / "ditto", 'cp -a "$@"')
    script(
        tmp_path / "hdiutil",
        f'echo >>"$0.tries"; [ "$(wc -l <"$0.tries")" -gt {failures} ] || exit 1\n'
        'for last; do [ "$before" = -srcfolder ] && from=$last; before=$last; done\n'
        'find "$from" -mindepth 1 -printf "%P %l\\n" | sort >"$last"',
    )
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(disk_image.time, "sleep", lambda seconds: None)
    if failures == 99:
        with pytest.raises(SystemExit, match="hdiutil"):
            disk_image.make_disk_image(app, tmp_path / "yaniv.dmg")
    else:
        image = disk_image.make_disk_image(app, tmp_path / "yaniv.dmg")
        assert image.read_text().split() == ["Applications", "/Applications", "Yaniv.app"]
