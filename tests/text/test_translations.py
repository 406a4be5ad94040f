# ruff: noqa: RUF001
"""What the languages that ship do in their own way."""

from game.core.options import OPTIONS
from game.text import daily, language
from game.text.lists import all_of
from game.text.option_search import found


def test_hebrew_joins_and_to_a_word_of_its_own_and_sets_it_off_from_any_other():
    language.use("he")
    ends = [all_of(["נועה", last]).split()[1] for last in ("דנה", "Dana", "राम", "7")]
    assert ends == ["ודנה", "ו־Dana", "ו־राम", "ו־7"]


def test_a_hebrew_search_takes_a_geresh_for_an_apostrophe():
    language.use("he")
    assert "joker_penalty" in found("ג׳וקר", OPTIONS) == found("ג'וקר", OPTIONS)


def test_the_week_begins_on_sunday_in_israel_and_nepal():
    firsts = []
    for code in ("en", "he", "ne"):
        language.use(code)
        firsts.append(daily.FIRST_WEEKDAY)
    assert firsts == [0, 6, 6]
