import re
from dataclasses import replace

from game.core.options import OPTIONS, Rules
from game.match.record import Notes
from game.storage.disk.paths import user_folders
from game.storage.settings.values import SETTINGS
from game.text.rulebook import rulebook
from game.ui.destinations import ToSettings
from game.ui.launch import begin, new_loop
from tests.ui.forms import choose_by_keys, fill, start_from_menu, tab_to
from tools.driver import sit_at

SET_ELSEWHERE = {
    "rated",
    "server",
    "emblem",
    "company",
    "variant",
    "difficulty",
    "opponents",
    "levels",
    "window_size",
    "lesson_offered",
}


def test_every_setting_has_a_control_that_changes_it_for_good(launch):
    driver = launch()
    driver.click("settings")
    before, wanted = driver.app.settings, {"name": "נועה", "volume": 50, "music_volume": 50}
    for page in ("play", "look"):
        driver.click(f"page {page}")
        for name, field in SETTINGS.items():
            if field.kind == "flag" and name in driver.spots:
                wanted[name] = not getattr(driver.app.settings, name)
                driver.click(name)
            elif field.kind == "choice" and f"{name} {field.choices[1]}" in driver.spots:
                wanted[name] = field.choices[1]
                driver.click(f"{name} {field.choices[1]}")
        if page == "play":
            fill(driver, "name", "  נועה ")
    driver.click("volume")
    driver.click("music_volume")
    assert set(wanted) == set(SETTINGS) - SET_ELSEWHERE
    assert all(getattr(before, name) != value for name, value in wanted.items())
    driver.close()
    restarted = new_loop()
    restarted.close()
    assert replace(restarted.settings, window_size=None) == replace(before, **wanted)


def test_a_name_left_half_typed_is_kept_and_sits_at_the_table(launch):
    driver = launch()
    driver.click("settings")
    driver.click("page play")
    driver.click("name")
    driver.type("{0} Dana")
    driver.click("back")
    assert start_from_menu(driver).seats[0].name == "{0} Dana"


def test_the_volume_follows_a_drag_past_either_end(launch):
    driver = launch()
    driver.click("settings")
    driver.click("page look")
    for x, volume in ((1270, 100), (10, 0)):
        driver.drag("volume", (x, 400))
        assert driver.app.settings.volume == volume and f"{volume}%" in driver.words


def test_the_settings_are_changed_by_keyboard_alone(launch):
    driver = launch()
    before = driver.app.settings
    choose_by_keys(driver, "more")
    choose_by_keys(driver, "settings")
    driver.press("right", "return")
    tab_to(driver, "name")
    driver.type("Ann")
    choose_by_keys(driver, "pace instant", "left")
    choose_by_keys(driver, "aid_odds")
    choose_by_keys(driver, "page play", "right")
    choose_by_keys(driver, "cloth pine", "right")
    tab_to(driver, "volume")
    driver.press("left", "left", "escape")
    assert "new match" in driver.spots
    assert driver.app.settings == replace(
        before, name="Ann", pace="fast", aid_odds=True, cloth="indigo", volume=60, muted=False
    )


def test_the_window_opens_with_a_broken_settings_file_says_so_and_keeps_the_rest():
    path = user_folders().settings
    path.parent.mkdir(parents=True)
    path.write_text("name: Dana\nvolume: loud\nlesson_offered: yes\ncloth: indigo\n")
    app = new_loop()
    begin(app)
    app.compose()
    shown = " ".join(text for text, _ in app.canvas.texts)
    app.close()
    assert all(part in shown for part in ("could not be loaded", "line 2", "volume", "0 to 100"))
    assert (app.settings.name, app.settings.cloth, app.settings.volume) == ("Dana", "indigo", 70)


def test_seats_turn_anticlockwise_in_mid_match_and_the_rulebook_follows(launch):
    driver = launch(reduced_motion=True)
    sit_at(driver, "AS 2H KD", "3C 4C 9H", "5D 6S JH", "7C 8D QH")

    def seats_from_the_left():
        return sorted((rect.x, text) for text, rect in driver.app.canvas.texts if "Bot" in text)

    assert [name for _, name in seats_from_the_left()] == ["Bot 1", "Bot 2", "Bot 3"]
    driver.app.go(ToSettings(in_match=True))
    driver.tick()
    driver.click("anticlockwise")
    driver.click("back")
    assert [name for _, name in seats_from_the_left()] == ["Bot 3", "Bot 2", "Bot 1"]
    driver.press("f1")
    assert "Play goes anticlockwise" in driver.words
    for next_starter in OPTIONS["next_starter"].choices:
        book = str(rulebook(Rules(next_starter=next_starter), Notes(), anticlockwise=True))
        assert not re.search(r"\bclockwise|(the|your|their) left", book)
