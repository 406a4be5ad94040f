"""A table's link, which works wherever its code does."""

import pytest

from game.core.errors import Unreadable
from game.online.codes import Code, read_code, read_secret
from game.online.errors import BadCode

HOME = Code("ws://192.168.1.20:8765", "7K3M9QXA")
SERVER = Code("wss://my-cards.example.org", "7K3M9QXA01BC")
LINKS = {
    HOME: "http://192.168.1.20:8765/#7K3M9QXA",
    SERVER: "https://my-cards.example.org/#7K3M9QXA01BC",
    Code(
        "wss://example.org:8443/yaniv/", SERVER.secret
    ): "https://example.org:8443/yaniv/#7K3M9QXA01BC",
    Code("ws://[fd00::1]:8765", HOME.secret): "http://[fd00::1]:8765/#7K3M9QXA",
    Code("ws://localhost:8765", HOME.secret): "http://localhost:8765/#7K3M9QXA",
}
SENTENCES = [
    "{}",
    " <{}>\n",
    "Come and play Yaniv with me: {}.",
    "[12:01, 3/4/27] Maya: join ({}), now!",
    "Join:{}",
    "\u200f" + "בואו לשחק: \u2066{}\u2069\u200f",
    "खेल्न आउनुहोस् {}।",
    "[{0}]({0})",
    "{} (see https://example.org/rules#top)",
]


@pytest.mark.parametrize(("code", "link"), LINKS.items())
def test_a_link_has_its_secret_in_the_fragment_and_is_read_alone_or_in_a_sentence(code, link):
    assert code.link == link
    for text in (*(sentence.format(link) for sentence in SENTENCES), link.lower(), str(code)):
        assert read_code(text) == code, text


@pytest.mark.parametrize("code", [HOME, SERVER])
def test_a_link_is_read_as_browsers_and_chats_change_it(code):
    link = code.link
    bare, tracked = link.partition("://")[2], link.replace("#", "?fbclid=Ab_1&x=2#")
    for text in (bare, tracked, link.replace("/#", "#"), link.replace("#", "%23")):
        assert read_code(text) == code, text
    assert read_code(f"Open {link} or type {code} in the game") == code


def test_a_path_gets_the_slash_that_relative_addresses_need():
    assert Code("wss://a.org/yaniv", SERVER.secret).link == f"https://a.org/yaniv/#{SERVER.secret}"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("http://192.168.1.20:8765/", BadCode.LINK_CUT_SHORT),
        (SERVER.link[:-1], BadCode.LINK_CUT_SHORT),
        (f"{HOME.link} {SERVER.link}", BadCode.SEVERAL),
        (f"{SERVER.link} {HOME}", BadCode.SEVERAL),
        ("see you at #SATARDAY", BadCode.NOT_A_CODE),
    ],
)
def test_a_link_that_is_cut_short_or_one_of_several_is_refused_with_its_reason(text, reason):
    with pytest.raises(Unreadable) as refusal:
        read_code(text)
    assert refusal.value.code is reason


def test_a_code_is_still_read_beside_a_link_to_something_else():
    assert read_code(f"Get it at https://example.org/yaniv#download and type {HOME}") == HOME


def test_a_fragment_is_read_as_people_type_it():
    assert read_secret("#7k3m-9qxa-olbc.") == SERVER.secret
    assert read_secret("") == read_secret("7K3M") == read_secret("<b>7K3M9</b>") == ""
