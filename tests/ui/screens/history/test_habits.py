from game.core.options import Rules
from game.ui.screens.history.scene import HistoryScene
from tests.career.records import file_match, played


def open_habits(launch):
    game = launch(large_text=True)
    game.click("history")
    game.until(lambda: game.scene.history.progress is None)
    game.click("habits")
    return game


def test_an_example_of_a_habit_opens_at_its_move_and_leads_back(launch):
    for seed in range(2):
        file_match(played(seed, rules=Rules(target=60)))
    game = open_habits(launch)
    assert "Ignoring the discard pile" in game.words and not game.layout_faults()
    game.click("passes_pile 0")
    game.until(lambda: "The best moves" in game.words)
    shown = game.scene.judged
    assert shown.is_fault and shown.verdict.habit.value == "passes_pile"
    game.press("escape")
    assert isinstance(game.scene, HistoryScene) and "passes_pile 0" in game.spots


def test_with_no_habit_to_name_it_offers_the_lesson(launch):
    file_match(played(1, moves=1, given_up=True))
    game = open_habits(launch)
    assert "No habit stands out" in game.words
    game.click("tactics")
    assert game.scene.mode.owner.entry.tactic
