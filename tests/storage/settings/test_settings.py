from contextlib import suppress
from dataclasses import replace

import pytest

from game.bots.levels import LEVELS
from game.core.options import Rules
from game.storage.disk.paths import user_folders
from game.storage.errors import BadFile
from game.storage.settings.file import SettingsFile
from game.storage.settings.values import DIFFICULTIES, SETTINGS, default_settings, variant_in_force
from game.storage.variants.catalogue import find_variant, load_catalogue
from game.storage.variants.own import save_variant
from tests.storage.helpers import codes, needs_fork, put, start_child


def change(file, **changes):
    assert file.save(replace(file.settings, **changes)) is None


def change_rules(file, name, **changes):
    variant = find_variant(name)
    rules = replace(file.settings.rules_for(variant), **changes)
    assert file.save(file.settings.with_rules(variant, rules)) is None


def test_a_new_player_gets_classic_against_three_normal_opponents_and_no_aids(home):
    settings = SettingsFile().settings
    assert (settings.variant, settings.opponent_levels()) == ("classic", ("normal",) * 3)
    assert settings.slap_timer and not settings.uses_aids
    assert not home.exists()


def test_the_difficulties_are_the_levels_of_the_bots():
    assert DIFFICULTIES == LEVELS


@pytest.mark.parametrize("name", SETTINGS)
def test_every_setting_is_still_in_force_after_a_restart(name):
    field, default = SETTINGS[name], getattr(default_settings(), name)
    value = {
        "flag": not default,
        "number": field.high,
        "choice": next((each for each in field.choices if each != default), None),
        "choices": field.choices[:2],
        "size": (1600, 900),
        "text": "hostel",
    }[field.kind]
    change(SettingsFile(), **{name: value})
    again = SettingsFile()
    assert value != default and again.problems == ()
    assert again.settings == replace(default_settings(), **{name: value})


def test_opponents_with_no_level_of_their_own_play_at_the_difficulty():
    settings = replace(default_settings(), levels=("easy", "expert"), difficulty="hard")
    assert settings.opponent_levels() == ("easy", "expert", "hard")
    assert replace(settings, opponents=1).opponent_levels() == ("easy",)


def test_each_variant_remembers_its_own_house_rules(home):
    file = SettingsFile()
    change_rules(file, "dhumbal", target=150)
    change_rules(file, "classic", call_limit=7)
    change(file, variant="dhumbal")
    assert "\nhouse_rules:\n  target: 150\n" in (home / "settings.yaml").read_text()
    settings = SettingsFile().settings
    assert settings.rules_for(find_variant("classic")) == Rules(call_limit=7)
    assert settings.rules_for(find_variant("dhumbal")).target == 150
    assert settings.rules_for(find_variant("quick")) == find_variant("quick").rules


def test_a_rule_can_be_typed_straight_under_the_heading_that_the_game_wrote(home):
    change(SettingsFile())
    put(home / "settings.yaml", (home / "settings.yaml").read_text() + "  target: 150\n")
    assert SettingsFile().settings.house_rules == {"classic": {"target": 150}}


def test_changing_the_variant_by_hand_brings_back_its_remembered_rules(home):
    change_rules(SettingsFile(), "dhumbal", target=150)
    put(home / "settings.yaml", (home / "settings.yaml").read_text().replace("classic", "Dhumbal"))
    assert SettingsFile().settings.house_rules == {"dhumbal": {"target": 150}}


def test_the_house_rules_of_a_missing_variant_are_kept_but_not_played(home):
    put(home / "settings.yaml", "variant: friday\nhouse_rules:\n  target: 50\n")
    file = SettingsFile()
    assert codes(file.problems) == [BadFile.UNKNOWN_VARIANT]
    assert file.settings.rules_for(variant_in_force(file.settings, load_catalogue())) == Rules()
    change(file, volume=1)
    assert SettingsFile().settings.house_rules == {"friday": {"target": 50}}


def test_words_are_remembered_for_each_variant_whichever_copy_of_the_game_set_them():
    one, other = SettingsFile(), SettingsFile()
    dhumbal, hostel = find_variant("dhumbal"), find_variant("hostel")
    one.save(one.settings.playing(dhumbal, replace(dhumbal, call_word="no")))
    other.save(other.settings.playing(hostel, replace(hostel, caught_word="אסף #1")))
    file = SettingsFile()
    assert file.problems == ()
    assert file.settings.words == {
        "dhumbal": {"call_word": "no"},
        "hostel": {"caught_word": "אסף #1"},
    }
    file.save(file.settings.playing(dhumbal, dhumbal))
    assert SettingsFile().settings.as_played(dhumbal) == dhumbal


