"""Elements for the page to show. `assets/page/dom.js` puts them in the document.

A string in a tree is always shown as text, so a player's name can never become markup.
"""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from game.text.language import Message


class Node(tuple[Any, ...]):
    """The tag, the props, and then the children."""


Child: TypeAlias = "Node | str | Message | Iterable[Child] | None"  # untranslated


def el(tag: str, *children: Child, **props: object) -> Node:
    """`cls` is the class and `aria_label` is aria-label. A prop that is None or False is left out.

    `tap` is a message that a click sends, and `opens` is the id of a dialog that a click opens.
    """
    named = {
        "class" if name == "cls" else name.replace("_", "-"): (
            str(value) if isinstance(value, Message) else value
        )
        for name, value in props.items()
        if value is not None and value is not False
    }
    return Node((tag, named, *_flat(children)))


def emblem(name: str) -> Node:
    return el("svg", el("use", href=f"art/emblems.svg#{name}"), cls="emblem", aria_hidden="true")


def icon(name: str) -> Node:
    return el("svg", el("use", href=f"art/icons.svg#{name}"), cls="icon", aria_hidden="true")


def _flat(children: Iterable[Child]) -> Iterator[Node | str]:
    for child in children:
        if isinstance(child, Node | str):
            yield child
        elif isinstance(child, Message):
            yield str(child)
        elif child is not None:
            yield from _flat(child)
