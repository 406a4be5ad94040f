"""What a page and the server say to each other, beside the requests that any client makes."""

from enum import StrEnum, auto
from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct
from msgspec.json import Decoder

from game.online import messages as m
from game.online.addresses import LONGEST_ADDRESS
from game.text.language import Language, Text
from game.web.tree import Node

_Address = Annotated[str, Meta(pattern="^wss?://[!-~]+$", max_length=LONGEST_ADDRESS)]


class Hello(m.Envelope, frozen=True):
    """The first message of each connection."""

    version: str  # of the page's files
    languages: tuple[str, ...]  # the best first
    address: _Address  # of the server, as this browser reaches it
    fragment: str
    token: str
    name: str = ""  # that the token has asked for a seat under, if it has
    replaced: bool = False  # another tab has the seat, and this one is not to take it back
    last_name: str = ""  # that was typed in this browser
    form: dict[str, str] = {}  # what the player has just filled in  # noqa: RUF012
    again: m.Act | m.NextRound | None = None  # not answered before the last connection broke


class Ping(m.Envelope, frozen=True):
    pass


class Table(m.Envelope, frozen=True):
    """For the table's screen."""

    data: dict[str, Any]


class Choose(m.Envelope, frozen=True):
    """Changes one thing in the table's setup, so that quick taps do not undo each other."""

    what: Literal["variant", "length", "aids", "bot", "no_bot", "time"]
    value: str = ""
    which: str = ""  # a bot's emblem, or a time's field of TableSetup


FromPage = Hello | Ping | Table | Choose | m.Request
FROM_PAGE: Decoder[FromPage] = Decoder(FromPage)


class Head(Struct):
    language: str
    direction: str
    lost: str  # to show if the connection breaks

    @classmethod
    def of(cls, reader: Language, lost: Text) -> Self:
        return cls(reader.code, "rtl" if reader.right_to_left else "ltr", str(lost))


class Seated(Struct):
    secret: str
    name: str


class End(StrEnum):
    """Why the page is not to connect again by itself."""

    WAIT = auto()  # for the player to fill something in
    FORGET = auto()  # its token has no seat
    REPLACED = auto()
    OUTDATED = auto()  # the server has another version of the page


class Frame(Struct, omit_defaults=True):
    """Only what has changed is sent."""

    heard: int  # messages on this connection
    head: Head | None = None
    title: str | None = None
    parts: dict[str, list[Node]] | None = None  # by the name of their place in index.html
    table: object = None
    seated: Seated | None = None
    go_to: str | None = None  # the secret of the table to open instead
    end: End | None = None
