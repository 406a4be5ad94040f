"""A table's code: where the table is, and the secret that lets a guest sit down.

A table in somebody's game packs its address and 40 secret bits into 20 letters. A server has many
tables to guess at, so its secrets have 60 bits, and its address follows in plain letters. Both end
in a remainder by a prime, which changes with any one wrong letter or any two that are swapped.

A link is the same two things for a browser. Its secret is in the fragment, which no proxy sees.
"""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from ipaddress import IPv4Address

from msgspec import Struct

from game.core.errors import Unreadable
from game.online.addresses import LONGEST_ADDRESS, plain_address, server_address
from game.online.errors import BadCode
from game.online.layouts import on_us_keys, with_plain_digits

HOME_SECRET, SERVER_SECRET = 8, 12  # letters
LONGEST_MESSAGE = 2000  # characters in which a code is looked for

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_PACKED, _PACKED_PRIME = 20, 4093  # letters in all, of which 12 bits are the check
_CHECK, _PRIME = 4, 1048573  # letters of the check
_FAR = len(_LETTERS) - 1  # among the places of dashes: none for this many letters
_HOME = re.compile(r"ws://([0-9]+(?:\.[0-9]+){3}):([0-9]+)")

_AROUND = "\"'`“”‘’«»‹›<>().,!"  # noqa: RUF001
_TYPED_LETTERS = range(16, 41)  # some layouts give several characters for one key
_SIGN = "[A-Za-z0-9]"
_GROUP = rf"(?:{_SIGN}{{4}}[-\s]{{0,3}})"
_GROUPS = re.compile(rf"({_SIGN}{{3,5}}-){{3}}")
# These only look ahead, so that they also find matches that overlap.
_HOME_IN_TEXT = re.compile(rf"(?<!{_SIGN})(?=({_GROUP}{{4}}{_SIGN}{{4}})(?!{_SIGN}|@))")
_SERVER_IN_TEXT = re.compile(
    rf"(?<!{_SIGN})(?=({_GROUP}{{4,8}}{_SIGN}{{0,3}})\s?@\s?([!-~]{{1,{LONGEST_ADDRESS}}}))"
)
_LINK = re.compile(
    r"(?<![a-z0-9.-])((?:https?://)?(?:[a-z0-9.-]+|\[[0-9a-f:.]+\])(?::[0-9]+)?(?:/[a-z0-9._~/-]*)?)"
    r"(?:\?[^\s#]*)?(?:#|%23)([a-z0-9]+)",  # a chat may add a query, or escape the #
    re.IGNORECASE | re.ASCII,
)


class Code(Struct, frozen=True):
    address: str  # as `server_address` gives it
    secret: str

    @property
    def link(self) -> str:
        """It ends its path with a slash, so that the page's relative addresses work."""
        return f"http{self.address.removeprefix('ws').rstrip('/')}/#{self.secret}"

    def __str__(self) -> str:
        if len(self.secret) == HOME_SECRET and (home := _HOME.fullmatch(self.address)):
            place = int(IPv4Address(home[1])) << 16 | int(home[2])
            number = (place << 40 | _number(self.secret)) << 12
            return _grouped(_letters(number + -number % _PACKED_PRIME, _PACKED))
        if len(self.secret) == HOME_SECRET:  # a home table that was reached by a name
            return self.link
        place_text = self.address.partition("://")[2]
        secret = self.secret
        return (
            f"{_grouped(secret + _check(self.address, secret) + _dashes(place_text))}@{place_text}"
        )


def new_secret(letters: int) -> str:
    return _letters(secrets.randbits(5 * letters), letters)


def is_secret(text: str) -> bool:
    return len(text) in (HOME_SECRET, SERVER_SECRET) and set(text) <= set(_LETTERS)


def read_secret(fragment: str) -> str:
    """The secret in what follows a link's #, or nothing if there is none."""
    secret = re.sub(r"[-\s]", "", _plain(fragment)).strip(_AROUND + "#")
    secret = secret.upper().translate(_LOOKALIKES)
    return secret if is_secret(secret) else ""


def read_code(text: str) -> Code:
    """A code or a link, as people type it or in a pasted message. Raises Unreadable."""
    if len(text) > LONGEST_MESSAGE:
        raise Unreadable(BadCode.NOT_A_CODE)
    text = _plain(text)
    for spelling in (text, *on_us_keys(text)):
        if code := _decode(*_split(spelling)):
            return code
    # Neighbouring words can pass the check by chance, so whatever is written in one piece wins.
    found = list(_codes_in(text))
    fewest_spaces = min((spaces for _, spaces in found), default=0)
    codes = {code for code, spaces in found if spaces == fewest_spaces}
    # A link has no check, so one in small letters counts only if there is nothing else.
    if links := set(_links_in(text, as_printed=True)):
        secrets_linked = {link.secret for link in links}
        codes = links | {c for c in codes if c.secret not in secrets_linked and not fewest_spaces}
    codes = codes or set(_links_in(text, as_printed=False))
    if len(codes) != 1:
        raise Unreadable(BadCode.SEVERAL if codes else _why_no_code(text))
    return codes.pop()


