import os
import shlex
import subprocess
import sys

import pytest

from game import __version__
from game.cli import parser
from game.text import argparse_words, language
from game.text.command_help import summaries
from tests.cli.manual import ROOT, examples
from tests.patience import PATIENCE

PAIR = "simulate --seat greedy --seat greedy"
CASE = str(ROOT / "tests" / "cases" / "call-at-the-limit.json")


def python(*arguments, **keywords):
    keywords = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | keywords
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, timeout=PATIENCE, **keywords)


def test_the_version_is_printed(yaniv):
    assert yaniv("--version") == (0, f"yaniv {__version__}\n", "")


@pytest.fixture
def understood(yaniv, monkeypatch, windows_opened):
    """Whether a command line gets past the parser, without running it."""
    for name in summaries():
        monkeypatch.setattr(parser._command(name), "run", lambda args: 0)
    return lambda line: yaniv("", *shlex.split(line)[1:]).status == 0


@pytest.mark.parametrize("command", ["", *summaries()])
def test_every_help_has_examples_that_are_understood(yaniv, understood, command):
    status, out, _ = yaniv(f"{command} --help")
    lines = [line for line in out.splitlines() if line.startswith(f"  yaniv {command}")]
    assert status == 0 and "example" in out.lower()
    assert lines and all(map(understood, lines))


def test_the_manuals_command_lines_are_understood(understood):
    lines = [line for line in examples("sh") if line.startswith("yaniv")]
    assert lines and all(map(understood, lines))


@pytest.mark.parametrize("command", ["rules", "play", f"{PAIR} --matches 1"])
@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("--variant dumbal", "Did you mean dhumbal?"),
        ("--set call_limt=7", "Did you mean call_limit?"),
        ("--set call_limit=99", "3 to 15"),
        ("--set call_limit=", "3 to 15"),
        ("--set pickup=middle", "ends, run_ends, any"),
        ("--set slapdown=maybe", "true or false"),
        ("--set bonus_scores=50,5", "10 to 1000"),
        ("--set target", "OPTION=VALUE"),
        ("--set", "--set"),
        ("--colour red", "--colour"),
    ],
)
def test_bad_rules_are_refused_by_every_command(yaniv, windows_opened, command, rules, cause):
    yaniv(f"{command} {rules}").assert_refused(2, cause)
    assert windows_opened == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal", "'deal'"),
        ("--", "--help"),
        ("replay", "FILE"),
        ("play --opponents 0", "1 to 7"),
        ("play --opponents 8", "1 to 7"),
        ("play --opponents two", "1 to 7"),
        ("play --difficulty greedy", "expert"),
        ("play --seed 1.5", "whole number"),
        ("play --seed " + "9" * 5000, "from 0 to"),
        ("play --opponents 7 --set hand_size=7", "second pack"),
        (PAIR, "--matches"),
        (f"{PAIR} --matches 0", "1 or more"),
        (f"{PAIR} --matches 2 --jobs 0", "1 or more"),
        (f"{PAIR} --matches 2 --seat clever", '"clever"'),
        (f"{PAIR} --matches 2 --seat exec:", "Put a command after exec:"),
        (f"{PAIR} --matches 2 --seat exec:'bot", "close any quotes"),
        ("simulate --matches 2 --seat greedy", "2 to 8 players, not 1"),
        ("simulate --matches 2" + " --seat greedy" * 9, "2 to 8 players, not 9"),
        ("simulate --matches 2 --set hand_size=7" + " --seat greedy" * 7, "at most 6 players"),
    ],
    ids=lambda text: text[:60],
)
def test_a_bad_command_line_is_refused_with_its_cause(yaniv, windows_opened, line, cause):
    yaniv(line).assert_refused(2, cause)
    assert windows_opened == []


def test_line_breaks_in_an_argument_do_not_lengthen_the_message(yaniv):
    for words in ("rules", "rules --set", "rules --variant", "replay"):
        yaniv(words, "a\nb\nc\nd").assert_refused(2)


def test_a_console_without_suit_signs_gets_letters():
    done = python("-m", "game", "replay", CASE, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"The 8C was turned up." in done.stdout


def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "game", "rules", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_that_cannot_be_written_is_reported():
    with open("/dev/full", "wb") as full:
        done = python("-m", "game", "rules", "--json", stdout=full)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1 and b"No space" in done.stderr


def test_commands_need_no_standard_streams_and_no_pygame():
    script = f"""
import sys
from game.__main__ import main
statuses = []
for line in ["rules", "replay missing.json", "{PAIR} --matches 1", "--help"]:
    sys.stdout = sys.stderr = None
    sys.argv[1:] = line.split()
    statuses.append(main())
print(statuses, "pygame" in sys.modules, "numpy" in sys.modules, file=sys.__stdout__)
"""
    assert python("-c", script).stdout.strip() == b"[0, 2, 0, 0] False False"


def test_the_suggestion_that_python_3_15_adds_to_a_bad_choice_is_translated():
    english = "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"
    with language.speaking(language.named("he")):
        assert "maybe" not in argparse_words.translated(english)


def test_a_date_and_a_number_may_be_in_any_digits(yaniv):
    assert yaniv("daily --json --date २०२७-०१-०४").json["date"] == "2027-01-04"
    rules = yaniv("rules --json --set target=१५० --set bonus_scores=50/100/200").json["rules"]
    assert (rules["target"], rules["bonus_scores"]) == (150, [50, 100, 200])
