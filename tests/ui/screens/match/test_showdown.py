import re

import pytest
from pygame import FRect

from game.text import cast, results
from game.ui.automation.autoplay import match_of
from game.ui.screens.match.round_result import RoundResultScene
from game.ui.screens.table.plan import plan_table
from game.ui.screens.table.public_plan import plan_public_table
from game.ui.screens.table.scene import TableScene
from game.ui.screens.table.speech import place_for
from tests.ui.player import play_match, request, sit_at, waits
from tools.public_table_shots import public_table_shots

CALLS_WITH_5 = "AS 2H 2D"


def texts_in(game, room):
    return [text for text, rect in game.app.canvas.texts if room.colliderect(rect)]


def watch(game, table):
    """What is on show in each frame, until the pad is out."""
    now = table.board.moment
    while game.scene is table:
        game.tick(0.1)
        yield now


def test_hands_are_turned_from_the_highest_down_and_the_catcher_breaks_the_suspense(launch):
    game = launch(pace="fast")
    table = sit_at(game, CALLS_WITH_5, "AH AD JK", "9C 4D 5S", "KS QS 10C", named=True)
    game.click("call")
    order, first_sign = [], None
    for now in watch(game, table):
        order += now.shown - set(order)
        told = "Catches with" in game.words or now.mood(0) == "caught" or now.mood(1) == "pleased"
        if told and first_sign is None:
            first_sign = now.banner and now.banner.kind, len(now.shown)
    assert order == [0, 3, 2, 1]
    assert first_sign == ("caught", 4)


def test_until_the_last_hand_is_turned_nothing_says_whether_it_catches(launch, monkeypatch):
    films = []
    for last_hand in ("AH AD JK", "AH AD 4C"):
        game, film = launch(pace="fast"), []
        monkeypatch.setattr(game.app.audio, "play", film.append)
        table = sit_at(game, CALLS_WITH_5, last_hand, "KS QS 10C", named=True)
        game.click("call")
        for now in watch(game, table):
            if any(token.card is not None for token in now.tableau.hands[1]):
                break
            film.append((game.words, [now.mood(seat) for seat in range(3)]))
        films.append(film)
    assert films[0] == films[1] and "roll" in films[0]


def test_faces_words_and_timing_are_the_same_whatever_a_bot_holds(launch):
    films = []
    for kept in ("2C 3D 7H", "9C 8D 6H"):
        game, film = launch(pace="fast"), []
        table = sit_at(game, "QS 9H 8S 4D 2D", f"KS KH {kept}", stock="QD QC", named=True)
        game.press("5", "d")
        while not film or not waits(game):
            game.tick(0.05)
            film.append((game.words, table.board.moment.mood(1)))
        films.append(film)
    assert films[0] == films[1]
    assert {mood for _, mood in films[0]} == {"calm", "thinking"}


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_the_pad_hides_no_hand_and_keeps_its_rows_in_seat_order(launch, seats):
    game = launch()
    hands = [f"{rank}C {rank}S {rank}H" for rank in "KQJ9876"[: seats - 1]]
    table = sit_at(game, CALLS_WITH_5, *hands, named=True)
    game.app.change_settings(talk=False)
    game.click("call")
    game.until(lambda: isinstance(game.scene, RoundResultScene))
    game.wait(5)
    canvas = game.app.canvas
    plan = table.board.plan(canvas)
    assert not any(plan.middle.colliderect(seat.fan) for seat in plan.seats)
    names = [seat.name for seat in match_of(table).seats]
    on_pad = [(rect.y, text) for text, rect in canvas.texts if plan.middle.contains(rect)]
    assert [text for _, text in sorted(on_pad) if text in names] == names
    assert not game.layout_faults()


@pytest.mark.parametrize("talk", [True, False])
def test_a_catcher_has_a_word_unless_the_cast_are_silenced(launch, talk):
    game = launch(talk=talk)
    table = sit_at(game, CALLS_WITH_5, "AH AD JK", named=True)
    game.wait(5)
    game.click("call")
    game.until(lambda: waits(game))
    name = match_of(table).seats[1].name
    assert f"you called with 5, and {name} caught you with 2" in game.words
    plan = table.board.plan(game.app.canvas)
    bubble, _ = place_for(plan, 1, showdown=True)
    assert bool(texts_in(game, bubble)) == talk and name in texts_in(game, plan.seats[1].plate)
    game.wait(5)
    assert not texts_in(game, bubble)


@pytest.mark.parametrize("seats", range(2, 9))
@pytest.mark.parametrize("size", [(1280, 800), (1422, 800), (1900, 800), (1280, 1024)])
def test_speech_hides_no_score_card_or_other_speech(size, seats):
    own, public = plan_table(size, seats, 0), plan_public_table(size, seats, 7)
    assert seats > 4 or all(place_for(own, seat, True) for seat in range(1, seats))
    assert place_for(own, 0, showdown=False), "or it would lie on the hand's total"
    for plan in (own, public):
        places = filter(None, (place_for(plan, seat, True) for seat in range(seats)))
        bubbles = [plan.subtitle, *(rect for rect, _ in places)]
        kept_clear = [rect for each in plan.seats for rect in (each.plate, each.fan, each.note)]
        kept_clear += plan.middle, plan.go_on
        for at, bubble in enumerate(bubbles):
            assert bubble.collidelist(kept_clear + bubbles[:at]) < 0
        assert plan.prompt.collidelist(kept_clear[:-2]) < 0


