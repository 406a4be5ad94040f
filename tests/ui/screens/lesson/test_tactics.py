from game.coach.tactics import TACTICS
from game.core.notation import parse_move
from game.text.tactics import tactic_words
from game.ui.automation.autoplay import play, waits


def begin(launch, **settings):
    game = launch(**settings)
    game.click("tactics")
    game.until(lambda: waits(game))
    return game, game.scene


def test_each_tempting_move_is_explained_and_each_answer_leads_on(launch, home):
    game, lesson = begin(launch, large_text=True)
    for tactic in TACTICS:
        game.until(lambda: waits(game))
        if tactic is not TACTICS[0]:
            before = lesson.view
            play(game, parse_move(tactic.tempting))
            assert tactic_words(tactic).warning in game.words and lesson.view == before
            assert not game.layout_faults()
        play(game, parse_move(tactic.answer))
        game.until(lambda: "next" in game.spots)
        assert not game.layout_faults()
        game.press("return")
    assert f"You found 1 of {len(TACTICS)}" in game.scene.body
    assert not list(home.rglob("*.json"))


def test_the_answer_is_shown_on_request_or_after_two_misses(launch):
    answer = parse_move(TACTICS[0].answer)
    game, lesson = begin(launch)
    play(game, parse_move("AH > stock"))
    assert lesson.pointed() is None and "There is a better move" in game.words
    play(game, parse_move("2C > stock"))
    assert lesson.pointed() == answer
    game, lesson = begin(launch)
    game.press("h")
    assert lesson.pointed() == answer
