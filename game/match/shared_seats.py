"""The seats of several people at one computer, as one link: the public one, or the holder's."""

from game.core.moves import Move
from game.core.scoring import clockwise
from game.core.view import NO_SEAT
from game.match.host import Host
from game.match.record import Mark, people_in
from game.match.seat import SeatPosition, Update


class SharedSeats:
    """What the other links are told is passed over, so that they never hold up the bots."""

    def __init__(self, host: Host) -> None:
        self.seats, self.notes = host.match.seats, host.match.notes
        self._people = {seat: host.join(seat) for seat in people_in(self.seats)}
        self._links = self._people | {NO_SEAT: host.watch()}
        self._holder = NO_SEAT

    @property
    def position(self) -> SeatPosition:
        return self._links[self._holder].position

    @property
    def next_person(self) -> int | None:
        """Who has the next turn in this round, of the people who are still in."""
        view = self.position.view
        waiting = () if view.result else clockwise(view.to_move, len(self.seats), view.out)
        return next((seat for seat in waiting if seat in self._people), None)

    def hand_to(self, holder: int) -> None:
        """From now on this is that seat's link, or with NO_SEAT the public one."""
        for link in self._links.values():
            while link.receive():
                pass
        self._holder = holder

    def receive(self) -> Update | None:
        return self._links[self._holder].receive()

    def send(self, move: Move, mark: Mark | None = None) -> None:
        """The move is that of the person whose turn it is, even once their cards are hidden."""
        self._people[self.position.view.to_move].send(move, mark)

    def caught_up(self) -> None:
        for seat, link in self._links.items():
            while seat != self._holder and link.receive():
                pass
        self._links[self._holder].caught_up()

    def ask_next_round(self) -> None:
        for link in self._people.values():
            link.ask_next_round()
