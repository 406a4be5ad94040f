import argparse

from game.cli import serve


def key_of(*arguments):
    serve.configure(parser := argparse.ArgumentParser())
    return parser.parse_args(arguments).key, parser.format_help()


def test_a_servers_key_can_be_kept_off_its_command_line_and_out_of_its_help(monkeypatch):
    monkeypatch.setenv("YANIV_KEY", "from the unit")
    key, shown = key_of()
    assert key == "from the unit" and key not in shown
    assert key_of("--key", "typed")[0] == "typed"
