"""The later house rules, seen and used at the table through real input events."""

import pytest

from game.bots.greedy import greedy
from game.bots.normal import normal
from game.core.notation import cards_text, move_text
from game.core.options import Rules
from game.match.match import Match
from game.match.request import MatchRequest
from game.ui.automation.autoplay import match_of, play_match, play_round, table_of, waits
from game.ui.screens.table.tableau import faces
from tools.driver import sit_at
from tools.house_rule_shots import house_rule_shots

LATER_RULES = [
    {"max_run": 3},
    {"ace": "wraps"},
    {"joker_in_runs": "gaps"},
    {"pickup": "top"},
    {"joker_swap": True},
    {"empty_stock": "ends_round"},
    {"slapdown": True, "slap_on_runs": True},
    {"slapdown": True, "slap_last_card": True},
    {"first_call_turn": 3},
    {"last_turn": True},
    {"penalty_per_catcher": True, "caught_zero": "lowest"},
    {"caught_zero": "everyone", "next_starter": "caller"},
    {"joker_penalty": 25},
    {"streak_bonus": 10, "bonus": "minus_25", "bonus_scores": (10, 15)},
    {"match_end": "rounds", "match_rounds": 2},
    {"match_end": "wins", "match_rounds": 2},
]


@pytest.mark.parametrize("options", LATER_RULES, ids=lambda options: "+".join(options))
def test_a_match_is_played_to_its_standings_under_each(launch, options):
    rules = Rules(hand_size=4, call_limit=9, target=20, **options)
    game = launch(request=MatchRequest("classic", rules, ("normal",), 5))
    match = match_of(table_of(game))
    play_match(game, normal)
    assert Match.replay(match.record()).winners == match.winners != ()
    assert ("You win!" in game.words) == (match.winners == (0,))


def test_each_rule_has_its_sign_and_no_words_overlap(launch):
    game, seen = launch(large_text=True), {}
    for name in house_rule_shots(game):
        game.wait(0.25)
        assert game.layout_faults() == [], name
        seen[name] = game.words
    for name, signs in {
        "swap": ("swap your 6♥", "+25", "Would score 55", "after 2 more turns"),
        "last-turn": ("Last turn", "Done", "Mira has called"),
        "last-card": ("Last card!",),
        "streak": ("−25",),
        "sums": ("4 in hand + 25 for jokers + 2 × 30 penalty", "drops to 75", "25 off", "+89"),
        "rounds": ("Round 2 of 3", "12 behind", "Last 9 cards"),
        "wins": ("to 3 wins", "1/3", "40 points"),
        "wins-standings": ("Wins by round", "3/3"),
        "swap-log": ("joker swap",),
        "last-turn-log": ("called: one last turn", "last turn"),
        "continue": ("Friday’s Yaniv, 2 of 4 wins",),
        "saved": ("Round 2 · first to 4 wins", "2/4", "−10", "Round 3 of 4"),
        "history": ("Won 4 of 6 rounds", "2nd of 4, with 3/4 wins"),
        "review": ("Last turn",),
        "review-last-turn": ("Mira called, and it is Pasang’s last turn.", "2/4", "−10"),
        "retry": ("Round 3 · first to 4 wins", "2/4", "−10", "Mira has called"),
        "retry-outcome": ("still have 0 of the 4",),
    }.items():
        assert [sign for sign in signs if sign not in seen[name]] == [], name
    assert " left" not in seen["rounds"] + seen["wins"]
    assert seen["last-turn"].count("Last turn") == 2


@pytest.mark.parametrize(
    "steps",
    [["pile 3", "pile 3"], ["chip 0", "pile 3"], ["card 1", "pile 3"]],
    ids=["the joker twice", "its chip", "the card"],
)
def test_a_swap_takes_the_very_joker_that_stands_for_the_card(launch, steps):
    game = launch()
    hands = "3C 8H 9C QS KC", "5H JK 7H JK 9H"
    table = sit_at(game, *hands, starter=1, moves=["5H JK 7H JK 9H > stock"], joker_swap=True)
    joker = table.board.tableau.latest[3]
    for key in steps:
        game.click(key)
    assert move_text(match_of(table).record().rounds[0].moves[1]) == "8H > JK"
    assert joker in table.board.tableau.hand


def test_a_joker_is_not_on_offer_for_another_throw(launch):
    game = launch()
    table = sit_at(
        game, "6H 6C KC", "5H JK 7H", starter=1, moves=["5H JK 7H > stock"], joker_swap=True
    )
    assert cards_text(faces(table.turn.offered())) == "5H JK 7H"
    game.click("card 2")
    assert cards_text(faces(table.turn.offered())) == "5H 7H"
    game.click("pile 1")
    assert "throw the 6♥ on its own" in game.words


def test_a_card_slapped_below_a_run_lies_at_its_low_end(launch):
    game = launch(pace="normal")
    options = {"slapdown": True, "slap_on_runs": True, "moves": ["4H 5H 6H > stock"]}
    table = sit_at(game, "4H 5H 6H KC", "KS QS 10C 2D", stock="3H", **options)
    game.click("slap")
    assert cards_text(faces(table.board.tableau.latest)) == "3H 4H 5H 6H"


def test_the_player_chooses_which_card_of_a_pair_is_on_top(launch):
    game = launch()
    table = sit_at(game, "7C 7H KC", "KS QS 10C", pickup="top")
    game.click("chip 0")
    game.click("lie")
    game.click("stock")
    assert cards_text(match_of(table).state.history[0].throw.cards) == "7H 7C"


def test_a_call_before_last_turns_is_announced_once(launch):
    game, banners = launch(pace="fast"), []
    table = sit_at(game, "AS AH 2C", "KS QS 10C", last_turn=True)
    game.click("call")
    game.until(lambda: banners.append(table.board.moment.banner) or waits(game))
    assert len({id(banner) for banner in banners if banner}) == 1
    assert len(match_of(table).record().rounds[0].moves) == 2


def test_an_empty_stock_ends_the_round_on_the_score_sheet(launch):
    game = launch()
    hands = ["AC 2C 3C 4C 5C 6C", "7C 8C 9C 10C JC QC", "KC AD 2D 3D 4D 5D", "6D 7D 8D 9D 10D JD"]
    hands += ["QD KD AH 2H 3H 4H", "5H 6H 7H 8H 9H 10H", "JH QH KH AS 2S 3S"]
    moves = [f"{card} > stock" for card in ["7C", "KC", "6D", "QD", "5H", "JH", "AC", "8C"]]
    table = sit_at(
        game, *hands, pile="4S", starter=1, moves=moves, jokers=0, empty_stock="ends_round"
    )
    play_round(game, greedy)
    assert "The deck ran out" in game.words and table.board.tableau.stock_size == 0
