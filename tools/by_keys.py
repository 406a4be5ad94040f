"""Works a screen, and makes moves at the table, with the keyboard alone."""

from game.core.moves import Choice, Move
from game.ui.automation.autopilot import Autopilot
from game.ui.automation.autoplay import hand_places, table_of, take_key


def focus_by_keys(driver: Autopilot, key: str) -> None:
    """Tab to the spot's group, then the arrow that points at it on the screen."""
    controls, wanted, seen = driver.scene.controls, driver.spots[key], driver.app.canvas.mirror.rect
    for _ in range(40):
        if controls.focus == key:
            return
        here = driver.spots[controls.focus or ""]
        ahead = seen(here.rect).x < seen(wanted.rect).x
        same_group = wanted.group and here.group == wanted.group
        driver.press(("right" if ahead else "left") if same_group else "tab")
    raise AssertionError(f"The keyboard cannot reach {key}")


def act_by_keys(driver: Autopilot, key: str) -> None:
    focus_by_keys(driver, key)
    driver.press("return")


def play_by_keys(driver: Autopilot, move: Move) -> None:
    table = table_of(driver)
    if isinstance(move, Choice):
        driver.press({"call": "y", "slap": "s", "keep": "k"}[move.value])
        return
    driver.press(*(str(place + 1) for place in hand_places(table, move.cards)))
    act_by_keys(driver, take_key(table, move.take))
