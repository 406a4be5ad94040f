"""The gallery's pictures of each house rule, at the table and after it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.greedy import greedy
from game.core.deal import Deal
from game.core.notation import parse_cards, parse_move
from game.core.options import Rules
from game.dealing import seats_for
from game.match.match import Match
from game.match.record import Notes, RoundRecord
from game.storage.matches.saver import Saver
from game.ui.automation.autoplay import play, play_match, play_round, play_turn, table_of, waits
from game.ui.destinations import ToReview
from tools import driver
from tools.driver import Driver, has_read_history
from tools.matches import played

sit_at = partial(driver.sit_at, named=True)

_OTHERS = ("KS QS 10C 9D 8C", "9C 4D 5S JH QH", "KD QD 10H 9H 8S")
_MANY = Rules(call_limit=9, joker_swap=True, streak_bonus=10, match_rounds=4)


def house_rule_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    game.app.change_settings(pace="normal")
    for shots in (_swap, _last_turns, _last_card, _sums, _rounds, _wins, _saves, _review):
        yield from shots(game)
        game.app.go_home()


def _until_banner(game: Driver) -> None:
    board = table_of(game).board
    shown = board.moment.banner
    game.until(lambda: board.moment.banner not in (None, shown))


def _swap(game: Driver) -> Iterator[str]:
    hands = "6H 7C 7S JK KC", "5H JK 7H JK 9H"
    options: dict[str, Any] = {
        "joker_swap": True,
        "joker_penalty": 25,
        "decks": 2,
        "first_call_turn": 3,
    }
    sit_at(game, *hands, starter=1, moves=["5H JK 7H JK 9H > stock"], **options)
    yield "swap"
    game.click("pile 1")
    yield "swap-lifted"
    game.click("pile 1")
    game.until(lambda: len(table_of(game).view.history) > 2 and waits(game))
    game.press("l")
    yield "swap-log"


def _last_turns(game: Driver) -> Iterator[str]:
    hands = "KC KH 2S 3D 7C", _OTHERS[0], "AS AH AD 2C JK", _OTHERS[2]
    moves = "call", "KD > stock"
    sit_at(game, *hands, pile="2D", starter=2, moves=moves, last_turn=True, pickup="top")
    yield "last-turn"
    game.press("l")
    yield "last-turn-log"


def _last_card(game: Driver) -> Iterator[str]:
    options: dict[str, Any] = {"slapdown": True, "slap_on_runs": True, "slap_last_card": True}
    sit_at(game, "4H 5H 6H", "KS QS 10C", stock="3H", moves=["4H 5H 6H > stock"], **options)
    yield "last-card-offered"
    game.click("slap")
    _until_banner(game)
    yield "last-card"
    play_round(game, greedy)
    yield "last-card-sheet"


def _sums(game: Driver) -> Iterator[str]:
    hands = "AS JK 3D", "AH AD JK", "2C 2H JK", "KS QS 10C"
    options: dict[str, Any] = {
        "joker_penalty": 25,
        "penalty_per_catcher": True,
        "streak_bonus": 25,
        "decks": 2,
    }
    sit_at(game, *hands, scores=(31, 73, 12, 48), round_winners=(1, 1), bonus="minus_25", **options)
    yield "streak"
    play_round(game, greedy)
    yield "sums"


def _rounds(game: Driver) -> Iterator[str]:
    hands = ["AC 2C 3C 4C 5C 6C", "7C 8C 9C 10C JC QC", "KC AD 2D 3D 4D 5D", "6D 7D 8D 9D 10D JD"]
    hands += ["QD KD AH 2H 3H 4H", "5H 6H 7H 8H 9H 10H", "JH QH KH AS 2S 3S"]
    options: dict[str, Any] = {
        "empty_stock": "ends_round",
        "jokers": 0,
        "match_end": "rounds",
        "match_rounds": 3,
    }
    scores = 21, 9, 14, 30, 9, 44, 17
    sit_at(game, *hands, pile="4S", scores=scores, round_winners=(1,), call_limit=3, **options)
    yield "rounds"
    game.app.change_settings(pace="instant")
    play_match(game, greedy)
    yield "rounds-standings"


def _wins(game: Driver) -> Iterator[str]:
    hands = "AS AH AC 2C JK", *_OTHERS
    options: dict[str, Any] = {"match_end": "wins", "match_rounds": 3, "streak_bonus": 10}
    sit_at(game, *hands, pile="2D", scores=(40, 33, 61, 25), round_winners=(2, 1, 0), **options)
    yield "wins"
    play_turn(game, greedy)
    game.until(lambda: waits(game))
    yield "wins-sheet"
    game.app.go_home()
    sit_at(game, *hands, pile="2D", **options)
    play_match(game, greedy)
    game.click("scores chart")
    yield "wins-standings"


def _match_so_far(rules: Rules, seed: int, rounds: int) -> Match:
    match = played(rules, ("greedy",) * 4, seed, rounds)
    seats = tuple(seats_for("", ("normal", "hard", "easy"), seed))
    return Match.replay(replace(match.record(), seats=seats, notes=Notes("Friday’s Yaniv")))


def _saves(game: Driver) -> Iterator[str]:
    for match_end, rounds in (("wins", 1000), ("rounds", 1000), ("rounds", 3), ("wins", 2)):
        for seed in range(1, 3 if rounds == 1000 else 2):
            saver = Saver()
            saver.save(_match_so_far(replace(_MANY, match_end=match_end), seed, rounds))
            saver.close()
    game.scene.resumed()
    game.app.redraw()
    game.tick()
    yield "continue"
    game.click("saved")
    yield "saved"
    game.app.go_home()
    game.tick()
    game.click("history")
    game.until(lambda: has_read_history(game) and "Friday" in game.words)
    yield "history"
    game.click("statistics")
    yield "statistics"


def _review(game: Driver) -> Iterator[str]:
    hands = "6H AC AS AD 2C", "5H JK 7H AS AD", "AC 2D AH JK JK"
    moves = "5H JK 7H > stock", "call", "2C > stock", "AS > stock"
    rules = replace(_MANY, match_end="wins", last_turn=True, decks=2)
    dealt = tuple(map(parse_cards, hands))
    deal = Deal(3, 1, dealt, parse_cards("QD"), parse_cards("KD QS 8H"), (), 1)
    so_far = _match_so_far(rules, 1, 1).record()
    one_round = RoundRecord(deal, tuple(map(parse_move, moves)))
    changes: dict[str, Any] = {"scores": (12, 30, 25), "round_winners": (2, 2)}
    game.app.go(ToReview(replace(so_far, seats=so_far.seats[:3], rounds=(one_round,), **changes)))
    game.until(lambda: "moves" in game.spots)
    yield "review"
    game.click("moves")
    game.press("end", "left")
    yield "review-last-turn"
    game.press("left")
    yield "review-swap"
    game.press("t")
    yield "retry"
    game.until(lambda: waits(game))
    play(game, parse_move("6H > JK"))
    game.until(lambda: "play on" in game.spots)
    game.click("play on")
    play_round(game, greedy)
    yield "retry-outcome"
