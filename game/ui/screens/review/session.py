"""What the review screens share: the rounds under review, and their verdicts as they arrive."""

from game.coach.keyframes import Keyframe, keyframes_in, single_rounds
from game.coach.luck import Balance, balance_of, summed
from game.coach.review import JudgedMove, Review, review_round
from game.match.match import Match
from game.match.secret_deal import hidden_round
from game.text.gender import Subject
from game.text.story import told_apart
from game.ui.screens.shared.round_jobs import RoundJobs
from game.worker import InlineWorker


class ReviewSession:
    def __init__(
        self, match: Match, round_number: int | None, seat: int, worker: InlineWorker
    ) -> None:
        self.seat, self.seats, self.notes = seat, match.seats, match.notes
        every_round = single_rounds(match)
        self.hidden_round = hidden_round(match)
        every_round.pop(self.hidden_round or 0, None)
        self.rounds = {n: each for n, each in every_round.items() if round_number in (None, n)}
        in_play = match.state.result is None and not match.notes.given_up
        # The match may be continued, so nothing may be shown of this round's other hands.
        self.secret_round = match.state.deal.number if in_play else None
        self.ending = _ending(match, seat) if round_number is None else None
        self.review = Review()
        self.judged: dict[tuple[int, int], JudgedMove] = {}  # by round and move number
        self.balance: Balance | None = None  # worked out once the verdicts are in
        finished = [each for n, each in self.rounds.items() if n <= len(match.results)]
        self._verdicts = RoundJobs(worker, review_round, self.rounds.values(), seat)
        self._balances = RoundJobs(worker, balance_of, () if round_number else finished, seat)
        self.has_balance = not self._balances.is_done

    @property
    def names(self) -> list[Subject]:
        return told_apart(self.seats, for_a_screen=True)

    @property
    def is_done(self) -> bool:
        return self._verdicts.is_done

    def advance(self) -> bool:
        """Keeps the worker busy. True when there is something new to show."""
        if self._verdicts.advance():
            self.review = Review(tuple(self._verdicts.answers))
            self.judged = {(move.round_number, move.number): move for move in self.review.moves}
            return True
        if self.is_done and self._balances.advance() and self._balances.is_done:
            self.balance = summed(self._balances.answers)
            return True
        return False

    def stop_working(self) -> None:
        self._verdicts.stop()
        self._balances.stop()

    def keyframes(self, round_number: int) -> list[Keyframe]:
        return keyframes_in(self.rounds[round_number], self.seat)

    def keyframe_at(self, move: JudgedMove) -> Keyframe:
        return next(
            keyframe
            for keyframe in self.keyframes(move.round_number)
            if keyframe.number == move.number
        )


def _ending(match: Match, seat: int) -> float | None:
    """The seat's share of the win, once that is settled."""
    if match.is_over:
        return (seat in match.winners) / len(match.winners)
    result = match.state.result
    return 0.0 if seat in (result.out if result else match.state.out) else None
