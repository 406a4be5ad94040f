import pytest

from game.core.errors import Unreadable
from game.online.addresses import origin_of, server_address
from game.online.codes import Code, read_code
from game.online.errors import BadCode

HOME = Code("ws://192.168.1.20:8765", "0123ABCD")
CODES = [
    HOME,
    Code("wss://my-cards.example.org/yaniv", "0123ABCDEFGH"),
    Code("ws://10.0.0.7:9000", "ZZZZ00001111"),
    Code("ws://[fd00::1]:8765", "0123ABCDEFGH"),
]


@pytest.mark.parametrize("code", CODES)
def test_a_code_reads_as_people_type_it_and_as_a_chat_hands_it_on(code):
    text = str(code)
    spellings = text.lower(), text.replace("-", ""), text.replace("-", " – "), f" “{text}”.\n"
    assert {read_code(each) for each in (text, *spellings, f"\u200f{text}")} == {code}


def test_a_servers_address_stands_in_its_code_in_plain_letters():
    assert str(CODES[1]).endswith("@my-cards.example.org/yaniv")


def test_any_one_wrong_letter_or_two_swapped_is_told_as_a_mistyping():
    text = str(HOME).replace("-", "")
    wrong = {text[:at] + new + text[at + 1 :] for at in range(20) for new in "0Z7K"}
    wrong |= {text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(19)}
    for typed in (wrong - {text}) | {text[:-1], text + "0"}:
        with pytest.raises(Unreadable) as refusal:
            read_code(typed)
        assert refusal.value.code is BadCode.MISTYPED


@pytest.mark.parametrize("text", ["", "hello", "שלום שלום שלום", "A" * 5000])
def test_other_text_is_no_code(text):
    with pytest.raises(Unreadable) as refusal:
        read_code(text)
    assert refusal.value.code is BadCode.NOT_A_CODE


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Cards.Example.org ", "wss://cards.example.org"),
        ("https://example.org/yaniv", "wss://example.org/yaniv"),
        ("192.168.1.5", "ws://192.168.1.5:8765"),
        ("attic:9000", "ws://attic:9000"),
    ],
)
def test_an_address_is_completed(typed, address):
    assert server_address(typed) == address


def test_players_behind_one_proxy_are_told_apart_and_nobody_else_can_claim_an_address():
    assert origin_of("127.0.0.1", "1.1.1.1, 8.8.4.4") == "8.8.4.4"
    assert origin_of("8.8.8.8", "1.1.1.1") == "8.8.8.8"
