"""A command prints a warning about a file, and does its job."""

import json

import pytest

FILES = {
    "Windows-1252": "title: Café\nrules:\n  target: 20\n".encode("cp1252"),
    "counts as a comment": b"title: Rule #1\nrules:\n  target: 20\n",
}


@pytest.mark.parametrize("cause", FILES)
@pytest.mark.parametrize(
    "command",
    [
        "rules --json",
        "rules --json --variant ours",
        "simulate --json --variant ours --seat greedy --seat greedy --matches 1 --jobs 1",
    ],
)
def test_a_variant_with_a_warning_is_used(yaniv, user_file, command, cause):
    user_file("settings.yaml", "variant: ours\n")
    path = user_file("variants/ours.yaml", "")
    path.write_bytes(FILES[cause])
    status, out, err = yaniv(command)
    (warning,) = err.splitlines()
    assert status == 0 and str(path) in warning and cause in warning
    printed = json.loads(out)
    assert printed["rules"]["target"] == 20 if "rules" in command else printed["matches"] == 1


def test_a_misnamed_file_stops_only_a_command_that_needs_it(yaniv, user_file, windows_opened):
    user_file("variants/friday.yaml.txt", "title: Friday\n")
    assert yaniv("play").status == 0 and len(windows_opened) == 1
    yaniv("rules --variant friday").assert_refused(2, "friday.yaml.txt", "rename it")
    user_file("settings.yaml", "variant: friday\n")
    yaniv("rules").assert_refused(2, "no variant", "friday.yaml.txt")
