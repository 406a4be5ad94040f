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
from game.ui.scenes.match_result import MatchResultScene
from game.ui.scenes.match_table import MatchTableScene
from game.ui.scenes.round_result import RoundResultScene
from game.ui.scenes.table import TableScene
from game.ui.table.selection import matching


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


def waits(driver):
    """Whether the game is waiting for the player."""
    scene = driver.scene
    return not isinstance(scene, TableScene) or (scene.turn.is_mine and "card 0" in driver.spots)


def hand_places(table, cards):
    hand = table.board.tableau.hand
    return [hand.index(token) for token in matching(cards, hand)]


def card_key(table, card):
    return f"card {hand_places(table, parse_cards(card))[0]}"


def take_key(table, take):
    if take is None:
        return "stock"
    latest = table.board.tableau.latest
    return f"pile {latest.index(matching((take,), table.turn.offered() + latest)[0])}"


def play(driver, move):
    table = driver.scene
    if isinstance(move, Choice):
        driver.click(move.value)
        return
    for place in hand_places(table, move.cards):
        driver.click(f"card {place}")
    driver.click(take_key(table, move.take))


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
    while True:
        driver.until(lambda: waits(driver))
        table = driver.scene
        if not isinstance(table, TableScene):
            return
        view = table.board.view
        (play_by_keys if by_keys else play)(driver, bot(view))
        assert table.sitting.view != view, table.refused


def play_match(driver, by_keys=False, bot=greedy):
    while True:
        play_round(driver, by_keys, bot)
        if isinstance(driver.scene, MatchResultScene):
            return
        assert isinstance(driver.scene, RoundResultScene)
        key = "skip" if "skip" in driver.spots else "next"
        act_by_keys(driver, key) if by_keys else driver.click(key)
