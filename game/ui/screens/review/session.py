"""What the review screens share: the rounds under review, and their verdicts as they arrive."""

from collections import deque
from concurrent.futures import Future

from game.coach.review import JudgedMove, Review, RoundReview, review_round
from game.coach.stops import Stop, single_rounds, stops_in
from game.match.match import Match
from game.text.story import seat_names
from game.worker import InlineWorker


class ReviewSession:
    def __init__(
        self, match: Match, round_number: int | None, seat: int, worker: InlineWorker
    ) -> None:
        self.seat, self.seats, self.notes = seat, match.seats, match.notes
        self.names = seat_names(match.seats)
        every_round = single_rounds(match)
        self.rounds = {n: each for n, each in every_round.items() if round_number in (None, n)}
        in_play = match.state.result is None and not match.notes.given_up
        # The match may be continued, so nothing may be shown of this round's other hands.
        self.secret_round = match.state.deal.number if in_play else None
        self.ending = _ending(match, seat) if round_number is None else None
        self.review = Review()
        self._worker = worker
        self._waiting = deque(self.rounds)
        self._job: Future[RoundReview] | None = None

    @property
    def is_done(self) -> bool:
        return len(self.review.rounds) == len(self.rounds)

    def advance(self) -> bool:
        """Keeps one round with the worker. True when another has come back."""
        if self._job is None and self._waiting:
            number = self._waiting.popleft()
            self._job = self._worker.submit(review_round, self.rounds[number], number, self.seat)
        if self._job is None or not self._job.done():
            return False
        job, self._job = self._job, None
        self.review = Review((*self.review.rounds, job.result()))
        return True

    def stop_working(self) -> None:
        self._waiting.clear()
        if self._job is not None:
            self._job.cancel()
        self._job = None

    def stops(self, round_number: int) -> list[Stop]:
        return stops_in(self.rounds[round_number], self.seat)

    def stop_at(self, move: JudgedMove) -> Stop:
        return next(stop for stop in self.stops(move.round_number) if stop.number == move.number)


def _ending(match: Match, seat: int) -> float | None:
    """The seat's share of the win, once that is settled."""
    if match.is_over:
        return (seat in match.winners) / len(match.winners)
    result = match.state.result
    return 0.0 if seat in (result.out if result else match.state.out) else None
