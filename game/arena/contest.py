"""A run of matches between the same players, and the playing of one worker's share of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from hashlib import sha256
from pathlib import Path
from time import perf_counter_ns
from typing import NamedTuple, assert_never

from game.arena.errors import BadPlayer
from game.arena.outside import PREFIX, Abandoned, OutsidePlayer, command_words
from game.arena.tally import WHOLE_WIN, Tally
from game.bots.cast import EMBLEM_OF
from game.bots.levels import LEVELS, Bot, bot_for
from game.core.errors import Unreadable
from game.core.options import Rules, check_table
from game.core.scoring import Ending
from game.match.match import Match
from game.match.record import Notes, Seat
from game.match.record_writer import record_text

Player = str | Bot
Stopped = Callable[[], bool]

BUILT_IN_PLAYERS = (*LEVELS, "greedy")

_DEAL_NUMBERS = 10**12


class Contest(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    matches: int
    seed: int = 0
    variant: str = "classic"
    records: Path | None = None
    notes: Notes = Notes()

    def check(self) -> None:
        for player in self.players:
            if isinstance(player, str):
                check_player(player)
        check_table(self.rules, len(self.players))

    def deal_number(self, match: int) -> int:
        """The same for each run of as many matches as there are seats."""
        key = f"contest {self.seed} {match // len(self.players)}"
        return int.from_bytes(sha256(key.encode()).digest(), "big") % _DEAL_NUMBERS

    def seating(self, match: int) -> list[int]:
        """The player in each seat. All move one seat on with each match."""
        seats = len(self.players)
        return [(seat - match) % seats for seat in range(seats)]

    def record_name(self, match: int) -> str:
        return f"match-{match + 1:0{max(4, len(str(self.matches)))}}.json"


def check_player(player: str) -> None:
    if player.startswith(PREFIX):
        command_words(player.removeprefix(PREFIX))
    elif player.partition(":")[0] in LEVELS and ":" in player:
        if (name := player.partition(":")[2]) not in EMBLEM_OF:
            raise Unreadable(BadPlayer.UNKNOWN, name=name, known=sorted(EMBLEM_OF))
    elif player not in BUILT_IN_PLAYERS:
        raise Unreadable(BadPlayer.UNKNOWN, name=player, known=BUILT_IN_PLAYERS)


def play_share(
    contest: Contest, worker: int, workers: int, stopped: Stopped, report: Callable[[Tally], None]
) -> None:
    """Reports each finished match. One that is stopped in the middle counts for nothing."""
    with ExitStack() as cleanup:
        bots = [bot_of(each, place, stopped, cleanup) for place, each in enumerate(contest.players)]
        for number in _share(contest, worker, workers):
            try:
                report(_play_match(contest, number, bots, stopped))
            except Abandoned:
                return


def _share(contest: Contest, worker: int, workers: int) -> Iterator[int]:
    """Whole runs of one deal, so that a result cut short is still fair to every player."""
    seats = len(contest.players)
    for first in range(worker * seats, contest.matches, workers * seats):
        yield from range(first, min(first + seats, contest.matches))


def bot_of(player: Player, place: int, stopped: Stopped, cleanup: ExitStack) -> Bot:
    if not isinstance(player, str):
        return player
    if not player.startswith(PREFIX):
        return bot_for(player)
    outside = OutsidePlayer(player.removeprefix(PREFIX), place, stopped)
    cleanup.callback(outside.close)
    return outside


def _seat(players: Sequence[Player], place: int) -> Seat:
    """A record never holds a command: it may be private, and no file may name one to run."""
    names = [
        each if isinstance(each, str) and not each.startswith(PREFIX) else "outside"
        for each in players
    ]
    name = names[place]
    level, _, character = name.partition(":")
    return Seat(
        f"{name} {place}" if names.count(name) > 1 else name, level, EMBLEM_OF.get(character)
    )


def _play_match(contest: Contest, number: int, bots: Sequence[Bot], stopped: Stopped) -> Tally:
    seating = contest.seating(number)
    seats = [_seat(contest.players, player) for player in seating]
    deal_number = contest.deal_number(number)
    match = Match.new(contest.variant, contest.rules, seats, deal_number, contest.notes)
    tally = Tally.empty(len(seats))
    while not match.is_over:
        if match.state.result is not None:
            match.next_round()
        while (state := match.state).result is None:
            if stopped():
                raise Abandoned
            player, view = seating[state.to_move], state.view(state.to_move)
            started = perf_counter_ns()
            move = bots[player](view)
            tally.players[player].note_decision(perf_counter_ns() - started)
            match.play(move)
            tally.turns += 1
    _count_results(match, seating, tally)
    if contest.records is not None:
        path = contest.records / contest.record_name(number)
        path.write_text(record_text(match.record()), encoding="utf-8")
    return tally


def _count_results(match: Match, seating: Sequence[int], tally: Tally) -> None:
    seated = [tally.players[player] for player in seating]
    tally.matches, tally.rounds = 1, len(match.results)
    for result in match.results:
        match result.ending:
            case Ending.CALL:
                assert result.caller is not None
                seated[result.caller].calls += 1
                seated[result.caller].caught += bool(result.catchers)
            case Ending.STALEMATE | Ending.EMPTY_STOCK:
                tally.stalemates += 1
            case Ending.LAST_CARD:
                pass
            case unknown:
                assert_never(unknown)
        for player, line in zip(seated, result.lines, strict=True):
            player.points += line.reached - line.before
    for seat in match.winners:
        seated[seat].wins = WHOLE_WIN // len(match.winners)