def test_a_typed_word_that_cannot_be_used_is_explained_and_the_rest_is_kept(home):
    typed = f"words:\n  Hostel Yaniv:\n    Call word: Yes\n    caught_word: {'x' * 21}\n    y: z\n"
    put(home / "settings.yaml", typed)
    file = SettingsFile()
    assert codes(file.problems) == [BadFile.BAD_VALUE, BadFile.UNKNOWN_KEY]
    assert file.settings.words == {"hostel": {"call_word": "Yes"}}


@pytest.mark.parametrize(
    "content", ["pace: fast\nvolume: loud\n", "pace: *x", "# my notes\n", "#" * 300_000], ids=len
)
def test_a_file_that_holds_more_than_could_be_used_is_copied_aside_once(home, content):
    put(home / "settings.yaml", content)
    file = SettingsFile()
    kept = file.settings
    change(file, muted=True)
    change(file, cloth="indigo")
    assert [path.read_text() for path in home.glob("settings as*")] == [content]
    assert file.copied_to.read_text() == content
    assert SettingsFile().settings == replace(kept, muted=True, cloth="indigo")


def test_settings_from_a_newer_version_are_never_written_over(home):
    path = put(home / "settings.yaml", "format: 2\nhologram: on\n")
    file = SettingsFile()
    assert file.save(replace(file.settings, muted=True)).code is BadFile.NEWER
    assert file.settings.muted
    assert path.read_text() == "format: 2\nhologram: on\n"


def test_two_copies_keep_each_other_s_changes():
    change_rules(SettingsFile(), "classic", jokers=0)
    first, second = SettingsFile(), SettingsFile()
    change(first, volume=10, variant="quick")
    change_rules(first, "classic", target=50, jokers=2)
    change(second, cloth="madder")
    change_rules(second, "classic", decks=2)
    change(first, muted=True)
    settings = SettingsFile().settings
    assert settings == first.settings
    assert (settings.volume, settings.cloth, settings.variant) == (10, "madder", "quick")
    assert settings.house_rules == {"classic": {"target": 50, "decks": 2}}


@needs_fork
def test_two_processes_saving_at_once_lose_no_change():
    def keep_changing(name):
        file = SettingsFile()
        for number in range(20, 40):
            change_rules(file, name, target=number)
            assert SettingsFile().settings.house_rules[name] == {"target": number}

    for wait in [
        start_child(lambda name=name: keep_changing(name)) for name in ("quick", "hostel")
    ]:
        wait()
    assert SettingsFile().settings.house_rules == {
        "quick": {"target": 39},
        "hostel": {"target": 39},
    }


def test_a_file_spoilt_while_the_game_runs_does_not_reset_its_settings(home):
    file = SettingsFile()
    change(file, volume=10)
    put(home / "settings.yaml", "volume: loud\npace: fast\n")
    change(file, muted=True)
    assert (file.settings.volume, file.settings.pace) == (10, "fast")


def test_a_variant_saved_since_the_launch_can_be_chosen(home):
    file = SettingsFile(load_catalogue())
    change(file, variant=save_variant("no", Rules(decks=2), find_variant("classic")).name)
    again = SettingsFile()
    assert (again.settings.variant, again.problems) == ("no", ())


def test_settings_that_are_a_link_stay_a_link(home, tmp_path):
    real = put(tmp_path / "dotfiles" / "yaniv.yaml", "pace: fast\n")
    home.mkdir()
    with suppress(OSError):
        (home / "settings.yaml").symlink_to(real)
    if not (home / "settings.yaml").is_symlink():  # Wine says that it made one, and does not
        pytest.skip("needs links")
    change(SettingsFile(), volume=10)
    assert "volume: 10" in real.read_text()


def test_with_no_yaniv_home_the_system_s_folders_are_used(monkeypatch):
    import platformdirs

    monkeypatch.delenv("YANIV_HOME")
    folders = user_folders()
    assert folders.settings.parent == platformdirs.user_config_path("yaniv", appauthor=False)
    assert platformdirs.user_data_path("yaniv", appauthor=False) in folders.finished.parents
