"""The menu entries and the AppStream listing, in every language that the game has."""

import shutil
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from game import __version__
from game.text import language, window
from game.text import listing as words
from game.text.installer import BROWSER_SHORTCUT
from game.text.language import Message
from release.licences import ROOT

APP_ID = "game.yaniv.Yaniv"
AUTHORS = "The Yaniv maintainers"
# Runs the program that lies beside the entry, wherever the archive was unpacked.
_BESIDE_THE_ENTRY = (
    r'sh -c "exec \\"\\$(dirname \\"\\${1#file://}\\")/yaniv\\"<arguments>" yaniv %k'
)


def menu_entries(command: str = "yaniv<arguments>") -> dict[str, str]:
    """Each file's name and text. The way in for screen readers has an entry of its own, so that
    a search of the menu finds it."""
    game = _entry(window.TITLE, window.TAGLINE, command) + "StartupWMClass=yaniv\n"
    browser = _entry(BROWSER_SHORTCUT, words.ABOUT_BROWSER, command)
    return {
        "yaniv.desktop": game.replace("<arguments>", ""),
        "yaniv-browser.desktop": browser.replace("<arguments>", " play --browser"),
    }


def write_menu_entries(app: Path) -> None:
    """For the archive: the entries, their icon, and the script that puts them in the menu."""
    shutil.copy(ROOT / "release" / "add-to-menu.sh", app)
    shutil.copy(ROOT / "assets" / "icon" / "yaniv.png", app)
    for name, text in menu_entries(_BESIDE_THE_ENTRY).items():
        (app / name).write_text(text, "utf-8")
        (app / name).chmod(0o755)  # or a file manager will not run it


def appstream_listing(home_page: str | None, day: date) -> str:
    listing = Element("component", type="desktop-application")
    SubElement(listing, "id").text = APP_ID
    _add_translated(listing, "name", window.TITLE)
    _add_translated(listing, "summary", words.SUMMARY)
    description = SubElement(listing, "description")
    _add_translated(description, "p", words.ABOUT)
    features = SubElement(description, "ul")
    for feature in words.FEATURES:
        _add_translated(features, "li", feature)
    SubElement(listing, "developer_name").text = AUTHORS
    SubElement(listing, "metadata_license").text = "MIT"
    SubElement(listing, "project_license").text = "MIT"
    if home_page:
        SubElement(listing, "url", type="homepage").text = home_page
    SubElement(listing, "launchable", type="desktop-id").text = "yaniv.desktop"
    SubElement(SubElement(listing, "provides"), "binary").text = "yaniv"
    SubElement(listing, "content_rating", type="oars-1.1")  # empty: nothing to warn a parent of
    SubElement(SubElement(listing, "releases"), "release", version=__version__, date=str(day))
    indent(listing)
    return tostring(listing, "unicode", xml_declaration=True) + "\n"


def _entry(name: Message, comment: Message, command: str) -> str:
    lines = ["[Desktop Entry]", "Type=Application"]
    fields = {
        "Name": name,
        "GenericName": words.KIND,
        "Comment": comment,
        "Keywords": words.KEYWORDS,
    }
    for key, message in fields.items():
        for code, text in _translations(message):
            value = text.replace(", ", ";") + ";" if key == "Keywords" else text
            lines.append(f"{key}[{code}]={value}" if code else f"{key}={value}")
    lines += [f"Exec={command}", "Icon=yaniv", "Terminal=false", "Categories=Game;CardGame;"]
    return "\n".join(lines) + "\n"


def _add_translated(parent: Element, tag: str, message: Message) -> None:
    for code, text in _translations(message):
        SubElement(parent, tag, {"xml:lang": code} if code else {}).text = text


def _translations(message: Message) -> Iterator[tuple[str, str]]:
    """English comes first, and with no code."""
    for each in language.available():
        with language.speaking(each):
            text = str(message)
        yield "" if each == language.ENGLISH else each.code, text
