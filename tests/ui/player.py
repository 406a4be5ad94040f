"""Makes moves at the table the way a person does, by mouse or by keyboard."""

from game.bots.greedy import greedy
from game.core.deal import Deal
from game.core.moves import Choice
from game.core.notation import parse_cards
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Record, RoundRecord, Seat
from game.match.request import MatchRequest
from game.storage.saver import Saver
from game.ui import autoplay
from game.ui.autoplay import hand_places, play, take_key, waits
from game.ui.scenes.match_table import MatchTableScene


def request(seats=2, seed=1, level="normal", variant="classic", **options):
    return MatchRequest(variant, Rules(**options), (level,) * (seats - 1), seed)


def sit_at(driver, *hands, pile="9D", stock="", starter=0, scores=None, **options):
    """Opens the table on a stacked deal."""
    dealt = tuple(map(parse_cards, hands))
    rules = Rules(hand_size=len(dealt[0]), **options)
    deal = Deal(1, starter, dealt, parse_cards(pile), parse_cards(stock), (), 1)
    seats = (Seat("You"), *(Seat(f"Bot {seat}", "normal") for seat in range(1, len(hands))))
    scores = scores or (0,) * len(hands)
    record = Record("classic", rules, seats, scores, (RoundRecord(deal, ()),), 1)
    driver.app.push(MatchTableScene(driver.app, Match.replay(record), Saver()))
    driver.until(lambda: waits(driver))
    return driver.scene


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