@pytest.mark.parametrize("seats", range(2, 9))
def test_speech_during_play_hides_nobodys_cards_or_score(seats):
    plan = plan_table((1280, 800), seats, 0)
    places = (place_for(plan, seat, False) or (each.note,) for seat, each in enumerate(plan.seats))
    bubbles = [place[0] for place in places]
    kept_clear = [rect for each in plan.seats for rect in (each.plate, each.fan)]
    for seat, bubble in enumerate(bubbles):
        assert bubble.collidelist(kept_clear + bubbles[:seat]) < 0


@pytest.mark.parametrize(("moment", "room"), [("turn", "prompt"), ("score-pad", "subtitle")])
def test_on_a_crowded_public_table_words_leave_the_last_move_and_the_hands(launch, moment, room):
    game = launch(talk=False)
    shots = public_table_shots(game, 8)
    next(shot for shot in shots if shot == moment)
    table = next(scene for scene in game.app.scenes if isinstance(scene, TableScene))
    plan = table.board.plan(game.app.canvas)
    assert place_for(plan, 1, moment != "turn") is None
    table.speech.say(1, lambda: "Hello")
    game.app.redraw()
    game.tick()
    room = FRect([length * plan.zoom for length in getattr(plan, room)])
    assert "Hello" in texts_in(game, room)


@pytest.mark.parametrize("language", ["en", "he", "ne"])
@pytest.mark.parametrize("seats", [2, 5, 8])
def test_the_longest_remark_in_large_text_leaves_every_score_on_show(launch, seats, language):
    game = launch(request=request(seats), talk=False, large_text=True, language=language)
    game.until(lambda: waits(game))
    table = game.scene
    plates = [each.plate for each in table.board.plan(game.app.canvas).seats]
    before = [texts_in(game, plate) for plate in plates]
    lines = (line for said in cast._LINES.values() for each in said.values() for line in each)
    longest = max(lines, key=game.app.canvas.text_width)
    for seat in range(seats):
        table.speech.say(seat, lambda: longest)
        game.tick()
        assert str(longest).split()[0] in game.words
        assert [texts_in(game, plate) for plate in plates] == before
        game.tick(5)


def test_a_hand_is_turned_in_the_middle_with_its_true_total_and_then_goes_home(launch):
    game = launch(pace="fast", talk=False)
    table = sit_at(game, CALLS_WITH_5, "KS QS 10C", named=True)
    plan, seen = table.board.plan(game.app.canvas), set()
    game.click("call")
    for _ in watch(game, table):
        for text, rect in game.app.canvas.texts:
            if text.startswith("Hand:"):
                seen.add((text, bool(plan.middle.contains(rect))))
    assert seen == {("Hand: 30", True), ("Hand: 30", False)}
    assert table.board.moment.held_up is None


def test_a_match_ends_with_its_story_and_the_pad_goes_back_to_its_first_round(launch):
    game = launch()
    table = sit_at(game, CALLS_WITH_5, "AH AD JK", named=True, match_end="rounds", match_rounds=11)
    game.click("call")
    play_match(game)
    assert "The best catch" in game.words
    game.click("scores pad")
    assert "leaf forward" not in game.spots
    game.click("leaf back")
    assert "35" in [text for text, _ in game.app.canvas.texts] and match_of(table).is_over
    assert "leaf back" not in game.spots


def test_the_end_of_a_round_gives_each_players_points_once_and_explains_only_what_needs_it(launch):
    game = launch(talk=False)
    table = sit_at(game, CALLS_WITH_5, "KS QS 7C", "9C 4D 5S", scores=(3, 40, 32), bonus="halve")
    game.click("call")
    game.until(lambda: waits(game))
    game.wait(2)
    assert re.findall(r"\b(?:27|18)\b", game.words) == ["27", "18"]
    on_pad = texts_in(game, table.board.plan(game.app.canvas).middle)
    bonus = "Bonus: 50 drops to 25"
    assert on_pad[-10:] == ["You", "0", "3", "Bot 1", "+27", "67", "Bot 2", bonus, "+18", "25"]


def test_in_a_match_of_wins_the_end_of_a_round_counts_only_those(launch):
    game = launch(talk=False)
    table = sit_at(game, CALLS_WITH_5, "KS QS 7C", match_end="wins", round_winners=(0, 1))
    game.click("call")
    game.until(lambda: waits(game))
    on_pad = texts_in(game, table.board.plan(game.app.canvas).middle)
    assert on_pad[-7:] == [str(results.WINS), "You", "+1", "2", "Bot 1", "0", "1"]


def test_the_score_pad_has_no_empty_column_and_a_key_only_to_its_own_marks(launch):
    game = launch()
    sit_at(game, CALLS_WITH_5, "KS QS 7C")
    game.click("call")
    game.until(lambda: waits(game))
    game.click("scores")
    after = game.words.partition(str(results.SCORE_AFTER))[2]
    assert after.split() == ["1", *str(results.MARKS["called"]).split()]


@pytest.mark.parametrize("scores", [(199, 0), (0, 199)])
def test_a_character_does_not_end_two_matches_running_with_the_same_line(launch, scores):
    lines = [line for said in cast._LINES.values() for each in said.values() for line in each]

    def last_words():
        game, hand = launch(), "AH AD JK" if scores[0] else "KS QS 7C"
        sit_at(game, CALLS_WITH_5, hand, scores=scores, named=True)
        game.click("call")
        game.until(lambda: waits(game))
        if scores[0]:
            play_match(game)
        (said,) = (line for line in lines if str(line) in game.words)
        return said

    assert last_words() != last_words() != last_words()
