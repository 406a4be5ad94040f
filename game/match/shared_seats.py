"""The seats of several people at one computer, as one link: that of whoever is holding it."""

from game.core.moves import Move
from game.core.scoring import clockwise
from game.match.host import Host
from game.match.record import Mark, people_in
from game.match.seat import SeatPosition, Update


class SharedSeats:
    """What the others are told is passed over, so that they never hold up the bots."""

    def __init__(self, host: Host) -> None:
        self.seats, self.notes = host.match.seats, host.match.notes
        self._links = {seat: host.join(seat) for seat in people_in(self.seats)}
        self._holder = min(self._links)
        self.hand_on()

    @property
    def position(self) -> SeatPosition:
        return self._links[self._holder].position

    @property
    def next_person(self) -> int:
        """Who has the next turn, of those who are still in. With none, it is the holder."""
        view = self.position.view
        waiting = () if view.result else clockwise(view.to_move, len(self.seats), view.out)
        return next((seat for seat in waiting if seat in self._links), self._holder)

    def hand_on(self) -> None:
        """Makes the next person the holder, at the latest position."""
        for link in self._links.values():
            while link.receive():
                pass
        self._holder = self.next_person

    def receive(self) -> Update | None:
        return self._links[self._holder].receive()

    def send(self, move: Move, mark: Mark | None = None) -> None:
        self._links[self._holder].send(move, mark)

    def caught_up(self) -> None:
        for seat, link in self._links.items():
            while seat != self._holder and link.receive():
                pass
        self._links[self._holder].caught_up()

    def ask_next_round(self) -> None:
        for link in self._links.values():
            link.ask_next_round()
