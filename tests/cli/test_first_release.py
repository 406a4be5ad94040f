"""Yaniv 1.0 wrote `first_release/`: a player's folder, and what it made of it. Never edit it.

`greedy.json` holds digests of the records from its `simulate`, under each built-in variant and
under random sets of its 22 options.
"""

import json
import re
import shutil
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import pytest

from game.bots.greedy import greedy
from game.career.summary import summarise
from game.core.options import Rules, option_values
from game.storage.matches.finished import finished_matches, load_match
from game.storage.matches.opening import open_match
from game.storage.matches.unfinished import unfinished_matches
from game.storage.settings.file import SettingsFile

FOLDER = Path(__file__).parent / "first_release"
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes())


# Today's words for a match's story, and those of 1.0, whose digests the folder holds.
REWORDED = {
    r"(?:was|were) dealt": "got",
    r"the deck\b": "the stock",
    r"a new deck": "a new stock",
    r"discard pile": "pile",
    r"called “(.*)” with": r'called "\1" on',
    r"(?:was|were) eliminated": "went bust",
    r"reduced to": "cut to",
    r"is not over\. (.*) starts the next round": r"goes on, with \1 to start",
    r"is not over\. It is (.*)’s turn": r"goes on, with \1 to move",
}


def in_the_old_words(story):
    for now, then in REWORDED.items():
        story = re.sub(now, then, story)
    return story


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def assert_holds(now, then):
    """Keys may have been added since."""
    assert json.loads(json.dumps({key: now[key] for key in then})) == then


@pytest.fixture
def old_home(home):
    return shutil.copytree(FOLDER / "home", home)


def test_each_deal_has_the_same_cards_and_greedy_makes_the_same_moves(yaniv, tmp_path):
    for then in json.loads((FOLDER / "greedy.json").read_bytes()):
        table = f"{then['rules']} {'--seat greedy ' * then['seats']} --seed {then['seed']}"
        assert yaniv(f"simulate {table} --matches 1 --jobs 1 --records", tmp_path).status == 0
        record = json.loads((tmp_path / "match-0001.json").read_bytes())
        assert record["seed"] == then["deal"]
        for name, keys in (("cards", "starter hands pile stock refills"), ("moves", "moves")):
            rounds = [[each[key] for key in keys.split()] for each in record["rounds"]]
            assert digest(json.dumps(rounds)) == then[name], (name, table)


def test_the_settings_and_the_own_variant_give_the_same_game(yaniv, old_home):
    file = SettingsFile()
    assert file.problems == ()
    assert_holds(asdict(file.settings), EXPECTED["settings"])
    now, then = yaniv("rules --json").json, EXPECTED["rules"]
    assert now["variant"] == then["variant"]
    assert now["rules"] == json.loads(json.dumps(option_values(Rules()))) | then["rules"]


@pytest.mark.parametrize("name", EXPECTED["matches"])
def test_a_match_has_the_same_position_story_and_statistics(yaniv, old_home, name):
    (path,), then = old_home.rglob(f"{name}.json"), EXPECTED["matches"][name]
    assert_holds(yaniv("replay --json", path).json, then["position"])
    assert digest(in_the_old_words(yaniv("replay", path).out)) == then["story"]
    assert_holds(summarise(load_match(path), "", 0)._asdict(), then["summary"])
    assert 0 < yaniv("review --json", path).json["accuracy"] <= 100


def test_the_saves_are_listed_untouched_and_play_on_to_the_history(old_home):
    before = {path: path.read_bytes() for path in old_home.rglob("*.json")}
    saves, problems = unfinished_matches()
    assert ({saved.path.stem for saved in saves}, problems) == ({"at-a-slap", "between-rounds"}, ())
    assert {path: path.read_bytes() for path in old_home.rglob("*.json")} == before
    for saved in saves:
        assert list(saved.scores) == EXPECTED["matches"][saved.path.stem]["position"]["scores"]
        match, saver, _ = open_match(saved.path)
        while not match.is_over:
            if match.state.result:
                match.next_round()
            match.play(greedy(match.view(match.state.to_move)))
        saver.save(match)
        assert saver.close() is None
    assert {file.path.stem for file in finished_matches()} == set(EXPECTED["matches"])
