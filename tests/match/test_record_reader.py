import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from game.core.errors import BadInput, GameError
from game.core.notation import cards_text, parse_move
from game.core.options import Rules, option_values
from game.match.errors import BadRecord
from game.match.match import Match, steps
from game.match.record import Mark, Notes, Seat
from game.match.record_reader import read_record
from game.match.record_writer import RECORD_FORMAT, record_text
from game.match.strict_json import MOST_BYTES
from game.text.problems import explain
from game.text.story import story
from tests.core.positions import refusal
from tests.match.fuzzing import mangled, reshape, runs

FORMATS = Path(__file__).parent / "formats"
VARIANTS = {"classic": Rules(), "short": Rules(target=50)}
ROUND = {"starter": 0, "hands": [["AS", "2S", "KH"], ["3D", "4D", "9C"]], "pile": ["AH"]}
TYPED = {"format": 1, "rules": {"hand_size": 3}, "seats": [{"name": "A"}, {"name": "B"}]}


def read(data):
    return read_record(data, VARIANTS.get)


def typed(in_round=None, **changes):
    return json.dumps(TYPED | {"rounds": [ROUND | (in_round or {})]} | changes).encode()


def stored(version):
    return (FORMATS / f"format-{version}.json").read_bytes().replace(b"\r\n", b"\n")


def test_the_stored_record_of_format_1_is_never_edited_and_still_replays():
    assert sha256(stored(1)).hexdigest().startswith("da10062bc33c5260")
    match = Match.replay(read(stored(1)))
    assert (match.scores, match.winners) == ((72, 70, 81, 41, 68, 82), (3,))
    assert (match.variant, match.seed) == ("ours", 0)
    assert match.seats[:2] == (Seat("Zoë"), Seat("Mira", "easy", "sun"))
    assert match.notes == Notes("Our Yaniv", "Yaniv!", "Asaf!", "2026-01-02T20:15:00+00:00", True)


def test_the_game_writes_what_the_stored_record_of_its_format_holds():
    latest = stored(RECORD_FORMAT.latest)
    expected = json.loads(latest)
    # The game also writes every option that has been added since, with its classic value.
    expected["rules"] = option_values(Rules()) | expected["rules"]
    expected["notes"] |= {"hints": False, "aids": False, "hinted_rounds": []}
    expected["notes"] |= {"stop": "", "daily": "", "rated": False, "trek": "", "entry": ""}
    assert json.loads(record_text(read(latest))) == expected


def test_a_mark_stays_with_its_move_through_saving_and_playing_on():
    match = Match.replay(read(typed({"moves": ["KH > stock"], "hinted": [1, 9]})))
    match.play(parse_move("9C > stock"))
    match.play(parse_move("2S > 9C"), Mark.TIMED_OUT)
    text = record_text(match.record())
    (played,) = json.loads(text)["rounds"]
    assert (played["hinted"], played["timed_out"], played["moves"][2]) == ([1], [3], "2S > 9C")
    assert [step.mark for step in steps(read(text.encode()))] == [Mark.HINTED, None, Mark.TIMED_OUT]
    assert refusal(read, typed({"hinted": "yes"})).code is BadRecord.NOT_A_LIST


def test_an_older_format_is_migrated_step_by_step(monkeypatch):
    steps = tuple(lambda old, n=n: old | {"seed": old["seed"] * 10 + n} for n in (1, 2))
    monkeypatch.setattr(RECORD_FORMAT, "steps", steps)
    assert [read(typed(format=n, seed=7)).seed for n in (1, 2, 3)] == [712, 72, 7]


def test_a_typed_record_needs_little():
    record = read(typed(comment="ignored", notes="my best match", in_round={"why": "also ignored"}))
    assert (record.variant, record.rules) == ("classic", Rules(hand_size=3))
    assert (record.scores, record.seed, record.notes) == ((0, 0), None, Notes())
    assert read(typed(variant="short")).rules == Rules(hand_size=3, target=50)


def test_with_no_seed_the_rest_of_the_stock_is_in_pack_order():
    stock = Match.replay(read(typed({"stock": ["kc", "2c"]}))).state.stock
    assert cards_text(stock[:4] + stock[-3:]) == "KC 2C AC 3C KS JK JK"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_record_may_be_saved_as_windows_editors_do(encoding):
    text = json.dumps(json.loads(stored(1)), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode(encoding)) == read(stored(1))


