"""What a rulebook is made of. A paragraph's text is complete without its example."""

from typing import Literal, NamedTuple, Protocol

from game.core.cards import Cards


class Words(Protocol):
    @property
    def call_word(self) -> str: ...

    @property
    def caught_word(self) -> str: ...


class Example(NamedTuple):
    cards: Cards
    allowed: bool = True
    takeable: tuple[int, ...] | None = None  # positions in `cards`, for a "take"
    kind: Literal["throw", "take", "hand", "call"] = "throw"


class Paragraph(NamedTuple):
    text: str
    example: Example | None = None


class Section(NamedTuple):
    key: str
    title: str
    paragraphs: tuple[Paragraph, ...]
