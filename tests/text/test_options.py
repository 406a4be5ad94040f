import random
import re
from pathlib import Path

import pytest

from game.core.options import GROUPS, OPTIONS, Rules, idle_because
from game.storage.variants.catalogue import built_in_variants
from game.text.options import (
    group_title,
    idle_reason,
    option_example,
    option_label,
    option_sentence,
    value_words,
)
from tests.text.test_rulebook import random_rules, values_of

MANUAL = Path(__file__).parents[2] / "docs" / "rules.md"


@pytest.mark.parametrize("wording", [option_label, option_sentence, option_example])
def test_every_option_has_wording_of_its_own(wording):
    assert len({wording(name) for name in OPTIONS} - {""}) == len(OPTIONS)


def test_every_group_has_a_title():
    assert len({group_title(group) for group in GROUPS} - {""}) == len(GROUPS)


@pytest.mark.parametrize("name", OPTIONS)
def test_every_value_has_short_words_of_its_own(name):
    values = values_of(OPTIONS[name])
    words = {value_words(name, value) for value in values}
    assert len(words) == len(values)
    assert all(0 < len(each) <= 16 for each in words)


def test_an_option_says_why_exactly_when_it_is_idle():
    tables = [random_rules(random.Random(seed)) for seed in range(200)]
    for rules in tables:
        for name in OPTIONS:
            assert bool(idle_reason(name, rules)) == bool(idle_because(name, rules))
    assert idle_reason("joker_in_sets", Rules(jokers=0)) == "No effect: the pack has no jokers."


def test_the_manual_s_table_gives_every_option_s_values_and_each_variant_s_choice():
    def shown(value):
        return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()

    def allowed(option):
        return {
            "flag": "true, false",
            "number": f"{option.low} to {option.high}",
            "choice": ", ".join(option.choices),
            "numbers": f"up to 10 numbers from {option.low} to {option.high}",
        }[option.kind]

    variants = built_in_variants()
    lines = re.findall(r"^\| (?:`|Option).*", MANUAL.read_text("utf-8"), re.MULTILINE)
    rows = [[cell.strip("` *") for cell in line.strip("|").split("|")] for line in lines]
    assert ["Option", "Values", *(each.name for each in variants)] in rows
    for name, option in OPTIONS.items():
        assert [name, allowed(option), *(shown(getattr(v.rules, name)) for v in variants)] in rows
    for each in variants:
        seats = "{} to {}".format(*each.usual_seats)
        assert [each.name, each.title, each.call_word, each.caught_word, seats] in rows
