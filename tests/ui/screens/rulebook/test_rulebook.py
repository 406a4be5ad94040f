from game.core.options import Rules
from game.match.record import Notes
from game.text.keys import listing
from game.text.rulebook import rulebook
from game.ui.art.cards import card_glow
from game.ui.paint import theme
from game.ui.screens.rulebook.scene import RulebookScene
from tests.ui.forms import choose_by_keys, rules_in_force


def glowing_cards(driver):
    canvas = driver.app.canvas
    glow = card_glow(canvas.px(62), theme.SAFFRON_BRIGHT)
    return sum(stroke[0] is glow for stroke in canvas.strokes)


def test_the_whole_rulebook_and_every_key_are_read_by_keyboard_alone(launch):
    driver = launch(variant="dhumbal", house_rules={"dhumbal": {"call_limit": 11}})
    driver.press("f1")
    pages = []
    while driver.words not in pages:
        pages.append(driver.words)
        driver.press("space")
    read = " ".join(pages).replace("\N{NO-BREAK SPACE}", " ")
    assert "11 or less" in read and "Dhumbal!" in read
    for section in rulebook(rules_in_force(driver), driver.app.variant):
        assert all(paragraph.text in read for paragraph in section.paragraphs)
    groups = listing(driver.app.settings.keys).values()
    assert all(str(key.meaning) in read for group in groups for key in group)
    choose_by_keys(driver, "section keys", "up")
    assert "Get rid of your high cards" in driver.words
    driver.press("f1")
    assert "new match" in driver.spots


def test_only_the_cards_on_offer_glow_and_a_forbidden_throw_says_so_in_words(launch):
    driver = launch()
    for pickup, glowing in (("ends", 4), ("run_ends", 5)):
        driver.app.push(RulebookScene(driver.app, Rules(pickup=pickup), Notes()))
        driver.tick()
        driver.click("section taking")
        assert glowing_cards(driver) == glowing
    driver.click("section throwing")
    assert "Not allowed" in driver.words and glowing_cards(driver) == 0


def test_a_record_with_no_words_of_its_own_has_the_usual_ones(launch):
    driver = launch()
    driver.app.push(RulebookScene(driver.app, Rules(), Notes()))
    driver.tick()
    assert "“Yaniv!”" in driver.words and "Rules of" not in driver.words
