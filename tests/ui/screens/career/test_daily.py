from datetime import date

import pytest

from game.bots.greedy import greedy
from game.career.achievements import achievements
from game.career.daily import round_mark
from game.storage.disk.paths import user_folders
from game.text import daily_result
from game.ui.automation.autoplay import match_of, play_match, play_turn, waits
from game.ui.platform import clipboard

DAY, NEXT_DAY = date(2027, 1, 4), date(2027, 1, 5)


@pytest.fixture
def clock(monkeypatch, short_matches):
    class Clock(date):
        now = DAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("game.ui.screens.daily.scene.date", Clock)
    return Clock


def sit_down(game, day=DAY):
    game.click("daily")
    game.click(f"day {day}")
    game.click("play")
    game.until(lambda: waits(game))
    return match_of(game.scene)


def test_the_first_try_outlasts_quitting_a_lost_ledger_and_midnight_and_there_is_no_second(
    launch, clock, monkeypatch
):
    game = launch(aid_seen=True)
    entry = sit_down(game).notes.entry
    game.press("h")
    assert "hint" not in game.spots and "Cards seen" not in game.words
    play_turn(game, greedy)
    game.close()
    for path in user_folders().progress.parent.glob("progress.*"):
        path.unlink()
    clock.now = NEXT_DAY
    game = launch()
    match = sit_down(game)
    assert match.notes.entry == entry and match.state.history and not match.notes.assisted
    play_match(game, greedy)
    game.click("rematch")
    game.tick()
    first = achievements(game.app.progress).first_try(DAY)
    assert sum(first.scores) == match.scores[0] and "better than Expert" in game.words
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    copied = []
    game.click("copy")
    heading, marks, boast = copied[0].splitlines()
    assert heading.startswith("Yaniv daily 2027-01-04: 1st of 4") and "Expert" in boast
    assert marks == "".join("🟩🟨🟧🟥"[round_mark(score)] for score in first.scores)

    clock.now = DAY
    game = launch()
    assert not sit_down(game).notes.entry and "hint" in game.spots
    play_match(game, greedy)
    assert "This was practice" in game.words
    assert achievements(game.app.progress).first_tries == {str(DAY): first}


def test_restarting_uses_the_first_try_up(launch, clock):
    game = launch()
    sit_down(game)
    game.click("pause")
    game.click("restart")
    game.click("answer 1")
    assert match_of(game.scene).notes.daily and not match_of(game.scene).notes.entry
    game = launch()
    game.click("daily")
    game.wait(0.2)
    assert "You gave up your first try" in game.words and f"day {NEXT_DAY}" not in game.spots
    clock.now = NEXT_DAY
    game.tick()
    assert f"day {NEXT_DAY}" in game.spots


@pytest.mark.parametrize(("chosen", "dealt"), [(DAY, NEXT_DAY), (date(2027, 1, 2),) * 2])
def test_a_page_left_open_overnight_moves_on_unless_a_past_day_was_chosen(
    launch, clock, chosen, dealt
):
    game = launch()
    game.click("daily")
    game.click(f"day {chosen}")
    clock.now = NEXT_DAY
    game.tick()
    game.click("play")
    assert match_of(game.scene).notes.daily == str(dealt)


def play_the_first_try(game):
    match = sit_down(game)
    play_match(game, greedy)
    game.click("rematch")
    game.tick()
    return match


def test_experts_rounds_open_beside_the_players_own_at_the_first_turn_where_they_differ(
    launch, clock
):
    game = launch()
    game.click("daily")
    assert not {"see how", "round 1"} & game.spots.keys()
    match = play_the_first_try(launch())
    game = launch()  # which has to find the match on the disk
    game.click("daily")
    game.tick()
    game.click("round 2")
    scene = game.scene
    experts = scene.keyframes[scene.place]
    game.click("side own")
    own = scene.keyframes[scene.place]
    assert scene.session.rounds[2].rounds == match.record().rounds[1:2]
    assert own.state.hands == experts.state.hands and own.state.to_move == 0
    assert own.move != experts.move
    game.until(lambda: scene.judged)
    assert scene.judged.verdict.move == own.move

    game.press("end")
    game.press("e")
    assert scene.shown.key == "expert" and scene.board.view.result is not None
    assert str(daily_result.ROUND_OVER) in game.words
    game.press("pagedown")
    assert scene.round_number == 3
    game.press("escape")
    assert "see how" in game.spots


def test_experts_rounds_open_alone_if_the_players_match_is_gone(launch, clock):
    game = launch()
    play_the_first_try(game)
    game.close()
    for path in user_folders().finished.iterdir():
        path.unlink()
    game = launch()
    game.click("daily")
    game.tick()
    game.click("see how")
    game.press("e")
    assert "side expert" in game.spots and "side own" not in game.spots