def _plain(text: str) -> str:
    """With one kind of dash and of digit, and no invisible marks."""
    text = with_plain_digits(unicodedata.normalize("NFKC", text))
    kinds = ((char, unicodedata.category(char)) for char in text)
    return "".join("-" if kind == "Pd" else char for char, kind in kinds if kind != "Cf")


def _split(text: str) -> tuple[str, str]:
    """The letters, and a server's address or nothing, without any dashes, spaces or quotes."""
    letters, _, place_text = re.sub(r"[-\s]", "", text).strip(_AROUND).partition("@")
    return letters.upper().translate(_LOOKALIKES), place_text.lower()


def _decode(letters: str, place_text: str) -> Code | None:
    if not set(letters) <= set(_LETTERS):
        return None
    return _server_code(letters, place_text) if place_text else _home_code(letters)


def _codes_in(message: str) -> Iterator[tuple[Code, int]]:
    """Each code among other words, with the number of spaces that it is written with."""
    candidates = _HOME_IN_TEXT.findall(message)
    for letters, place_text in _SERVER_IN_TEXT.findall(message):
        # A full stop or a bracket may belong to the address, or to the sentence around it.
        ends = (end.start() for end in re.finditer("[^A-Za-z0-9]|$", place_text))
        candidates += (f"{letters}@{place_text[:end]}" for end in ends)
    for candidate in candidates:
        if code := _decode(*_split(candidate)):
            yield code, len(candidate.split()) - 1


def _links_in(message: str, as_printed: bool) -> Iterator[Code]:
    for place, fragment in _LINK.findall(message):
        secret = read_secret(fragment)
        if secret and re.search("[.:/]", place) and (secret == fragment or not as_printed):
            with suppress(Unreadable):
                yield Code(server_address(place), secret)


def _why_no_code(text: str) -> BadCode:
    if re.search("https?://", text, re.IGNORECASE) and not _GROUPS.search(text):
        return BadCode.LINK_CUT_SHORT
    letters, _ = _split(text)
    if _GROUPS.search(text) or re.fullmatch(f"[A-Z0-9]{{{HOME_SECRET + 1},}}", letters):
        return BadCode.MISTYPED
    foreign = sum(char.isalpha() and not char.isascii() for char in letters)
    latin = sum(char.isalpha() and char.isascii() for char in letters)
    # A sentence in that script is neither in one piece nor all in groups of four.
    pieces = re.split(r"[-\s]+", text.partition("@")[0].strip())
    like_a_code = len(text.split()) == 1 or all(len(piece) == 4 for piece in pieces[:-1])
    if foreign > latin and like_a_code and len(letters) in _TYPED_LETTERS:
        return BadCode.OTHER_LAYOUT
    return BadCode.NOT_A_CODE


def _home_code(letters: str) -> Code | None:
    number = _number(letters)
    if len(letters) != _PACKED or number % _PACKED_PRIME or not number >> 52 & 0xFFFF:
        return None
    address = plain_address(str(IPv4Address(number >> 68)), number >> 52 & 0xFFFF)
    return Code(address, _letters(number >> 12, HOME_SECRET))


def _server_code(letters: str, bare: str) -> Code | None:
    secret, check = letters[:SERVER_SECRET], letters[SERVER_SECRET : SERVER_SECRET + _CHECK]
    place_text = ""
    for gap in map(_LETTERS.index, letters[SERVER_SECRET + _CHECK :]):
        place_text, bare = place_text + bare[:gap] + "-" * (gap != _FAR), bare[gap:]
    for scheme in ("wss", "ws"):  # the check says which
        address = f"{scheme}://{place_text}{bare}"
        if _check(address, secret) == check:
            return Code(server_address(address), secret)
    return None


def _dashes(place_text: str) -> str:
    """Where the address has dashes of its own, as those that are typed count for nothing."""
    gaps = map(len, place_text.split("-")[:-1])
    return "".join(_LETTERS[_FAR] * (gap // _FAR) + _LETTERS[gap % _FAR] for gap in gaps)


def _check(address: str, secret: str) -> str:
    place = int.from_bytes(address.encode(errors="replace"), "big")
    return _letters((place << 60 | _number(secret)) % _PRIME, _CHECK)


def _number(letters: str) -> int:
    return sum(_LETTERS.index(letter) << 5 * at for at, letter in enumerate(reversed(letters)))


def _letters(number: int, count: int) -> str:
    return "".join(_LETTERS[number >> 5 * at & 31] for at in reversed(range(count)))


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))
