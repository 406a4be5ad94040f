"""A name looks the same in a sentence as it does alone, whichever way each of them runs."""

import pytest

from game.core.options import Rules
from game.match.record import Seat
from game.text import language, lobby, saved_matches, table
from game.text.lists import all_of
from game.text.seats import subject, subjects, together
from game.ui.destinations import ToSharedMatch
from game.ui.typography.fitting import wrap_text
from game.ui.typography.fonts import text_width
from tests.ui.typography.test_direction import from_the_left

FROM_THE_LEFT = {
    "דנה!": "!הנד",
    "דנה?!": "!?הנד",
    "דנה ב.": ".ב הנד",
    "*דנה": "הנד*",
    "דנה, רון": "ןור ,הנד",
    "2 רון": "ןור 2",
    "רון 2": "2 ןור",
    "ג'ורג'": "'גרו'ג",
    "Dana!": "Dana!",
    "J.R.": "J.R.",
}


@pytest.mark.parametrize("code", ["en", "he", "ne"])
@pytest.mark.parametrize(("name", "shown"), FROM_THE_LEFT.items())
def test_a_name_keeps_its_signs_in_their_places(name, shown, code):
    language.use(code)
    for line in (
        table.THROWN_BY.format(name=subject(Seat(name))),
        str(together(subjects([Seat("Ann"), Seat(name)]))),
        lobby.waiting_for([name, "Ann"]),
        lobby.want_rematch([name]),
        saved_matches.online_summary("Classic Yaniv", [name]),
    ):
        assert shown in from_the_left(line, code == "he")


def test_passing_the_computer_keeps_a_sign_with_the_name(launch):
    game = launch()
    game.app.go(ToSharedMatch("classic", Rules(), (Seat("דנה!"), Seat("רון!")), False))
    game.until(lambda: "show" in game.spots)
    title = next(text for text, _ in game.app.canvas.texts if text.startswith("Pass"))
    assert " to !" in from_the_left(title, False)


def test_a_line_is_not_broken_inside_such_a_name():
    line = f"Thrown by {subject(Seat('דנה כהן!'))}"
    lines = wrap_text(line, 20, text_width(line, 20) - 5)
    assert [from_the_left(each, False) for each in lines] == ["Thrown by", "!ןהכ הנד"]


def test_hebrew_joins_such_a_name_to_a_list_as_it_does_any_other():
    language.use("he")
    assert "-" not in all_of(map(str, subjects([Seat("רון"), Seat("דנה!")])))
