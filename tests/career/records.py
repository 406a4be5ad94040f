"""Finished matches for the history's tests, filed as the game files them."""

import os
from dataclasses import replace
from datetime import datetime, timedelta

from game.bots.greedy import greedy
from game.core.options import Rules
from game.dealing import seats_for
from game.match.match import Match
from game.match.record import Notes
from game.match.record_writer import record_text
from game.storage.disk.paths import user_folders

SHORT = Rules(target=20, call_limit=15, hand_size=3)
FIRST_DAY = datetime(2025, 3, 1, 20, 30)


def played(seed, levels=("normal",), rules=SHORT, variant="classic", moves=None, **notes):
    """A match between greedy players, started `seed` days after the first day."""
    started = (FIRST_DAY + timedelta(days=seed)).isoformat()
    notes = Notes(**{"title": variant.title(), "call_word": "Yaniv!", "started": started} | notes)
    match = Match.new(variant, rules, seats_for("", levels, seed), seed, notes)
    while not match.is_over and moves != 0:
        if match.state.result:
            match.next_round()
        match.play(greedy(match.view(match.state.to_move)))
        moves = moves and moves - 1
    return match


def file_match(match, name=None, **changes):
    text = record_text(replace(match.record(), **changes))
    return file_text(text, name or f"match-{match.seed}.json", match.seed)


def file_text(text, name, day=0):
    path = user_folders().finished / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    when = (FIRST_DAY + timedelta(days=day)).timestamp()
    os.utime(path, (when, when))
    return path
