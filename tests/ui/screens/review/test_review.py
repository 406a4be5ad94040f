"""The review and its second tries, through real input."""

from dataclasses import replace

import pytest

from game.bots.levels import bot_for
from game.coach.luck import Balance
from game.coach.review import review_match
from game.coach.verdict import Label
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Mark, MarkedMove
from game.match.record_writer import record_text
from game.storage.matches.finished import finished_matches, load_match
from game.text import luck
from game.ui.automation.autoplay import play
from game.ui.destinations import ToReview
from game.ui.screens.review.moves import MovesScene
from game.ui.screens.review.retry import ComparisonScene, Retry
from game.ui.screens.review.scene import ReviewScene
from game.ui.widgets.dialog import Dialog
from tests.cli.test_replay import CASES
from tests.ui.player import play_match, play_round, request, waits
from tools.matches import played


@pytest.fixture(scope="module")
def record():
    return played(Rules(target=60), ["easy", "hard", "normal"], seed=2).record()


def drop(game, record, folder):
    path = folder / "a friend's match.json"
    path.write_text(record_text(record), encoding="utf-8")
    game.drop(path)
    assert isinstance(game.scene, ReviewScene)
    game.until(lambda: game.scene.session.is_done)
    game.tick()
    return game


@pytest.fixture
def game(launch, record, tmp_path):
    return drop(launch(), record, tmp_path)


def other_faces(scene):
    return [token.card for hand in scene.board.tableau.hands[1:] for token in hand]


def test_a_dropped_record_shows_progress_and_then_the_commands_review(launch, record, tmp_path):
    game = launch()
    (tmp_path / "m.json").write_text(record_text(record), encoding="utf-8")
    game.drop(tmp_path / "m.json")
    assert f"of {len(record.rounds)}" in game.words
    game.until(lambda: "moves" in game.spots)
    review = review_match(record)
    assert game.scene.session.review == review
    assert f" {int(review.accuracy)} " in game.words
    assert {"retry 0", "retry 1", "retry 2"} <= set(game.spots)


def test_a_dropped_record_in_a_code_page_is_reviewed_under_a_warning(launch, record, tmp_path):
    game = launch()
    typed = record_text(record).replace(f'"{record.seats[0].name}"', '"Zoë"', 1)
    (tmp_path / "m.json").write_bytes(typed.encode("cp1252"))
    game.drop(tmp_path / "m.json")
    assert all(part in game.scene.body for part in ("m.json, line 5", "not in UTF-8"))
    game.press("return")
    assert isinstance(game.scene, ReviewScene)


def test_a_dropped_file_that_is_no_record_is_explained(launch, tmp_path):
    game = launch()
    (tmp_path / "m.json").write_text("{", encoding="utf-8")
    game.drop(tmp_path / "m.json")
    assert isinstance(game.scene, Dialog)
    assert "m.json" in game.words


@pytest.mark.parametrize("large_text", [False, True])
def test_stepping_meets_every_verdict_in_order_and_nothing_overlaps(game, record, large_text):
    game.app.change_settings(large_text=large_text)
    game.tick()
    assert not game.layout_faults()
    game.click("moves")
    scene, met = game.scene, []
    for _ in range(sum(len(each.moves) + 1 for each in record.rounds)):
        game.until(lambda: not scene.board.busy)
        game.tick()
        if scene.judged:
            met.append(scene.judged)
            assert not game.layout_faults()
        game.press("right")
    assert tuple(met) == review_match(record).moves


def test_other_hands_are_hidden_until_asked_for(game, record):
    game.click("moves")
    assert set(other_faces(game.scene)) == {None}
    game.click("hands")
    assert sorted(other_faces(game.scene)) == sorted(sum(record.rounds[0].deal.hands[1:], ()))
    game.click("hands")
    assert set(other_faces(game.scene)) == {None}


def test_a_round_still_in_play_keeps_its_secrets(launch, tmp_path):
    match = Match.new("classic", Rules(), played(Rules(), ["easy"] * 2, rounds=1).seats, 1)
    for _ in range(4):
        match.play(bot_for("easy")(match.view(match.state.to_move)))
    game = drop(launch(), match.record(), tmp_path)
    assert "seat" not in game.spots
    game.click("moves")
    game.press("a", "right", "t")
    assert isinstance(game.scene, MovesScene)
    assert set(other_faces(game.scene)) == {None}


