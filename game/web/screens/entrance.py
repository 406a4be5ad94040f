"""The screens of somebody with no seat: the front page, joining, and what has gone wrong."""

from collections.abc import Iterator

from game.core.options import MAX_SEATS
from game.online.codes import LONGEST_MESSAGE
from game.storage.forms.fields import LONGEST_NAME
from game.storage.variants.catalogue import built_in_variants
from game.text import entrance as words
from game.text import friends, new_match, variants
from game.text import window as window_words
from game.text.language import Text
from game.web.screens.controls import Choice, field, language_choice, select
from game.web.tree import Child, Node, el

_LONGEST_PASSWORD = 200
_FAN = ("AS", "2H", "JK", "AD", "3C")  # a hand to call with


def join(name: str, problem: Text = "") -> Node:
    content = el("p", words.INVITED, cls="lead"), _name_field(name)
    return _entrance("join", _form("join", content, words.JOIN, problem))


def front(*forms: Node | None) -> Node:
    return _entrance("front", *forms)


def code_form(problem: Text = "") -> Node:
    box = el(
        "input",
        name="code",
        required=True,
        maxlength=LONGEST_MESSAGE,
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
        dir="ltr",
    )
    content = el("h2", words.HAVE_A_CODE), field(words.CODE, box)
    return _form("code", content, words.FIND_TABLE, problem, style="")


def opening_form(name: str, has_key: bool, problem: Text = "") -> Node:
    games = (Choice(variants.shown(each.title), value=each.name) for each in built_in_variants())
    counts = (Choice(str(count or words.NO_BOTS), value=str(count)) for count in range(MAX_SEATS))
    password = el(
        "input",
        name="key",
        type="password",
        maxlength=_LONGEST_PASSWORD,
        autocomplete="current-password",
    )
    content = (
        el("h2", words.NEW_TABLE),
        _name_field(name),
        el(
            "div",
            field(new_match.VARIANT, select(games, name="variant")),
            field(words.BOTS, select(counts, name="bots")),
            cls="wide-and-narrow",
        ),
        field(words.PASSWORD, password) if has_key else None,
    )
    return _form("opening", content, words.OPEN_TABLE, problem)


def ended(title: Text, why: Text, again: Text = "", other_tables: bool = True) -> Node:
    """`again` labels a button that tries the same link again."""
    return _entrance(
        "ended",
        el(
            "form",
            el("div", el("h2", title), el("p", why), cls="stack", role="alert"),
            el("button", again, type="submit", cls="primary") if again else None,
            el("a", words.ANOTHER_TABLE, href="./", cls="button") if other_tables else None,
            cls="panel stack",
        ),
    )


def _entrance(key: str, *panels: Node | None) -> Node:
    logo = el("img", src="art/logo.svg", alt=window_words.TITLE, cls="logo")
    return el(
        "div",
        el("header", el("h1", logo), cls="skyline"),
        el("div", panels, cls="panels"),
        None if key == "ended" else language_choice(),
        el("div", _fan(), cls="fan", aria_hidden="true") if key == "join" else None,
        cls="entrance",
        key=key,
    )


def _form(key: str, content: Child, label: Text, problem: Text, style: str = "primary") -> Node:
    return el(
        "form",
        content,
        el("p", problem, cls="problem", role="alert") if problem else None,
        el("button", label, type="submit", cls=style),
        cls="panel stack",
        novalidate=True,  # the browser's own complaints may be in another language
        key=key,
    )


def _fan() -> Iterator[Node]:
    for place, name in enumerate(_FAN, -(len(_FAN) // 2)):
        face = el("use", href=f"art/cards.svg#{name}")
        yield el("svg", face, cls="card", style={"--place": str(place)})


def _name_field(name: str) -> Node:
    box = el(
        "input",
        name="name",
        value=name,
        required=True,
        maxlength=LONGEST_NAME,
        autocomplete="nickname",
        enterkeyhint="go",
        spellcheck="false",
        dir="auto" if name else None,
    )
    return field(friends.YOUR_NAME, box)
