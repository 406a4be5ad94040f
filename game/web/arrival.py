"""A page that has no seat: what to ask the tables for it, or else what to ask the player."""

from collections.abc import Mapping, Sequence
from functools import reduce
from urllib.parse import unquote

from game.core.errors import GameError
from game.core.options import MAX_SEATS
from game.match.names import clean_name
from game.online import messages as m
from game.online.codes import read_code, read_secret
from game.online.errors import Denial, OnlineError, expect
from game.online.setup import TableSetup
from game.online.site import Tables
from game.online.table_data import SetupData
from game.text import entrance as words
from game.text import language, lobby
from game.text import window as window_words
from game.text.problems import explain
from game.web.frames import End, Frame, Hello
from game.web.screens import entrance
from game.web.screens.options import setup_for
from game.web.screens.parts import only_screen
from game.web.tree import Node

_EVERY_MATCH = 1_000_000  # a browser keeps no history, so the table need keep no record for it
_NO_TABLE = (Denial.UNKNOWN_TABLE, Denial.TOO_MANY_TRIES)


def best_language(tags: Sequence[str]) -> language.Language:
    known = {each.code: each for each in language.available()}
    codes = (tag.lower().partition("-")[0].replace("iw", "he") for tag in tags)
    return next((known[code] for code in codes if code in known), language.ENGLISH)


def greeting(hello: Hello) -> m.Open | m.Join | None:
    """None while there is something to ask the player. Raises GameError."""
    if hello.replaced and hello.name:
        raise OnlineError(Denial.REPLACED)
    name = clean_name(hello.form.get("name", hello.name))
    if not hello.fragment:
        if name and "variant" in hello.form:
            key = hello.form.get("key", "").strip()
            return m.Open(SetupData.of(_setup(hello.form)), key, hello.token, name, sleeps=True)
        return None
    if not (secret := read_secret(unquote(hello.fragment))):
        raise OnlineError(Denial.UNKNOWN_TABLE)
    return m.Join(secret, hello.token, name, _EVERY_MATCH, sleeps=True) if name else None


def ask(hello: Hello, tables: Tables, problem: GameError | None, frame: Frame) -> None:
    """Fills in the last frame of a connection that has no seat."""
    frame.end, frame.title = End.WAIT, str(window_words.TITLE)
    unnamed = words.NEEDS_NAME if "name" in hello.form else ""
    if not hello.fragment:
        screen = _front_page(hello, tables, explain(problem) if problem else unnamed, frame)
    elif problem is None:
        screen = entrance.join(hello.last_name, unnamed)
    else:
        screen, frame.end = _turned_away(problem)
    frame.parts = only_screen(screen)


def turned_out(problem: GameError | None, frame: Frame, other_tables: bool = True) -> None:
    """The same, for one that had a seat. With no problem, the player has left."""
    frame.title = str(window_words.TITLE)
    if problem is None:
        screen, frame.end = (
            entrance.ended(words.LEFT_TITLE, words.LEFT, words.JOIN_AGAIN),
            End.FORGET,
        )
    elif problem.code is Denial.REPLACED:
        screen = entrance.ended(
            words.ELSEWHERE_TITLE, words.ELSEWHERE, words.PLAY_HERE, other_tables
        )
        frame.end = End.REPLACED
    else:
        screen, frame.end = entrance.ended(lobby.ENDED_TITLE, explain(problem)), End.FORGET
    frame.parts = only_screen(screen)


def _turned_away(problem: GameError) -> tuple[Node, End]:
    # The token is kept: at a home address, another of the host's tables may be answering today.
    if problem.code in _NO_TABLE:
        return entrance.ended(words.NO_TABLE_TITLE, words.NO_TABLE), End.WAIT
    return entrance.ended(lobby.NO_SEAT_TITLE, explain(problem), words.TRY_AGAIN), End.WAIT


def _front_page(hello: Hello, tables: Tables, problem: language.Text, frame: Frame) -> Node:
    code_problem = ""
    if "code" in hello.form:
        try:
            frame.go_to = read_code(hello.form["code"]).secret
        except GameError as error:
            code_problem = explain(error)
    opening = None
    if not tables.at_home:
        opening = entrance.opening_form(hello.last_name, tables.has_key, problem)
    return entrance.front(opening, entrance.code_form(code_problem))


def _setup(form: Mapping[str, str]) -> TableSetup:
    expect(form.get("bots", "") in map(str, range(MAX_SEATS)))
    return reduce(TableSetup.with_bot, ["normal"] * int(form["bots"]), setup_for(form["variant"]))
