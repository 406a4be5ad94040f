"""Makes moves at the table the way a person does, by mouse or by keyboard."""

from game.bots.greedy import greedy
from game.core.moves import Choice
from game.core.notation import parse_cards
from game.core.options import Rules
from game.match.request import MatchRequest
from game.ui.automation import autoplay
from game.ui.automation.autoplay import hand_places, play, take_key
from game.ui.automation.autoplay import waits as waits
from tools.driver import sit_at as sit_at


def request(seats=2, seed=1, level="normal", variant="classic", **options):
    return MatchRequest(variant, Rules(**options), (level,) * (seats - 1), seed)


def card_key(table, card):
    return f"card {hand_places(table, parse_cards(card))[0]}"


def focus_by_keys(driver, key):
    """Tab to the spot's group, then the right arrow along it."""
    controls, wanted = driver.scene.controls, driver.spots[key]
    for _ in range(40):
        if controls.focus == key:
            return
        same_group = wanted.group and driver.spots[controls.focus].group == wanted.group
        ahead = driver.spots[controls.focus].rect.x < wanted.rect.x
        driver.press(("right" if ahead else "left") if same_group else "tab")
    raise AssertionError(f"The keyboard cannot reach {key}")


def act_by_keys(driver, key):
    focus_by_keys(driver, key)
    driver.press("return")


def play_by_keys(driver, move):
    table = driver.scene
    if isinstance(move, Choice):
        driver.press({"call": "y", "slap": "s", "keep": "k"}[move.value])
        return
    driver.press(*(str(place + 1) for place in hand_places(table, move.cards)))
    act_by_keys(driver, take_key(table, move.take))


def play_round(driver, by_keys=False, bot=greedy):
    """Plays until something other than the table is on top."""
    autoplay.play_round(driver, bot, play_by_keys if by_keys else play)


def play_match(driver, by_keys=False, bot=greedy):
    autoplay.play_match(driver, bot, *((play_by_keys, act_by_keys) if by_keys else ()))
