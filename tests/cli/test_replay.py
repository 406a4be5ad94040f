import json

import pytest

from tests.cli.manual import ROOT, examples

CASES = ROOT / "tests" / "cases"


def comparable(key, value):
    """Cards may come in any order."""
    if key == "hands":
        return [sorted(hand) for hand in value]
    return sorted(value) if key == "takeable" else value


@pytest.fixture
def record(tmp_path):
    """Writes the manual's record, with changes to its top or its round."""

    def write(in_round=None, **changes):
        document = json.loads(examples("json")[0])
        document["rounds"][0] |= in_round or {}
        path = tmp_path / "match.json"
        path.write_text(json.dumps(document | changes))
        return path

    return write


@pytest.mark.parametrize("path", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_case(yaniv, path, tmp_path):
    case = json.loads(path.read_text())
    outcome = yaniv("replay --json", path)
    if case["expect"] == "illegal":
        moves = case["rounds"][-1]["moves"]
        outcome.assert_refused(1, f"Round {len(case['rounds'])}, move {len(moves)} ")
    else:
        for key, value in case["expect"].items():
            assert comparable(key, outcome.json[key]) == comparable(key, value), key
        assert yaniv("replay", path).out.splitlines()[-1].startswith("Scores: ")


def test_the_manuals_record_gives_the_manuals_position(yaniv, record):
    assert yaniv("replay --json", record()).json == json.loads(examples("json")[1])


def test_the_story_tells_each_move_and_shows_the_sums(yaniv, record):
    assert [line.strip() for line in yaniv("replay", record()).out.splitlines()] == [
        "Classic Yaniv: Asha and Ben",
        "Scores at the start: Asha 10, Ben 60",
        "",
        "Round 1",
        "Asha was dealt Q♣ Q♥ 2♠.",
        "Ben was dealt 9♦ 4♥ K♠.",
        "The 3♣ was turned up.",
        "1. Asha threw Q♣ Q♥ and took the 3♣ from the discard pile.",
        "2. Ben threw K♠ and drew the 6♦ from the deck.",
        "3. Asha called “Yaniv!” with 5.",
        "Asha won the round.",
        "Asha showed 3♣ 2♠, worth 5: 10 + 0 = 10",
        "Ben showed 6♦ 9♦ 4♥, worth 19: 60 + 19 = 79",
        "",
        "The match is not over. Asha starts the next round.",
        "Scores: Asha 10, Ben 79",
    ]


@pytest.mark.parametrize(
    ("case", "told"),
    [
        ("penalty-can-land-on-the-bonus", "Caught! Seat 1 caught Seat 0."),
        ("penalty-can-land-on-the-bonus", "15 + 5 + 30 = 50, reduced to 25"),
        ("all-bust-lowest-wins", "Seat 1 won the match."),
        ("classic-200-is-out", "was eliminated."),
        ("stalemate-scores-every-hand", "Nobody called"),
        ("refill-leaves-the-latest-throw", "shuffled into a new deck"),
        ("slap-joins-the-throw", "slapped the"),
        ("a-kept-card-stays-in-hand", "kept the"),
        ("swap-takes-a-covered-joker", "threw the 6♥ and took the joker"),
        ("last-turn-can-catch", "Everyone else had one last turn."),
        ("last-card-slapped-cannot-be-caught", "That emptied the hand"),
        ("last-card-slapped-cannot-be-caught", "Seat 0 had no cards: 0 + 0 = 0"),
        ("empty-stock-ends-the-round", "The deck ran out"),
        ("joker-costs-in-a-scored-hand", "for 1 joker ="),
        ("penalty-for-each-catcher", "0 + 5 + 3 × 20 = 65"),
        ("third-win-in-a-row-takes-points-off", "won two rounds in a row."),
        ("third-win-in-a-row-takes-points-off", "three rounds in a row: 40 - 25 = 15"),
        ("lowest-score-wins-after-the-rounds", "Round 2 of 2"),
        ("wins-end-the-match-whatever-the-score", "Rounds won (2 needed): "),
    ],
)
def test_the_story_tells_what_came_of_a_move(yaniv, case, told):
    assert told in yaniv("replay", CASES / f"{case}.json").out


@pytest.mark.parametrize(
    ("case", "values"),
    [
        ("last-turn-waits-for-the-others", {"caller": 0, "round": 1}),
        ("last-turn-can-catch", {"caller": None}),
        ("fourth-win-in-a-row-takes-none", {"round": 4, "wins": [4, 0], "streaks": [1, 0]}),
    ],
)
def test_the_position_names_the_caller_the_round_the_wins_and_the_streaks(yaniv, case, values):
    position = yaniv("replay --json", CASES / f"{case}.json").json
    assert {key: position[key] for key in values} == values


def test_a_name_cannot_send_codes_to_the_terminal(yaniv, record):
    story = yaniv("replay", record(seats=[{"name": "\x1b[2JAsha"}, {"name": "\ud800{0}"}])).out
    assert "Asha" in story and "\x1b" not in story


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "seats": [', "line 2"),
        (b"\x89PNG\r\n\x1a\n", "not a UTF-8 text file"),
        (b"[1, 2]", "not a recorded match"),
        (b'{"format": 2}', "format 2"),
    ],
)
def test_a_broken_file_is_named_with_its_fault(yaniv, tmp_path, content, cause):
    path = tmp_path / "broken.json"
    path.write_bytes(content)
    yaniv("replay", path).assert_refused(2, "broken.json", cause)


def test_a_missing_file_or_a_folder_cannot_be_read(yaniv, tmp_path):
    yaniv("replay", tmp_path / "gone.json").assert_refused(2, "gone.json cannot be read")
    yaniv("replay", tmp_path).assert_refused(2, "cannot be read")


def test_a_file_over_the_limit_is_refused_though_its_start_is_a_record(yaniv, record):
    path = record()
    path.write_bytes(path.read_bytes().ljust(16 * 2**20 + 1))
    yaniv("replay", path).assert_refused(2, "16 MB")


@pytest.mark.parametrize(
    ("changes", "status", "cause"),
    [
        ({"variant": "nepali"}, 2, '"nepali"'),
        ({"rules": {"hand_sise": 3}}, 2, "Did you mean hand_size?"),
        ({"rules": {"hand_size": 30}}, 2, "3 to 7"),
        ({"seats": [{"name": "Asha"}]}, 2, "2 to 8 players"),
        ({"seats": [{"name": "Asha"}] * 8, "rules": {"hand_size": 7}}, 2, "second pack"),
        ({"in_round": {"stock": ["1D"]}}, 2, 'Round 1: "1D" is not a card'),
        ({"in_round": {"moves": ["2S > 3C", "pass"]}}, 2, 'Round 1, move 2: "pass" is not a move'),
        ({"in_round": {"stock": ["QC"]}}, 1, "Round 1: The deal has more copies of the Q♣"),
        ({"in_round": {"moves": ["2S > 3C", "call"]}}, 1, "Round 1, move 2 (call): You can call"),
    ],
)
def test_what_cannot_be_read_exits_2_and_what_is_illegal_1(yaniv, record, changes, status, cause):
    yaniv("replay --json", record(**changes)).assert_refused(status, cause)


def test_a_faulty_variant_file_is_blamed_rather_than_the_record(yaniv, record, user_file):
    user_file("variants/ours.yaml", "title: Ours\nrules:\n  target: lots\n")
    yaniv("replay", record(variant="ours")).assert_refused(2, "ours.yaml", "target")
