# ruff: noqa: RUF001
"""What the languages that ship do in their own way."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from game.core.options import OPTIONS
from game.match.record import Seat
from game.text import daily, language, round_log, table
from game.text.isolation import CLOSE, OPEN
from game.text.lists import all_of
from game.text.option_search import found
from game.text.seats import subjects
from game.text.variants import shown


def test_hebrew_joins_and_to_a_word_of_its_own_and_sets_it_off_from_any_other():
    language.use("he")
    ends = [all_of(["נועה", last]).split()[1] for last in ("דנה", "Dana", "राम", "7")]
    assert ends == ["ודנה", "ו־Dana", "ו־राम", "ו־7"]


def test_a_hebrew_search_takes_a_geresh_for_an_apostrophe():
    language.use("he")
    assert "joker_penalty" in found("ג׳וקר", OPTIONS) == found("ג'וקר", OPTIONS)


def test_a_person_with_the_name_of_one_of_the_cast_is_given_no_gender():
    language.use("he")
    bot, person = subjects([Seat("Mira", "hard"), Seat("מירה")])
    assert [round_log.slapped(who, 0).split()[:2] for who in (bot, person)] == [
        ["מירה", "הדביקה"],
        ["מירה:", "הדבקת"],
    ]


def test_a_translation_speaks_of_the_call_in_the_word_of_the_readers_table():
    language.use("ne")
    language.use_call_word("Dhumbal!")
    assert str(table.YOU_CALL) == "तपाईंको धुम्बल"
    for word, said in (("Yaniv!", "यानिभ"), ("{Go}!", "Go"), ("!", "यानिभ")):
        with language.speaking(language.current(), word):
            assert str(table.YOU_CALL) == f"तपाईंको {said}"
    assert str(table.YOU_CALL) == "तपाईंको धुम्बल"


def test_hebrew_has_a_form_for_two_days():
    language.use("he")
    said = [language.ngettext("{count} day ago", "{count} days ago", days) for days in (2, 3)]
    assert said == ["לפני יומיים", "לפני {count} ימים"]


def test_one_process_speaks_three_languages_at_once():
    together = Barrier(3)

    def read(code):
        with language.speaking(language.named(code)):
            together.wait()
            said = str(table.HINT), table.points(3)
            together.wait()
            return said

    with ThreadPoolExecutor(3) as readers:
        said = list(readers.map(read, ("en", "he", "ne")))
    assert said == [("Hint", "3 points"), ("רמז", "3 נקודות"), ("हिन्ट", "3 अंक")]
    assert str(table.HINT) == "Hint"


def test_the_week_begins_on_sunday_in_israel_and_nepal():
    firsts = []
    for code in ("en", "he", "ne"):
        language.use(code)
        firsts.append(daily.first_weekday())
    assert firsts == [0, 6, 6]


def test_a_call_word_that_runs_the_other_way_keeps_its_sign():
    assert [shown("Go!"), shown("יאללה!")] == ["Go!", f"{OPEN}יאללה!{CLOSE}"]
    language.use("he")
    assert [shown("Go!"), shown("יאללה!")] == [f"{OPEN}Go!{CLOSE}", "יאללה!"]