def test_down_leads_to_the_next_fault(game):
    faults = [move for move in game.scene.session.review.moves if move.verdict.label.is_fault]
    game.click("moves")
    game.press("end", "home")
    first = faults.index(game.scene.judged) + 1 if game.scene.judged in faults else 0
    for fault in faults[first : first + 2]:
        game.press("down")
        assert game.scene.judged == fault


def test_a_costly_moment_is_tried_again_and_played_out_without_being_saved(game, home):
    summary = game.scene
    worst = summary.session.review.costliest[0]
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    game.click("retry 0")
    retry = game.scene
    assert isinstance(retry.mode.owner, Retry)
    assert retry.board.view.hand == summary.session.keyframe_at(worst).state.hands[0]
    game.until(lambda: waits(game))
    play(game, worst.verdict.best.move)
    game.until(lambda: isinstance(game.scene, ComparisonScene))
    game.tick()
    assert retry.mode.owner.second.label is Label.BEST
    assert not game.layout_faults()
    if "play on" in game.spots:
        game.click("play on")
        play_round(game)
    assert retry.view.result
    game.click("review")
    assert game.scene is summary
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == before


def test_a_second_try_counts_the_rounds_before_it(launch):
    game = launch()
    game.app.go(ToReview(load_match(CASES / "third-win-in-a-row-takes-points-off.json").record()))
    game.until(lambda: "moves" in game.spots)
    game.click("moves")
    game.press("page down", "page down", "t")
    retry = game.scene
    assert retry.view.scoreboard.streaks[0] == 2
    game.until(lambda: waits(game))
    game.click("call")
    game.until(lambda: "review" in game.spots)
    assert retry.view.result == retry.mode.owner.first_result
    assert "Three wins in a row took" in game.words


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("last-card-slapped-cannot-be-caught", "slapped the last card"),
        ("empty-stock-ends-the-round", "The deck ran out"),
        ("last-turn-can-catch", "caught them"),
    ],
)
def test_stepping_ends_with_how_the_round_ended(launch, case, told):
    game = launch()
    game.drop(CASES / f"{case}.json")
    game.until(lambda: "moves" in game.spots)
    game.click("moves")
    game.press("end")
    assert told in game.words


def test_a_round_is_reviewed_from_its_score_sheet_and_the_match_goes_on(launch):
    game = launch(request=request(target=40))
    play_round(game)
    sheet = game.scene
    game.click("review")
    game.until(lambda: "moves" in game.spots)
    assert list(game.scene.session.rounds) == [1]
    game.press("escape")
    assert game.scene is sheet
    play_match(game)
    game.click("review")
    game.until(lambda: "moves" in game.spots)
    assert len(game.scene.session.rounds) > 1
    game.until(finished_matches)


def test_the_review_says_how_much_was_the_cards(launch):
    game = launch(request=request(target=20, hand_size=3))
    play_match(game)
    game.click("review")
    game.until(lambda: game.scene.session.balance)
    game.tick()
    balance = game.scene.session.balance
    assert f"{luck.of_the_play(balance)} {luck.of_the_cards(balance)}" in game.words


@pytest.mark.parametrize(
    ("balance", "play", "cards"),
    [
        (Balance(-16, 50, 8), "worse than the others cost about 42", "saved about 26"),
        (Balance(2, 3, 13), "better than the others saved about 10", "cost about 8"),
        (Balance(1, 5, 5), "about equally well", "neither"),
    ],
)
def test_play_and_luck_are_told_without_a_sign(balance, play, cards):
    assert play in luck.of_the_play(balance) and cards in luck.of_the_cards(balance)


@pytest.mark.parametrize(
    ("mark", "shown"),
    [(Mark.HINTED, "Used a hint"), (Mark.TIMED_OUT, "Out of time"), (Mark.STAND_IN, "Bot played")],
)
def test_a_move_that_was_not_the_players_choice_is_shown_as_such(launch, record, mark, shown):
    worst = review_match(record).costliest[0]
    game = launch()
    marked = replace(record, marked=(MarkedMove(*worst[:2], mark),))
    game.app.go(ToReview(marked, worst.round_number, 0, worst.number))
    game.until(lambda: f"{shown} Not counted" in game.words)
    assert "The best moves" in game.words and not game.layout_faults()
