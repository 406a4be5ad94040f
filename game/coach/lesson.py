"""The lesson as a match: the real rules, with stacked deals and a move due at every turn."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from game.coach.lesson_script import ScriptedMove, Topic, script
from game.core.deal import completed
from game.core.moves import Move, Play
from game.core.options import Rules
from game.match.match import Match
from game.match.record import Notes, Record, Seat


class Slip(Enum):
    """How a legal move differs from the one that the lesson asks for."""

    WRONG_THROW = auto()
    WRONG_TAKE = auto()
    WRONG_KIND = auto()  # a call for a throw, a throw for a call, or a keep for a slap


class Lesson(Match):
    def __init__(self, variant: str, rules: Rules, seats: Sequence[Seat], notes: Notes) -> None:
        self.taught_rules, self.chapters = rules, script(rules)
        # A match of one round or one win would be over before the second deal.
        played = replace(rules, match_rounds=max(rules.match_rounds, len(self.chapters)))
        super().__init__(Record(variant, played, tuple(seats), (0, 0), notes=notes))
        self.next_round()

    @property
    def due(self) -> ScriptedMove | None:
        """The next move, the pupil's or the teacher's. None once the round is over."""
        turns = self.chapters[self._dealt - 1].turns
        return turns[len(self._moves)] if len(self._moves) < len(turns) else None

    @property
    def topics(self) -> list[Topic]:
        """Of the pupil's moves, in order."""
        return [turn.topic for chapter in self.chapters for turn in chapter.turns if turn.topic]

    @property
    def is_complete(self) -> bool:
        return len(self.results) == len(self.chapters)

    @property
    def progress(self) -> tuple[int, int]:
        """How many of the pupil's moves have been made, and how many there are."""
        turns = [turn for chapter in self.chapters for turn in chapter.turns]
        made = sum(len(played.moves) for played in self._earlier) + len(self._moves)
        own = [turn.topic is not None for turn in turns]
        return sum(own[:made]), sum(own)

    def slip(self, move: Move) -> Slip | None:
        """None for the move that is due, with its cards in any order."""
        wanted = self.due.move if self.due else None
        if not (isinstance(move, Play) and isinstance(wanted, Play)):
            return None if move is wanted else Slip.WRONG_KIND
        if sorted(move.cards) != sorted(wanted.cards):
            return Slip.WRONG_THROW
        return None if move.take == wanted.take else Slip.WRONG_TAKE

    def next_round(self) -> None:
        self._due_starter()  # refuses while the round is unfinished
        self._begin(completed(self.chapters[self._dealt].deal, self.rules, self.scoreboard))
