"""What a player has stored means the same once the game has another option, or another variant."""

import json
from dataclasses import dataclass, replace

import pytest

from game.core.errors import Unreadable
from game.core.options import OPTIONS, Option, Rules
from game.match import record_reader
from game.match.record_reader import FIRST_OPTIONS, read_record
from game.storage.disk.paths import user_folders
from game.storage.matches.finished import load_match
from game.storage.matches.opening import open_match
from game.storage.matches.unfinished import unfinished_matches
from game.storage.settings.file import SettingsFile
from game.storage.variants import catalogue
from game.storage.variants import file as variant_file
from game.storage.variants.catalogue import built_in_variants, find_variant, load_catalogue
from tests.storage.helpers import put
from tests.storage.test_formats import FIXTURES

OLD_SAVE = json.loads((FIXTURES / "save-1.json").read_bytes())


@dataclass(frozen=True, slots=True)
class LaterRules(Rules):
    wild_twos: bool = False


@pytest.fixture
def later_option(monkeypatch):
    built_in_variants()  # read now, so that the stand-in does not stay in their cache
    monkeypatch.setitem(OPTIONS, "wild_twos", Option("wild_twos", "cards", "flag"))
    for reader in (record_reader, variant_file):
        monkeypatch.setattr(reader, "Rules", LaterRules)


def old_save(**changes):
    return json.dumps(OLD_SAVE | changes).encode()


def test_the_first_options_are_those_that_an_old_save_holds():
    assert tuple(OLD_SAVE["rules"]) == FIRST_OPTIONS and len(FIRST_OPTIONS) == 22


def test_an_old_save_whose_variant_is_gone_still_continues(later_option):
    path = put(user_folders().unfinished / "old.json", old_save(variant="Renamed since"))
    listing = unfinished_matches()
    assert ([saved.path for saved in listing.matches], listing.problems) == ([path], ())
    assert open_match(path).match.rules.wild_twos is False
    assert not user_folders().damaged.exists()


def test_an_old_match_does_not_gain_an_option_that_its_variant_has_today(later_option, home):
    put(home / "variants" / "ours.yaml", "rules:\n  wild_twos: true\n")
    assert find_variant("ours").rules.wild_twos
    assert load_match(put(home / "old.json", old_save(variant="ours"))).rules.wild_twos is False


def test_a_later_option_is_read_where_given_and_is_the_variants_in_a_partial_record(later_option):
    given = old_save(rules=OLD_SAVE["rules"] | {"wild_twos": True})
    assert read_record(given, lambda name: None).rules.wild_twos
    partial = old_save(rules={"hand_size": 5})
    assert read_record(partial, lambda name: LaterRules(wild_twos=True)).rules.wild_twos
    with pytest.raises(Unreadable):
        read_record(partial, lambda name: None)


def test_old_variants_and_settings_have_a_later_option_as_in_classic(later_option, home):
    put(home / "variants" / "friday.yaml", (FIXTURES / "variant-1.yaml").read_bytes())
    put(home / "settings.yaml", "format: 1\nvariant: friday\nhouse_rules:\n  target: 150\n")
    file = SettingsFile()
    assert file.problems == ()
    assert file.settings.rules_for(find_variant("friday")) == LaterRules(
        call_limit=7, slapdown=True, bonus="minus_50", target=150
    )


def test_an_own_variant_keeps_its_name_when_one_of_that_name_is_built_in_later(home, monkeypatch):
    later = (*built_in_variants(), replace(find_variant("quick"), name="friday", title="Friday"))
    monkeypatch.setattr(catalogue, "built_in_variants", lambda: later)
    assert not find_variant("friday").own
    put(home / "variants" / "Friday.yaml", "rules:\n  decks: 2\n")
    assert find_variant("friday").rules == Rules(decks=2)
    assert (len(load_catalogue().variants), load_catalogue().problems) == (len(later), ())
