"""What can be checked with no root to install in."""

import re
import subprocess

import pytest


@pytest.fixture(scope="module")
def share(deb, tmp_path_factory):
    subprocess.run(
        ["dpkg-deb", "--extract", deb, tree := tmp_path_factory.mktemp("deb")], check=True
    )
    return tree / "usr" / "share"


def outcome(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


def test_lintian_finds_no_error_but_those_that_the_package_explains(deb):
    status, report = outcome("lintian", "--allow-root", "--fail-on=error", deb)
    assert status == 0, report


@pytest.mark.parametrize("name", ["yaniv.desktop", "yaniv-browser.desktop"])
def test_the_menu_entries_are_valid(share, name):
    assert outcome("desktop-file-validate", share / "applications" / name) == (0, "")
    assert (share / "icons" / "hicolor" / "48x48" / "apps" / "yaniv.png").is_file()


def test_the_listing_is_valid_but_for_a_missing_home_page(share):
    (listing,) = (share / "metainfo").iterdir()
    status, report = outcome("appstreamcli", "validate", "--no-net", "--no-color", listing)
    faults = re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE)
    assert status == 0 or faults == ["url-homepage-missing"], report
