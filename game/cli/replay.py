"""`yaniv replay`: checks a record move by move, and tells its story."""

import argparse
import json
from contextlib import suppress

from game.cli.records import load_match
from game.core.notation import card_text
from game.match.match import Match
from game.match.record import Notes
from game.match.secret_deal import hidden_round
from game.storage.errors import StorageError
from game.storage.variants.catalogue import find_variant
from game.text import command_help, language
from game.text.isolation import for_a_terminal
from game.text.story import story


def configure(parser: argparse.ArgumentParser) -> None:
    words = command_help.replay()
    parser.description, parser.epilog = words["about"], words["examples"]
    parser.add_argument("file", metavar="FILE", help=words["file"])
    parser.add_argument("--json", action="store_true", help=words["json"])


def run(args: argparse.Namespace) -> int:
    match = load_match(args.file)
    if args.json:
        print(json.dumps(_standing(match)))
    else:
        match.notes = _with_variants_words(match)
        language.use_call_word(match.notes.call_word)
        for line in story(match):
            print(for_a_terminal(line))
    return 0


def _standing(match: Match) -> dict[str, object]:
    state, result = match.state, match.state.result
    # What the next seat sees gives away no slap that is being decided.
    hidden = hidden_round(match) is not None
    view = match.view(state.left_of(state.to_move) if hidden else state.to_move)
    hands = [[card_text(card) for card in hand] for hand in state.hands]
    return {
        "scores": match.scores,
        "out": result.out if result else state.out,
        "winners": match.winners,
        "to_move": result.next_starter if result else state.to_move,
        "hands": [[None] * size for size in view.hand_sizes] if hidden else hands,
        "takeable": [card_text(card) for card in view.takeable],
        "caller": None if result else state.caller,
        "round": state.deal.number,
        "wins": match.scoreboard.wins,
        "streaks": match.scoreboard.streaks,
    }


def _with_variants_words(match: Match) -> Notes:
    """A record typed by hand has no words of its own."""
    if not match.notes.title:
        with suppress(StorageError):
            variant = find_variant(match.variant)
            return match.notes._replace(
                title=variant.title, call_word=variant.call_word, caught_word=variant.caught_word
            )
    return match.notes
