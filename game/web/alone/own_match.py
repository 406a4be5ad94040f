"""A match that is hosted and saved as in the window, and shown as if it were at a table."""

from collections.abc import Callable

from game.core.notation import parse_move
from game.match.host import Host
from game.match.match import Match
from game.match.record import own_seat
from game.online import messages as m
from game.online.remote_seat import RemoteSeat
from game.online.setup import TableSetup
from game.online.situation import Situation, Status
from game.storage.matches.saver import Saver
from game.worker import InlineWorker


class OwnMatch:
    """It has no clock: nothing happens until the page asks for it."""

    def __init__(
        self,
        number: int,
        match: Match,
        saver: Saver,
        worker: InlineWorker,
        changed: Callable[[], None],
    ) -> None:
        self.match, self.saver, self._changed = match, saver, changed
        self._host = Host(match, worker, on_change=self._save)
        seat, notes = own_seat(match.seats), match.notes
        self._seat = self._host.join(seat)
        self._link = RemoteSeat(
            number, match.seats, notes, self._seat.position, match.results, self.request
        )
        self._bots_may_move = False
        bots = tuple(each for each in match.seats if each.level)
        helps = not notes.forbids_help
        setup = TableSetup(match.variant, match.rules, notes, bots, aids=helps, slap_seconds=0)
        me = m.Person(0, match.seats[seat].name, seat=seat, playing=True, host=True)
        self._situation = Situation(
            Status.SEATED, setup=setup, person_id=0, people=(me,), link=self._link
        )
        self._save()

    def situation(self) -> Situation:
        """Lets a bot move first, if the page is waiting for one."""
        if self._bots_may_move:
            self._seat.caught_up()
        self._pass_on()
        return self._situation._replace(finished=self.match if self.match.is_over else None)

    def request(self, request: m.Request) -> None:
        """Raises Unreadable. One that was made in an earlier position is dropped."""
        if not isinstance(request, m.Act | m.Seen | m.NextRound):
            return
        if request.at != m.PositionId.of(self._link.number, self._seat.position.view):
            return
        if isinstance(request, m.Act):
            self._seat.send(parse_move(request.move), request.mark)
        elif isinstance(request, m.NextRound):
            self._seat.ask_next_round()
        else:
            self._bots_may_move = True
        self._pass_on()
        self._changed()

    def note_hint(self) -> None:
        notes = self.match.notes
        if self._seat.position.legal and not notes.forbids_help:
            self.match.notes = notes.with_hint(self.match.state.deal.number)
            self._save()

    def close(self) -> None:
        self._host.close()

    def _pass_on(self) -> None:
        for update in iter(self._seat.receive, None):
            self._link.updates.append(update)
            self._bots_may_move = False

    def _save(self) -> None:
        self.saver.save(self.match)
