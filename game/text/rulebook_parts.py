"""What a rulebook is made of. A paragraph's text is complete without its example."""

from typing import Literal, NamedTuple, Protocol

from game.core.cards import Card, Cards


class Words(Protocol):
    @property
    def call_word(self) -> str: ...

    @property
    def caught_word(self) -> str: ...


class Example(NamedTuple):
    cards: Cards
    allowed: bool = True
    takeable: tuple[int, ...] | None = None  # positions in `cards`, for a "take" or a "swap"
    kind: Literal["throw", "take", "swap", "slap", "hand", "scored", "call"] = "throw"
    played: Card | None = None  # what a "swap" throws, or a "slap" adds to the end


class Paragraph(NamedTuple):
    text: str
    example: Example | None = None


class Section(NamedTuple):
    key: str
    title: str
    paragraphs: tuple[Paragraph, ...]
