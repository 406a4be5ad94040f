"""Makes moves at the table the way a person does, by mouse or by keyboard."""

from game.bots.greedy import greedy
from game.core.notation import parse_cards
from game.core.options import Rules
from game.match.request import MatchRequest
from game.ui.automation import autoplay
from game.ui.automation.autoplay import hand_places, play
from game.ui.automation.autoplay import take_key as take_key
from game.ui.automation.autoplay import waits as waits
from tools.by_keys import act_by_keys as act_by_keys
from tools.by_keys import focus_by_keys as focus_by_keys
from tools.by_keys import play_by_keys as play_by_keys
from tools.driver import sit_at as sit_at


def request(seats=2, seed=1, level="normal", variant="classic", **options):
    return MatchRequest(variant, Rules(**options), (level,) * (seats - 1), seed)


def card_key(table, card):
    return f"card {hand_places(table, parse_cards(card))[0]}"


def play_round(driver, by_keys=False, bot=greedy):
    """Plays until something other than the table is on top."""
    autoplay.play_round(driver, bot, play_by_keys if by_keys else play)


def play_match(driver, by_keys=False, bot=greedy):
    autoplay.play_match(driver, bot, *((play_by_keys, act_by_keys) if by_keys else ()))
