"""The gallery's shots of the habits, the tactics, and moves that do not count."""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.tactics import TACTICS
from game.core.notation import parse_move
from game.core.options import Rules
from game.dealing import seats_for
from game.match.record import Notes, Record
from game.match.record_writer import record_text
from game.storage.disk.paths import user_folders
from game.ui.automation.autoplay import match_of, play, waits
from game.ui.destinations import ToHistory, ToReview, ToTactics
from tools.driver import Driver, has_read_history, sit_at
from tools.matches import played


def coach_shots(game: Driver) -> Iterator[str]:
    """Each name is yielded while its screen is up."""
    for shots in (_habit_shots, _marked_shots, _tactics_shots):
        game.app.go_home()
        yield from shots(game)


def beginners_match(seed: int) -> Record:
    record = played(Rules(target=60, slapdown=True), ("easy", "hard"), seed).record()
    hints, aids = seed % 3 == 0, seed % 2 == 0
    notes = Notes("Classic Yaniv", assisted=hints or aids, hints=hints, aids=aids)
    return replace(record, seats=tuple(seats_for("", ("hard",), seed)), notes=notes)


def _habit_shots(game: Driver) -> Iterator[str]:
    folder = user_folders().finished
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(12):
        (folder / f"{seed}.json").write_text(record_text(beginners_match(seed)), encoding="utf-8")
    game.app.go(ToHistory())
    game.tick()
    game.click("habits")
    game.until(lambda: any(key.endswith(" 2") for key in game.spots) and has_read_history(game))
    yield "habits"
    game.click(next(key for key in game.spots if key.endswith(" 0")))
    game.wait(4)
    yield "example"
    game.press("escape")
    game.click("matches")
    yield "hints-and-aids"


def _marked_shots(game: Driver) -> Iterator[str]:
    hands, so_far = ("KH KD 9C 9D 2S", "QC JD 8S 4H 3C"), ("9C 9D > stock", "QC > stock")
    table = sit_at(
        game, *hands, pile="7D", stock="5C AD KS", named=True, moves=so_far, slapdown=True
    )
    game.click("hint")
    game.press("escape")
    play(game, parse_move("KH KD > stock"))
    game.until(lambda: "slap" in game.spots)
    game.until(lambda: "slap" not in game.spots)
    record = match_of(table).record()
    game.app.go(ToReview(record))
    game.wait(1)
    yield "left-out"
    game.app.go(ToReview(record, 1, 0, record.marked[-1].number))
    game.wait(1)
    yield "too-slow"


def _tactics_shots(game: Driver) -> Iterator[str]:
    game.app.go(ToTactics())
    for number, tactic in enumerate(TACTICS, 1):
        game.until(lambda: waits(game))
        play(game, parse_move(tactic.tempting))
        yield f"tactic-{number}"
        play(game, parse_move(tactic.answer))
        game.until(lambda: "next" in game.spots)
        yield f"tactic-{number}-solved"
        game.click("next")