def test_the_limits_of_size_and_depth_are_exact():
    def nested(depth):
        return typed(extra=json.loads("[" * (depth - 1) + "]" * (depth - 1)))

    assert read(nested(20)) == read(typed().ljust(MOST_BYTES)) == read(typed())
    assert refusal(read, nested(21)).code is BadRecord.TOO_DEEP
    assert refusal(read, typed().ljust(MOST_BYTES + 1)).code is BadRecord.TOO_LARGE


def test_brackets_in_a_name_are_not_nesting():
    assert read(typed(seats=[{"name": "[" * 30}] * 2)).seats[0].name == "[" * 30


def test_a_record_may_wait_for_its_first_deal_if_it_has_a_seed():
    record = replace(read(stored(1)), rounds=())
    first = Match.replay(read(record_text(record).encode())).state.deal
    assert first.hands == read(stored(1)).rounds[0].deal.hands


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" \r\n", BadRecord.EMPTY),
        (b"\xef\xbb\xbf", BadRecord.EMPTY),
        (b'{"name": "Zo\xeb"}', BadRecord.NOT_TEXT),
        (typed()[:-9], BadRecord.NOT_JSON),
        (b"[" * 100_000, BadRecord.TOO_DEEP),
        (b'{"format": ' + b"9" * 5000 + b"}", BadRecord.NUMBER_TOO_LONG),
        (b"null", BadRecord.NOT_A_RECORD),
        (b"{}", BadRecord.MISSING_KEY),
        (b'{"format": 1, "format": 1}', BadRecord.REPEATED_KEY),
        (b'{"format": 2, "seats": "something new"}', BadRecord.NEWER_FORMAT),
        (typed(format=0), BadRecord.OUT_OF_RANGE),
        (typed(format=True), BadRecord.NOT_A_NUMBER),
        (typed(variant="nepali"), BadRecord.UNKNOWN_VARIANT),
        (typed(variant=3), BadRecord.NOT_A_STRING),
        (typed(rules=[]), BadRecord.NOT_A_MAPPING),
        (typed(rules={"wild": True}), BadInput.UNKNOWN_OPTION),
        (typed(rules={"decks": True}), BadInput.BAD_VALUE),
        (typed(seats=["A", "B"]), BadRecord.NOT_A_MAPPING),
        (typed(seats=[{}, {}]), BadRecord.MISSING_KEY),
        (typed(scores=[0]), BadRecord.SCORE_COUNT),
        (typed(scores=[0, -1]), BadRecord.OUT_OF_RANGE),
        (typed(scores=[0, 1.5]), BadRecord.NOT_A_NUMBER),
        (typed(seed="7"), BadRecord.NOT_A_NUMBER),
        (typed(notes={"assisted": "no"}), BadRecord.NOT_A_FLAG),
        (typed(rounds=[]), BadRecord.NO_ROUNDS),
        (typed({"pile": "AH"}), BadRecord.NOT_A_LIST),
        (typed({"stock": [7]}), BadRecord.NOT_A_STRING),
        (typed({"move": ["call"]}), BadRecord.MISSPELT_KEY),
        (typed({"Stock": ["7H"]}), BadRecord.MISSPELT_KEY),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_record_that_cannot_be_read_is_refused_for_its_own_fault(data, code):
    error = refusal(read, data)
    assert error.code is code
    assert "\n" not in explain(error)


def test_mangled_records_are_refused_with_a_sentence_or_survive_a_round_trip():
    cases = sorted((FORMATS.parents[1] / "cases").glob("*.json"))
    samples = [stored(1)] * 10 + [path.read_bytes() for path in cases]
    outcomes = set()
    for chance in runs():
        data = chance.choice(samples)
        if chance.random() < 0.3:
            data = mangled(data, chance)
        else:
            document = json.loads(data)
            reshape(document, chance)
            data = json.dumps(document).encode()
        try:
            match = Match.replay(read_record(data, lambda name: Rules()))
        except GameError as error:
            outcomes.add(type(error).__name__)
            assert explain(error).isprintable() and len(explain(error)) < 400
        else:
            outcomes.add("read")
            again = Match.replay(read(record_text(match.record()).encode()))
            assert (again.record(), again.state[2:]) == (match.record(), match.state[2:])
            assert "".join(story(again)).encode()
    assert outcomes == {"Unreadable", "Illegal", "read"}
